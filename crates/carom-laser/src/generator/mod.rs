//! Makes puzzles from seeds.

mod first;
mod second;
mod wall;

use std::fmt;

use first::First;
use second::{Brief, Second};

use crate::{Board, Level, idea, random::Random};

/// How hard a generated puzzle is.
#[derive(Clone, Copy, Debug, Hash, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Difficulty {
    /// Three pieces.
    Easy,
    /// Five pieces.
    Medium,
    /// Seven pieces.
    Hard,
}

impl Difficulty {
    /// Every difficulty, easiest first.
    pub const ALL: &'static [Self] = &[Self::Easy, Self::Medium, Self::Hard];
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["easy", "medium", "hard"][*self as usize])
    }
}

enum Method {
    First(Box<First>),
    Second(Box<Second>),
}

/// The first day on which every daily puzzle is generator 2's: 1 January 2027.
const FIRST_DAY_OF_SECOND: u32 = 20_819;

/// Makes one puzzle, working only when asked to. Drop it to cancel.
///
/// The puzzle needs its whole stock. It depends on how the generator was started, and on nothing
/// else: not on the machine, nor on how the work is sliced.
pub struct Generator {
    id: String,
    name: String,
    difficulty: Difficulty,
    random: Random,
    method: Method,
}

impl Generator {
    /// Starts on generator 1's puzzle of a seed.
    pub fn new(seed: u64, difficulty: Difficulty) -> Self {
        let id = format!("{difficulty}-{seed}");
        let name = format!("{}{}", id[..1].to_uppercase(), id[1..].replace('-', " "));
        let random = Random::new(seed ^ (difficulty as u64) << 56);
        let method = Method::First(First::new(difficulty).into());
        Self { id, name, difficulty, random, method }
    }

    /// Starts on generator 2's puzzle of a seed. It is built around an idea that every solution
    /// needs, and every solution is one connected network.
    pub fn second(seed: u64, difficulty: Difficulty) -> Self {
        let first = Self::new(seed, difficulty);
        // Seeds in a row, and the three puzzles of one day, have different ideas.
        let theme = seed.wrapping_add(2 * difficulty as u64);
        let method = Method::Second(Second::new(Brief::seeded(theme, difficulty)).into());
        Self { id: format!("second-{}", first.id), method, ..first }
    }

    /// Starts a designer's search for a puzzle of this par and size that needs all the ideas, and
    /// has as few solutions as walls can leave it. `ideas` is a list of [`ideas`](Self::ideas)
    /// with spaces between. If no such puzzle exists, the search never ends.
    ///
    /// Gives `None` for an unknown idea, a par of 0 or a bad size. A seed's puzzle may change
    /// between releases.
    pub fn around(seed: u64, ideas: &str, par: u8, (columns, rows): (u8, u8)) -> Option<Self> {
        let known = ideas.split_whitespace().all(|name| Self::ideas().any(|idea| idea == name));
        Board::new(columns, rows).ok().filter(|_| known && par > 0)?;
        let method =
            Method::Second(Second::new(Brief::designed(ideas, par, (columns, rows))).into());
        let difficulty = Difficulty::ALL[usize::from(par.clamp(2, 7) / 2 - 1)];
        let (id, name) = (format!("search-{seed}"), format!("Search {seed}"));
        Some(Self { id, name, method, ..Self::new(seed, difficulty) })
    }

    /// The names of the ideas that [`around`](Self::around) knows.
    pub fn ideas() -> impl Iterator<Item = &'static str> {
        idea::names()
    }

    /// Starts on generator 1's puzzle of a day, counted from 1 January 1970. Mondays and Tuesdays
    /// are easy, weekends are hard, and the rest are medium.
    pub fn daily(day: u32) -> Self {
        let difficulty = match (day % 7 + 3) % 7 {
            0 | 1 => Difficulty::Easy,
            2..=4 => Difficulty::Medium,
            _ => Difficulty::Hard,
        };
        let (id, name) = (format!("daily-{day}"), "Daily puzzle".into());
        Self { id, name, ..Self::new(1 << 48 | u64::from(day), difficulty) }
    }

    /// Starts on one of the three puzzles of a day. They are generator 2's, except that up to
    /// 31 December 2026 one of them is that of [`daily`](Self::daily).
    pub fn daily_at(day: u32, difficulty: Difficulty) -> Self {
        let first = Self::daily(day);
        if day < FIRST_DAY_OF_SECOND && first.difficulty == difficulty {
            return first;
        }
        let id = format!("{}-{difficulty}", first.id);
        Self { id, name: first.name, ..Self::second(1 << 48 | u64::from(day), difficulty) }
    }

    /// The [`id`](Level::id) that the puzzle will have.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// How hard the puzzle will be.
    pub fn difficulty(&self) -> Difficulty {
        self.difficulty
    }

    /// Does about so many units of work, as [`Solver::advance`](crate::Solver::advance) counts
    /// them, and gives the puzzle once there is one.
    pub fn advance(&mut self, work: u64) -> Option<Level> {
        let (mut solution, idea) = match &mut self.method {
            Method::First(first) => (first.advance(&self.random, work)?, ""),
            Method::Second(second) => (second.advance(&self.random, work)?, second.idea()),
        };
        solution.set_name(&self.name);
        Some(Level { id: self.id.clone(), idea, board: solution.cleared(), solution })
    }
}
