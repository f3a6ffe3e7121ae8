//! Where a wall stops an unwanted solution.

use crate::{Board, Cell, Direction, Kind, random::Random};

/// An allowed cell for a wall that stops the shortcut and spares the solution. Walls by targets
/// stop the most, and walls by walls look best.
pub fn wall_off(
    solution: &Board,
    shortcut: &Board,
    random: &Random,
    allowed: impl Fn(Cell) -> bool,
) -> Option<Cell> {
    let solves = |board: &Board, at| board.with(at, Some(Kind::Wall)).light().solved();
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
    let mut best_first = cells.into_iter().rev().map(|(_, at)| at);
    best_first.find(|&at| solves(solution, at) && !solves(shortcut, at) && allowed(at))
}
