//! The daily, Arcade runs, Shuffle and parties.

use carom_breakout::{Medals, Recorder};

use super::*;
use crate::{
    breakout::{
        arcade::Arcade,
        daily,
        hud::{clock, thousands},
        medal::Medal,
        progress::DayRecord,
    },
    shell::{BreakoutRoute, daily::Day},
};

/// Leaves a day's game one tick short of its silver medal, and gives that time.
fn nearly_clear(app: &mut Harness, day: Day) -> u32 {
    let silver = Medals::of(&daily::level_of(day), Difficulty::Easy).unwrap().silver;
    let mut recorder = Recorder::new(silver.level(), silver.start());
    silver.inputs().split_last().unwrap().1.iter().for_each(|&input| _ = recorder.step(input));
    runs::keep_duel(&mut app.app.shell.store, &runs::daily_name(day, Difficulty::Easy), &recorder);
    silver.summary().ticks
}

#[test]
fn a_daily_earns_its_medal_its_streak_and_a_line_to_share() {
    let (mut app, today) = (Harness::new(PHONE), Day::today());
    let time = nearly_clear(&mut app, today);
    let on_time = DayRecord { medal: None, late: false };
    app.app.shell.store.update(|it: &mut Progress| it.note_day(Day(today.0 - 1), on_time));
    ["Breakout", "Daily", "Play", "Resume"].into_iter().for_each(|name| app.click(name));
    await_text(&mut app, "Silver medal");
    app.find("Share result");
    app.click("Leave");
    app.expect(&format!("your best {}", clock(time)));
    if Day::today() == today {
        app.expect("2 days in a row");
        let line = daily::report(today, Difficulty::Easy, &mut app.app.shell).unwrap();
        let start = format!(
            "Carom Breakout, daily {} · Easy · {} · 🥈 Silver",
            today.number(),
            clock(time)
        );
        assert!(line.starts_with(&start) && line.ends_with("2 days in a row"), "{line}");
    }
}

#[test]
fn an_old_daily_is_marked_but_makes_no_streak() {
    let (mut app, day) = (Harness::new(DESKTOP), Day::FIRST);
    nearly_clear(&mut app, day);
    app.app.shell.push(BreakoutRoute::Dailies(day.0));
    app.settle();
    ["Play", "Resume"].into_iter().for_each(|name| app.click(name));
    await_text(&mut app, "Silver medal");
    let (progress, late) = (app.app.shell.store.load::<Progress>(), Day::today() != day);
    assert_eq!(progress.day(day), Some(DayRecord { medal: Some(Medal::Silver), late }));
    assert_eq!(progress.streak(day), usize::from(!late));
}

fn total_shown(app: &Harness) -> u64 {
    let at = app.texts.iter().position(|text| text.starts_with("total")).unwrap();
    app.texts[at + 1].replace(',', "").parse().unwrap()
}

#[test]
fn an_arcade_run_has_no_restart_outlasts_a_reload_and_enters_the_table_once() {
    let mut app = fuses(PHONE);
    ["Arcade", "Start a run"].into_iter().for_each(|name| app.click(name));
    launch(&mut app);
    app.press(Key::R);
    app.press(Key::Escape);
    assert!(app.sees("Paused") && !app.sees("Restart") && !app.sees("0:00.0"));
    let mut app = app.reload();
    app.click("Resume");
    await_text(&mut app, "This run");
    app.settle();
    let first = total_shown(&app);
    assert!(!app.sees("Try again"));
    app.click("Leave");
    app.expect(&format!("3 / 3 · {} points", thousands(first)));
    app.click("Continue");
    launch(&mut app);
    await_text(&mut app, "Set complete");
    app.settle();
    let total = first + total_shown(&app);
    app.expect(&format!("{} points · place 1", thousands(total)));
    ["Replay", "Close", "Best runs"].into_iter().for_each(|name| app.click(name));
    let app = app.reload();
    assert_eq!(app.texts.iter().filter(|text| text.starts_with("2 cleared")).count(), 1);
    assert!(app.sees(&thousands(total)) && app.sees("Start a run"));
}

#[test]
fn a_run_that_is_lost_or_ended_is_entered_too() {
    let mut app = Harness::new(DESKTOP);
    app.app.shell.settings.difficulty = Difficulty::Hard;
    ["Breakout", "Arcade", "Start a run"].into_iter().for_each(|name| app.click(name));
    lose(&mut app);
    ["Best runs", "Start a run"].into_iter().for_each(|name| app.click(name));
    app.press(Key::Space);
    app.wait(2.0);
    app.press(Key::Escape);
    ["Leave", "End run", "Keep", "End run", "End it"].into_iter().for_each(|name| app.click(name));
    assert_eq!(app.app.shell.store.load::<Progress>().table("built-in-hard").len(), 2);
    app.expect("Start a run");
}

#[test]
fn a_shuffle_draws_from_every_set_and_no_level_twice() {
    let mut app = fuses(DESKTOP);
    let sets = super::super::sets::all(&mut app.app.shell);
    let lots = super::super::sets::draw_lots(&[&sets[..], &sets].concat(), usize::MAX);
    let count = |title| lots.iter().filter(|level| level.title() == title).count();
    assert_eq!(["Fuse", "Card", "First light"].map(count), [1, 0, 1]);

    ["Shuffle", "Start a run"].into_iter().for_each(|name| app.click(name));
    app.expect("Arcade · 1 / 12");
    app.press(Key::Space);
    app.press(Key::Escape);
    let arcade = Arcade::under_way(&mut app.app.shell.store, "shuffle-easy").unwrap();
    app.reload().expect(arcade.run.game().level().title());
}

#[test]
fn a_party_takes_turns_against_the_ghosts_before_and_sets_no_record() {
    let mut app = Harness::new(PHONE);
    app.open("Fuse", &lbreakout(&[("Fuse", "**************", false)]));
    ["Party", "Player 1"].into_iter().for_each(|name| app.click(name));
    app.frame(0.02, vec![Event::Text("Ada".into())]);
    app.click("Start");
    // A fuse lit in the middle burns out sooner than one lit at its end.
    let turns = [
        ("Ada", 0.5),
        ("Player 2", 0.08),
        ("Player 2", 0.5),
        ("Ada", 0.08),
        ("Ada", 0.5),
        ("Player 2", 0.08),
    ];
    for (turn, (name, x)) in turns.into_iter().enumerate() {
        app.expect(&format!("{name} to play"));
        app.click("Take turn");
        assert_eq!(app.sees("vs "), turn % 2 == 1);
        app.click_at(app.find("Field").lerp_inside([x, 0.5]));
        app.wait(5.0);
        app.click("Standings");
        if turn == 1 {
            app = app.reload();
            app.expect("Ada wins the round");
        }
        app.try_click("Next round");
    }
    app.expect("Ada wins the party");
    assert!(app.app.shell.store.list("ghosts").is_empty());
    app.click("Play again");
    app.expect("Ada");
}

#[test]
fn a_turn_can_be_left_for_later_or_ended_and_the_level_chosen() {
    let mut app = Harness::new(DESKTOP);
    for name in ["Breakout", "Party", "Start", "Change level", "Level 2", "Take turn"] {
        app.click(name);
    }
    app.expect(LevelSet::campaign().levels[1].title());
    app.press(Key::Space);
    let mut app = app.reload();
    app.expect("Go on, Player 1");
    ["Take turn", "End turn"].into_iter().for_each(|name| app.click(name));
    app.expect("Not cleared");
    app.reload().expect("Player 2 to play");
}
