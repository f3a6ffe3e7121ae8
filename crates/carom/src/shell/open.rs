//! Tells what a file is from its content, whatever its name.

use super::Shell;
use crate::{lasers, platform::File, text};

impl Shell {
    /// Opens a file in the screen that suits its content.
    pub fn try_open(&mut self, file: File) -> Result<(), String> {
        let text = text::decode(&file.bytes?)?;
        if is_board(&text) {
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
