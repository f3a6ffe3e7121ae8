//! Lessons, hints for the device in hand, and the settings of the keys.

use carom_breakout::Brick;
use eframe::egui::{Modifiers, PointerButton};

use super::*;

#[test]
fn a_brick_is_explained_on_first_sight_only() {
    let mut app = fuses(DESKTOP);
    app.click("Level 1");
    app.expect(Brick::Bomb.description());
    app.wait(5.0);
    assert!(!app.sees(Brick::Bomb.description()));
    let app = app.reload();
    assert!(app.sees("to launch") && !app.sees(Brick::Bomb.description()));
}

#[test]
fn an_item_is_explained_as_it_falls() {
    let text = "carom levels 1\nlevel Gift\nred box 280,380 size 560,4 bonus gun\nred disc 8,8 radius 4\nend";
    let mut app = Harness::new(PHONE);
    app.open("gift", text.as_bytes());
    app.click("Level 1");
    launch(&mut app);
    app.wait(0.3);
    app.expect("Gun: Hold fire to shoot bricks.");
}

#[test]
fn a_mouse_is_told_of_the_right_button_until_it_has_tried_it() {
    let mut app = Harness::new(DESKTOP);
    app.app.shell.settings.difficulty = Difficulty::Kids;
    ["Breakout", "Level 1"].into_iter().for_each(|name| app.click(name));
    assert!(app.sees("Click to launch") && app.sees("Right button") && !app.sees("Space"));
    launch(&mut app);
    app.hold(Key::Space, true);
    await_text(&mut app, "Turbo: Hold the right button");
    let (pos, button) = (app.find("Field").center(), PointerButton::Secondary);
    let press = Event::PointerButton { pos, button, pressed: true, modifiers: Modifiers::NONE };
    app.frame(0.02, vec![press]);
    app.press(Key::ArrowLeft);
    assert!(app.sees("Space") && !app.sees("Right button"));
    app.app.save();
    assert!(app.app.shell.store.load::<Progress>().taught.contains("Turbo"));
}

#[test]
fn the_turbo_can_stay_on_from_one_press_to_the_next() {
    let mut app = Harness::new(DESKTOP);
    for name in ["Settings", "Turbo stays on", "Back", "Breakout", "Level 1"] {
        app.click(name);
    }
    [Key::Space, Key::ArrowUp, Key::ArrowUp].into_iter().for_each(|key| app.press(key));
    let ghost = paused_run(&mut app).ghost("");
    let spells = ghost.inputs().chunk_by(|a, b| a.turbo == b.turbo);
    let spells: Vec<_> = spells.map(|spell| (spell[0].turbo, spell.len() > 40)).collect();
    assert_eq!(spells, [(false, true), (true, true), (false, true)]);
}

#[test]
fn the_key_speed_scales_a_nudge() {
    let [slow, fast] = [0.5, 2.0].map(|speed| {
        let mut app = in_play(DESKTOP);
        app.app.shell.settings.key_speed = speed;
        app.hold(Key::ArrowRight, true);
        app.frame(0.05, Vec::new());
        app.hold(Key::ArrowRight, false);
        paddle_x(&mut app) - 280.0
    });
    assert!(slow > 5.0 && (fast - 4.0 * slow).abs() <= 2.0, "{slow} {fast}");
}
