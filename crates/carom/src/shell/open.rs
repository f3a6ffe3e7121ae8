//! Tells what a file is from its content, whatever its name.

use carom_breakout::{Ghost, LevelSet};

use super::Shell;
use crate::{breakout, lasers, platform::File, text};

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
        } else if is_board(&text) {
            lasers::open(self, Some((&file.name, &text)))
        } else {
            Err("this is not a level set, a ghost or a Lasers board".into())
        }
    }
}

/// Only a board has these keys, and a damaged one still has one of them.
fn is_board(text: &str) -> bool {
    text.lines().map(|line| line.trim().to_lowercase()).any(|line| {
        let key = line.split_once('=').map(|(key, _)| key.trim_end().trim_matches(['"', '\'']));
        line == "[[piece]]" || matches!(key, Some("size" | "piece" | "stock"))
    })
}
