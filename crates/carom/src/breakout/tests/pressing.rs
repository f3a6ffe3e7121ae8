//! A gesture does one thing.

use carom_breakout::World;
use eframe::egui::Modifiers;

use super::*;
use crate::shell::Action;

fn double_tap(app: &mut Harness, name: &str) {
    let at = app.find(name).center();
    (0..2).for_each(|_| app.swipe(at, at));
    app.settle();
}

#[test]
fn the_second_of_two_taps_does_not_launch_the_ball() {
    for size in [DESKTOP, PHONE] {
        let mut app = fuses(size);
        double_tap(&mut app, "Level 1");
        app.expect("0:00.0");
        launch(&mut app);
        app.wait(6.0);
        double_tap(&mut app, "Next level");
        app.expect("3 / 3");
        app.expect("0:00.0");
    }
}

#[test]
fn nor_does_the_second_of_two_spaces_even_within_one_slow_frame() {
    let mut app = fuses(DESKTOP);
    let space = |pressed| {
        let modifiers = Modifiers::NONE;
        Event::Key { key: Key::Space, physical_key: None, pressed, repeat: false, modifiers }
    };
    app.frame(0.02, [true, false, true, false].map(space).into());
    app.frame(0.6, Vec::new());
    app.settle();
    app.expect("0:00.0");
    app.press(Key::Space);
    assert!(!app.sees("0:00.0"));
}

#[test]
fn two_taps_on_a_button_that_stays_both_count() {
    let mut app = fuses(PHONE);
    double_tap(&mut app, "Difficulty");
    assert_eq!(app.app.shell.settings.difficulty, Difficulty::Kids);
}

#[test]
fn a_shortcut_or_a_menus_key_restarts_nothing() {
    let mut app = in_play(DESKTOP);
    app.chord(Modifiers::COMMAND, Key::R);
    app.app.shell.settings.bind(Action::Restart, Key::Z);
    app.chord(Modifiers::COMMAND, Key::Z);
    app.app.shell.settings.bind(Action::Restart, Key::ArrowDown);
    assert!(paused_run(&mut app).game().tick() > 40);
    app.press(Key::ArrowDown);
    app.expect("Paused");
}

#[test]
fn the_list_follows_the_arrow_keys() {
    let mut app = Harness::new(DESKTOP);
    let set = LevelSet::new("Many", LevelSet::built_in().levels[..36].into());
    app.open("many", set.to_text().as_bytes());
    (0..5).for_each(|_| app.press(Key::ArrowDown));
    assert!(app.find("Level 31").bottom() < DESKTOP.y);
    app.press(Key::Enter);
    app.expect("31 / 36");
}

#[test]
fn a_finger_is_told_of_no_keys() {
    let mut app = Harness::new(vec2(800.0, 500.0));
    ["Breakout", "Level 1"].into_iter().for_each(|name| app.tap(name));
    assert!(app.sees("lift to launch") && !app.sees("Space"));
}

#[test]
fn the_picker_comes_back_to_the_world_in_which_the_player_is() {
    let mut app = Harness::new(PHONE);
    let (world, first) = (World::ALL[1], World::ALL[0].levels().len());
    let title = LevelSet::campaign().levels[first].title();
    ["Breakout", world.name()].into_iter().for_each(|name| app.click(name));
    app.click(&format!("Level {}", first + 1));
    app.expect(title);
    app.press(Key::Space);
    let mut app = app.restart();
    app.click("Breakout");
    app.expect(world.idea());
}
