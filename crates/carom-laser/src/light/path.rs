//! Follows one output across the board, through mirrors, filters, portals and doors.

use super::switches::{Gates, Keys};
use crate::{Board, Cell, Direction, Kind, Mix};

/// One straight step between neighbouring cells.
#[derive(Clone, Copy)]
pub struct Stride {
    pub from: Cell,
    pub heading: Direction,
    /// The cell that it enters, unless it leaves the board.
    pub to: Option<Cell>,
    /// The primaries that the filters so far let through.
    pub passes: Mix,
    /// The doors so far.
    pub gates: Gates,
}

/// The board, with its portals looked up once.
pub struct Paths<'a> {
    board: &'a Board,
    twins: Vec<(Cell, Cell)>,
    /// How the doors stand. With `None`, every one is open.
    pub keys: Option<Keys>,
}

impl<'a> Paths<'a> {
    pub fn new(board: &'a Board, keys: Option<Keys>) -> Self {
        let portals = board.cells_of(|kind| matches!(kind, Kind::Portal { .. }));
        Self { board, twins: portals.filter_map(|at| Some((at, board.twin(at)?))).collect(), keys }
    }

    /// The strides from an output to where its wire ends, whether or not light gets that far.
    ///
    /// This ends: each stride has one possible predecessor and the first has none, so no stride
    /// comes twice.
    pub fn from(&self, from: Cell, heading: Direction) -> impl Iterator<Item = Stride> {
        let to = self.board.neighbour(from, heading);
        let first = Stride { from, heading, to, passes: Mix::WHITE, gates: Gates::NONE };
        std::iter::successors(Some(first), |last| self.after(last))
    }

    /// The same wire from piece to piece: each stretch is a piece, a heading and the next piece.
    pub fn stretches(&self, from: Cell, heading: Direction) -> Vec<(Cell, Direction, Cell)> {
        let (mut start, mut stretches) = (from, Vec::new());
        for Stride { from, heading, to, .. } in self.from(from, heading) {
            start = self.board.get(from).map_or(start, |_| from);
            let piece = to.filter(|&to| self.board.get(to).is_some());
            stretches.extend(piece.map(|to| (start, heading, to)));
        }
        stretches
    }

    fn after(
        &self,
        &Stride { to, mut heading, mut passes, mut gates, .. }: &Stride,
    ) -> Option<Stride> {
        let mut from = to?;
        match self.board.get(from).map(|piece| piece.kind) {
            None => {}
            Some(Kind::Mirror { faces }) => heading = faces.reflect(heading)?,
            Some(Kind::Filter { colour }) => passes = passes & colour.into(),
            Some(Kind::Portal { .. }) => from = self.twins.iter().find(|it| it.0 == from)?.1,
            Some(Kind::Door { key, open })
                if self.keys.is_none_or(|keys| keys.opens(key, open)) =>
            {
                gates = gates.with(key, open)
            }
            Some(_) => return None,
        }
        Some(Stride { from, heading, to: self.board.neighbour(from, heading), passes, gates })
    }
}
