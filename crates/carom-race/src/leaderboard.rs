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
    /// The level's title, which is anyone's text.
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
    /// The [`tag`](crate::Key::tag) of the key that it came with, if it came with one.
    #[serde(default)]
    pub player: Option<String>,
    /// Whether its player said that it is a bot.
    #[serde(default)]
    pub bot: bool,
    /// Its place on the board, counting from 1.
    #[serde(default)]
    pub rank: u32,
}

/// One page of a leaderboard.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Standings {
    /// The page's lines, best first.
    pub entries: Vec<Entry>,
    /// How many lines the whole board has.
    #[serde(default)]
    pub total: u32,
    /// The line of the player who was asked about, with up to two on either side of it.
    #[serde(default)]
    pub around: Vec<Entry>,
}

/// A server's word that it has replayed and stored a ghost.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Receipt {
    /// Names the ghost, beneath [`Site::ghosts_url`](crate::Site::ghosts_url).
    pub id: String,
    /// The score that the replay gave.
    pub score: u64,
    /// Whether it has the start that leaderboards require.
    pub ranked: bool,
    /// Whether the server had this game already, in which case it stays its first player's.
    #[serde(default)]
    pub known: bool,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Boards {
    pub boards: Vec<Board>,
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
        Standings::parse(body).map(|standings| standings.entries)
    }
}

impl Standings {
    /// Reads the answer from [`Site::board_url`](crate::Site::board_url), if that is what it is.
    pub fn parse(body: &[u8]) -> Option<Self> {
        let mut page: Self = serde_json::from_slice(body).ok()?;
        // A server without pages gives neither ranks nor a total.
        if page.total == 0 {
            page.entries.iter_mut().zip(1..).for_each(|(entry, rank)| entry.rank = rank);
            page.total = page.entries.len() as u32;
        }
        Some(page)
    }
}

impl Receipt {
    /// Reads the answer to an upload, if that is what it is.
    pub fn parse(body: &[u8]) -> Option<Self> {
        serde_json::from_slice(body).ok()
    }
}
