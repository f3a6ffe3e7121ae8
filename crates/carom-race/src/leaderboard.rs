//! What the leaderboard's routes answer.

use carom_breakout::{Difficulty, LevelId};
use serde::{Deserialize, Serialize};

use crate::wire::as_text;

/// A level and difficulty that a server has entries for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Board {
    /// The level.
    #[serde(with = "as_text")]
    pub level: LevelId,
    /// The level's title in its first ghost, which is anyone's text.
    pub title: String,
    /// The difficulty.
    #[serde(with = "as_text")]
    pub difficulty: Difficulty,
    /// How many ranked ghosts it has.
    pub ghosts: u32,
}

/// One line of a leaderboard: a ghost that the server has replayed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Entry {
    /// Names the ghost, beneath [`Site::ghosts_url`](crate::Site::ghosts_url).
    pub id: String,
    /// The player's name, which is anyone's text.
    pub name: String,
    /// Whether the level was cleared.
    pub cleared: bool,
    /// How long the game took.
    pub ticks: u32,
    /// The score at its end.
    pub score: u64,
    /// Whether it was played in a race on this server, against the clock.
    pub live: bool,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Boards {
    pub boards: Vec<Board>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Entries {
    pub entries: Vec<Entry>,
}

impl Board {
    /// Reads the answer from [`Site::boards_url`](crate::Site::boards_url), if that is what it is.
    pub fn parse_list(body: &[u8]) -> Option<Vec<Self>> {
        serde_json::from_slice(body).ok().map(|Boards { boards }| boards)
    }
}

impl Entry {
    /// Reads the answer from [`Site::board_url`](crate::Site::board_url), if that is what it is.
    pub fn parse_list(body: &[u8]) -> Option<Vec<Self>> {
        serde_json::from_slice(body).ok().map(|Entries { entries }| entries)
    }
}
