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
}

impl Play {
    /// Starts on a board, with nothing to undo.
    pub fn new(start: Board) -> Self {
        let (board, light) = (start.clone(), start.light());
        Self { start, board, light, steps: Vec::new(), reverses: Vec::new() }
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
            self.steps.push(moves.to_vec());
            self.reverses.push(reverse);
            self.light = board.light();
            self.board = board;
        }
        Ok(())
    }

    /// Goes back to the starting board, as a step that can be undone.
    pub fn reset(&mut self) {
        let moves = self.board.moves_to(&self.start);
        self.apply(&moves).expect("moves led here from the start, so moves lead back");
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
        self.light = self.board.light();
        undone
    }

    /// Takes the last undone step again, and says whether there was one.
    pub fn redo(&mut self) -> bool {
        let Some(step) = self.steps.get(self.reverses.len()) else { return false };
        self.reverses.push(run(&mut self.board, step).expect("the step was legal before"));
        self.light = self.board.light();
        true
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
