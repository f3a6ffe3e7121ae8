//! What a designer wants to know of a puzzle: its solutions at par, and its idle pieces.

use std::collections::BTreeSet;

use crate::{
    Board, Cell,
    idea::{Outline, Seen},
    solver::{Search, Step},
};

/// A count of a puzzle's solutions, and then a search for the pieces that play no part. It works
/// only when asked to. Drop it to cancel.
///
/// Two solutions are the same if they have mirrors and prisms in the same cells, and the light
/// that does something runs the same way. A piece is idle if the puzzle has the same solutions
/// without it.
pub struct Study {
    puzzle: Board,
    par: u32,
    solutions: BTreeSet<Outline>,
    idle: Vec<Cell>,
    /// The pieces still to try without, with the next one last.
    untried: Vec<Cell>,
    trial: Option<Trial>,
}

/// A walk through every solution of the puzzle, perhaps without one piece.
struct Trial {
    without: Option<Cell>,
    search: Search,
    found: BTreeSet<Outline>,
}

impl Study {
    /// The count of solutions stops here, and then no piece is tried.
    pub const MOST_SOLUTIONS: usize = 1000;

    /// Starts on a board whose solutions need `par` pieces. Placed pieces go back to the stock.
    pub fn new(board: &Board, par: u32) -> Self {
        let puzzle = board.cleared();
        let mut untried: Vec<_> = puzzle.pieces().map(|(at, _)| at).collect();
        untried.reverse();
        let trial = Some(Trial::new(&puzzle, None, par));
        Self { puzzle, par, solutions: BTreeSet::new(), idle: Vec::new(), untried, trial }
    }

    /// Does about so many units of work, as [`Solver::advance`](crate::Solver::advance) counts
    /// them, and says whether the study is finished.
    pub fn advance(&mut self, mut work: u64) -> bool {
        while let Some(trial) = self.trial.as_mut().filter(|_| work > 0) {
            match trial.search.run(&mut work) {
                Step::Working => {}
                Step::Found(solution) => {
                    let outline = Seen::new(&self.puzzle, &solution).outline();
                    if trial.without.is_none() {
                        self.solutions.insert(outline);
                        self.trial.take_if(|_| self.solutions.len() >= Self::MOST_SOLUTIONS);
                    } else if self.solutions.contains(&outline) {
                        trial.found.insert(outline);
                    } else {
                        self.try_next();
                    }
                }
                Step::Exhausted => {
                    self.idle.extend(trial.without.filter(|_| trial.found == self.solutions));
                    self.try_next();
                }
            }
        }
        self.trial.is_none()
    }

    /// How many different solutions there are at par, once they are counted.
    pub fn solutions(&self) -> Option<usize> {
        let counting = self.trial.as_ref().is_some_and(|trial| trial.without.is_none());
        (!counting).then_some(self.solutions.len())
    }

    /// The idle pieces found so far, by row and then column. Each can go alone, but perhaps not
    /// all together.
    pub fn idle(&self) -> &[Cell] {
        &self.idle
    }

    fn try_next(&mut self) {
        self.trial = self.untried.pop().map(|at| Trial::new(&self.puzzle, Some(at), self.par));
    }
}

impl Trial {
    fn new(puzzle: &Board, without: Option<Cell>, par: u32) -> Self {
        let board = without.map_or(puzzle.clone(), |at| puzzle.with(at, None));
        Self { without, search: Search::new(&board, par), found: BTreeSet::new() }
    }
}
