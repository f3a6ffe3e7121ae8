use eframe::egui::{Event, Key, Pos2, TouchDeviceId, TouchId, TouchPhase, Vec2, vec2};

use crate::shell::harness::{DESKTOP, Harness, PHONE};

fn playing(size: Vec2, title: &str) -> Harness {
    let mut app = Harness::new(size);
    app.click("Physics gallery");
    app.click(title);
    app
}

fn hold_for(app: &mut Harness, key: Key, seconds: f64) {
    app.hold(key, true);
    app.wait(seconds);
    app.hold(key, false);
}

fn finger(app: &mut Harness, phase: TouchPhase, pos: Pos2) {
    let (device_id, id) = (TouchDeviceId(0), TouchId(1));
    app.frame(0.02, vec![Event::Touch { device_id, id, phase, pos, force: None }]);
}

#[test]
fn pinball_waits_for_the_plunger_and_ends_after_three_balls() {
    let mut app = playing(DESKTOP, "Pinball");
    app.wait(20.0);
    assert!(!app.sees("You scored"));
    for _ in 0..60 {
        if !app.sees("You scored") {
            hold_for(&mut app, Key::Space, 0.9);
            app.wait(4.0);
        }
    }
    app.expect("You scored");
    assert!(!app.sees("You scored 0"));
    app.click("Play again");
    assert!(!app.sees("You scored"));
}

#[test]
fn a_finger_plunges_the_pinball_round_the_orbit() {
    let mut app = playing(PHONE, "Pinball");
    let middle = app.find("Stage").center();
    finger(&mut app, TouchPhase::Start, middle);
    app.wait(1.0);
    finger(&mut app, TouchPhase::End, middle);
    app.wait(1.5);
    assert!(reading(&app, "Score").parse::<u32>().unwrap() >= 1000);
}

#[test]
fn pool_is_shot_by_keys_by_mouse_and_by_the_bar() {
    let shots: [fn(&mut Harness); 3] = [
        |app| hold_for(app, Key::Space, 1.0),
        |app| {
            let from = app.find("Stage").center();
            app.drag(from, from - vec2(100.0, 0.0));
        },
        |app| {
            app.drag(app.find("Power").left_center() + vec2(20.0, 0.0), app.find("Power").center())
        },
    ];
    for shoot in shots {
        let mut app = playing(DESKTOP, "Pool");
        app.wait(1.0);
        assert_eq!(reading(&app, "Shots"), "0");
        shoot(&mut app);
        app.wait(0.3);
        assert_eq!(reading(&app, "Shots"), "1");
    }
}

#[test]
fn the_jar_fills_sleeps_wakes_to_the_rod_and_empties() {
    let mut app = playing(DESKTOP, "Jar");
    hold_for(&mut app, Key::Space, 2.0);
    app.wait(20.0);
    assert!(reading(&app, "Balls").parse::<u32>().unwrap() > 80);
    assert_eq!(reading(&app, "Awake"), "0");
    hold_for(&mut app, Key::ArrowDown, 2.0);
    assert_ne!(reading(&app, "Awake"), "0");
    app.click("Empty");
    assert_eq!(reading(&app, "Balls"), "0");
}

/// The figure that is drawn next after its name.
fn reading(app: &Harness, name: &str) -> String {
    let mut texts = app.texts.iter().skip_while(|text| !text.eq_ignore_ascii_case(name));
    texts.nth(1).unwrap().to_owned()
}
