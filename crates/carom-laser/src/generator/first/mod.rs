//! Generator 1, whose boards are fixed for good.
//!
//! A solution is planted first. Then each shortcut that the solver finds is walled off, until it
//! proves that there are no more.

mod plant;

use std::ops::RangeInclusive;

use super::{Difficulty, wall::wall_off};
use crate::{Board, Kind, Solver, random::Random};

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

pub struct First {
    recipe: Recipe,
    draft: Option<Draft>,
}

impl First {
    pub fn new(difficulty: Difficulty) -> Self {
        let (size, pieces, prisms, sources, walls) = match difficulty {
            Difficulty::Easy => ((6, 7), 3, 0..=1, 1..=2, 6),
            Difficulty::Medium => ((7, 8), 5, 1..=2, 2..=3, 9),
            Difficulty::Hard => ((8, 9), 7, 2..=3, 2..=4, 13),
        };
        let extras = difficulty != Difficulty::Easy;
        Self { recipe: Recipe { size, pieces, prisms, sources, walls, extras }, draft: None }
    }

    /// Does about so much work, and gives the solved board once there is one.
    pub fn advance(&mut self, random: &Random, mut work: u64) -> Option<Board> {
        while work > 0 {
            let Some(draft) = &mut self.draft else {
                self.draft = plant::plant(&self.recipe, random).map(|board| Draft::new(board, 0));
                work = work.saturating_sub(PLANTING_WORK);
                continue;
            };
            let before = draft.solver.work();
            let decided = draft.solver.find_any(before.saturating_add(work).min(PROOF_WORK));
            work = work.saturating_sub(draft.solver.work() - before);
            match draft.solver.best() {
                Some(shortcut) => {
                    let wall = wall_off(&draft.solution, shortcut, random, |_| true);
                    let walled = wall.map(|at| draft.solution.with(at, Some(Kind::Wall)));
                    let walls = draft.walls + 1;
                    let walled = walled.filter(|_| walls <= self.recipe.walls);
                    self.draft = walled.map(|board| Draft::new(board, walls));
                    work = work.saturating_sub(PLANTING_WORK);
                }
                None if decided => return Some(draft.solution.clone()),
                None if draft.solver.work() >= PROOF_WORK => self.draft = None,
                None => {}
            }
        }
        None
    }
}
