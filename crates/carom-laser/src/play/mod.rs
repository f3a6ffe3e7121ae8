//! A board in play, with unlimited undo and redo.

mod saved;

use crate::{Board, Light, Move, Refusal};

/// Moves that are undone and redone together.
type Step = Vec<Move>;

/// A board, its light, and every step that the player has taken on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Play {
    start: Board,
    board: Board,
    light: Light,
    steps: Vec<Step>,
    /// The reverse of each step that stands. Later steps were undone, and wait for a redo.
    reverses: Vec<Step>,
    /// For each step, whether the position after it owes something to a hint.
    marks: Vec<bool>,
    hinted: bool,
}

impl Play {
    /// Starts on a board, with nothing to undo.
    pub fn new(start: Board) -> Self {
        let (board, light) = (start.clone(), start.light());
        Self {
            start,
            board,
            light,
            steps: Vec::new(),
            reverses: Vec::new(),
            marks: Vec::new(),
            hinted: false,
        }
    }

    /// The board as it stands.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The light on [`board`](Self::board).
    pub fn light(&self) -> &Light {
        &self.light
    }

    /// Makes all the moves as one step, or none of them. A step that changes the board ends
    /// what could be redone; one that does not is not recorded.
    pub fn apply(&mut self, moves: &[Move]) -> Result<(), Refusal> {
        let mut board = self.board.clone();
        let reverse = run(&mut board, moves)?;
        if board != self.board {
            self.steps.truncate(self.reverses.len());
            self.marks.truncate(self.reverses.len());
            self.marks.push(self.hinted);
            self.steps.push(moves.to_vec());
            self.reverses.push(reverse);
            self.light = board.light();
            self.board = board;
        }
        Ok(())
    }

    /// Goes back to the starting board, as a step that can be undone, and so leaves all hints
    /// behind.
    pub fn reset(&mut self) {
        self.hinted = false;
        let moves = self.board.moves_to(&self.start);
        self.apply(&moves).expect("moves led here from the start, so moves lead back");
    }

    /// Notes that the player has had a hint. The mark stays until a reset, and comes back with any
    /// position that was reached while it stood.
    pub fn mark_hinted(&mut self) {
        self.hinted = true;
        if let Some(last) = self.reverses.len().checked_sub(1) {
            self.marks[last] = true;
        }
    }

    /// Whether the board as it stands may owe something to a hint.
    pub fn is_hinted(&self) -> bool {
        self.hinted
    }

    /// Whether there is a step to undo.
    pub fn can_undo(&self) -> bool {
        !self.reverses.is_empty()
    }

    /// Whether there is a step to redo.
    pub fn can_redo(&self) -> bool {
        self.reverses.len() < self.steps.len()
    }

    /// Takes back the last step, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        let undone = self.step_back();
        self.arrive();
        undone
    }

    /// Takes the last undone step again, and says whether there was one.
    pub fn redo(&mut self) -> bool {
        let Some(step) = self.steps.get(self.reverses.len()) else { return false };
        self.reverses.push(run(&mut self.board, step).expect("the step was legal before"));
        self.arrive();
        true
    }

    fn arrive(&mut self) {
        self.hinted |= self.marks[..self.reverses.len()].last() == Some(&true);
        self.light = self.board.light();
    }

    fn step_back(&mut self) -> bool {
        let Some(reverse) = self.reverses.pop() else { return false };
        run(&mut self.board, &reverse).expect("the reverse of a legal step is legal");
        true
    }
}

/// Makes the moves in order, and gives the step that takes them back.
fn run(board: &mut Board, moves: &[Move]) -> Result<Step, Refusal> {
    let mut reverse =
        moves.iter().map(|&change| board.apply(change)).collect::<Result<Step, _>>()?;
    reverse.reverse();
    Ok(reverse)
}
