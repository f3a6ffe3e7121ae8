//! Medals, rivals and results.

use carom_breakout::{Bot, Level, Medals, Recorder, Start};

use super::*;
use crate::breakout::{
    hud::{clock, seconds, thousands},
    trace::Trace,
};

fn first_level() -> &'static Level {
    &LevelSet::campaign().levels[0]
}

pub fn medals() -> Medals {
    Medals::of(first_level(), Difficulty::Easy).unwrap()
}

fn renamed(ghost: &Ghost, name: &str) -> Ghost {
    Recorder::resume(ghost).unwrap().ghost(name)
}

/// Resumes a game of the first level that is `ghost`'s but for its last `short` ticks.
pub fn resume_before_end(app: &mut Harness, ghost: &Ghost, short: usize) {
    let mut run = Run::new(LevelSet::campaign().clone(), 0, Difficulty::Easy).unwrap();
    ghost.inputs()[..ghost.inputs().len() - short].iter().for_each(|&input| _ = run.step(input));
    runs::carry_on(&mut app.app.shell.store, None, Some(&run));
    ["Breakout", "Continue"].into_iter().for_each(|name| app.click(name));
    await_text(app, "vs ");
    app.click("Resume");
}

#[test]
fn a_medal_is_won_and_the_next_becomes_the_rival() {
    let Medals { bronze, silver, gold, .. } = medals();
    let [slow, middle, fast] = [&bronze, &silver, &gold].map(|ghost| ghost.summary().ticks);
    for size in [DESKTOP, PHONE, vec2(800.0, 500.0)] {
        let mut app = Harness::new(size);
        resume_before_end(&mut app, &silver, 1);
        app.wait(3.0);
        app.expect("Silver medal");
        app.expect("Lead over Bronze");
        app.expect(&format!("{} ahead", seconds(slow - middle)));
        app.expect(&format!("Gold {} · {} to find", clock(fast), seconds(middle - fast)));
        let (trace, end) = Trace::of(&silver);
        app.expect(&thousands(trace.tally(&end).total()));
        assert_eq!(app.cut_off, [""; 0]);

        app.expect("Race Gold");
        app.click("Try again");
        app.expect("vs Gold");
        app.expect(&format!("Beat {}", clock(fast)));
    }
}

#[test]
fn an_old_clear_has_its_medal_and_after_gold_the_rival_is_the_best() {
    let mut app = Harness::new(DESKTOP);
    assert!(saves::keep_if_best(&mut app.app.shell.store, &renamed(&medals().gold, "Ada")));
    app.click("Breakout");
    let count = app.texts.iter().position(|text| text.starts_with("1 of")).unwrap();
    assert_eq!(app.texts[count + 1..count + 4], ["1", "0", "0"]);
    app.click("Level 1");
    await_text(&mut app, "vs Your best");
}

#[test]
fn a_slower_clear_leaves_the_rival_where_it_was() {
    let (Medals { bronze, silver, .. }, mut app) = (medals(), Harness::new(DESKTOP));
    saves::keep_if_best(&mut app.app.shell.store, &silver);
    resume_before_end(&mut app, &bronze, 1);
    app.wait(3.0);
    app.expect(&format!(
        "{} off your best",
        seconds(bronze.summary().ticks - silver.summary().ticks)
    ));
    assert!(!app.sees("medal") && !app.sees("New best"));
    app.click("Try again");
    app.expect("vs Gold");
}

#[test]
fn a_loss_is_not_celebrated_and_does_not_become_the_rival() {
    let mut app = Harness::new(DESKTOP);
    app.app.shell.settings.difficulty = Difficulty::Hard;
    ["Breakout", "Level 1"].into_iter().for_each(|name| app.click(name));
    await_text(&mut app, "vs Bronze");
    lose(&mut app);
    app.expect("4 lives lost");
    app.expect("You lost");
    assert!(!app.sees("best") && !app.sees("medal"), "{:?}", app.texts);
    assert!(saves::best(&mut app.app.shell.store, first_level(), Difficulty::Hard).is_some());
    app.click("Try again");
    app.expect("vs Bronze");
}

#[test]
fn four_rivals_race_at_once_and_a_fifth_is_refused() {
    let start = Start::ranked(first_level(), Difficulty::Easy);
    let [friend, best] = [1, 2].map(|seed| Bot::casual(seed).play(first_level(), start, 72_000));
    for size in [DESKTOP, PHONE] {
        let mut app = Harness::new(size);
        saves::keep_if_best(&mut app.app.shell.store, &best);
        app.open("friend", &renamed(&friend, "Bo").to_bytes());
        app.click("Race it");
        app.expect("vs Bo");
        app.click("Rivals");
        await_that(&mut app, |app| app.widgets().iter().any(|(name, _)| name == "Gold"));
        ["Bronze", "Silver", "Your best", "Gold"].into_iter().for_each(|name| app.click(name));
        app.expect("At most 4");
        app.click("Watch Gold");
        app.expect("Replay");
        ["Close", "Done"].into_iter().for_each(|name| app.click(name));
        assert_eq!(app.texts.iter().filter(|text| text.starts_with("beat ")).count(), 4);
        assert_eq!(app.cut_off, [""; 0]);
    }
}

#[test]
fn a_friend_stays_on_their_level_until_forgotten() {
    let (friend, mut app) = (medals().bronze, Harness::new(DESKTOP));
    let mut slower = Recorder::new(first_level(), friend.start());
    let mut bot = Bot::casual(4);
    while slower.game().outcome().is_none() {
        let is_dawdling = slower.game().tick() < friend.summary().ticks;
        slower.step(if is_dawdling { Default::default() } else { bot.input(slower.game()) });
    }
    app.open("friend", &slower.ghost("Bo").to_bytes());
    app.click("Race it");

    let mut app = app.restart();
    ["Breakout", "Level 1"].into_iter().for_each(|name| app.click(name));
    await_text(&mut app, "vs Bo");
    ["Rivals", "Forget Bo 1", "Done"].into_iter().for_each(|name| app.click(name));
    app.expect("vs Bronze");
    assert!(saves::guests(&mut app.app.shell.store, first_level(), Difficulty::Easy).is_empty());
}

#[test]
fn a_split_is_called_at_each_quarter() {
    let (Medals { bronze, gold, .. }, mut app) = (medals(), Harness::new(DESKTOP));
    let [theirs, ours] = [&bronze, &gold].map(|ghost| Trace::of(ghost).0.reached(500).unwrap());
    resume_before_end(&mut app, &gold, (gold.summary().ticks - ours) as usize);
    let words = if theirs > ours { "ahead" } else { "behind" };
    await_text(&mut app, &format!("50% · {} {words}", seconds(theirs.abs_diff(ours))));
}

#[test]
fn a_clear_in_another_set_gets_its_medal_in_the_picker() {
    let mut level = first_level().clone();
    level.add_piece(first_level().bricks().next().unwrap()).unwrap();
    let (silver, mut app) =
        (Medals::of(&level, Difficulty::Easy).unwrap().silver, Harness::new(DESKTOP));
    saves::keep_if_best(&mut app.app.shell.store, &silver);
    app.open("Mine", LevelSet::new("Mine", vec![level]).to_text().as_bytes());
    await_that(&mut app, |app| app.texts.windows(3).any(|counts| counts == ["0", "1", "0"]));
}
