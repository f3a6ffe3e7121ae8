//! Saves as their first formats wrote them, which must open for ever.

use super::*;
use crate::shell::{Opponent, Saved, Settings, daily::Day};

const SET: &str = "carom levels 1\nname Two\nlevel One\nred box 280,200 size 560,20\nend\n\
    level Two\nred box 280,200 size 560,20\nblue disc 8,8 radius 4\nend";

/// The saves arrive as they would from another machine.
fn with_samples() -> Harness {
    let (mut old, mut app) = (Harness::new(DESKTOP), Harness::new(DESKTOP));
    let store = &mut old.app.shell.store;
    store.write("breakout.json", include_bytes!("samples/breakout-1.json"));
    store.write("arcade/1451adb4194e29b2-easy.json", include_bytes!("samples/arcade-1.json"));
    store.write("party.json", include_bytes!("samples/party-1.json"));
    let (file, _) = crate::backup::export(store).unwrap();
    assert_eq!(crate::backup::import(&mut app.app.shell.store, &file).unwrap().taken, 3);
    app.open("two", SET.as_bytes());
    app
}

#[test]
fn progress_opens() {
    let progress: Progress = with_samples().app.shell.store.load();
    let level = &LevelSet::parse(SET).unwrap().levels[0];
    assert_eq!(progress.total(level, Difficulty::Easy), Some(897));
    assert_eq!(progress.medal_times(level, Difficulty::Easy).unwrap().0, [148, 133, 74]);
    assert_eq!([20_815, 20_816, 20_817].map(|day| progress.streak(Day(day))), [3, 3, 0]);
    assert_eq!(progress.table("built-in-easy")[0].total, 184_230);
    assert!(progress.taught.contains("Turbo"));
}

#[test]
fn an_arcade_run_and_a_party_go_on() {
    let mut app = with_samples();
    ["Arcade", "Continue"].into_iter().for_each(|name| app.click(name));
    assert!(app.sees("Arcade · 2 / 2") && app.sees("Paused"));
    app.click("Leave");
    app.expect("977 points");
    ["Back", "Party"].into_iter().for_each(|name| app.click(name));
    assert!(app.sees("Ada") && app.sees("Go on, Player 2") && app.sees("Not cleared · 80"));
}

#[test]
fn settings_open_in_both_formats() {
    let first = Settings::parse(br#"{"format": 1, "opponent": "best"}"#).unwrap();
    assert_eq!(
        (first.opponent, first.key_speed, first.turbo_toggles),
        (Opponent::Next, 1.0, false)
    );
    let json = br#"{"format": 2, "opponent": "own", "key_speed": 1.5, "turbo_toggles": true}"#;
    let second = Settings::parse(json).unwrap();
    assert_eq!(
        (second.opponent, second.key_speed, second.turbo_toggles),
        (Opponent::Own, 1.5, true)
    );
}
