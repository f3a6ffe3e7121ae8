//! The editor, driven through its screens.

mod drawing;
mod parts;
mod sets;

use std::fs;

use carom_breakout::LevelSet;
use eframe::egui::{Event, Key, Modifiers, Pos2, Vec2};

use crate::{
    breakout::art::Field,
    shell::harness::{DESKTOP, Harness, PHONE},
};

fn click_all(app: &mut Harness, names: &[&str]) {
    names.iter().for_each(|name| app.click(name));
}

fn new_level(size: Vec2) -> Harness {
    let mut app = Harness::new(size);
    click_all(&mut app, &["Breakout", "Editor", "New set"]);
    app
}

/// The editor on a copy of a level with these rows and pieces.
fn editing(size: Vec2, layout: &str) -> Harness {
    let mut app = Harness::new(size);
    app.open("Test", format!("carom levels 2\nlevel Test\n{layout}\nend").as_bytes());
    click_all(&mut app, &["Editor", "Edit a copy"]);
    app
}

/// Where a place on the field is on the screen.
fn on_screen(app: &Harness, place: [i16; 2]) -> Pos2 {
    Field::fit(app.find("Field")).view * Pos2::from(place.map(f32::from))
}

fn drag(app: &mut Harness, from: [i16; 2], to: [i16; 2]) {
    app.drag(on_screen(app, from), on_screen(app, to));
    app.wait(0.1);
}

fn tap(app: &mut Harness, place: [i16; 2]) {
    drag(app, place, place);
}

/// What a crash would leave of the draft with this number.
fn on_disk(app: &Harness, number: u32) -> LevelSet {
    read(app, &format!("breakout-drafts/{number}.levels"))
}

fn read(app: &Harness, name: &str) -> LevelSet {
    LevelSet::parse(&fs::read_to_string(app.folder.path().join(name)).unwrap()).unwrap()
}

/// Checks the rows and pieces of the first draft's first level, as they are on disk.
#[track_caller]
fn expect_saved(app: &Harness, layout: &[&str]) {
    let text = on_disk(app, 1).to_text();
    let lines = text.lines().skip_while(|line| !line.starts_with("author")).skip(1);
    assert_eq!(lines.take_while(|&line| line != "end").collect::<Vec<_>>(), layout);
}
