//! Tells what a file is from its content, whatever its name.

use carom_breakout::{Ghost, LevelSet};

use super::Shell;
use crate::{breakout, gallery, lasers, platform::File, text};

impl Shell {
    /// Opens a file in the screen that suits its content.
    pub fn try_open(&mut self, file: File) -> Result<(), String> {
        let bytes = file.bytes?;
        if Ghost::recognises(&bytes) {
            return breakout::open_ghost(self, &bytes);
        }
        let text = text::decode(&bytes)?;
        if LevelSet::recognises(&text) {
            breakout::open_set(self, &file.name, &text)
        } else if has_key(&text, &["size", "piece", "stock"]) {
            lasers::open(self, Some((&file.name, &text)))
        } else if has_key(&text, &["ball", "peg", "box", "polygon", "wall", "gravity"]) {
            gallery::open_scene(self, &file.name, &text)
        } else {
            Err("this is not a level set, a ghost, a Lasers board or a scene".into())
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
