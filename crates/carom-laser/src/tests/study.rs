//! Counting solutions, and finding idle pieces.

use super::stocked;
use crate::{Board, Cell, Study};

fn studied(board: &Board, par: u32) -> (usize, Vec<Cell>) {
    let mut study = Study::new(board, par);
    assert_eq!(study.solutions(), None);
    while !study.advance(50) {}
    (study.solutions().unwrap(), study.idle().to_vec())
}

#[test]
fn a_wall_plays_a_part_only_if_it_stops_a_solution() {
    let open = stocked("R>E . . . . \n # . . . . \n . . (r) . .", 1, 0);
    assert_eq!(studied(&open, 1), (2, vec![Cell::new(0, 1)]));
    let walled = stocked("R>E . . . . \n . . # . . \n . . (r) . .", 1, 0);
    assert_eq!(studied(&walled, 1), (1, vec![]));
}

#[test]
fn where_a_spare_output_points_makes_no_new_solution() {
    assert_eq!(studied(&stocked("P>E . \n # . \n # (b)", 0, 1), 1).0, 1);
}

#[test]
fn a_filter_that_no_solution_uses_is_idle() {
    let board = stocked("R>E . # \n # . # \n [b] (r) #", 1, 0);
    assert!(studied(&board, 1).1.contains(&Cell::new(0, 2)));
    let board = stocked("P>E . # \n # [r] # \n # (r) #", 1, 0);
    assert!(!studied(&board, 1).1.contains(&Cell::new(1, 1)));
}
