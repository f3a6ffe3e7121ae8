//! The daily puzzles, endless mode, and the ends of chapters.

use carom_laser::{Difficulty, Generator, Move, Play, campaign};

use super::{saves::with_save, *};
use crate::{
    lasers::{
        daily::Day,
        progress::{Progress, Record},
        puzzle::Place,
    },
    shell::{LasersRoute, harness::PHONE},
};

fn go(app: &mut Harness, route: LasersRoute) {
    app.app.shell.push(route);
    app.wait(0.5);
}

/// Leaves the saved moves on a board one redo away from its solution.
fn prepare(app: &mut Harness, id: &str, level: &carom_laser::Level) {
    let mut play = Play::new(level.board().clone());
    play.apply(&level.board().moves_to(level.solution())).unwrap();
    play.undo();
    app.app.shell.store.write(&format!("lasers-moves/{id}.txt"), play.save().as_bytes());
}

fn solve_daily(app: &mut Harness, day: Day) {
    let level = Generator::daily_at(day.0, Difficulty::Easy).advance(u64::MAX).unwrap();
    prepare(app, level.id(), &level);
    go(app, LasersRoute::Dailies(day.0));
    app.click("Easy");
    wait_for(app, "/ par");
    app.wait(2.0);
    app.click("Redo");
}

#[test]
fn a_skipped_endless_puzzle_waits_with_its_moves() {
    let mut app = Harness::new(PHONE);
    ["Lasers", "Endless", "Easy"].into_iter().for_each(|name| app.click(name));
    wait_for(&mut app, "/ par");
    let board = Generator::second(1, Difficulty::Easy).advance(u64::MAX).unwrap();
    let Move::Place { at, kind } = board.board().moves_to(board.solution())[0] else { panic!() };
    app.frame(0.02, vec![Event::PointerMoved(lens(&app, board.board()).centre(at))]);
    type_keys(&mut app, &[if kind.name() == "mirror" { Key::M } else { Key::P }]);
    app.press(Key::N);
    wait_for(&mut app, "0 / par");
    app.expect("Easy 2");
    app.click("Back");
    app.expect("Puzzle 2");
    ["Earlier easy puzzle", "Easy"].into_iter().for_each(|name| app.click(name));
    wait_for(&mut app, "1 / par");
}

#[test]
fn puzzles_begun_on_the_first_generators_boards_stay_on_them() {
    let monday = 20_815;
    let cases = [
        (
            "endless-easy-7",
            Generator::new(7, Difficulty::Easy),
            LasersRoute::Endless(Difficulty::Easy, 7),
        ),
        ("daily-20815", Generator::daily(monday), LasersRoute::Daily(monday, Difficulty::Easy)),
    ];
    for (id, mut generator, route) in cases {
        let mut app = Harness::new(PHONE);
        prepare(&mut app, id, &generator.advance(u64::MAX).unwrap());
        go(&mut app, route);
        wait_for(&mut app, "/ par");
        app.click("Redo");
        app.expect("Solved at par");
    }
}

#[test]
fn a_daily_is_timed_and_starts_a_streak() {
    let (mut app, today) = (Harness::new(PHONE), Day::today());
    solve_daily(&mut app, today);
    app.expect("In 0:0");
    app.click("Timer");
    assert!(!app.sees("0:0"));
    app.click("Timer");
    app.click("Results");
    app.expect("Solved 0:0");
    // Midnight may have passed since the test began.
    assert!(app.sees("1 day in a row") || Day::today() != today);
    app.click("Share result");
    app.expect("Result copied");
}

#[test]
fn a_past_day_can_be_played_but_mends_no_streak() {
    let mut app = Harness::new(PHONE);
    solve_daily(&mut app, Day::FIRST);
    app.click("Results");
    ["Daily 1", "Friday 25 December 2026", "Solved 0:0"].into_iter().for_each(|it| app.expect(it));
    let on_time = usize::from(Day::today() == Day::FIRST);
    assert_eq!(saves::progress(&mut app).streak(Day::FIRST), on_time);
}

#[test]
fn the_second_format_of_progress_loads_and_gives_a_result_to_share() {
    let mut app = with_save("lasers.json", include_str!("samples/progress-2.json"));
    let progress = saves::progress(&mut app);
    assert_eq!(
        Day(20_816).report(&progress, Day(20_816)),
        "Carom Lasers, daily 5 · Tuesday 29 December 2026\n\
         Easy ★ 0:42\nMedium ✓ 1:01:05 with hints\nHard –\n2 days in a row"
    );
    let notes = progress.notes("swivel");
    assert_eq!((notes.marks.len(), notes.kept.is_some(), notes.seconds), (2, true, 0));
}

/// Plays a level that is all that is missing from these places.
fn finish(places: impl Iterator<Item = Place>, last: Place) -> Harness {
    let mut app = Harness::new(PHONE);
    app.app.shell.store.update(|saved: &mut Progress| {
        let others = places.filter(|&place| place != last);
        others.for_each(|place| saved.solve(place.level().id(), Record::default()));
    });
    prepare(&mut app, last.level().id(), last.level());
    go(&mut app, last.route());
    ["Redo", "Chapter complete"].into_iter().for_each(|name| app.click(name));
    app
}

#[test]
fn finishing_a_chapter_in_any_order_is_an_occasion_that_leads_on() {
    let mut app = finish(Place::in_chapter(0), Place { chapter: 0, level: 2 });
    app.expect("Mirrors complete");
    app.expect(&format!("1 of {} stars", campaign()[0].levels().len()));
    app.click("On to Prisms");
    app.expect(campaign()[1].levels()[0].board().name());
}

#[test]
fn the_campaign_ends_without_the_side_chapter() {
    finish(Place::designed(), Place::designed().last().unwrap()).expect("finished the campaign");
}
