//! Levels in their order of play.

use std::sync::LazyLock;

use super::{Level, World};

/// The levels of one file, in their order of play.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct LevelSet {
    /// Its name. An LBreakout set is named by its file, so it reads with an empty one.
    pub name: String,
    /// Its levels.
    pub levels: Vec<Level>,
}

impl LevelSet {
    /// The longest text that [`Self::parse`] reads, in bytes.
    pub const MAX_BYTES: usize = 16 << 20;
    /// The most levels that [`Self::parse`] reads.
    pub const MAX_LEVELS: usize = 10_000;

    /// A set of these levels.
    pub fn new(name: &str, levels: Vec<Level>) -> Self {
        Self { name: name.to_owned(), levels }
    }

    /// The levels that come with the game, by number. Later releases only add to the end.
    pub fn built_in() -> &'static Self {
        static SET: LazyLock<LevelSet> = LazyLock::new(|| {
            let files = [
                include_str!("../../levels/carom.levels"),
                include_str!("../../levels/worlds.levels"),
            ];
            let [mut set, more] =
                files.map(|text| LevelSet::parse(text).expect("the tests read it"));
            set.levels.extend(more.levels);
            set
        });
        &SET
    }

    /// The built-in levels in their order of play: those of each [`World`] in turn. It has the same
    /// name as [`Self::built_in`].
    pub fn campaign() -> &'static Self {
        static SET: LazyLock<LevelSet> = LazyLock::new(|| {
            let LevelSet { name, levels } = LevelSet::built_in();
            let order = World::ALL.iter().flat_map(|world| world.levels());
            LevelSet::new(name, order.map(|index| levels[index].clone()).collect())
        });
        &SET
    }
}
