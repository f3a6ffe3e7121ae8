//! The five difficulties.

use std::{fmt, str::FromStr};

/// How hard the game is. Records are kept for each one apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Difficulty {
    /// A huge paddle, a slow ball, long effects and no bad items.
    Kids,
    /// A wide paddle, and a slow ball that hardly speeds up.
    VeryEasy,
    /// The usual game.
    #[default]
    Easy,
    /// A narrow paddle and a quicker ball.
    Medium,
    /// Few lives and the quickest ball.
    Hard,
}

impl Difficulty {
    /// Every difficulty, easiest first.
    pub const ALL: [Self; 5] = [Self::Kids, Self::VeryEasy, Self::Easy, Self::Medium, Self::Hard];

    /// Its name, for players.
    pub fn name(self) -> &'static str {
        ["Kids", "Very easy", "Easy", "Medium", "Hard"][self as usize]
    }
}

/// Prints the word for commands and files, such as `very-easy`.
impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.name().to_lowercase().replace(' ', "-"))
    }
}

/// Reads the word or the name, in any letter case.
impl FromStr for Difficulty {
    type Err = UnknownDifficulty;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let bare = |text: &str| text.to_lowercase().replace([' ', '-', '_'], "");
        Self::ALL
            .into_iter()
            .find(|known| bare(known.name()) == bare(text))
            .ok_or(UnknownDifficulty)
    }
}

/// A word that names no [`Difficulty`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct UnknownDifficulty;

impl fmt::Display for UnknownDifficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the difficulties are kids, very-easy, easy, medium and hard")
    }
}

impl std::error::Error for UnknownDifficulty {}
