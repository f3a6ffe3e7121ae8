//! Records the medal times of the built-in levels.

use anyhow::{Result, ensure};
use carom_breakout::{Difficulty, Level, LevelSet, Medals};

use crate::tools;

const PINS: &str = "crates/carom-breakout/src/medals/pinned.txt";

pub fn run(check: bool) -> Result<()> {
    let path = tools::root().join(PINS);
    let made: String = LevelSet::built_in().levels.iter().map(line).collect();
    if !check {
        return tools::write(&path, made.as_bytes());
    }
    let pinned = String::from_utf8(tools::read(&path)?)?;
    let changed: Vec<_> = made.lines().filter(|line| !pinned.contains(line)).collect();
    ensure!(changed.is_empty(), "these are not the times in {PINS}:\n{}", changed.join("\n"));
    Ok(())
}

/// The level's id, then `BRONZE/SILVER/GOLD` in ticks for each difficulty, then its title.
fn line(level: &Level) -> String {
    let times = Difficulty::ALL.iter().map(|&difficulty| match Medals::of(level, difficulty) {
        Some(medals) => medals.times().map(|ticks| ticks.to_string()).join("/"),
        None => "-".into(),
    });
    format!("{} {} {}\n", level.id(), times.collect::<Vec<_>>().join(" "), level.title())
}
