//! The real screens, driven by pointer and key events.

mod frames;
mod hearing;
mod keeping;
mod modes;
mod pressing;
mod racing;
mod samples;
mod tallying;
mod teaching;

use std::{
    fs, thread,
    time::{Duration, Instant},
};

use carom_breakout::{Difficulty, Ghost, LevelSet, Outcome, Run};
use eframe::egui::{Event, Key, Pos2, TouchDeviceId, TouchId, TouchPhase, Vec2, vec2};

use super::{Progress, art::FIELD, runs, saves};
use crate::shell::harness::{DESKTOP, Harness, PHONE};

/// An LBreakout set with one row of bricks in each level, and steel on the row beneath if asked.
fn lbreakout(levels: &[(&str, &str, bool)]) -> Vec<u8> {
    let empty = "..............\n";
    let record = |&(title, row, sealed): &(&str, &str, bool)| {
        let shield = if sealed { "EEEEEEEEEEEEEE\n" } else { empty };
        let (above, below, bonuses) = (
            empty.repeat(if sealed { 0 } else { 16 }),
            empty.repeat(if sealed { 16 } else { 0 }),
            empty.repeat(18),
        );
        format!("Level:\nTester\n{title}\nBricks:\n{above}{row}\n{shield}{below}Bonus:\n{bonuses}")
    };
    levels.iter().map(record).collect::<String>().into()
}

/// Two levels that any first hit clears, with a blank one between them.
fn fuses(size: Vec2) -> Harness {
    let mut app = Harness::new(size);
    let levels = [
        ("Fuse", "**************", false),
        ("Card", "..............", false),
        ("Last", ".************.", false),
    ];
    app.open("Fuses", &lbreakout(&levels));
    app
}

fn launch(app: &mut Harness) {
    app.click_at(app.find("Field").center());
}

/// Runs frames until something holds, as medals are made in the background.
#[track_caller]
fn await_that(app: &mut Harness, holds: impl Fn(&Harness) -> bool) {
    let began = Instant::now();
    while !holds(app) {
        assert!(began.elapsed() < Duration::from_secs(60), "still at {:?}", app.texts);
        thread::sleep(Duration::from_millis(2));
        app.frame(0.05, Vec::new());
    }
}

#[track_caller]
fn await_text(app: &mut Harness, text: &str) {
    await_that(app, |app| app.sees(text));
}

/// Serves from a corner, and stays there until the results are up.
fn lose(app: &mut Harness) {
    let keys = [Key::ArrowLeft, Key::ArrowUp, Key::Space];
    keys.into_iter().for_each(|key| app.hold(key, true));
    await_text(app, "Out of lives");
    keys.into_iter().for_each(|key| app.hold(key, false));
    app.settle();
}

/// Plays the first built-in level for a second, so that the paddle can be steered.
fn in_play(size: Vec2) -> Harness {
    let mut app = Harness::new(size);
    app.click("Breakout");
    app.click("Level 1");
    app.press(Key::Space);
    app
}

/// Pauses, and gives the run as it was saved.
fn paused_run(app: &mut Harness) -> Run {
    app.frame(0.05, Vec::new());
    app.press(Key::Escape);
    runs::latest(&mut app.app.shell.store).unwrap()
}

fn paddle_x(app: &mut Harness) -> f32 {
    paused_run(app).game().paddle().x.to_f32()
}

fn finger(id: u64, phase: TouchPhase, pos: Pos2) -> Vec<Event> {
    vec![Event::Touch { device_id: TouchDeviceId(0), id: TouchId(id), phase, pos, force: None }]
}

fn only_ghost(app: &Harness, folder: &str) -> Ghost {
    let files: Vec<_> = fs::read_dir(app.folder.path().join(folder)).unwrap().collect();
    let [Ok(file)] = &files[..] else { panic!("{files:?}") };
    Ghost::from_bytes(&fs::read(file.path()).unwrap()).unwrap()
}

#[test]
fn a_level_is_played_to_its_end_and_its_ghost_is_raced() {
    for size in [DESKTOP, PHONE] {
        let mut app = fuses(size);
        app.click("Level 1");
        await_text(&mut app, "vs Bronze");
        app.click_at(app.find("Field").lerp_inside([0.08, 0.5]));
        app.wait(5.0);
        app.expect("Cleared");
        app.expect("New best");
        let first = only_ghost(&app, "ghosts");
        assert_eq!(first.verify().unwrap().outcome, Outcome::Cleared);

        // A fuse lit in the middle burns out sooner than one lit at its end.
        app.app.shell.settings.opponent = crate::shell::Opponent::Own;
        app.click("Try again");
        app.expect("vs Your best");
        launch(&mut app);
        app.wait(5.0);
        app.expect("s ahead");
        let second = only_ghost(&app, "ghosts");
        assert!(second.beats(&first));

        app.press(Key::R);
        app.click_at(app.find("Field").lerp_inside([0.08, 0.5]));
        app.wait(5.0);
        app.expect("s behind");
        assert!(!app.sees("New best"));
        assert_eq!(only_ghost(&app, "ghosts").summary(), second.summary());
    }
}

#[test]
fn a_set_is_played_through_by_keys_alone_and_skips_its_blank_level() {
    let mut app = fuses(DESKTOP);
    for (caption, ending) in [("1 / 3", "Cleared"), ("3 / 3", "Set complete")] {
        app.press(Key::Enter);
        app.expect(caption);
        app.press(Key::Space);
        app.wait(5.0);
        app.expect(ending);
    }
    app.press(Key::Escape);
    assert!(app.sees("Fuses") && !app.sees("Continue"));
}

#[test]
fn a_held_fire_key_does_not_skip_the_results() {
    let mut app = fuses(DESKTOP);
    app.click("Level 1");
    (0..300).for_each(|_| app.hold(Key::Space, true));
    app.expect("New best");
}

#[test]
fn a_run_resumes_at_its_very_tick_after_quitting() {
    let mut app = in_play(DESKTOP);
    app.wait(1.0);
    let mut app = app.restart();
    let saved = runs::latest(&mut app.app.shell.store).unwrap().game().summary();
    assert!(saved.ticks > 150);
    app.click("Breakout");
    app.press(Key::Enter);
    app.expect("Paused");
    app.expect(&super::hud::clock(saved.ticks));
}

#[test]
fn losing_focus_pauses() {
    let mut app = in_play(DESKTOP);
    app.frame(0.02, vec![Event::WindowFocused(false)]);
    app.wait(3.0);
    app.expect("Paused");
    assert!(!app.ctx.has_requested_repaint());
}

#[test]
fn a_captured_mouse_moves_the_paddle_by_its_sensitivity() {
    let mut app = in_play(DESKTOP);
    let field = app.find("Field");
    app.app.shell.settings.sensitivity = 2.0;
    app.frame(0.02, vec![Event::PointerMoved(field.center())]);
    app.frame(0.02, vec![Event::MouseMoved(vec2(50.0 * field.width() / FIELD.x, 0.0))]);
    assert_eq!(paddle_x(&mut app), 380.0);
}

#[test]
fn a_rebound_key_moves_the_paddle() {
    let mut app = in_play(DESKTOP);
    app.app.shell.settings.bind(crate::shell::Action::Left, Key::A);
    app.hold(Key::A, true);
    app.wait(0.6);
    assert_eq!(paddle_x(&mut app), 36.0);
}

#[test]
fn a_finger_steers_and_launches_and_a_second_is_the_turbo() {
    let mut app = Harness::new(PHONE);
    app.click("Breakout");
    app.click("Level 1");
    let below = app.find("Field").lerp_inside([0.25, 1.6]);
    app.frame(0.02, finger(1, TouchPhase::Start, below));
    app.wait(0.3);
    app.expect("to launch");
    for (id, phase) in [(1, TouchPhase::End), (2, TouchPhase::Start), (3, TouchPhase::Start)] {
        app.frame(0.05, finger(id, phase, below));
    }
    let ghost = paused_run(&mut app).ghost("");
    let (first, last) = (ghost.inputs()[0], ghost.inputs().last().unwrap());
    assert_eq!((first.x, first.fire, first.turbo, last.turbo), (140, true, false, true));
}

#[test]
fn a_level_that_cannot_be_cleared_can_be_skipped() {
    let mut app = Harness::new(DESKTOP);
    app.app.shell.settings.difficulty = Difficulty::Kids;
    app.app.shell.settings.opponent = crate::shell::Opponent::Nobody;
    app.open(
        "Vault",
        &lbreakout(&[("Sealed", "d.............", true), ("Open", "dd............", false)]),
    );
    app.click("Level 1");
    app.hold(Key::Space, true);
    app.wait(25.0);
    app.expect("Stuck?");
    app.press(Key::Escape);
    app.click("Skip level");
    app.expect("2 / 2");
}

#[test]
fn anyones_ghost_is_watched_scrubbed_saved_and_raced() {
    let level = &LevelSet::built_in().levels[0];
    let ghost = carom_breakout::Bot::new(3).play(
        level,
        carom_breakout::Start::standard(Difficulty::Hard, 9),
        1200,
    );
    let mut app = Harness::new(PHONE);
    app.open("friend.bin", &ghost.to_bytes());
    app.click("Play or pause");
    app.click("Position");
    app.expect("0:05.0");
    app.click("Speed");
    app.click("Play or pause");
    app.expect("0:05.8");
    app.click("Save ghost");
    assert_eq!(only_ghost(&app, "exports").to_bytes(), ghost.to_bytes());
    app.click("Race it");
    app.expect("to launch");
    app.expect(ghost.name());
}

#[test]
fn damaged_files_are_refused_with_the_reason() {
    let mut app = Harness::new(DESKTOP);
    let ghost = Ghost::by_bot(&LevelSet::built_in().levels[0], Difficulty::Easy).to_bytes();
    let cut = &ghost[..ghost.len() - 9];
    app.open("cut.ghost", cut);
    app.expect(&format!("cut.ghost: {}", Ghost::from_bytes(cut).unwrap_err()));
    app.open("Short", &lbreakout(&[("Bad", "ddd", true)]));
    app.expect("Short: line 5");
}

#[test]
fn an_opened_set_is_offered_again_until_it_is_forgotten() {
    let mut app = fuses(DESKTOP).restart();
    app.click("Breakout");
    app.click("Level sets");
    app.click("Set 2");
    app.expect("Nothing to break");
    app.click("Level sets");
    app.click("Forget set 2");
    app.click("Keep");
    app.expect("Fuses");
    app.click("Forget set 2");
    app.click("Delete");
    assert!(!app.sees("Fuses"));
}

#[test]
fn the_legend_explains_every_item() {
    let mut app = Harness::new(vec2(1280.0, 800.0));
    app.click("Breakout");
    app.click("How to play");
    app.expect("from 200 to 10,000");
    carom_breakout::Bonus::ALL[6..].iter().for_each(|bonus| app.expect(bonus.description()));
    app.click("Bricks");
    carom_breakout::Brick::ALL.iter().for_each(|brick| app.expect(brick.description()));
}

#[test]
fn a_game_with_no_score_sets_no_record() {
    let mut app = Harness::new(DESKTOP);
    let set = LevelSet::built_in();
    let run = Run::new(set.clone(), 0, Difficulty::Easy).unwrap();
    assert!(!saves::keep_if_best(&mut app.app.shell.store, &run.ghost("Ada")));
    assert!(saves::best(&mut app.app.shell.store, &set.levels[0], Difficulty::Easy).is_none());
}
