//! Makes puzzles from seeds.
//!
//! A solution is planted first. Then each shortcut that the solver finds is walled off, until it
//! proves that there are no more.

mod plant;

use std::{fmt, ops::RangeInclusive};

use crate::{Board, Cell, Direction, Hold, Kind, Level, Piece, Solver, random::Random};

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

    fn recipe(self) -> Recipe {
        let (size, pieces, prisms, sources, walls) = match self {
            Self::Easy => ((6, 7), 3, 0..=1, 1..=2, 6),
            Self::Medium => ((7, 8), 5, 1..=2, 2..=3, 9),
            Self::Hard => ((8, 9), 7, 2..=3, 2..=4, 13),
        };
        Recipe { size, pieces, prisms, sources, walls, extras: self != Self::Easy }
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["easy", "medium", "hard"][*self as usize])
    }
}

struct Recipe {
    size: (u8, u8),
    pieces: u8,
    prisms: RangeInclusive<u8>,
    sources: RangeInclusive<u8>,
    /// The most walls that may be spent on shortcuts.
    walls: u8,
    /// Whether there may be a filter or portals.
    extras: bool,
}

/// The work that planting counts as, and the most that one search for a shortcut may take.
const PLANTING_WORK: u64 = 4_000;
const PROOF_WORK: u64 = 1_500_000;

/// A planted solution, and the search for a way round it.
struct Draft {
    solution: Board,
    walls: u8,
    solver: Solver,
}

impl Draft {
    fn new(solution: Board, walls: u8) -> Self {
        let solver = Solver::within(&solution, solution.placed().total() - 1);
        Self { solution, walls, solver }
    }
}

/// Makes one puzzle, working only when asked to. Drop it to cancel.
///
/// The puzzle needs its whole stock. It depends on the seed and the difficulty alone: not on the
/// machine, nor on how the work is sliced.
pub struct Generator {
    id: String,
    name: String,
    difficulty: Difficulty,
    recipe: Recipe,
    random: Random,
    draft: Option<Draft>,
}

impl Generator {
    /// Starts on the puzzle of a seed.
    pub fn new(seed: u64, difficulty: Difficulty) -> Self {
        let id = format!("{difficulty}-{seed}");
        let name = format!("{}{}", id[..1].to_uppercase(), id[1..].replace('-', " "));
        let random = Random::new(seed ^ (difficulty as u64) << 56);
        let recipe = difficulty.recipe();
        Self { id, name, difficulty, recipe, random, draft: None }
    }

    /// Starts on the puzzle of a day, counted from 1 January 1970. Mondays and Tuesdays are easy,
    /// weekends are hard, and the rest are medium.
    pub fn daily(day: u32) -> Self {
        let difficulty = match (day % 7 + 3) % 7 {
            0 | 1 => Difficulty::Easy,
            2..=4 => Difficulty::Medium,
            _ => Difficulty::Hard,
        };
        let (id, name) = (format!("daily-{day}"), "Daily puzzle".into());
        Self { id, name, ..Self::new(1 << 48 | u64::from(day), difficulty) }
    }

    /// How hard the puzzle will be.
    pub fn difficulty(&self) -> Difficulty {
        self.difficulty
    }

    /// Does about so many units of work, as [`Solver::advance`] counts them, and gives the puzzle
    /// once there is one.
    pub fn advance(&mut self, mut work: u64) -> Option<Level> {
        while work > 0 {
            let Some(draft) = &mut self.draft else {
                self.draft =
                    plant::plant(&self.recipe, &self.random).map(|board| Draft::new(board, 0));
                work = work.saturating_sub(PLANTING_WORK);
                continue;
            };
            let before = draft.solver.work();
            let decided = draft.solver.find_any(before.saturating_add(work).min(PROOF_WORK));
            work = work.saturating_sub(draft.solver.work() - before);
            match draft.solver.best() {
                Some(shortcut) => {
                    let walled = wall_off(&draft.solution, shortcut, &self.random);
                    let walls = draft.walls + 1;
                    let walled = walled.filter(|_| walls <= self.recipe.walls);
                    self.draft = walled.map(|board| Draft::new(board, walls));
                    work = work.saturating_sub(PLANTING_WORK);
                }
                None if decided => {
                    let mut solution = draft.solution.clone();
                    solution.set_name(&self.name);
                    return Some(Level {
                        id: self.id.clone(),
                        board: solution.cleared(),
                        solution,
                    });
                }
                None if draft.solver.work() >= PROOF_WORK => self.draft = None,
                None => {}
            }
        }
        None
    }
}

/// The solution with a wall that stops the shortcut. Walls by targets stop the most, and walls
/// by walls look best.
fn wall_off(solution: &Board, shortcut: &Board, random: &Random) -> Option<Board> {
    let walled = |board: &Board, at| {
        let mut board = board.clone();
        board.set(at, Some(Piece::new(Kind::Wall, Hold::Fixed))).ok().map(|_| board)
    };
    let solves = |board: &Board, at| walled(board, at).is_some_and(|board| board.light().solved());
    let merit = |at: Cell| {
        let beside = |way: Direction| match solution.get(solution.neighbour(at, way)?)?.kind {
            Kind::Wall => (way as u8).is_multiple_of(2).then_some(2),
            kind => kind.wants().map(|_| 2),
        };
        Direction::ALL.into_iter().filter_map(beside).sum::<usize>() + random.below(3)
    };
    let light = shortcut.light();
    let lit = light.beams().iter().flat_map(|beam| &beam.legs).flat_map(|leg| leg.cells());
    let mut cells: Vec<_> =
        lit.filter(|&at| solution.get(at).is_none()).map(|at| (merit(at), at)).collect();
    cells.sort();
    let (_, at) =
        cells.into_iter().rev().find(|&(_, at)| solves(solution, at) && !solves(shortcut, at))?;
    walled(solution, at)
}
