//! Hints, what they cost, and the tools for thinking.

use super::*;
use crate::{
    lasers::table::Mark,
    shell::harness::{DESKTOP, PHONE},
};

const SPENT: &str = "no star until you reset";

fn hint(app: &mut Harness, step: &str) {
    app.click("Hint");
    app.click(step);
    wait_until(app, |app| !app.sees("Looking for a hint"));
}

fn fork_by_hints(app: &mut Harness) {
    while !app.sees("Solved") {
        hint(app, "The move");
    }
}

#[test]
fn hints_come_in_steps_and_say_their_cost_before_and_after() {
    let mut app = Harness::new(PHONE);
    ["Lasers", "Play", "Hint"].into_iter().for_each(|name| app.click(name));
    ["Free", "Costs the star"].into_iter().for_each(|cost| app.expect(cost));
    app.press(Key::H);
    app.expect(carom_laser::campaign()[0].levels()[0].idea().unwrap());
    assert!(!app.sees(SPENT));

    type_keys(&mut app, &[Key::H, Key::H]);
    wait_for(&mut app, "A piece belongs in the marked cell");
    ["0 / par 1", SPENT].into_iter().for_each(|words| app.expect(words));
    app.press(Key::H);
    app.expect("the star is spent");
    app.press(Key::H);
    app.expect("With a hint, so no star");
}

#[test]
fn the_card_of_hints_closes_at_no_cost_and_shields_the_board() {
    let (mut app, lens) = opened(DESKTOP, FORK);
    app.click("Hint");
    app.frame(0.02, vec![Event::PointerMoved(cell(lens, 0, 0))]);
    type_keys(&mut app, &[Key::M, Key::Escape]);
    app.expect("0 placed");
    assert!(!app.sees(SPENT) && !app.sees("Costs the star"));
}

#[test]
fn redoing_a_hint_brings_its_mark_back() {
    let (mut app, _) = opened(DESKTOP, FORK);
    hint(&mut app, "The move");
    app.click("Undo");
    app.expect(SPENT);
    app.click("Reset");
    assert!(!app.sees(SPENT));
    app.click("Redo");
    app.expect(SPENT);
}

#[test]
fn undoing_a_reset_after_a_restart_wins_no_star() {
    let (mut app, _) = opened(DESKTOP, FORK);
    fork_by_hints(&mut app);
    app.click("Reset");
    app = app.restart();
    app.open("fork.toml", FORK.as_bytes());
    app.click("Undo");
    app.expect("With a hint");
}

#[test]
fn a_kept_position_survives_a_restart_and_carries_the_mark_of_its_hints() {
    let (mut app, lens) = opened(PHONE, FORK);
    hint(&mut app, "A cell");
    app.drag(app.find("Mirror").center(), cell(lens, 1, 6));
    app.settle();
    ["Keep", "Reset"].into_iter().for_each(|name| app.click(name));
    app = app.restart();
    app.open("fork.toml", FORK.as_bytes());
    assert!(app.sees("0 placed") && !app.sees(SPENT));
    app.click("Return");
    assert!(app.sees("1 placed") && app.sees(SPENT));
    app.click("Undo");
    app.expect("0 placed");
}

#[test]
fn the_pencil_rings_a_cell_crosses_it_and_rubs_it_out() {
    let (mut app, lens) = opened(PHONE, FORK);
    app.click("Pencil");
    for (x, taps) in [(1, 1), (2, 2), (3, 3)] {
        (0..taps).for_each(|_| app.click_at(cell(lens, x, 1)));
    }
    app.press(Key::Escape);
    app.click_at(cell(lens, 4, 1));
    let notes = saves::progress(&mut app).notes(saves::FORK_ID);
    assert!(notes.marks == [Mark::Ring([1, 1]), Mark::Cross([2, 1])]);
    app.expect("0 placed");
}
