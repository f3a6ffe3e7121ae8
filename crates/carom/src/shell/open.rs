//! Tells what a file is from its content, whatever its name.

use carom_breakout::{Ghost, LevelSet};

use super::Shell;
use crate::{breakout, gallery, lasers, platform::File, share, text};

const UNKNOWN: &str = "this is not a level set, a ghost, a Lasers board or a scene";

impl Shell {
    /// Opens a file in the screen that suits its content.
    pub fn try_open(&mut self, file: File) -> Result<(), String> {
        let bytes = file.bytes?;
        self.open_content(&file.name, &bytes).unwrap_or_else(|| {
            // A code is unpacked once only, whatever it holds.
            let shared = share::file_in(&text::decode(&bytes)?).ok_or(UNKNOWN)?;
            self.open_content(&file.name, &shared.bytes?).unwrap_or(Err(UNKNOWN.into()))
        })
    }

    /// Gives `None` for content of no known kind.
    fn open_content(&mut self, name: &str, bytes: &[u8]) -> Option<Result<(), String>> {
        if Ghost::recognises(bytes) {
            return Some(breakout::open_ghost(self, bytes));
        }
        let text = text::decode(bytes).ok()?;
        if LevelSet::recognises(&text) {
            Some(breakout::open_set(self, name, &text))
        } else if has_key(&text, &["size", "piece", "stock"]) {
            Some(lasers::open(self, Some((name, &text))))
        } else if has_key(&text, &["ball", "peg", "box", "polygon", "wall", "gravity"]) {
            Some(gallery::open_scene(self, name, &text))
        } else {
            None
        }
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
