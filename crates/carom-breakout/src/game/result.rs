//! How a game starts and how it ends.

use std::{cmp::Ordering, fmt};

use crate::{Difficulty, Level};

/// What a game starts from, besides its level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Start {
    /// How hard it is.
    pub difficulty: Difficulty,
    /// Decides everything that is left to chance.
    pub seed: u64,
    /// The lives in hand, counting the one in play. A game takes at least 1.
    pub lives: u8,
    /// The score carried in.
    pub score: u64,
}

impl Start {
    /// The difficulty's own number of lives, and no score.
    pub fn standard(difficulty: Difficulty, seed: u64) -> Self {
        Self { difficulty, seed, lives: difficulty.lives(), score: 0 }
    }

    /// The standard start on the level's ranked seed, as records, races and leaderboards use.
    pub fn ranked(level: &Level, difficulty: Difficulty) -> Self {
        Self::standard(difficulty, level.id().ranked_seed())
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Outcome {
    /// Every needed brick was broken.
    Cleared,
    /// The last life was lost.
    Lost,
    /// Play stopped first: at a limit, or because the player left.
    Timeout,
}

/// Prints `cleared`, `lost` or `timeout`.
impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Cleared => "cleared",
            Self::Lost => "lost",
            Self::Timeout => "timeout",
        })
    }
}

/// The result of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Summary {
    /// How it ended.
    pub outcome: Outcome,
    /// How long it took.
    pub ticks: u32,
    /// The score at the end, with any that was carried in.
    pub score: u64,
    /// The hash of the last state.
    pub hash: u64,
}

impl Summary {
    /// Orders results best first: clears by time and then by score, then the rest by score.
    pub fn rank(&self, other: &Self) -> Ordering {
        let time = |of: &Self| if of.outcome == Outcome::Cleared { of.ticks } else { u32::MAX };
        time(self).cmp(&time(other)).then(other.score.cmp(&self.score))
    }
}
