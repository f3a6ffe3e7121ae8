//! Undo, redo, reset and saved histories.

use super::{any_move, crowded, drawn, stocked};
use crate::{Board, Cell, Move, Play, Refusal, Stock, random::Random};

const SAMPLE: &str = include_str!("boards/history-1.txt");

fn start() -> Board {
    stocked("R>E~E . . \n . . #", 1, 1)
}

#[test]
fn the_committed_history_opens_where_it_was_left() {
    let mut play = Play::restore(start(), SAMPLE).unwrap();
    assert_eq!(play.board(), &drawn("R>E~SE . m:SW \n . p:N,E #"));
    assert_eq!(play.save(), SAMPLE);
    assert_eq!(Play::restore(start(), &SAMPLE.replace('\n', "\r\n\r\n")), Ok(play.clone()));
    assert!(play.redo() && !play.redo());
    assert_eq!(std::iter::from_fn(|| play.undo().then_some(())).count(), 4);
    assert_eq!(play.board(), &start());
}

#[test]
fn a_damaged_or_newer_history_is_refused() {
    let cases = [
        (SAMPLE.replace("history 1", "history 3"), "line 1: history version 3 needs a newer"),
        (SAMPLE.replace("shift 1 0 2 0", "shift 1 0 2 1"), "line 3: two pieces"),
        (SAMPLE.replace("mirror SW", "mirror"), "line 2: this is not a move"),
        (SAMPLE.replace("here\n", ""), "line 5: the history is cut short"),
        (String::new(), "line 1: this is not a Lasers history"),
    ];
    for (text, cause) in cases {
        let error = Play::restore(start(), &text).unwrap_err().to_string();
        assert!(error.starts_with(cause), "{error}");
    }
}

#[test]
fn a_step_is_made_whole_or_not_at_all() {
    let mut play = Play::new(start());
    let place =
        |x| Move::Place { at: Cell::new(x, 0), kind: play.light().new_mirror(Cell::new(x, 0)) };
    let moves = [place(1), place(2)];
    assert_eq!(play.apply(&moves), Err(Refusal::OutOfStock));
    let wall = Cell::new(2, 1);
    assert_eq!(play.apply(&[Move::Remove { at: wall }]), Err(Refusal::Fixed(wall)));
    assert_eq!(play, Play::new(start()));
}

#[test]
fn any_play_can_be_saved_reset_undone_and_redone() {
    for seed in 0..200 {
        let random = Random::new(seed);
        let mut start = crowded(&random, (5, 5), 14);
        start.set_stock(Stock::new(4, 4)).unwrap();
        let mut play = Play::new(start.clone());
        for _ in 0..60 {
            match random.below(20) {
                0 => play.reset(),
                1..=3 => _ = play.undo(),
                6 => play.mark_hinted(),
                4 | 5 => _ = play.redo(),
                _ => _ = play.apply(&[any_move(play.board(), &random)]),
            }
            assert_eq!(play.light(), &play.board().light());
        }
        assert_eq!(Play::restore(start.clone(), &play.save()).as_ref(), Ok(&play));
        let left = play.board().clone();
        play.reset();
        assert_eq!(play.board(), &start);
        assert!(left == start || play.undo() && play.board() == &left);
        while play.undo() {}
        assert_eq!(play.board(), &start);
    }
}

#[test]
fn the_mark_of_a_hint_travels_with_the_moves() {
    let (mut play, at) = (Play::new(start()), Cell::new(1, 0));
    play.mark_hinted();
    play.apply(&[Move::Place { at, kind: play.light().new_mirror(at) }]).unwrap();
    play.undo();
    assert!(play.is_hinted());
    play.reset();
    assert!(!play.is_hinted());
    assert!(play.redo() && play.is_hinted());

    play.reset();
    assert!(!play.is_hinted());
    play.undo();
    let sample = include_str!("boards/history-2.txt");
    assert_eq!(play.save(), sample);
    assert_eq!(Play::restore(start(), sample), Ok(play));
}
