//! Every screen fits every window: no text is cut off, and no button is too small for a thumb.

use eframe::egui::{Key, vec2};

use crate::{
    shell::harness::{DESKTOP, Harness, PHONE},
    ui::theme::THUMB,
};

/// Ways in from the title. A name that a window has no need of, as of a tab, is passed over.
const TRAILS: [&[&str]; 12] = [
    &["Settings"],
    &["Breakout", "Level sets"],
    &["Breakout", "How to play", "Bricks", "Controls"],
    &["Breakout", "Level 1", "Pause", "Rivals"],
    &["Breakout", "Daily", "Play"],
    &["Breakout", "Arcade", "Start a run", "Pause"],
    &["Breakout", "Shuffle"],
    &["Breakout", "Party", "Players", "Start", "Take turn", "Pause"],
    &["Breakout", "Cosmos"],
    &["Breakout", "Editor", "Edit a copy", "Edit", "Bonuses", "Piece", "Level"],
    &["Physics gallery", "Star"],
    &["Race friends"],
];

#[test]
fn nothing_is_cut_off_or_too_small_to_tap() {
    let mut faults = Vec::new();
    for size in [PHONE, vec2(800.0, 560.0), DESKTOP] {
        let mut app = Harness::new(size);
        for trail in TRAILS {
            for &name in trail {
                app.try_click(name);
                let small = app.widgets().iter().filter(|it| it.1.size().min_elem() < THUMB - 0.1);
                faults.extend(
                    small.map(|(it, area)| format!("{size} {name}: {it} is {}", area.size())),
                );
                faults.extend(app.cut_off.iter().map(|text| format!("{size} {name}: {text}…")));
            }
            (0..trail.len()).for_each(|_| app.app.shell.pop());
            app.press(Key::Escape);
        }
    }
    assert_eq!(faults, [""; 0]);
}
