//! Why a link, a key or a plan is refused.

use std::fmt;

use carom_breakout::{MAX_TICKS, TICKS_PER_SECOND};

/// Why a link, a key or a plan is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// A room's code is not 4 to 32 letters or digits.
    BadCode,
    /// A server's address is not an HTTP or HTTPS one.
    BadSite,
    /// A link does not end in `/r/CODE`.
    NoRoom,
    /// A level has no brick that is needed to win.
    NothingToBreak,
    /// A time limit is zero or longer than any game.
    BadTimeLimit,
    /// A player's key is not 32 to 128 letters and digits.
    BadKey,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BadCode => f.write_str("a room's code is 4 to 32 letters or digits"),
            Self::BadSite => f.write_str("a server's address looks like http://host:port"),
            Self::BadKey => f.write_str("a player's key is 32 to 128 letters and digits"),
            Self::NoRoom => f.write_str("a room's link looks like http://host:port/r/CODE"),
            Self::NothingToBreak => f.write_str("the level has nothing to break"),
            Self::BadTimeLimit => {
                let longest = MAX_TICKS / TICKS_PER_SECOND;
                write!(f, "a race's time limit is above 0 and at most {longest} seconds")
            }
        }
    }
}

impl std::error::Error for Error {}
