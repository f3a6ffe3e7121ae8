//! Lasers, played through its real screens.

mod editing;
mod fumbling;
mod hinting;
mod modes;
mod playing;
mod saves;

use carom_laser::{Board, Cell, Direction};
use eframe::egui::{Event, Key, Modifiers, Pos2, Vec2};

use super::art::{Lens, along};
use crate::shell::harness::Harness;

/// Solved by a prism at 2, 3 that aims north and east, and a mirror at 5, 3 that faces south-west.
const FORK: &str = include_str!("samples/fork.toml");

fn opened(size: Vec2, text: &str) -> (Harness, Lens) {
    let mut app = Harness::new(size);
    app.open("board.toml", text.as_bytes());
    let lens = lens(&app, &Board::from_toml(text).unwrap());
    (app, lens)
}

fn lens(app: &Harness, board: &Board) -> Lens {
    Lens::fit(board, app.find("Board"))
}

fn cell(lens: Lens, x: u8, y: u8) -> Pos2 {
    lens.centre(Cell::new(x, y))
}

/// Where a knob stands, beside the piece at `centre`.
fn knob(lens: Lens, centre: Pos2, toward: Direction) -> Pos2 {
    centre + along(toward) * lens.cell.max(48.0)
}

fn press_with(app: &mut Harness, modifiers: Modifiers, key: Key) {
    for pressed in [true, false] {
        let event = Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
        app.frame(0.02, vec![event]);
    }
    app.wait(0.1);
}

fn type_keys(app: &mut Harness, keys: &[Key]) {
    keys.iter().for_each(|&key| press_with(app, Modifiers::NONE, key));
}

/// Runs frames until work in the background is `done`, for at most a minute.
#[track_caller]
fn wait_until(app: &mut Harness, done: impl Fn(&Harness) -> bool) {
    for _ in 0..6000 {
        if done(app) {
            return app.wait(0.5);
        }
        std::thread::sleep(std::time::Duration::from_millis(10));
        app.frame(0.01, Vec::new());
    }
    panic!("the work did not end");
}

#[track_caller]
fn wait_for(app: &mut Harness, text: &str) {
    wait_until(app, |app| app.sees(text));
}
