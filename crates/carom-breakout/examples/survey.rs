//! Has the bot play every level of every set in a folder, or the built-in levels, and audits each game.
//!
//! `cargo run --release -p carom-breakout --example survey -- [FOLDER | --dailies]`

#[path = "../tests/breakout/audit/mod.rs"]
mod audit;

use std::{
    env,
    error::Error,
    fs,
    io::{Write, stdout},
    path::Path,
};

use carom_breakout::{Bot, Difficulty, Level, LevelSet, Outcome, Start, TICKS_PER_SECOND};

/// The same as for `carom breakout autoplay`.
const TIME_LIMIT: u32 = 600 * TICKS_PER_SECOND;

fn main() -> Result<(), Box<dyn Error>> {
    let sets = match env::args_os().nth(1) {
        Some(flag) if flag == "--dailies" => vec![a_year_of_dailies()],
        Some(folder) => read_sets(Path::new(&folder))?,
        None => vec![LevelSet::built_in().clone()],
    };
    let (mut played, mut cleared, mut faults, mut ticks) = (0, 0, 0, 0);
    for set in &sets {
        for (number, level) in (1..).zip(&set.levels).filter(|(_, level)| level.breakable() > 0) {
            let ghost =
                Bot::new(0).play(level, Start::ranked(level, Difficulty::default()), TIME_LIMIT);
            let (summary, fault) = (ghost.summary(), audit::audit(&ghost).err());
            played += 1;
            cleared += u32::from(summary.outcome == Outcome::Cleared);
            faults += u32::from(fault.is_some());
            ticks += u64::from(summary.ticks);
            let (seconds, fault) = (summary.ticks / TICKS_PER_SECOND, fault.unwrap_or_default());
            writeln!(
                stdout(),
                "{:16} {number:3}  {:7} {seconds:3} s  {fault}",
                set.name,
                summary.outcome
            )?;
        }
    }
    let share = 100.0 * f64::from(cleared) / f64::from(played);
    writeln!(
        stdout(),
        "cleared {cleared} of {played} ({share:.1}%); {ticks} ticks audited; {faults} faults"
    )?;
    if faults == 0 { Ok(()) } else { Err("the audit found faults".into()) }
}

fn a_year_of_dailies() -> LevelSet {
    let months = (1..).zip([31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]);
    let days = months.flat_map(|(month, days)| (1..=days).map(move |day| (month, day)));
    LevelSet::new("Dailies", days.map(|(month, day)| Level::daily(2027, month, day)).collect())
}

fn read_sets(folder: &Path) -> Result<Vec<LevelSet>, Box<dyn Error>> {
    let mut sets = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        let set = LevelSet::parse(&String::from_utf8_lossy(&fs::read(entry.path())?));
        sets.push(LevelSet::new(&name, set.map_err(|error| format!("{name}: {error}"))?.levels));
    }
    sets.sort_by(|a, b| a.name.cmp(&b.name));
    Ok(sets)
}
