use std::fs;

use carom_laser::{Difficulty, campaign};

use super::*;
use crate::{
    lasers::{daily::Day, progress::Progress},
    shell::harness::{DESKTOP, PHONE},
};

pub const FORK_ID: &str = "board-b4a580392d8825d5";
pub const FORK_MOVES: &str = "lasers-moves/board-b4a580392d8825d5.txt";

pub fn progress(app: &mut Harness) -> Progress {
    app.app.shell.store.load()
}

pub fn with_save(name: &str, text: &str) -> Harness {
    let app = Harness::new(DESKTOP);
    let path = app.folder.path().join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, text).unwrap();
    app
}

#[test]
fn the_first_format_of_progress_loads() {
    let mut app = with_save("lasers.json", include_str!("samples/progress-1.json"));
    let progress: Progress = app.app.shell.store.load();
    assert_eq!([20_446, 20_447, 20_448, 20_449].map(|day| progress.streak(Day(day))), [1, 2, 2, 0]);
    assert_eq!(
        [Difficulty::Easy, Difficulty::Hard].map(|difficulty| progress.endless(difficulty)),
        [3, 1]
    );
    assert!(progress.record("first-light").is_some_and(|record| record.star && record.pieces == 1));
    app.click("Lasers");
    app.click("Continue");
    app.expect(campaign()[0].levels()[0].board().name());
}

#[test]
fn the_first_format_of_moves_loads_with_its_redo() {
    let clean = include_str!("samples/fork-moves-1.txt");
    for moves in [clean, &format!("\u{feff}{}", clean.to_uppercase().replace('\n', "\r\n\r\n"))] {
        let mut app = with_save(FORK_MOVES, moves);
        app.open("renamed.toml", FORK.as_bytes());
        app.expect("2 placed");
        app.click("Redo");
        app.expect("Solved");
    }
}

#[test]
fn a_window_goes_on_from_the_moves_made_in_another() {
    let (mut app, _) = opened(DESKTOP, FORK);
    let path = app.folder.path().join(FORK_MOVES);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, include_str!("samples/fork-moves-1.txt")).unwrap();
    app.frame(0.1, vec![Event::WindowFocused(true)]);
    app.expect("2 placed");
    app.click("Redo");
    app.expect("Solved");
    assert!(!app.sees("set-aside"));
}

#[test]
fn damaged_moves_are_set_aside_and_the_board_still_opens() {
    let mut app = with_save(FORK_MOVES, "carom laser history 1\nplace 99 3 prism N E\nhere\n");
    app.open("fork.toml", FORK.as_bytes());
    app.expect("line 2");
    app.expect("0 placed");
}

#[test]
fn undo_redo_and_reset_survive_quitting() {
    let (mut app, lens) = opened(PHONE, FORK);
    app.drag(app.find("Prism").center(), cell(lens, 2, 3));
    app.drag(app.find("Mirror").center(), cell(lens, 1, 6));
    app.wait(0.1);
    app.click("Reset");
    app = app.restart();
    app.open("fork.toml", FORK.as_bytes());
    for (button, placed) in [("Undo", 2), ("Undo", 1), ("Undo", 0), ("Redo", 1)] {
        app.click(button);
        app.expect(&format!("{placed} placed"));
    }
}

#[test]
fn a_hint_that_the_first_format_of_progress_marked_still_costs_the_star() {
    let progress =
        include_str!("samples/progress-1.json").replace("daily-20447\"]", &format!("{FORK_ID}\"]"));
    let mut app = with_save("lasers.json", &progress);
    for _ in 0..2 {
        app.open("fork.toml", FORK.as_bytes());
        app.expect("no star until you reset");
        app = app.restart();
    }
}
