//! The six worlds, and the order in which the built-in levels are played.

use super::{Level, LevelSet};

/// A place where levels are set, with its own look and music. It has no effect on play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum World {
    /// Hills and fruit trees at sunrise.
    Harvest,
    /// A fairground at night.
    Funfair,
    /// The bed of a warm sea.
    Reef,
    /// Snowy peaks under an aurora.
    Summit,
    /// A works lit by its furnace.
    Foundry,
    /// Deep space.
    Cosmos,
}

/// Each world's name and idea, and the numbers of its levels in their order of play.
#[rustfmt::skip]
const WORLDS: [(&str, &str, &[usize]); 6] = [
    ("Harvest", "Break the branch, and the fruit comes tumbling.", &[1, 37, 2, 38, 3, 39, 9, 40, 12, 41, 16, 42]),
    ("Funfair", "Kickers fire the ball clean through the bricks.", &[43, 4, 44, 5, 45, 10, 46, 13, 15, 47, 28, 48]),
    ("Reef", "Catch a curve, and ride it round to the back.", &[49, 6, 50, 11, 51, 14, 52, 18, 23, 53, 25, 54]),
    ("Summit", "The wind bends every shot. Aim off.", &[55, 7, 56, 17, 57, 19, 58, 21, 27, 59, 30, 60]),
    ("Foundry", "Arms, gears and locks all turn. Time your shot.", &[61, 8, 62, 26, 63, 29, 64, 32, 34, 65, 35, 66]),
    ("Cosmos", "Wells swing the ball into the gaps of the rings.", &[67, 20, 68, 22, 69, 24, 70, 31, 33, 71, 36, 72]),
];

impl World {
    /// Every world, in the order of play.
    pub const ALL: &[Self] =
        &[Self::Harvest, Self::Funfair, Self::Reef, Self::Summit, Self::Foundry, Self::Cosmos];

    /// Where a level is set: the world that it [names](Level::world), or else that of the built-in
    /// level with its title and author, or else one that follows from its title.
    pub fn of(level: &Level) -> Self {
        let is_same = |index: usize| {
            let built_in = &LevelSet::built_in().levels[index];
            (built_in.title(), built_in.author()) == (level.title(), level.author())
        };
        let home = || Self::ALL.iter().copied().find(|world| world.levels().any(is_same));
        level.world().or_else(home).unwrap_or_else(|| {
            Self::ALL[level.title().bytes().map(usize::from).sum::<usize>() % Self::ALL.len()]
        })
    }

    /// Its name, for players.
    pub fn name(self) -> &'static str {
        WORLDS[self as usize].0
    }

    /// What its levels are about, in a line for players.
    pub fn idea(self) -> &'static str {
        WORLDS[self as usize].1
    }

    /// Its levels in their order of play, as indexes into [`LevelSet::built_in`]. The last is its
    /// set piece.
    pub fn levels(self) -> impl ExactSizeIterator<Item = usize> + DoubleEndedIterator + Clone {
        WORLDS[self as usize].2.iter().map(|number| number - 1)
    }

    pub(crate) fn word(self) -> String {
        self.name().to_ascii_lowercase()
    }
}
