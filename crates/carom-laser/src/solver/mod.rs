//! Finds the fewest pieces that solve a board.

mod choices;
mod flood;
mod grid;
mod outcomes;
mod palette;
mod search;
mod state;
mod survey;

pub(crate) use search::{Search, Step};

use crate::Board;

/// How a [`Solver`] ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Answer {
    /// A solved board. No solution has fewer pieces.
    Fewest(Board),
    /// The stock cannot solve the board.
    Impossible,
}

/// How far a [`Solver`] has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The units of work done.
    pub work: u64,
    /// It is proved that no solution has fewer pieces than this.
    pub at_least: u32,
    /// The pieces in the best solution so far.
    pub best: Option<u32>,
}

/// A search for the fewest pieces, which works only when asked to. Drop it to cancel.
///
/// It uses no clock and no threads, and its course does not depend on how the work is sliced.
pub struct Solver {
    /// Rules out each number of pieces in turn.
    prover: Search,
    at_least: u32,
    /// Cuts corners to find some solution early, with more patience each time that it fails.
    scout: Search,
    patience: u32,
    /// The most pieces that are worth trying: the stock, or fewer than the best so far.
    at_most: Option<u32>,
    best: Option<Board>,
}

/// How much further than the most pieces the scout's patience goes before it is no quicker than
/// the prover.
const SPARE_PATIENCE: u32 = 2;

impl Solver {
    /// Starts on a board. Placed pieces go back to the stock, and turnable ones may be turned.
    pub fn new(board: &Board) -> Self {
        Self::within(board, u32::MAX)
    }

    /// A solver that looks only at solutions of at most so many pieces.
    pub(crate) fn within(board: &Board, pieces: u32) -> Self {
        let board = board.cleared();
        let empty = (board.area() - board.pieces().count()) as u32;
        let at_most = board.stock().total().min(empty).min(pieces);
        let has_targets = board.pieces().any(|(_, piece)| piece.kind.wants().is_some());
        let mut scout = Search::new(&board, at_most);
        let hopeful = has_targets && scout.is_hopeful();
        scout.restart(at_most, Some(0));
        let (prover, at_most) = (Search::new(&board, 0), hopeful.then_some(at_most));
        Self { prover, at_least: 0, scout, patience: 0, at_most, best: None }
    }

    /// Does about so many units of work, and gives the answer once there is one.
    /// A unit takes roughly 100 ns on a desktop computer.
    pub fn advance(&mut self, work: u64) -> Option<Answer> {
        let until = self.work().saturating_add(work);
        while let Some(at_most) = self.at_most.filter(|&at_most| self.at_least <= at_most) {
            if self.work() >= until {
                return None;
            }
            let share = if self.best.is_some() { 4 } else { 1 };
            let scouting = self.patience <= at_most + SPARE_PATIENCE;
            if scouting && self.scout.work() * share < self.prover.work() {
                self.scout_step(at_most);
            } else {
                self.prover_step();
            }
        }
        Some(self.best.clone().map_or(Answer::Impossible, Answer::Fewest))
    }

    /// Works until any solution is found, or none can be, or the total work reaches `until`.
    /// Says whether it was one of the first two.
    pub(crate) fn find_any(&mut self, until: u64) -> bool {
        while self.best.is_none() && self.work() < until {
            if self.advance(1).is_some() {
                return true;
            }
        }
        self.best.is_some()
    }

    /// The solved board with the fewest pieces so far. It may not be the fewest possible.
    pub fn best(&self) -> Option<&Board> {
        self.best.as_ref()
    }

    /// How far the search has got.
    pub fn progress(&self) -> Progress {
        let best = self.best.as_ref().map(|best| best.placed().total());
        Progress { work: self.work(), at_least: self.at_least, best }
    }

    pub(crate) fn work(&self) -> u64 {
        self.prover.work() + self.scout.work()
    }

    fn prover_step(&mut self) {
        match self.prover.step() {
            Step::Working => {}
            Step::Found(board) => self.record(board),
            Step::Exhausted => {
                self.at_least += 1;
                self.prover.restart(self.at_least, None);
            }
        }
    }

    fn scout_step(&mut self, at_most: u32) {
        match self.scout.step() {
            Step::Working => return,
            Step::Found(board) => self.record(board),
            Step::Exhausted => self.patience = (self.patience + 1).max(self.at_least),
        }
        let pieces = self.at_most.unwrap_or(at_most).min(self.patience);
        self.scout.restart(pieces, Some(self.patience));
    }

    fn record(&mut self, board: Board) {
        self.at_most = board.placed().total().checked_sub(1);
        self.best = Some(board);
    }
}
