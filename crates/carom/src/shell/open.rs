//! Tells what a file is from its content, whatever its name.

use carom_breakout::{Ghost, LevelSet};
use carom_laser::Board;

use super::{BreakoutRoute, GalleryRoute, LasersRoute, Route, Shell};
use crate::{platform::File, text};

/// How a file of saves starts.
pub const SAVES_MARK: &str = "carom saves ";

const UNKNOWN: &str = "this is not a level set, a ghost, a Lasers board or a scene";

impl Shell {
    /// Opens a file in the screen that suits its content.
    pub fn try_open(&mut self, file: File) -> Result<(), String> {
        let bytes = file.bytes?;
        let route = route_for(&file.name, &bytes).unwrap_or_else(|| {
            // A code is unpacked once only, whatever it holds.
            let shared = File::shared_in(&text::decode(&bytes)?).ok_or(UNKNOWN)?;
            route_for(&file.name, &shared.bytes?).unwrap_or(Err(UNKNOWN.into()))
        });
        self.try_push(route?)
    }
}

/// Reads a set file's text. A set with no name of its own takes the file's.
pub fn parse_set(file_name: &str, text: &str) -> Result<LevelSet, String> {
    let set = LevelSet::parse(text).map_err(|error| error.to_string())?;
    Ok(if set.name.is_empty() { LevelSet::new(file_name, set.levels) } else { set })
}

/// Gives `None` for content of no known kind.
fn route_for(name: &str, bytes: &[u8]) -> Option<Result<Route, String>> {
    if Ghost::recognises(bytes) {
        let ghost = Ghost::from_bytes(bytes).map_err(|error| error.to_string());
        return Some(ghost.map(|ghost| BreakoutRoute::Watch(ghost.into()).into()));
    }
    if bytes.starts_with(SAVES_MARK.as_bytes()) {
        return Some(Ok(Route::Saves(Some(bytes.into()))));
    }
    let text = text::decode(bytes).ok()?;
    let is_scene = has_key(&text, &["ball", "peg", "box", "polygon", "wall", "gravity", "rules"]);
    if LevelSet::recognises(&text) {
        Some(parse_set(name, &text).map(|set| BreakoutRoute::Opened(set).into()))
    } else if has_key(&text, &["piece", "stock"]) || !is_scene && has_key(&text, &["size"]) {
        let board = Board::from_toml(&text).map_err(|error| error.to_string());
        Some(board.map(|board| LasersRoute::Shared { name: name.into(), board }.into()))
    } else {
        is_scene.then(|| Ok(GalleryRoute::Scene { name: name.into(), text }.into()))
    }
}

/// Whether some line sets one of these TOML keys. A damaged file is still known by them.
fn has_key(text: &str, keys: &[&str]) -> bool {
    text.lines().any(|line| {
        let key = line.split_once(['=', ']']).map_or("", |(key, _)| key);
        let key = key.trim_matches(|c: char| c.is_whitespace() || "[\"'".contains(c));
        keys.iter().any(|wanted| wanted.eq_ignore_ascii_case(key))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_is_found_however_it_is_written() {
        for text in ["piece = [", "a = 1\n\t\"Piece\"=[", "[[ piece ]] # one"] {
            assert!(has_key(text, &["piece"]), "{text}");
        }
        assert!(!has_key("piece\n# piece = 1\nname = \"piece\"", &["piece"]));
    }
}
