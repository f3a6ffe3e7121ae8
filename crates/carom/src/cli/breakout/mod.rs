//! `carom breakout` and `carom ghost`.

mod daily;
mod medals;

use std::{
    io::Write,
    path::{Path, PathBuf},
};

use carom_breakout::{
    Bot, Difficulty, Ghost, GhostError, Level, LevelSet, MAX_TICKS, Start, TICKS_PER_SECOND,
};
use clap::{Args, Subcommand, ValueEnum};
use serde_json::json;

use super::{Failure, console, files};
use crate::text::printable;

#[derive(Args)]
pub struct BreakoutArgs {
    #[command(subcommand)]
    command: BreakoutCommand,
}

#[derive(Subcommand)]
enum BreakoutCommand {
    /// List the levels of a set
    Levels {
        /// A Carom or LBreakout level set [default: the built-in levels]
        file: Option<PathBuf>,
    },
    /// Have the bot play a level at full speed
    Autoplay(Autoplay),
    /// Make the bronze, silver and gold ghosts of a level
    Medals(medals::MedalsArgs),
    /// Write the level of a day
    Daily(daily::DailyArgs),
    /// Write a level set in Carom's format or in LBreakout's
    Export {
        /// A Carom or LBreakout level set [default: the built-in levels]
        file: Option<PathBuf>,
        /// The format to write
        #[arg(long, value_enum, default_value = "carom", ignore_case = true)]
        format: Format,
        /// The file to write
        #[arg(long)]
        out: PathBuf,
    },
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Carom,
    Lbreakout,
}

#[derive(Args)]
struct Autoplay {
    /// A Carom or LBreakout level set [default: the built-in levels]
    file: Option<PathBuf>,
    /// The level to play, counting from 1
    #[arg(long, value_name = "N")]
    level: usize,
    /// The seed of the game and of the bot [default: the level's ranked seed]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// The seed of the bot alone, to vary its play in a ranked game
    #[arg(long, value_name = "S")]
    bot_seed: Option<u64>,
    /// One of kids, very-easy, easy, medium and hard
    #[arg(long, default_value_t)]
    difficulty: Difficulty,
    /// Stop after this much game time; no game lasts more than 3600
    #[arg(long, value_name = "SECONDS", default_value = "600", value_parser = ticks_in)]
    time_limit: u32,
    /// Write the ghost to this file
    #[arg(long, value_name = "OUT")]
    record: Option<PathBuf>,
}

#[derive(Args)]
pub struct GhostArgs {
    #[command(subcommand)]
    command: GhostCommand,
}

#[derive(Subcommand)]
enum GhostCommand {
    /// Replay a ghost's inputs and check the result that it claims
    Verify {
        /// The ghost file
        file: PathBuf,
    },
}

pub fn breakout(args: BreakoutArgs, json: bool) -> Result<(), Failure> {
    match args.command {
        BreakoutCommand::Levels { file } => list(&read_set(file.as_deref())?, json),
        BreakoutCommand::Autoplay(args) => autoplay(&args, json),
        BreakoutCommand::Medals(args) => medals::medals(&args, json),
        BreakoutCommand::Daily(args) => daily::daily(&args, json),
        BreakoutCommand::Export { file, format, out } => {
            export(file.as_deref(), format, &out, json)
        }
    }
}

pub fn ghost(args: GhostArgs, json: bool) -> Result<(), Failure> {
    let GhostCommand::Verify { file } = args.command;
    let ghost = verified(&files::read(&file, Ghost::MAX_BYTES)?).map_err(|error| {
        match error.is_mismatch() {
            true => Failure::No(error.to_string()).about(&file),
            false => Failure::in_file(&file, error),
        }
    })?;
    report(&ghost, Some("The ghost verifies."), json)
}

/// Shows the game without a display: the bot plays the first level, and its ghost is verified.
pub fn demo(json: bool) -> Result<(), Failure> {
    let bytes = Ghost::by_bot(&LevelSet::built_in().levels[0], Difficulty::default()).to_bytes();
    let ghost = verified(&bytes).map_err(|error| Failure::No(error.to_string()))?;
    report(&ghost, Some(&format!("Its ghost takes {} bytes, and verifies.", bytes.len())), json)
}

fn verified(bytes: &[u8]) -> Result<Ghost, GhostError> {
    let ghost = Ghost::from_bytes(bytes)?;
    ghost.verify().map(|_| ghost)
}

fn read_set(file: Option<&Path>) -> Result<LevelSet, Failure> {
    let Some(file) = file else { return Ok(LevelSet::built_in().clone()) };
    let text = files::read_text(file, LevelSet::MAX_BYTES)?;
    let mut set = LevelSet::parse(&text).map_err(|error| Failure::in_file(file, error))?;
    if set.name.is_empty() && !files::is_dash(file) {
        set.name = file.file_name().unwrap_or_default().to_string_lossy().into_owned();
    }
    Ok(set)
}

/// The level of this number, counting from 1.
fn read_level(file: Option<&Path>, number: usize) -> Result<Level, Failure> {
    let levels = read_set(file)?.levels;
    number.checked_sub(1).and_then(|index| levels.get(index)).cloned().ok_or_else(|| {
        let cause = format!("there is no level {number}: choose from 1 to {}", levels.len());
        match file {
            Some(file) => Failure::in_file(file, cause),
            None => Failure::BadInput(format!("the built-in set: {cause}")),
        }
    })
}

fn list(set: &LevelSet, json: bool) -> Result<(), Failure> {
    let mut out = console::out();
    if json {
        let describe = |level: &Level| {
            let (title, author, id) = (level.title(), level.author(), level.id().to_string());
            json!({"title": title, "author": author, "breakable": level.breakable(), "id": id})
        };
        let levels: Vec<_> = set.levels.iter().map(describe).collect();
        return Ok(writeln!(out, "{}", json!({ "levels": levels }))?);
    }
    writeln!(out, "Level  Bricks  {:30}  Author", "Title")?;
    for (number, level) in (1..).zip(&set.levels) {
        let (title, author) = (printable(level.title()), printable(level.author()));
        writeln!(out, "{number:5}  {:6}  {title:30}  {author}", level.breakable())?;
    }
    Ok(())
}

fn autoplay(args: &Autoplay, json: bool) -> Result<(), Failure> {
    if let Some(file) = &args.file {
        files::keep_apart(file, args.record.as_deref())?;
    }
    let level = &read_level(args.file.as_deref(), args.level)?;
    let start =
        Start::standard(args.difficulty, args.seed.unwrap_or_else(|| level.id().ranked_seed()));
    let ticks = args.time_limit;
    let ghost = Bot::new(args.bot_seed.or(args.seed).unwrap_or(0)).play(level, start, ticks);
    let Some(path) = &args.record else { return report(&ghost, None, json) };
    files::write(path, &ghost.to_bytes())?;
    report(&ghost, Some(&format!("Its ghost is in {}.", files::shown(path))), json)
}

fn export(file: Option<&Path>, format: Format, out: &Path, json: bool) -> Result<(), Failure> {
    let set = read_set(file)?;
    let text = match format {
        Format::Carom => set.to_text(),
        Format::Lbreakout => set.to_lbreakout().map_err(|misfits| {
            let causes: Vec<_> = misfits.iter().map(ToString::to_string).collect();
            let misfit = format!("the set does not fit LBreakout's format: {}", causes.join("; "));
            file.into_iter().fold(Failure::No(misfit), Failure::about)
        })?,
    };
    files::write(out, text.as_bytes())?;
    let count = set.levels.len();
    Ok(match json {
        true => writeln!(console::out(), "{}", json!({ "levels": count })),
        false => writeln!(console::out(), "Levels written to {}: {count}", files::shown(out)),
    }?)
}

/// Prints a ghost's result. People also get the note.
fn report(ghost: &Ghost, note: Option<&str>, json: bool) -> Result<(), Failure> {
    let (mut out, summary) = (console::out(), ghost.summary());
    let (outcome, ticks, score) = (summary.outcome.to_string(), summary.ticks, summary.score);
    let hash = format!("{:016x}", summary.hash);
    if json {
        let result = json!({"outcome": outcome, "ticks": ticks, "score": score, "hash": hash});
        return Ok(writeln!(out, "{result}")?);
    }
    let (name, title) = (printable(ghost.name()), printable(ghost.level().title()));
    let ranked = if ghost.is_ranked() { "ranked" } else { "unranked" };
    writeln!(out, "{name} played \"{title}\" ({}, {ranked})", ghost.start().difficulty)?;
    let time = clock(ticks);
    writeln!(out, "  outcome  {outcome}\n  time     {time} ({ticks} ticks)")?;
    writeln!(out, "  score    {score}\n  hash     {hash}")?;
    Ok(note.map_or(Ok(()), |note| writeln!(out, "{}", printable(note)))?)
}

/// Game time, as `1:02.50`.
fn clock(ticks: u32) -> String {
    let hundredths = ticks * 100 / TICKS_PER_SECOND;
    format!("{}:{:02}.{:02}", hundredths / 6000, hundredths / 100 % 60, hundredths % 100)
}

/// Reads seconds of game time, to the nearest tick.
pub fn ticks_in(seconds: &str) -> Result<u32, &'static str> {
    let seconds = seconds.trim().parse::<f64>().ok().filter(|it| it.is_finite() && *it >= 0.0);
    let seconds = seconds.ok_or("expected a number of seconds, such as 90 or 0.5")?;
    Ok(((seconds * f64::from(TICKS_PER_SECOND)).round() as u32).min(MAX_TICKS))
}
