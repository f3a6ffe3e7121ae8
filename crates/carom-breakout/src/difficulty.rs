//! The five difficulties.

use std::{fmt, str::FromStr};

/// How hard the game is. Records are kept for each one apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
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
    pub const ALL: &[Self] = &[Self::Kids, Self::VeryEasy, Self::Easy, Self::Medium, Self::Hard];

    /// Its name, for players.
    pub fn name(self) -> &'static str {
        ["Kids", "Very easy", "Easy", "Medium", "Hard"][self as usize]
    }

    /// The lives that a game starts with.
    pub fn lives(self) -> u8 {
        self.tuning().lives
    }

    pub(crate) fn tuning(self) -> &'static Tuning {
        &TUNINGS[self as usize]
    }
}

/// What a difficulty sets. Widths are in pixels, and speeds in tenths of a pixel a second.
#[derive(Debug)]
pub(crate) struct Tuning {
    pub lives: u8,
    pub max_lives: u8,
    pub width: i32,
    pub min_width: i32,
    pub max_width: i32,
    pub min_speed: u32,
    pub max_speed: u32,
    /// The ball gains `speed_step` after every `speed_ticks` of play.
    pub speed_step: u32,
    pub speed_ticks: u32,
    pub score_tenths: u32,
    /// How many times as long effects last.
    pub stretch: u32,
}

#[rustfmt::skip]
const TUNINGS: [Tuning; 5] = [
    Tuning { lives: 9, max_lives: 12, width: 180, min_width: 108, max_width: 324, min_speed: 1000, max_speed: 2000, speed_step: 16, speed_ticks: 3840, score_tenths: 5,  stretch: 4 },
    Tuning { lives: 6, max_lives: 9,  width: 108, min_width: 72,  max_width: 216, min_speed: 1500, max_speed: 3000, speed_step: 16, speed_ticks: 3840, score_tenths: 5,  stretch: 1 },
    Tuning { lives: 6, max_lives: 9,  width: 72,  min_width: 36,  max_width: 180, min_speed: 2400, max_speed: 4000, speed_step: 16, speed_ticks: 216,  score_tenths: 8,  stretch: 1 },
    Tuning { lives: 5, max_lives: 7,  width: 54,  min_width: 36,  max_width: 144, min_speed: 2700, max_speed: 4300, speed_step: 16, speed_ticks: 216,  score_tenths: 10, stretch: 1 },
    Tuning { lives: 4, max_lives: 5,  width: 54,  min_width: 36,  max_width: 108, min_speed: 3000, max_speed: 4500, speed_step: 15, speed_ticks: 216,  score_tenths: 13, stretch: 1 },
];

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
            .iter()
            .copied()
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
