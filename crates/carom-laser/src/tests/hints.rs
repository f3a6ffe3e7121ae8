//! Hints.

use super::{any_move, drawn, stocked};
use crate::{Board, Cell, Direction, Hint, Hinter, Kind, Move, campaign, random::Random};

fn hint(board: &Board, known: Option<&Board>) -> Hint {
    let mut hinter = Hinter::new(board, known);
    std::iter::repeat_with(|| hinter.advance(100_000)).flatten().next().unwrap()
}

/// Follows hints to the end, and counts them.
fn follow(mut board: Board, known: Option<&Board>) -> usize {
    for count in 0..40 {
        match hint(&board, known) {
            Hint::Move(change) => _ = board.apply(change).unwrap(),
            Hint::Solved => return count,
            other => panic!("{other:?} on {}", board.to_toml()),
        }
    }
    panic!("hints go round in circles on {}", board.to_toml())
}

const KNOWN: &str = "R>E m:SW . . \n . . . # \n . . . . \n . m:NE . (r)";

#[test]
fn a_hint_builds_on_a_piece_that_the_known_solution_lacks() {
    let known = drawn(KNOWN);
    let mut board = known.cleared();
    let mirror = |faces: Direction| Kind::Mirror { faces: faces.into() };
    board.apply(Move::Place { at: Cell::new(2, 0), kind: mirror(Direction::SW) }).unwrap();
    let Hint::Move(Move::Place { at, .. }) = hint(&board, Some(&known)) else { panic!() };
    assert_eq!(at.x, 2);

    board.apply(Move::Turn { at: Cell::new(2, 0), kind: mirror(Direction::N) }).unwrap();
    assert!(matches!(hint(&board, Some(&known)), Hint::Move(Move::Turn { .. })));
}

#[test]
fn a_hint_takes_back_only_the_piece_that_is_in_the_way() {
    let board = drawn("R>E . m:SW m:N \n . . . # \n . . . # \n . . . # \n (r) # # #");
    assert_eq!(hint(&board, None), Hint::Move(Move::Remove { at: Cell::new(3, 0) }));
    assert_eq!(follow(board, None), 2);
}

#[test]
fn an_unsolvable_board_is_called_so() {
    assert_eq!(hint(&stocked("R>E . (b)", 1, 0), Some(&drawn(KNOWN))), Hint::Impossible);
}

#[test]
fn hints_solve_levels_from_the_start_and_from_a_muddle() {
    let random = Random::new(1);
    for level in campaign().iter().flat_map(|chapter| chapter.levels()) {
        let needed = level.board().moves_to(level.solution()).len();
        assert!(follow(level.board().clone(), Some(level.solution())) <= needed);
        // Ruling out a muddle on a long level takes the whole allowance of work.
        if level.par() > 5 && level.id() != "caravan" {
            continue;
        }
        let mut board = level.board().clone();
        for _ in 0..4 {
            _ = board.apply(any_move(&board, &random));
        }
        follow(board, Some(level.solution()).filter(|_| level.par() > 4));
    }
}
