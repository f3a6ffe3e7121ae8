//! The screens of Lasers.

use carom_laser::{Board, Difficulty};
use serde::{Deserialize, Serialize};

use super::written::as_file;

#[derive(Clone, Serialize, Deserialize)]
pub enum LasersRoute {
    Home,
    Help,
    Chapter(usize),
    Level {
        chapter: usize,
        level: usize,
    },
    /// The puzzle of a day, counted from 1970.
    Daily(u32),
    Difficulties,
    /// The endless puzzle that the player is on.
    Endless(#[serde(with = "as_file")] Difficulty),
    /// A board from a file or a code, which goes by `name` if it has none of its own.
    Shared {
        name: String,
        #[serde(with = "as_file")]
        board: Board,
    },
    /// A board from the editor, of whose play nothing is kept.
    Trial(#[serde(with = "as_file")] Board),
    /// The player's own boards.
    Shelf,
    Editor {
        /// Without one, the board gets a new save at its first change.
        save: Option<String>,
        #[serde(with = "as_file")]
        board: Board,
    },
}
