//! What a race is run on.

use carom_breakout::{Difficulty, Level, LevelSet, MAX_TICKS, Start, TICKS_PER_SECOND};
use serde::{Deserialize, Serialize};

use crate::Error;

/// The level, difficulty and time limit of a race.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    level: Level,
    difficulty: Difficulty,
    ticks: u32,
}

impl Plan {
    /// A race of at most `ticks`.
    ///
    /// # Errors
    /// If the level has nothing to break, or `ticks` is 0 or over [`MAX_TICKS`].
    pub fn new(level: Level, difficulty: Difficulty, ticks: u32) -> Result<Self, Error> {
        if level.breakable() == 0 {
            Err(Error::NothingToBreak)
        } else if !(1..=MAX_TICKS).contains(&ticks) {
            Err(Error::BadTimeLimit)
        } else {
            Ok(Self { level, difficulty, ticks })
        }
    }

    /// The level.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// The difficulty.
    pub fn difficulty(&self) -> Difficulty {
        self.difficulty
    }

    /// The time limit, in ticks.
    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    pub(crate) fn start(&self) -> Start {
        Start::ranked(&self.level, self.difficulty)
    }
}

/// The first built-in level at the usual difficulty, for five minutes.
impl Default for Plan {
    fn default() -> Self {
        let level = LevelSet::built_in().levels[0].clone();
        Self { level, difficulty: Difficulty::default(), ticks: 300 * TICKS_PER_SECOND }
    }
}

/// A plan on the wire. The whole level travels, so that racers need not share a release.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct PlanText {
    level: String,
    difficulty: String,
    ticks: u32,
}

impl PlanText {
    pub fn of(plan: &Plan) -> Self {
        let level = LevelSet::new("", vec![plan.level.clone()]).to_text();
        Self { level, difficulty: plan.difficulty.to_string(), ticks: plan.ticks }
    }

    pub fn read(&self) -> Result<Plan, String> {
        let set = LevelSet::parse(&self.level).map_err(|error| format!("in the level, {error}"))?;
        let [level] = set.levels.try_into().map_err(|_| "a race is on one level")?;
        let difficulty =
            self.difficulty.parse::<Difficulty>().map_err(|error| error.to_string())?;
        Plan::new(level, difficulty, self.ticks).map_err(|error| error.to_string())
    }
}
