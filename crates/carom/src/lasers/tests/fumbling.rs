//! Input in no sensible order must still leave a history that leads back to the start.

use eframe::egui::{PointerButton, Rect};

use super::*;
use crate::shell::harness::PHONE;

const KEYS: [Key; 14] = {
    use Key::*;
    [ArrowUp, ArrowDown, ArrowLeft, ArrowRight, M, P, Q, S, D, W, X, Z, Y, Minus]
};

/// Presses, releases, moves and types at random within `area`, several events to a frame.
fn fumble(app: &mut Harness, area: Rect) {
    let mut state = 7u32;
    let mut below = |bound: usize| {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (state >> 12) as usize % bound
    };
    let mut event = || {
        let pos = area.lerp_inside([(); 2].map(|()| below(100) as f32 / 100.0));
        let modifiers = if below(8) == 0 { Modifiers::SHIFT } else { Modifiers::NONE };
        let button = if below(8) == 0 { PointerButton::Secondary } else { PointerButton::Primary };
        match below(6) {
            0 => Event::PointerMoved(pos),
            1..=3 => Event::PointerButton { pos, button, pressed: below(5) < 2, modifiers },
            _ => {
                let key = KEYS[below(KEYS.len())];
                Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers }
            }
        }
    };
    (0..400).for_each(|_| app.frame(0.02, vec![event(), event(), event()]));
    app.click_at(Pos2::ZERO);
}

/// Undoes until `saved` stops changing, and gives the number of steps.
fn undo_all<T: PartialEq>(app: &mut Harness, saved: impl Fn(&Harness) -> T) -> usize {
    let mut undo = || {
        let before = saved(app);
        type_keys(app, &[Key::Z]);
        saved(app) != before
    };
    (0..).take_while(|_| undo()).count()
}

#[test]
fn in_play() {
    let (mut app, _) = opened(PHONE, FORK);
    let area = app.find("Board").union(app.find("Prism"));
    fumble(&mut app, area);
    let moves = |app: &Harness| std::fs::read(app.folder.path().join(saves::FORK_MOVES)).unwrap();
    assert!(undo_all(&mut app, moves) > 5);
    app.expect("0 placed");
}

#[test]
fn in_the_editor() {
    let (mut app, _) = opened(PHONE, FORK);
    app.click("Edit");
    let area = app.find("Board").union(app.find("purple")).union(app.find("red"));
    fumble(&mut app, area);
    assert!(undo_all(&mut app, |app| editing::on_disk(app, 1)) > 5);
    assert_eq!(editing::on_disk(&app, 1), Board::from_toml(FORK).unwrap());
}
