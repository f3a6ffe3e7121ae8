//! Why a change or a file is refused.

use std::{error::Error, fmt};

use crate::{Board, Cell};

/// Why a board refused a move or an edit. The board is then as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// A side is 0, or longer than [`Board::MAX_SIDE`].
    BadSize,
    /// The cell is not on the board.
    OffBoard(Cell),
    /// The cell already holds a piece.
    Occupied(Cell),
    /// The cell holds no piece.
    Empty(Cell),
    /// The piece in the cell is not the player's to move, or cannot be turned that way.
    Fixed(Cell),
    /// More pieces would be placed than the stock holds.
    OutOfStock,
    /// Only mirrors and prisms come from the stock.
    NotStocked,
    /// Only mirrors, prisms and sources turn.
    NotTurnable,
    /// A prism's outputs are the same.
    EqualOutputs,
    /// A portal's number is not from 1 to 9, or two others have it.
    BadPair,
    /// The key of a switch or a door is not from 1 to 9.
    BadKey,
    /// The board has [`Board::MAX_SWITCHES`] already.
    TooManySwitches,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BadSize => {
                write!(f, "the size must be from 1 to {} columns and rows", Board::MAX_SIDE)
            }
            Self::OffBoard(at) => write!(f, "{at} is off the board"),
            Self::Occupied(at) => write!(f, "two pieces are in the cell {at}"),
            Self::Empty(at) => write!(f, "there is no piece at {at}"),
            Self::Fixed(at) => write!(f, "the piece at {at} is fixed"),
            Self::OutOfStock => f.write_str("more pieces are placed than the stock holds"),
            Self::NotStocked => f.write_str("only mirrors and prisms can be placed from the stock"),
            Self::NotTurnable => f.write_str("only mirrors, prisms and sources can be turnable"),
            Self::EqualOutputs => f.write_str("a prism's two outputs must be different"),
            Self::BadPair => f.write_str("a pair is two portals with the same number, from 1 to 9"),
            Self::BadKey => f.write_str("a key is a number from 1 to 9"),
            Self::TooManySwitches => {
                write!(f, "a board may have at most {} switches", Board::MAX_SWITCHES)
            }
        }
    }
}

impl Error for Refusal {}

/// A fault in a board file or a saved history. It displays as `line N: cause`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadError {
    /// The line, from 1.
    pub line: usize,
    /// What is wrong there.
    pub cause: String,
}

impl ReadError {
    pub(crate) fn new(line: usize, cause: impl fmt::Display) -> Self {
        Self { line, cause: cause.to_string() }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.cause)
    }
}

impl Error for ReadError {}
