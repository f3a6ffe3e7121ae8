//! How fast ghosts verify, how small they are, and what many games at once cost.
//!
//! `cargo bench -p carom-breakout`

#[path = "../tests/breakout/mouse.rs"]
mod mouse;

use std::{
    fs,
    hint::black_box,
    io::{self, Write},
    time::Instant,
};

use carom_breakout::{
    Bot, Difficulty, Game, Ghost, Input, Level, LevelSet, Start, TICKS_PER_SECOND,
};
use mouse::{jittery, record};

const LIMIT: u32 = 600 * TICKS_PER_SECOND;
const CROWD: usize = 1000;
/// The ticks that each game of the crowd plays in its turn, as a server would for one message.
const BATCH: usize = 6;

fn main() -> io::Result<()> {
    let mut out = io::stdout();
    let levels = &LevelSet::built_in().levels;
    let start = |level: &Level| Start::ranked(level, Difficulty::Easy);
    let bots: Vec<Ghost> =
        levels.iter().map(|level| Ghost::by_bot(level, Difficulty::Easy)).collect();
    crowd(&mut out, &bots)?;

    let files: Vec<Vec<u8>> = bots.iter().map(Ghost::to_bytes).collect();
    let verify = |file: &Vec<u8>| {
        best_time(|| Ghost::from_bytes(file).and_then(|ghost| ghost.verify()).expect("it verifies"))
    };
    let times: Vec<f64> = files.iter().map(verify).collect();
    let slowest =
        bots.iter().zip(&times).map(|(ghost, time)| seconds(ghost) / time).fold(f64::MAX, f64::min);
    let played: f64 = bots.iter().map(seconds).sum();
    let pace = played / times.iter().sum::<f64>();
    writeln!(out, "read and verify: {pace:.0} times faster than play; slowest level {slowest:.0}")?;

    let thinking = best_time(|| {
        levels.iter().map(|level| Ghost::by_bot(level, Difficulty::Easy)).collect::<Vec<_>>()
    });
    writeln!(out, "a bot ghost: {:.0} ms to make", 1000.0 * thinking / levels.len() as f64)?;

    sizes(&mut out, "casual bot", bots.into_iter())?;
    sizes(
        &mut out,
        "best bot",
        levels.iter().map(|level| Bot::new(0).play(level, start(level), LIMIT)),
    )?;
    for (shake, rate) in [(2, 120), (4, 120), (8, 60), (8, 120)] {
        let ghosts =
            levels.iter().map(|level| record(level, start(level), LIMIT, jittery(shake, rate)));
        sizes(&mut out, &format!("mouse shaking by {shake} px at {rate} Hz"), ghosts)?;
    }
    Ok(())
}

fn seconds(ghost: &Ghost) -> f64 {
    f64::from(ghost.summary().ticks) / f64::from(TICKS_PER_SECOND)
}

fn best_time<T>(job: impl Fn() -> T) -> f64 {
    let time = |_| {
        let began = Instant::now();
        black_box(job());
        began.elapsed().as_secs_f64()
    };
    (0..5).map(time).fold(f64::MAX, f64::min)
}

fn sizes(
    out: &mut impl Write,
    player: &str,
    ghosts: impl Iterator<Item = Ghost>,
) -> io::Result<()> {
    let (mut bytes, mut minutes) = (0, 0.0);
    for ghost in ghosts {
        bytes += ghost.to_bytes().len();
        minutes += seconds(&ghost) / 60.0;
    }
    writeln!(out, "{player}: {:.2} kB a minute, with the level", bytes as f64 / 1000.0 / minutes)
}

/// Plays many games in turns, hashing each once a second.
fn crowd(out: &mut impl Write, ghosts: &[Ghost]) -> io::Result<()> {
    let memory_before = resident_kilobytes();
    let begin =
        |ghost| (Game::new(Ghost::level(ghost), ghost.start()), ghost.inputs().chunks(BATCH));
    let mut games: Vec<_> = ghosts.iter().cycle().take(CROWD).map(begin).collect();
    let began = Instant::now();
    for _ in 0..20 * TICKS_PER_SECOND as usize / BATCH {
        for (game, batches) in &mut games {
            batches.next().unwrap_or_default().iter().for_each(|&input| step(game, input));
        }
    }
    let ticks: u32 = games.iter().map(|(game, _)| game.tick()).sum();
    let cost = began.elapsed().as_secs_f64() * 1e6 / f64::from(ticks);
    writeln!(out, "{CROWD} games at once: {cost:.2} µs a tick")?;
    match memory_before.zip(resident_kilobytes()) {
        Some((before, after)) => {
            writeln!(out, "{CROWD} games at once: {} MB", (after - before) / 1000)
        }
        None => Ok(()),
    }
}

fn step(game: &mut Game, input: Input) {
    game.step(input);
    if game.tick().is_multiple_of(TICKS_PER_SECOND) {
        black_box(game.hash());
    }
}

/// Only Linux says.
fn resident_kilobytes() -> Option<u64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    status.split_once("VmRSS:")?.1.split_whitespace().next()?.parse().ok()
}
