//! `carom breakout medals`.

use std::{fs, io::Write, path::PathBuf};

use carom_breakout::{Difficulty, Medals};
use clap::Args;
use serde_json::json;

use super::{clock, read_level};
use crate::{
    cli::{Failure, console, files},
    text::printable,
};

#[derive(Args)]
pub struct MedalsArgs {
    /// A Carom or LBreakout level set [default: the built-in levels]
    file: Option<PathBuf>,
    /// The level, counting from 1
    #[arg(long, value_name = "N")]
    level: usize,
    /// One of kids, very-easy, easy, medium and hard
    #[arg(long, default_value_t)]
    difficulty: Difficulty,
    /// The folder for bronze.ghost, silver.ghost and gold.ghost
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
}

pub fn medals(args: &MedalsArgs, json: bool) -> Result<(), Failure> {
    let level = read_level(args.file.as_deref(), args.level)?;
    let medals = (level.breakable() > 0).then(|| Medals::of(&level, args.difficulty)).flatten();
    let ghosts = medals.map(|it| [("bronze", it.bronze), ("silver", it.silver), ("gold", it.gold)]);
    let mut times = json!({"bronze": null, "silver": null, "gold": null});
    let mut lines = Vec::new();
    for (medal, ghost) in ghosts.into_iter().flatten() {
        fs::create_dir_all(&args.out).map_err(|error| Failure::in_file(&args.out, error))?;
        let (path, ticks) = (args.out.join(format!("{medal}.ghost")), ghost.summary().ticks);
        files::write(&path, &ghost.to_bytes())?;
        times[medal] = ticks.into();
        lines.push(format!("{medal:6}  {}  {}", clock(ticks), printable(&path.to_string_lossy())));
    }
    let report = match lines.is_empty() {
        _ if json => times.to_string(),
        true => "No bot clears this level, so it has no medals.".into(),
        false => lines.join("\n"),
    };
    Ok(writeln!(console::out(), "{report}")?)
}
