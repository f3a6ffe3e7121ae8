//! A reload comes back to where the player was.

use crate::shell::harness::{DESKTOP, Harness};

#[test]
fn a_reload_keeps_the_screen_and_the_way_back_from_it() {
    let trails: [(&[&str], &str); 9] = [
        (&["Settings"], "Reduced motion"),
        (&["Breakout", "Level sets"], "Built in"),
        (&["Breakout", "Level 3"], "3 / "),
        (&["Breakout", "Daily", "Play"], "to launch"),
        (&["Breakout", "Arcade", "Start a run"], "Arcade · 1 /"),
        (&["Breakout", "Party", "Start"], "Round 1 of 3"),
        (&["Breakout", "Editor", "New set"], "Drag to paint"),
        (&["Lasers", "Editor", "New"], "Untitled board"),
        (&["Race friends"], "Join a race"),
    ];
    for (trail, words) in trails {
        let mut app = Harness::new(DESKTOP);
        trail.iter().for_each(|name| app.click(name));
        let bookmark = app.app.bookmark();
        let app = app.reload();
        app.expect(words);
        assert_eq!(app.app.bookmark(), bookmark);
    }
}

#[test]
fn a_bookmark_that_leads_nowhere_is_followed_as_far_as_it_goes() {
    let mut app = Harness::new(DESKTOP);
    app.app.shell.return_to(r#"[{"Gallery":"Exhibits"},{"Gallery":{"Exhibit":99}},"Settings"]"#);
    app.wait(0.5);
    app.expect("Open a scene");
}

#[test]
fn a_scene_with_a_size_is_refused_as_a_scene() {
    let mut app = Harness::new(DESKTOP);
    app.open("big.toml", b"format = 1\nsize = [4, 4]\nball = [{ at = [0, 0], radius = 1 }]");
    app.expect("big.toml: line 2");
    app.expect("size");
}
