//! No game is lost, and the picker says only what is so.

use carom_breakout::{Bot, Input, Recorder, Start};

use super::*;
use crate::breakout::hud::{clock, thousands};

#[test]
fn starting_another_level_keeps_the_run_that_was_left() {
    let mut app = in_play(DESKTOP);
    app.wait(4.0);
    let first = paused_run(&mut app).game().summary();
    ["Leave", "Level 2"].into_iter().for_each(|name| app.click(name));
    app.press(Key::Space);
    assert_eq!(paused_run(&mut app).index(), 1);

    let mut app = app.restart();
    app.click("Breakout");
    app.expect(&format!("Continue at {}", thousands(first.score)));
    app.click("Level 1");
    app.expect("Paused");
    app.expect(&clock(first.ticks));
    app.click("Resume");
    app.wait(2.0);
    assert_eq!(paused_run(&mut app).index(), 0);
    let earlier = runs::earlier(&mut app.app.shell.store, &LevelSet::built_in().name);
    assert_eq!(earlier.iter().map(Run::index).collect::<Vec<_>>(), [1]);
}

#[test]
fn a_restart_is_what_continues_and_the_score_before_it_counts() {
    let mut app = in_play(DESKTOP);
    app.wait(4.0);
    let score = paused_run(&mut app).game().score();
    app.click("Restart");
    app.press(Key::Escape);
    app.click("Leave");
    app.expect(&format!("Best score {}", thousands(score)));
    app.expect(&format!("Continue: Breakout · {}", LevelSet::built_in().levels[0].title()));
    app.click("Continue");
    app.expect("0:00.0");
    await_text(&mut app, "vs Bronze");
}

#[test]
fn a_reload_returns_to_the_very_tick_of_a_run_or_of_a_race_with_a_ghost() {
    let mut duel = Harness::new(DESKTOP);
    duel.open("bot", &Ghost::by_bot(&LevelSet::built_in().levels[1], Difficulty::Easy).to_bytes());
    duel.click("Race it");
    duel.press(Key::Space);
    for mut app in [in_play(DESKTOP), duel] {
        app.wait(1.05);
        let time = (0..1200).map(clock).find(|time| app.sees(time)).unwrap();
        let app = app.reload();
        app.expect("Paused");
        assert!(app.sees(&time) && time.starts_with("0:01"), "{time}");
    }
}

#[test]
fn an_idle_copy_leaves_alone_what_another_has_played_since() {
    let mut app = in_play(DESKTOP);
    let mut run = paused_run(&mut app);
    let (mut other, before) = (app.second_copy(), runs::name_of(&run));
    (0..50).for_each(|_| _ = run.step(Input::at(100)));
    runs::carry_on(&mut other.app.shell.store, Some(&before), Some(&run));
    let mut app = app.restart();
    assert_eq!(runs::latest(&mut app.app.shell.store).unwrap().game().tick(), run.game().tick());
}

#[test]
fn a_clear_on_carried_lives_has_its_tick_and_says_why_it_is_no_record() {
    let level = &LevelSet::built_in().levels[0];
    let mut start = Start::ranked(level, Difficulty::Easy);
    start.lives += 2;
    let (mut recorder, mut bot) = (Recorder::new(level, start), Bot::new(0));
    while recorder.game().outcome().is_none() {
        let game = recorder.game();
        // It runs from the ball until only the carried lives are left.
        let away = if game.tick() % 600 < 300 { 0 } else { 560 };
        recorder.step(if game.lives() > 2 {
            Input::at(away).firing(true)
        } else {
            bot.input(game)
        });
    }
    let mut app = Harness::new(DESKTOP);
    assert!(saves::keep_if_carried(&mut app.app.shell.store, &recorder.ghost("Ada")));
    app.click("Breakout");
    app.expect("On carried lives");
    app.expect(&format!("1 of {} cleared", LevelSet::campaign().levels.len()));
}

#[test]
fn another_edition_of_a_set_is_kept_beside_the_first_and_each_only_once() {
    let mut app = fuses(DESKTOP);
    for _ in 0..2 {
        app.open("Fuses", &lbreakout(&[("Fuse", "**************", false)]));
    }
    app.click("Level sets");
    app.expect("Opened · 3 levels");
    app.expect("Opened · 1 level");
    assert_eq!(saves::sets(&app.app.shell.store).len(), 2);
}

#[test]
fn the_sets_include_the_players_own_drafts() {
    let mut app = fuses(DESKTOP);
    for name in ["Editor", "Edit a copy", "Delete level", "Back", "Back", "Level sets"] {
        app.click(name);
    }
    app.expect("Yours · 2 levels");
}
