//! What a player can do to a board, as data.

use crate::{Board, Cell, Hold, Kind, Piece, Refusal};

/// One change that a player makes.
#[derive(Clone, Copy, Debug, Hash, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// Puts a mirror or a prism from the stock in an empty cell.
    Place {
        /// The cell.
        at: Cell,
        /// The piece, turned as it will stand.
        kind: Kind,
    },
    /// Takes a placed piece back to the stock.
    Remove {
        /// Its cell.
        at: Cell,
    },
    /// Moves a placed piece to an empty cell.
    Shift {
        /// Its cell.
        from: Cell,
        /// The empty cell.
        to: Cell,
    },
    /// Turns a placed or turnable piece.
    Turn {
        /// Its cell.
        at: Cell,
        /// The same piece, turned as it will stand.
        kind: Kind,
    },
}

impl Board {
    /// Makes a move, and gives the move that takes it back.
    pub fn apply(&mut self, change: Move) -> Result<Move, Refusal> {
        match change {
            Move::Place { at, kind } => {
                self.vacant(at)?;
                self.set(at, Some(Piece::new(kind, Hold::Placed)))?;
                Ok(Move::Remove { at })
            }
            Move::Remove { at } => {
                let kind = self.movable(at)?.kind;
                self.set(at, None)?;
                Ok(Move::Place { at, kind })
            }
            Move::Shift { from, to } => {
                let piece = self.movable(from)?;
                self.vacant(to)?;
                self.set(from, None)?;
                self.set(to, Some(piece))?;
                Ok(Move::Shift { from: to, to: from })
            }
            Move::Turn { at, kind } => {
                let old = self.get(at).ok_or(Refusal::Empty(at))?;
                if old.hold == Hold::Fixed || !kind.is_turning_of(old.kind) {
                    return Err(Refusal::Fixed(at));
                }
                self.set(at, Some(Piece::new(kind, old.hold)))?;
                Ok(Move::Turn { at, kind: old.kind })
            }
        }
    }

    /// The moves that turn this board into another state of the same puzzle, removals first.
    pub fn moves_to(&self, goal: &Self) -> Vec<Move> {
        let (mut removals, mut others) = (Vec::new(), Vec::new());
        for at in self.cells() {
            match (self.get(at), goal.get(at)) {
                (old, new) if old == new => {}
                (Some(old), Some(new)) if new.kind.is_turning_of(old.kind) => {
                    others.push(Move::Turn { at, kind: new.kind });
                }
                (old, new) => {
                    removals.extend(old.map(|_| Move::Remove { at }));
                    others.extend(new.map(|new| Move::Place { at, kind: new.kind }));
                }
            }
        }
        [removals, others].concat()
    }

    fn vacant(&self, at: Cell) -> Result<(), Refusal> {
        match self.get(at) {
            Some(_) => Err(Refusal::Occupied(at)),
            None if self.contains(at) => Ok(()),
            None => Err(Refusal::OffBoard(at)),
        }
    }

    fn movable(&self, at: Cell) -> Result<Piece, Refusal> {
        let piece = self.get(at).ok_or(Refusal::Empty(at))?;
        (piece.hold == Hold::Placed).then_some(piece).ok_or(Refusal::Fixed(at))
    }
}
