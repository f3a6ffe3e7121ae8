//! A draft as its player gets it.

use carom_laser::{Answer, Board, Hold, Piece, Solver};

/// What the solver may spend on a board that is leaving: a few frames' worth.
const CHECKING_WORK: u64 = 500_000;

/// The board without the designer's solution: the pink pieces are taken off, and if it was laid
/// out solved, the turnable ones are turned away.
pub fn puzzle(draft: &Board) -> Board {
    let cleared = draft.cleared();
    if !draft.light().solved() && !cleared.light().solved() {
        return cleared;
    }
    let turned = |round: i32| {
        let mut board = cleared.clone();
        let turnable = cleared.pieces().filter(|(_, piece)| piece.hold == Hold::Turnable);
        for ((at, piece), index) in turnable.zip(0..) {
            // Never a whole turn, and not the same for every piece.
            let kind = piece.kind.turned(1 + (round + 3 * index + i32::from(at.x + at.y)) % 7);
            board.set(at, Some(Piece::new(kind, piece.hold))).expect("it fits where it stood");
        }
        board
    };
    (0..7).map(turned).find(|board| !board.light().solved()).unwrap_or(cleared)
}

/// Why its player would be let down. `solvable` is what a search has already shown.
pub fn fault(draft: &Board, solvable: Option<bool>) -> Option<&'static str> {
    let puzzle = puzzle(draft);
    if puzzle.pieces().all(|(_, piece)| piece.kind.wants().is_none()) {
        return Some("This board has no target, so it cannot be solved.");
    }
    if puzzle.light().solved() {
        return Some("This board is solved before any move.");
    }
    let search = || {
        let mut solver = Solver::new(&puzzle);
        let answer = solver.advance(CHECKING_WORK);
        solver.best().map(|_| true).or((answer == Some(Answer::Impossible)).then_some(false))
    };
    match draft.light().solved().then_some(true).or(solvable).or_else(search) {
        Some(true) => None,
        Some(false) => Some("This board has no solution with its stock."),
        None => Some("No solution to this board is known yet. Solve looks for one."),
    }
}
