//! A bare `carom`, and `carom open`.

use std::{
    io::{Write, stderr, stdout},
    path::Path,
};

use carom_race::Link;

use super::Failure;
use crate::{
    app,
    platform::{self, Speaker, Storage},
    race, share,
    shell::App,
};

const NEXT_STEPS: &str = "
These need no display:
  carom breakout levels
  carom breakout autoplay --level 2 --record run.ghost
  carom ghost verify run.ghost
  carom laser generate --seed 1 --difficulty easy --out board.toml
  carom laser trace board.toml
  carom --help";

pub fn play(file: Option<&Path>, json: bool) -> Result<(), Failure> {
    let has_display = platform::has_display();
    let speaker = if has_display { Speaker::open() } else { Speaker::default() };
    let mut shell = app::shell(Storage::open(), speaker);
    if let Some(link) = file.and_then(room_link) {
        race::join(&mut shell, link);
    } else if let Some(path) = file {
        shell.try_open(platform::read_file(path)).map_err(|cause| Failure::in_file(path, cause))?;
    }
    let shown = if has_display { platform::run(App::new(shell)) } else { Err("no display".into()) };
    match (shown, file) {
        (Ok(()), _) => Ok(()),
        (Err(cause), Some(_)) => Err(Failure::BadInput(format!("cannot open a window: {cause}"))),
        (Err(cause), None) => play_unseen(&cause, json),
    }
}

/// A link to a race room, unless it carries a shared level.
fn room_link(argument: &Path) -> Option<&str> {
    let link = argument.to_str().filter(|text| text.contains("://"))?;
    let carries_level = link.split_once('#').and_then(|(_, end)| share::unpack(end)).is_some();
    (link.parse::<Link>().is_ok() && !carries_level).then_some(link)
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rooms_link_is_told_from_a_file_and_from_a_shared_level() {
        let is_room = |argument| room_link(Path::new(argument)).is_some();
        assert!(is_room("http://127.0.0.1:7447/r/FRIDAY"));
        assert!(!is_room("levels/r/FRIDAY"));
        assert!(!is_room("https://example.org/#carom1-abcd"));
        assert!(!is_room("https://example.org/r/FRIDAY#carom1-abcd"));
    }
}
