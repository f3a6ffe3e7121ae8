//! Games that end before the rules end them.

use std::fmt;

use serde::{Deserialize, Serialize};

/// Where and why the server ended somebody's game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stop {
    /// The last tick that counts.
    pub tick: u32,
    /// The reason.
    pub cause: StopCause,
}

/// Why the server ended somebody's game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum StopCause {
    /// They gave up, or left the room.
    Left,
    /// Their inputs fell too far behind the clock.
    Behind,
    /// Their inputs ran ahead of the clock.
    Ahead,
    /// Their hash differed from the server's.
    Mismatch,
    /// A reason that is newer than this crate.
    #[serde(other)]
    Other,
}

/// Prints a phrase to follow the player's name, such as `left at tick 240`.
impl fmt::Display for Stop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let what = match self.cause {
            StopCause::Left => "left",
            StopCause::Behind => "fell behind the clock",
            StopCause::Ahead => "ran ahead of the clock",
            StopCause::Mismatch => "differed from the server's game",
            StopCause::Other => "was stopped",
        };
        write!(f, "{what} at tick {}", self.tick)
    }
}
