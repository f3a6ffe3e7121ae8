//! What makes two levels the same level.

use std::{fmt, num::ParseIntError, str::FromStr};

use sha2::{Digest, Sha256};

use super::Level;
use crate::format::Layout;

/// Names a level by its layout, for records and leaderboards. It prints as 32 hexadecimal digits.
///
/// It is the same on every machine and in every release, whatever the title, the author and the
/// file. Nobody can design a second level with the same id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct LevelId(u128);

impl Level {
    /// Its identity: the first half of the SHA-256 of its rows and pieces, as the writer spells them.
    pub fn id(&self) -> LevelId {
        let digest = Sha256::digest(Layout(self).to_string());
        LevelId(digest[..16].iter().fold(0, |id, &byte| id << 8 | u128::from(byte)))
    }
}

impl LevelId {
    /// The one seed on which the level's records are set.
    pub fn ranked_seed(self) -> u64 {
        self.0 as u64
    }
}

impl fmt::Display for LevelId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:032x}", self.0)
    }
}

impl FromStr for LevelId {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        u128::from_str_radix(text, 16).map(Self)
    }
}
