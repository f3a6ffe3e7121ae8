//! What is heard, and when.

use eframe::egui::Key;

use super::in_play;
use crate::shell::harness::{DESKTOP, Harness};

/// Whether anything is heard when the sounds of the moment have died away, while frames go on.
fn has_music(app: &mut Harness) -> bool {
    app.app.shell.listen(3.0);
    app.frame(0.02, Vec::new());
    app.app.shell.listen(0.2) > 0.01
}

#[test]
fn music_plays_while_the_ball_does_and_stops_for_a_pause_or_with_the_frames() {
    let mut app = in_play(DESKTOP);
    assert!(has_music(&mut app));
    app.app.shell.listen(1.0);
    assert_eq!(app.app.shell.listen(0.1), 0.0, "a hidden window is heard");
    assert!(has_music(&mut app));
    app.press(Key::Escape);
    assert!(!has_music(&mut app));
}

#[test]
fn either_volume_silences_the_music() {
    for (volume, music) in [(0.0, 1.0), (1.0, 0.0)] {
        let mut app = in_play(DESKTOP);
        (app.app.shell.settings.volume, app.app.shell.settings.music) = (volume, music);
        assert!(!has_music(&mut app));
    }
}

#[test]
fn the_musics_slider_plays_a_sample_and_is_saved() {
    let mut app = Harness::new(DESKTOP);
    app.click("Settings");
    let slider = app.find("Music");
    app.drag(slider.center(), slider.right_center());
    app.app.shell.listen(1.0);
    assert!(app.app.shell.listen(0.2) > 0.01);
    assert_eq!(app.restart().app.shell.settings.music, 1.0);
}
