//! What travels: JSON text for the room, and binary batches for inputs.
//!
//! Both ends ignore message types and fields that they do not know, which is the room to grow.

mod batch;
mod stop;

use carom_breakout::Summary;
use serde::{Deserialize, Serialize};

pub(crate) use batch::Batch;
pub use stop::{Stop, StopCause};

use crate::{Key, plan::PlanText};

/// The most players in one race.
pub const MAX_PLAYERS: u8 = 8;
/// The version of the protocol.
pub(crate) const PROTOCOL: u32 = 1;

/// One WebSocket message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Frame {
    /// A text message.
    Text(String),
    /// A binary message.
    Binary(Vec<u8>),
}

/// Somebody in a room.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Member {
    /// Tells them from all others who have been in the room.
    pub id: u32,
    /// Their name, which is anyone's text.
    pub name: String,
    /// Whether they choose the level.
    pub host: bool,
    /// Whether they are waiting for the next race to start.
    pub ready: bool,
    /// Whether they are a spectator.
    pub watching: bool,
    /// Whether their connection is lost, and their seat is being held.
    pub away: bool,
    /// The [`tag`](crate::Key::tag) of their key, if they have one.
    pub player: Option<String>,
    /// Whether they said that they are a bot.
    pub bot: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Join {
    pub protocol: u32,
    pub rules: u16,
    pub name: String,
    #[serde(default)]
    pub watching: bool,
    pub token: Option<String>,
    pub plan: Option<PlanText>,
    #[serde(default)]
    pub key: Option<Key>,
    #[serde(default)]
    pub bot: bool,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum ToServer {
    Join(Join),
    Ready {
        players: u8,
    },
    Wait,
    Watch {
        watching: bool,
    },
    Rename {
        name: String,
    },
    Plan(PlanText),
    Start,
    Retire,
    Leave,
    Beat,
    #[serde(other)]
    Unknown,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum ToClient {
    Welcome {
        protocol: u32,
        you: u32,
        token: String,
    },
    Members {
        members: Vec<Member>,
    },
    Plan(PlanText),
    Race(Lineup),
    Stopped {
        racer: u8,
        tick: u32,
        cause: StopCause,
    },
    Results {
        standings: Vec<Standing>,
        /// Why some of the race is not on the leaderboard.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        unstored: Option<String>,
    },
    Refused(Refusal),
    Beat,
    #[serde(other)]
    Unknown,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Lineup {
    pub number: u16,
    pub plan: PlanText,
    /// Negative once the race has started.
    pub starts_in_ms: i32,
    pub racers: Vec<Entrant>,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Entrant {
    pub member: u32,
    pub name: String,
    /// How much of their game the server has.
    pub ticks: u32,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Standing {
    pub racer: u8,
    pub outcome: String,
    pub ticks: u32,
    pub score: u64,
    pub hash: String,
}

/// The indices of these games, best first. Each is whether it was stopped, and its result.
pub(crate) fn rank(games: &[(bool, Summary)]) -> Vec<usize> {
    let mut order: Vec<_> = (0..games.len()).collect();
    order.sort_by(|&a, &b| games[a].0.cmp(&games[b].0).then(games[a].1.rank(&games[b].1)));
    order
}

/// The last message of a connection that the server closes.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Refusal {
    pub cause: String,
    pub reason: String,
    /// Whether the client should connect again.
    #[serde(default)]
    pub retry: bool,
}

pub(crate) fn to_json(message: &impl Serialize) -> String {
    serde_json::to_string(message).expect("messages hold only strings, numbers and lists")
}

/// Carries a value as the text that it prints.
pub(crate) mod as_text {
    use std::{fmt::Display, str::FromStr};

    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    pub fn serialize<S: Serializer>(value: &impl Display, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(value)
    }

    pub fn deserialize<'a, D, T>(from: D) -> Result<T, D::Error>
    where
        D: Deserializer<'a>,
        T: FromStr<Err: Display>,
    {
        String::deserialize(from)?.parse().map_err(D::Error::custom)
    }
}
