use carom_breakout::LevelSet;
use eframe::egui::{Event, Key, vec2};

use crate::{
    share,
    shell::{
        Action,
        harness::{DESKTOP, Harness, PHONE},
    },
};

#[test]
fn settings_survive_a_restart() {
    let mut app = Harness::new(DESKTOP);
    app.click("Settings");
    app.click("Reduced motion");
    app.click("Player");
    app.frame(0.1, vec![Event::Text("Ada".into())]);
    app.click("Move left");
    app.press(Key::A);
    let volume = app.find("Volume");
    app.drag(volume.center(), volume.lerp_inside([0.37, 0.5]));

    let settings = app.restart().app.shell.settings;
    assert!(settings.reduced_motion);
    assert_eq!((settings.player(), settings.key(Action::Left)), ("Ada".into(), Key::A));
    assert_eq!(settings.volume, 0.0);
}

#[test]
fn chosen_keys_can_be_reset() {
    let mut app = Harness::new(DESKTOP);
    app.app.shell.settings.bind(Action::Left, Key::A);
    app.click("Settings");
    app.click("Reset keys");
    assert_eq!(app.app.shell.settings.key(Action::Left), Key::ArrowLeft);
}

#[test]
fn the_keys_alone_reach_a_screen_and_leave_it() {
    let mut app = Harness::new(PHONE);
    (0..2).for_each(|_| app.press(Key::ArrowDown));
    app.press(Key::Enter);
    app.expect("Join a race");
    app.press(Key::Escape);
    app.expect("Every bounce exact");
}

#[test]
fn the_keys_alone_change_a_setting() {
    let mut app = Harness::new(PHONE);
    app.click("Settings");
    [Key::ArrowRight, Key::ArrowDown, Key::ArrowDown, Key::ArrowLeft]
        .into_iter()
        .for_each(|key| app.press(key));
    app.expect("Medium");
    app.expect("65%");
}

#[test]
fn a_still_screen_asks_for_no_frames() {
    let mut app = Harness::new(DESKTOP);
    app.click("Settings");
    app.wait(2.0);
    assert!(!app.ctx.has_requested_repaint(), "{:?}", app.ctx.repaint_causes());
}

#[test]
fn a_file_of_no_known_kind_is_refused_by_name() {
    let mut app = Harness::new(PHONE);
    app.open("notes.txt", b"milk, eggs");
    app.expect("notes.txt: ");
}

#[test]
fn a_file_with_a_code_opens_but_a_code_within_a_code_does_not() {
    let mut app = Harness::new(DESKTOP);
    let levels = LevelSet::built_in().levels[..1].to_vec();
    let code = share::pack(&LevelSet::new("Gift", levels).to_text()).unwrap();
    app.open("nested.txt", share::pack(&code).unwrap().as_bytes());
    app.expect("nested.txt: this is not");
    app.open("mail.txt", format!("Try this:\n{code}\n").as_bytes());
    app.expect("Gift");
}

#[test]
fn the_picker_opens_a_typed_path() {
    let mut app = Harness::new(DESKTOP);
    std::fs::write(app.folder.path().join("notes.txt"), "milk, eggs").unwrap();
    app.click("Open file");
    app.click("Path");
    let select_all = Event::Key {
        key: Key::A,
        physical_key: None,
        pressed: true,
        repeat: false,
        modifiers: eframe::egui::Modifiers::COMMAND,
    };
    app.frame(0.1, vec![select_all, Event::Text(app.folder.path().display().to_string())]);
    app.press(Key::Enter);
    app.click("notes.txt");
    app.expect("notes.txt: ");
}

#[test]
fn a_swipe_over_a_slider_scrolls() {
    let mut app = Harness::new(PHONE);
    app.tap("Settings");
    let before = app.find("Volume");
    app.swipe(before.center(), before.center() + vec2(9.0, -120.0));
    app.wait(2.0);
    let volume = app.find("Volume");
    assert!(volume.top() < before.top() - 100.0);
    assert_eq!(app.app.shell.settings.volume, 0.7);
}

#[test]
fn escape_leaves_a_text_field_before_it_leaves_any_screen() {
    let mut app = Harness::new(DESKTOP);
    app.click("Settings");
    app.click("Player");
    app.press(Key::Escape);
    app.expect("Reduced motion");
    app.press(Key::Escape);
    app.expect("Every bounce exact");
}

#[test]
fn a_swipe_along_a_slider_slides() {
    let mut app = Harness::new(PHONE);
    app.tap("Settings");
    let volume = app.find("Volume");
    app.swipe(volume.center(), volume.lerp_inside([0.37, 0.6]));
    assert_eq!(app.app.shell.settings.volume, 0.0);
}
