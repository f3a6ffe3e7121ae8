//! How long medals take to make, and whether a newcomer can win bronze.
//!
//! `cargo bench -p carom-breakout --bench medals`

use std::{
    collections::VecDeque,
    io::{self, Write},
    task::Poll,
    time::{Duration, Instant},
};

use carom_breakout::{
    Difficulty, Event, Game, Input, Level, LevelSet, MedalMaker, Outcome, PADDLE_TOP, Start,
};
use carom_splitmix::mix;

const TRIES: u64 = 5;

fn main() -> io::Result<()> {
    let dailies: Vec<_> = (1..=31).map(|day| Level::daily(2027, 1, day)).collect();
    report("built-in levels", &LevelSet::built_in().levels)?;
    report("dailies", &dailies)
}

fn report(name: &str, levels: &[Level]) -> io::Result<()> {
    let (mut out, mut wholes, mut longest_slice) = (io::stdout(), Vec::new(), (Duration::ZERO, ""));
    let mut winners = [0; 3];
    for level in levels {
        // The least of three, slice by slice, since the machine has other work.
        let runs = [(); 3].map(|()| make(level));
        let slices = (0..runs[0].1.len()).filter_map(|at| runs.iter().map(|run| run.1[at]).min());
        longest_slice = slices.clone().map(|it| (it, level.title())).fold(longest_slice, Ord::max);
        wholes.push((slices.sum::<Duration>(), level.title()));
        let best = (0..TRIES).filter_map(|seed| newcomer(level, seed, runs[0].0[0])).min();
        for (winners, time) in winners.iter_mut().zip(runs[0].0) {
            *winners += u32::from(best.is_some_and(|best| best <= time));
        }
    }
    wholes.sort();
    let (median, (slowest, title)) = (wholes[wholes.len() / 2].0, wholes[wholes.len() - 1]);
    writeln!(out, "{name}: three medals in {median:.0?}, at most {slowest:.0?} ({title})")?;
    writeln!(out, "{name}: the longest slice is {longest_slice:.1?}")?;
    let count = levels.len();
    writeln!(out, "{name}: in {TRIES} tries a newcomer wins {winners:?} of {count}, bronze first")
}

/// The medals' times, and how long each slice took.
fn make(level: &Level) -> ([u32; 3], Vec<Duration>) {
    let (mut maker, mut slices) = (MedalMaker::new(level, Difficulty::Easy), Vec::new());
    loop {
        let began = Instant::now();
        // As the app slices it.
        let answer = maker.advance(1);
        slices.push(began.elapsed());
        if let Poll::Ready(medals) = answer {
            return (medals.expect("the bot clears it").times(), slices);
        }
    }
}

/// The time of a player who shares no code with the bot, never aims and never uses the turbo.
///
/// They see a quarter of a second late, follow the ball that will land first in a straight line,
/// and are off by up to 30 pixels.
fn newcomer(level: &Level, seed: u64, limit: u32) -> Option<u32> {
    let mut game = Game::new(level, Start::ranked(level, Difficulty::Easy));
    let (mut seen, mut hand, mut error) = (VecDeque::from([280.0; 30]), 280.0_f32, 0.0);
    while game.outcome().is_none() && game.tick() < limit {
        let guesses = game.balls().map(|ball| {
            let [x, y, dx, dy] =
                [ball.at.x, ball.at.y, ball.velocity.x, ball.velocity.y].map(|it| it.to_f32());
            let ticks = if dy > 0.0 { (PADDLE_TOP as f32 - y) / dy } else { f32::MAX };
            let ahead = (x + dx * ticks.min(45.0)).abs();
            (ticks, ahead.min(1120.0 - ahead))
        });
        seen.push_back(guesses.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(hand, |guess| guess.1));
        hand += (seen.pop_front()? + error - hand).clamp(-7.0, 7.0);
        let draw = mix(seed << 32 | u64::from(game.tick()));
        let events = game.step(Input::at(hand as i32).firing(draw.is_multiple_of(40)));
        if events.iter().any(|it| matches!(it, Event::PaddleHit { .. } | Event::Launched { .. })) {
            error = (draw % 61) as f32 - 30.0;
        }
    }
    (game.outcome() == Some(Outcome::Cleared)).then(|| game.tick())
}
