//! Starts the app.

use std::path::Path;

use carom_race::Link;

use crate::{
    app,
    cli::{Failure, files},
    platform::{self, FILE_LIMIT, File, Speaker, Storage},
    race, share,
    shell::App,
};

/// Shows the app until it is closed. The inner error says why there can be no window.
pub fn show(file: Option<&Path>) -> Result<Result<(), String>, Failure> {
    let has_display = platform::has_display();
    let speaker = if has_display { Speaker::open() } else { Speaker::default() };
    let mut shell = app::shell(Storage::open(), speaker);
    if let Some(link) = file.and_then(room_link) {
        race::join(&mut shell, link);
    } else if let Some(path) = file {
        shell.try_open(read(path)?).map_err(|cause| Failure::in_file(path, cause))?;
    }
    Ok(if has_display { platform::run(App::new(shell)) } else { Err("no display".into()) })
}

fn read(path: &Path) -> Result<File, Failure> {
    Ok(match files::is_dash(path) {
        true => File { name: "Standard input".into(), bytes: Ok(files::read(path, FILE_LIMIT)?) },
        false => platform::read_file(path),
    })
}

/// A link to a race room, unless it carries a shared level.
fn room_link(argument: &Path) -> Option<&str> {
    let link = argument.to_str().filter(|text| text.contains("://"))?;
    let carries_level = link.split_once('#').and_then(|(_, end)| share::unpack(end)).is_some();
    (link.parse::<Link>().is_ok() && !carries_level).then_some(link)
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
