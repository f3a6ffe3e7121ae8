use eframe::egui::Key;

use super::*;
use crate::shell::harness::{DESKTOP, Harness, PHONE};

/// A ball that meets a wall a quarter of the way through its second tick.
const ONE_HIT: &str = "format = 1
wall = [{ path = [[6, -1], [6, 1]] }]
ball = [{ at = [0, 0], velocity = [4, 0], radius = 1 }]";

#[test]
fn every_exhibit_has_its_words() {
    for playback in (0..EXHIBITS.len()).map(exhibit) {
        let Scene { title, about, show, .. } = playback.scene;
        assert!(
            !title.is_empty() && about.contains(". ") && show.ticks > Some(show.still),
            "{title}"
        );
    }
}

#[test]
fn slow_motion_follows_a_ball_through_a_bounce_within_a_tick() {
    let mut playback = Playback::new(Scene::parse(ONE_HIT).unwrap()).unwrap();
    playback.next_hit();
    assert_eq!((playback.clock, playback.hits), (1.25, 1));
    let track = playback.tracks.values().next().unwrap();
    assert_eq!(track.between(1.0, 1.5, 9).last(), Some(&[4.0, 0.0]));
    assert_eq!(track.at(1.25).at, [5.0, 0.0]);
}

#[test]
fn a_users_scene_opens_and_steps_by_tick_and_by_hit() {
    for size in [DESKTOP, PHONE] {
        let mut app = Harness::new(size);
        app.open("one.toml", ONE_HIT.as_bytes());
        app.click("Pause");
        app.click("Restart");
        app.click("Step a tick");
        app.expect("1.000");
        app.press(Key::ArrowDown);
        app.expect("1.250");
        app.expect("100.0000%");
    }
}

#[test]
fn a_bad_scene_is_refused_with_its_line() {
    let error = opened("bad.toml", &ONE_HIT.replace("[0, 0]", "[6, 0]"));
    assert_eq!(error.err().unwrap(), "line 3: ball 1 overlaps wall 1, which is on line 2");
}

#[test]
fn the_gallery_leads_through_every_exhibit_and_back() {
    let mut app = Harness::new(DESKTOP);
    app.click("Physics gallery");
    app.click(&exhibit(0).scene.title);
    for index in (1..EXHIBITS.len()).chain([0]) {
        app.click("Next scene");
        app.expect(&exhibit(index).scene.about);
    }
    app.press(Key::Escape);
    app.expect("Physics gallery");
}

#[test]
fn the_balls_of_an_opened_scene_stay_in_view() {
    let cases = concat!(env!("CARGO_MANIFEST_DIR"), "/../carom-corpus/scenes/cases");
    for path in std::fs::read_dir(cases).unwrap().map(|entry| entry.unwrap().path()) {
        let mut playback = opened("", &std::fs::read_to_string(&path).unwrap()).unwrap();
        for _ in 0..100 {
            playback.play(0.02);
            let is_over = playback.progress() > Some(1.0);
            let first = playback.run.balls().next().unwrap();
            let (at, view) = (playback.place(first).unwrap().at, playback.view);
            let is_in_view = (0..2).all(|k| (view.min[k]..=view.max[k]).contains(&at[k]));
            assert!(is_in_view || is_over, "{} at tick {}", path.display(), playback.clock);
        }
    }
}
