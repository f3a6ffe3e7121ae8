//! `carom breakout daily`.

use std::{io::Write, path::PathBuf};

use carom_breakout::{Level, LevelSet};
use clap::Args;
use serde_json::json;
use toml::value::{Date, Datetime};

use crate::cli::{Failure, console, files};

#[derive(Args)]
pub struct DailyArgs {
    /// The day, as 2027-01-31
    #[arg(long, value_parser = date_in)]
    date: Date,
    /// The file to write, as a set of one level
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
}

pub fn daily(args: &DailyArgs, json: bool) -> Result<(), Failure> {
    let level = Level::daily(args.date.year, args.date.month, args.date.day);
    let (title, id, bricks) = (level.title().to_owned(), level.id().to_string(), level.breakable());
    let set = LevelSet::new(&format!("Daily {}", args.date), vec![level]);
    files::write(&args.out, set.to_text().as_bytes())?;
    let report = match json {
        true => json!({"title": title, "id": id, "breakable": bricks}).to_string(),
        false => format!("\"{title}\" is in {}.", files::shown(&args.out)),
    };
    Ok(writeln!(console::out(), "{report}")?)
}

fn date_in(text: &str) -> Result<Date, &'static str> {
    let moment = text.trim().parse::<Datetime>().ok().filter(|it| it.time.is_none());
    moment.and_then(|it| it.date).ok_or("expected a day of the calendar, such as 2027-01-31")
}
