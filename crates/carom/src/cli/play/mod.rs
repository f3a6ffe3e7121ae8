//! A bare `carom`, and `carom open`.

#[cfg(feature = "window")]
mod window;

use std::{
    io::{Write, stderr, stdout},
    path::Path,
};

use super::Failure;
#[cfg(feature = "window")]
use window::show;

const NEXT_STEPS: &str = "
These need no display:
  carom breakout levels
  carom breakout autoplay --level 2 --record run.ghost
  carom ghost verify run.ghost
  carom laser generate --seed 1 --difficulty easy --out board.toml
  carom laser trace board.toml
  carom --help";

pub fn play(file: Option<&Path>, json: bool) -> Result<(), Failure> {
    match (show(file)?, file) {
        (Ok(()), _) => Ok(()),
        (Err(cause), Some(_)) => Err(Failure::BadInput(format!("cannot open a window: {cause}"))),
        (Err(cause), None) => play_unseen(&cause, json),
    }
}

#[cfg(not(feature = "window"))]
fn show(_: Option<&Path>) -> Result<Result<(), String>, Failure> {
    Ok(Err("this build has none".into()))
}

/// With no window, the bot plays. Under `--json`, standard output holds its result alone.
fn play_unseen(cause: &str, json: bool) -> Result<(), Failure> {
    // The window library puts its own source path before the cause.
    let cause = cause.rsplit(": ").next().unwrap_or(cause).trim();
    let mut prose: Box<dyn Write> = if json { Box::new(stderr()) } else { Box::new(stdout()) };
    writeln!(prose, "Carom cannot open a window ({cause}), so the bot plays the first level.\n")?;
    super::breakout::demo(json)?;
    Ok(writeln!(prose, "{NEXT_STEPS}")?)
}
