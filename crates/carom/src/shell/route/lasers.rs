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
    /// The occasion of finishing a chapter.
    Ending(usize),
    /// The calendar, open at a day that is counted from 1970.
    Dailies(u32),
    Daily(u32, #[serde(with = "as_file")] Difficulty),
    Difficulties,
    /// An endless puzzle, by its number.
    Endless(#[serde(with = "as_file")] Difficulty, u32),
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
