//! Lasers boards, and after a zero byte a history of moves on them.

#![no_main]

use carom_laser::{Answer, Board, Play, Solver};
use carom_text::decode;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(text) = decode(bytes) else { return };
    let (board, history) = text.split_once('\0').unwrap_or((&text, ""));
    let Ok(board) = Board::from_toml(board) else { return };
    assert_eq!(Board::from_toml(&board.to_toml()).as_ref(), Ok(&board));
    if let Some(Answer::Fewest(solved)) = Solver::new(&board).advance(2000) {
        assert!(solved.light().solved());
    }
    let Ok(mut play) = Play::restore(board.clone(), history) else { return };
    assert_eq!(Play::restore(board.clone(), &play.save()).as_ref(), Ok(&play));
    while play.redo() {}
    play.reset();
    while play.undo() {}
    assert_eq!(play.board(), &board);
});
