use carom_laser::{Direction::*, campaign};
use eframe::egui::{MouseWheelUnit, PointerButton, TouchDeviceId, TouchId, TouchPhase, vec2};

use super::*;
use crate::shell::harness::{DESKTOP, PHONE};

/// A finger, as the window reports it: no pointer before it lands or after it lifts.
fn swipe(app: &mut Harness, from: Pos2, to: Pos2) {
    let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
    let press = |pos, pressed| Event::PointerButton { pos, button, pressed, modifiers };
    let moved = Event::PointerMoved;
    app.frame(0.02, vec![finger(0, TouchPhase::Start, from), moved(from), press(from, true)]);
    app.frame(0.02, vec![finger(0, TouchPhase::Move, to), moved(to)]);
    app.frame(0.02, vec![finger(0, TouchPhase::End, to), press(to, false), Event::PointerGone]);
    app.wait(0.1);
}

fn tap(app: &mut Harness, at: Pos2) {
    swipe(app, at, at);
}

fn finger(id: u64, phase: TouchPhase, pos: Pos2) -> Event {
    Event::Touch { device_id: TouchDeviceId(0), id: TouchId(id), phase, pos, force: None }
}

fn button(app: &mut Harness, pos: Pos2, button: PointerButton, pressed: bool) {
    let event = Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE };
    app.frame(0.02, vec![Event::PointerMoved(pos), event]);
    app.wait(0.1);
}

#[test]
fn the_first_level_is_solved_with_the_mouse_and_leads_to_the_second() {
    let levels = campaign()[0].levels();
    let mut app = Harness::new(DESKTOP);
    app.click("Lasers");
    app.click("Play");
    let lens = lens(&app, levels[0].board());
    let mut pieces = levels[0].solution().pieces();
    let (at, _) = pieces.find(|&(at, _)| levels[0].board().get(at).is_none()).unwrap();
    app.drag(app.find("Mirror").center(), lens.centre(at));
    app.wait(0.1);
    assert!(!app.sees("Solved"), "the level teaches a turn, so it needs one");
    app.drag(knob(lens, lens.centre(at), N), knob(lens, lens.centre(at), S));
    app.wait(0.1);
    app.expect("Solved at par");
    app.click("Next level");
    app.expect(levels[1].board().name());
    app.click("Skip");
    app.expect(levels[2].board().name());
    app.click("Back");
    app.expect("Continue");
    app.expect(levels[2].board().name());
}

#[test]
fn a_board_is_solved_by_touch_alone() {
    let (mut app, lens) = opened(PHONE, FORK);
    let (prism, mirror) = (cell(lens, 2, 3), cell(lens, 5, 3));
    let slot = app.find("Prism").center();
    swipe(&mut app, slot, prism);
    // A finger that misses the middle of a knob still takes hold of it.
    swipe(&mut app, knob(lens, prism, NE) + vec2(14.0, -14.0), cell(lens, 2, 0));
    swipe(&mut app, knob(lens, prism, SE), mirror);
    let slot = app.find("Mirror").center();
    tap(&mut app, slot);
    tap(&mut app, mirror);
    assert!(!app.sees("Solved"));
    swipe(&mut app, knob(lens, mirror, N), cell(lens, 5, 6));
    app.expect("Solved");
}

#[test]
fn a_board_is_solved_by_keyboard_alone() {
    let (mut app, _) = opened(DESKTOP, FORK);
    type_keys(&mut app, &[Key::P, Key::A, Key::D]);
    press_with(&mut app, Modifiers::SHIFT, Key::ArrowLeft);
    type_keys(&mut app, &[Key::ArrowRight, Key::ArrowRight, Key::ArrowRight, Key::Space]);
    type_keys(&mut app, &[Key::Q; 3]);
    assert!(!app.sees("Solved"));
    type_keys(&mut app, &[Key::Q]);
    app.expect("Solved");
    type_keys(&mut app, &[Key::Z]);
    assert!(!app.sees("Solved"));
    type_keys(&mut app, &[Key::Y]);
    app.press(Key::Enter);
    app.expect("Physics gallery");
}

#[test]
fn the_wheel_turns_and_a_piece_leaves_by_a_drag_or_a_right_click() {
    let (mut app, lens) = opened(DESKTOP, FORK);
    let (prism, mirror) = (cell(lens, 2, 3), cell(lens, 5, 3));
    let roll = |app: &mut Harness, at: Pos2, notches: usize| {
        let (unit, modifiers) = (MouseWheelUnit::Line, Modifiers::NONE);
        let notch = Event::MouseWheel {
            unit,
            delta: Vec2::Y,
            phase: TouchPhase::Move,
            modifiers,
            source: eframe::egui::MouseWheelSource::Wheel,
        };
        for _ in 0..notches {
            // Each comes twice, as on a remote desktop.
            app.frame(0.02, vec![Event::PointerMoved(at), notch.clone(), notch.clone()]);
        }
        app.wait(0.1);
    };
    app.drag(app.find("Prism").center(), prism);
    roll(&mut app, prism, 1);
    app.drag(app.find("Mirror").center(), mirror);
    roll(&mut app, mirror, 4);
    app.expect("Solved");
    button(&mut app, mirror, PointerButton::Secondary, true);
    button(&mut app, mirror, PointerButton::Secondary, false);
    app.expect("1 placed");
    app.drag(prism, app.find("Back").center());
    app.wait(0.1);
    app.expect("0 placed");
}

#[test]
fn the_board_follows_a_drag_which_escape_calls_off() {
    let (mut app, lens) = opened(DESKTOP, FORK);
    let slot = app.find("Mirror").center();
    button(&mut app, slot, PointerButton::Primary, true);
    app.frame(0.02, vec![Event::PointerMoved(cell(lens, 2, 3))]);
    app.wait(0.1);
    app.expect("1 placed");
    app.press(Key::Escape);
    button(&mut app, cell(lens, 2, 3), PointerButton::Primary, false);
    app.expect("0 placed");
}

#[test]
fn fixed_pieces_stay_as_they_are() {
    let (mut app, lens) = opened(DESKTOP, FORK);
    app.drag(cell(lens, 3, 4), cell(lens, 1, 1));
    app.click_at(cell(lens, 3, 4));
    type_keys(&mut app, &[Key::X, Key::M]);
    app.expect("A wall stops light");
    app.expect("0 placed");
}

#[test]
fn a_dead_prism_and_a_declined_beam_explain_themselves() {
    let text = include_str!("samples/circle.toml");
    let light = Board::from_toml(text).unwrap().light();
    let (mut app, lens) = opened(PHONE, text);
    tap(&mut app, lens.centre(light.dead()[0]));
    app.expect("Dead:");
    let declined = light.beams().iter().find(|beam| beam.declined).unwrap();
    tap(&mut app, lens.centre(declined.to.unwrap()));
    app.expect("Turned away:");
}

#[test]
fn the_largest_board_is_pinched_and_panned_to_its_far_corner() {
    let text = "format = 1\nsize = [64, 64]\npiece = [{ at = [63, 63], kind = \"wall\" }]";
    let (mut app, _) = opened(PHONE, text);
    let middle = app.find("Board").center();
    for (phase, apart) in [
        (TouchPhase::Start, 10.0),
        (TouchPhase::Move, 10.0),
        (TouchPhase::Move, 80.0),
        (TouchPhase::End, 80.0),
    ] {
        let apart = Vec2::X * apart;
        let fingers = [finger(0, phase, middle - apart), finger(1, phase, middle + apart)];
        app.frame(0.02, [&[Event::PointerMoved(middle - apart)][..], &fingers].concat());
    }
    for _ in 0..12 {
        swipe(&mut app, middle, middle - Vec2::splat(150.0));
    }
    // At eight times the size, the last cell is more than 40 points wide.
    let corner = app.find("Board").max;
    tap(&mut app, corner - Vec2::splat(38.0));
    app.expect("A wall stops light");
}

#[test]
fn a_bad_board_is_refused_with_its_line() {
    let mut app = Harness::new(DESKTOP);
    app.open("bad.toml", FORK.replace("[3, 4]", "[3, 9]").as_bytes());
    app.expect("bad.toml: line 9");
}

#[test]
fn keys_place_pieces_under_the_mouse() {
    let (mut app, lens) = opened(DESKTOP, FORK);
    let steps = [(2, [Key::P, Key::Q].as_slice()), (5, &[Key::M, Key::Q, Key::Q, Key::Q, Key::Q])];
    for (x, keys) in steps {
        app.frame(0.02, vec![Event::PointerMoved(cell(lens, x, 3))]);
        type_keys(&mut app, keys);
    }
    app.expect("Solved");
}

#[test]
fn switches_and_doors_explain_themselves() {
    let (mut app, lens) = opened(PHONE, include_str!("samples/doors.toml"));
    let captions = [
        (4, 0, "this switch would undo its own cause"),
        (2, 2, "This door is shut until switch 1"),
        (4, 4, "Switch 2 is thrown"),
        (2, 3, "Switch 2 holds this door open"),
    ];
    for (x, y, caption) in captions {
        tap(&mut app, cell(lens, x, y));
        app.expect(caption);
    }
}

#[test]
fn the_zoom_buttons_cover_no_cell() {
    for size in [PHONE, DESKTOP, vec2(800.0, 560.0)] {
        let (mut app, _) = opened(size, "format = 1\nsize = [40, 40]");
        for _ in 0..2 {
            let buttons = app.find("Zoom in").union(app.find("Zoom out"));
            assert!(!buttons.intersects(app.find("Board")));
            app.click("Zoom in");
        }
    }
}

#[test]
fn no_key_is_named_to_a_finger() {
    let (mut app, lens) = opened(DESKTOP, FORK);
    app.expect("arrow keys");
    tap(&mut app, cell(lens, 0, 0));
    assert!(!app.sees("arrow keys"));
    let help = app.find("How to play").center();
    tap(&mut app, help);
    app.wait(0.5);
    assert!(app.sees("Drag its knob") && !app.sees("Shift + arrows"));
}

#[test]
fn the_longest_advice_fits_a_phone() {
    let advice = &"Take the long way round. ".repeat(8)[..Board::MAX_TEXT];
    let (app, _) = opened(PHONE, &format!("format = 1\nnote = '{advice}'\nsize = [5, 5]"));
    assert!(app.sees(advice) && app.cut_off.is_empty(), "{:?}", app.cut_off);
}
