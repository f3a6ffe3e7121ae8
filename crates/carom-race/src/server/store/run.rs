//! A ghost as the store keeps it.

use std::time::{SystemTime, UNIX_EPOCH};

use carom_breakout::{Ghost, Outcome};
use sha2::{Digest, Sha256};

use super::sql::{Result, Row};
use crate::{Key, key::hex, server::names};

/// Who played a game, as far as the server can tell.
#[derive(Clone, Debug, Default)]
pub struct Credit {
    pub key: Option<Key>,
    pub live: bool,
    pub bot: bool,
}

#[derive(Clone)]
pub struct Run {
    /// From the file's bytes.
    pub id: String,
    /// The ghost's fingerprint, which its copies share.
    pub game: String,
    pub level: String,
    pub difficulty: String,
    pub name: String,
    /// Whose line of a board it competes for: `TAG:HASH` for a key, and otherwise `:HOW:NAME`.
    pub owner: String,
    pub cleared: bool,
    pub ticks: i64,
    pub score: i64,
    pub ranked: bool,
    /// Whether another ghost had brought the same game. A copy is kept, and never listed.
    pub copied: bool,
    pub live: bool,
    pub bot: bool,
    /// Microseconds since 1970.
    pub stored_at: i64,
    pub bytes: Vec<u8>,
    /// What to call its board, should it be the first there.
    pub title: String,
}

impl Run {
    /// The columns that [`Self::read`] takes.
    pub const COLUMNS: &str = "id, game, level, difficulty, name, owner, cleared, ticks, score,
        ranked, copied, live, bot, stored_at, bytes";

    /// A verified ghost, and its file.
    pub fn new(ghost: &Ghost, bytes: Vec<u8>, credit: &Credit) -> Self {
        let (summary, name) = (ghost.summary(), names::player(ghost.name(), Ghost::MAX_NAME));
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        Self {
            id: hex(&Sha256::digest(&bytes)[..16]),
            game: hex(&ghost.fingerprint()),
            level: ghost.level().id().to_string(),
            difficulty: ghost.start().difficulty.to_string(),
            owner: owner(credit, &name),
            name,
            cleared: summary.outcome == Outcome::Cleared,
            ticks: summary.ticks.into(),
            score: summary.score.try_into().unwrap_or(i64::MAX),
            ranked: ghost.is_ranked(),
            copied: false,
            live: credit.live,
            bot: credit.bot,
            stored_at: now.as_micros() as i64,
            bytes,
            title: names::title(ghost.level().title()),
        }
    }

    pub fn read(row: &mut Row) -> Result<Self> {
        Ok(Self {
            id: row.take()?,
            game: row.take()?,
            level: row.take()?,
            difficulty: row.take()?,
            name: row.take()?,
            owner: row.take()?,
            cleared: row.take()?,
            ticks: row.take()?,
            score: row.take()?,
            ranked: row.take()?,
            copied: row.take()?,
            live: row.take()?,
            bot: row.take()?,
            stored_at: row.take()?,
            bytes: row.take()?,
            title: String::new(),
        })
    }

    /// Whether it competes on a board.
    pub fn counts(&self) -> bool {
        self.ranked && !self.copied
    }

    pub fn list(&self) -> String {
        list(&self.level, &self.difficulty, self.bot)
    }

    /// Bytes that sort as the board does: clears by time, then by score, then the earlier first.
    pub fn place(&self) -> Vec<u8> {
        let time = if self.cleared { self.ticks as u32 } else { u32::MAX };
        let (score, age) = ((!self.score).to_be_bytes(), self.stored_at.to_be_bytes());
        [&time.to_be_bytes()[..], &score, &age, &self.id.as_bytes()[..8]].concat()
    }

    /// The room that it takes: its file, and about this much for its row and its indexes.
    pub fn size(&self) -> i64 {
        self.bytes.len() as i64 + 1024
    }
}

/// A board has two lists: one of people, and one of bots.
pub fn list(level: &str, difficulty: &str, bots: bool) -> String {
    format!("{level}/{difficulty}{}", if bots { "/bots" } else { "" })
}

/// Without a key anybody can use any name, so an upload must not push a live game off the board.
pub fn owner(credit: &Credit, name: &str) -> String {
    match &credit.key {
        Some(key) => format!("{}:{}", key.tag(), hex(&key.digest())),
        None => format!(":{}:{name}", if credit.live { "live" } else { "upload" }),
    }
}

pub fn tag_of(owner: &str) -> Option<&str> {
    owner.split(':').next().filter(|tag| !tag.is_empty())
}

/// Every owner with this tag lies between these two.
pub fn owners_of(tag: &str) -> (String, String) {
    (format!("{tag}:"), format!("{tag};"))
}
