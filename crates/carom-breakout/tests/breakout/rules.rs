//! The paddle, the ball, lives, and runs of levels.

use std::collections::BTreeSet;

use carom_breakout::{
    Difficulty, Event, Game, GhostError, Input, LevelSet, MAX_TICKS, Outcome, Run, Scalar, Start,
};

use crate::rig::{
    KEEPER, Rig, SECOND, bar, carriers, dodging, greedy, is_hit, is_paddle_hit, level,
};

#[test]
fn the_paddle_is_there_after_one_tick_and_stops_at_the_walls() {
    let mut rig = Rig::new("");
    for (wanted, reached) in [(500, 500), (0, 27), (9999, 533)] {
        rig.step(Input::at(wanted));
        assert_eq!(rig.game.paddle().x, reached.into());
    }
    assert!(rig.game.is_serving());
}

#[test]
fn the_paddle_aims_by_where_it_hits() {
    let degrees = [-30, -11, 0, 11, 30].map(|offset| {
        let mut preview = Rig::new(&bar("steel", 300));
        let Event::PaddleHit { at, .. } = preview.until(is_paddle_hit) else { unreachable!() };
        let mut rig = Rig::new(&bar("steel", 300));
        rig.until(is_hit);
        rig.until_by(|_| Input::at(at.x.round() as i32 - offset), is_paddle_hit);
        (rig.game.balls().next().unwrap().velocity.angle() * 180 / Scalar::PI).round() + 90
    });
    for (got, wanted) in degrees.into_iter().zip([-59, -22, 0, 22, 59]) {
        assert!((got - wanted).abs() <= 3, "{degrees:?}");
    }
}

#[test]
fn difficulties_set_lives_paddle_and_speed() {
    let facts = Difficulty::ALL.iter().map(|&difficulty| {
        let mut rig = Rig::from("", Start::standard(difficulty, 1));
        let (lives, width, first) = (rig.game.lives(), rig.game.paddle().width, rig.speed());
        rig.play(200 * SECOND);
        (lives, width, first, rig.speed())
    });
    let wanted = [
        (9, 180, 100, 110),
        (6, 108, 150, 160),
        (6, 72, 240, 400),
        (5, 54, 270, 430),
        (4, 54, 300, 450),
    ];
    assert_eq!(Vec::from_iter(facts), wanted);
}

#[test]
fn turbo_doubles_the_speed_while_held() {
    let mut rig = Rig::new("");
    rig.play(10);
    rig.step(Input::default().with_turbo(true));
    assert_eq!(rig.speed(), 540);
    rig.step(Input::default());
    assert_eq!(rig.speed(), 270);
}

#[test]
fn a_lost_life_clears_effects_and_items_and_the_last_ends_the_game() {
    let mut rig = Rig::having(&["fast", "widen"], &format!("{} bonus gun", bar("red", 100)));
    rig.until_by(dodging, |event| *event == Event::LifeLost);
    rig.step(Input::default());
    let game = &rig.game;
    assert_eq!((game.lives(), game.effects().count(), game.items().count()), (4, 0, 0));
    assert_eq!(
        (game.paddle().width, rig.speed(), game.is_serving(), rig.bricks()),
        (54, 270, true, vec![])
    );
    rig.until_by(dodging, |event| *event == Event::Ended(Outcome::Lost));
    let summary = rig.game.summary();
    assert!(rig.game.step(Input::default()).is_empty() && rig.game.summary() == summary);
}

#[test]
fn only_needed_bricks_decide_a_level() {
    let start = Start::standard(Difficulty::Easy, 1);
    assert_eq!(Game::new(&level("row 1 E#@O.........."), start).outcome(), Some(Outcome::Cleared));
    let mut game = Game::new(&level(&format!("row 1 E#@O..........\n{}", bar("red", 300))), start);
    assert_eq!((game.outcome(), game.progress()), (None, 0));
    (0..SECOND).for_each(|_| _ = game.step(greedy(&game)));
    assert_eq!((game.outcome(), game.progress()), (Some(Outcome::Cleared), 1000));
}

#[test]
fn a_ball_cannot_loop_between_a_still_paddle_and_the_ceiling() {
    // Some seed sends an extra ball straight up from the paddle's very centre.
    let rig = |seed| {
        Rig::from(&carriers(&["extra-ball"], ""), Start::standard(Difficulty::Hard, seed)).caught(1)
    };
    let is_upright = |rig: &Rig| rig.game.balls().any(|ball| ball.velocity.x == Scalar::ZERO);
    let mut rig = (0..1000).map(rig).find(is_upright).unwrap();
    let still = Input::at(rig.game.paddle().x.round() as i32);
    rig.hold(still, 3 * SECOND);
    assert!(is_upright(&rig), "it has been to the ceiling and back");
    rig.hold(still, 12 * SECOND);
    assert!(!is_upright(&rig));
}

#[test]
fn a_trapped_ball_is_served_again() {
    // Two doors close behind the serve, and take half a minute to open again.
    let doors = "steel box 0,300 size 520,4 slide 280,0 every 40\nsteel box 560,304 size 400,4 slide -280,0 every 40";
    let mut rig = Rig::new(doors);
    rig.hold(Input::default().firing(true), 1);
    rig.until(|event| *event == Event::BallReturned);
    let last_return =
        rig.log.iter().rfind(|(_, event)| is_paddle_hit(event)).map_or(1, |(tick, _)| *tick);
    assert_eq!(
        (rig.game.tick() - last_return, rig.game.is_serving(), rig.game.lives()),
        (15 * SECOND, true, 5)
    );
}

/// A wall that sweeps into the top right corner, and boxes in any ball that is behind it.
const VICE: &str = "steel line 0,0 to 460,398 slide 320,-195 every 30";

#[test]
fn a_ball_boxed_in_with_no_room_keeps_its_speed_and_goes_on() {
    let is_cornered =
        |rig: &Rig| rig.game.balls().any(|ball| ball.at.x > 553.into() && ball.at.y < 7.into());
    let mut boxed_in = 0;
    for wait in (0..4 * SECOND).step_by(20) {
        let mut rig = Rig::new(VICE);
        rig.hold(Input::at(540), wait + 1);
        let mut ticks_cornered = 0;
        for _ in 0..20 * SECOND {
            rig.step(Input::at(540).firing(true));
            assert!(rig.game.balls().all(|ball| ball.velocity.length() > Scalar::ONE), "{wait}");
            ticks_cornered += u32::from(is_cornered(&rig));
        }
        assert!(!is_cornered(&rig));
        boxed_in += u32::from(ticks_cornered > SECOND / 4);
    }
    assert!(boxed_in > 0);
}

#[test]
fn no_bounce_leaves_a_ball_dawdling_from_wall_to_wall() {
    let mut rig = Rig::new("steel line 0,20 to 560,380\nsteel line 0,380 to 200,250");
    let mut slopes = BTreeSet::new();
    for _ in 0..40 {
        rig.until(|event| matches!(event, Event::WallHit { .. }));
        let velocity = rig.game.balls().next().unwrap().velocity;
        slopes.insert((velocity.y.abs() * 100 / velocity.x.abs()).round());
    }
    assert_eq!(slopes.first(), Some(&25));
}

#[test]
fn a_game_times_out_after_an_hour() {
    let mut rig = Rig::new("");
    rig.hold(Input::default(), MAX_TICKS + 5);
    assert_eq!(rig.log, [(MAX_TICKS, Event::Ended(Outcome::Timeout))]);
}

fn run() -> Run {
    let quick = level(&bar("red", 300));
    let levels =
        vec![level(""), quick.clone(), level("row 1 E............."), level(KEEPER), quick];
    Run::new(LevelSet::new("Test", levels), 0, Difficulty::Medium).unwrap()
}

fn play_until(run: &mut Run, player: fn(&Game) -> Input, done: impl Fn(&Run) -> bool) {
    while !done(run) {
        assert_eq!(run.game().outcome(), None);
        run.step(player(run.game()));
    }
}

#[test]
fn a_run_carries_lives_and_score_past_empty_and_sealed_levels() {
    let mut run = run();
    assert!(run.index() == 1 && !run.advance());
    play_until(&mut run, greedy, Run::may_advance);
    assert!(run.advance() && run.index() == 3);
    play_until(&mut run, dodging, |run| run.game().lives() == 4);
    play_until(&mut run, greedy, Run::may_advance);
    assert!(run.game().is_stalled() && (20 * SECOND..21 * SECOND).contains(&run.game().tick()));
    assert!(run.advance());
    assert_eq!((run.index(), run.game().lives(), run.game().score()), (4, 4, 100));

    run.step(Input::default());
    run.restart();
    assert_eq!((run.game().tick(), run.game().lives(), run.game().score()), (0, 4, 100));
    play_until(&mut run, greedy, Run::may_advance);
    assert!(!run.advance());

    let (carried, record) = (run.ghost("Ada"), run.ghost("Ada").to_ranked().unwrap());
    assert!(!carried.is_ranked() && record.is_ranked() && record.inputs() == carried.inputs());
    assert_eq!((carried.verify().unwrap().score, record.verify().unwrap().score), (200, 100));
}

#[test]
fn a_saved_run_resumes_to_the_same_game() {
    let mut run = Run::new(LevelSet::built_in().clone(), 14, Difficulty::Hard).unwrap();
    play_until(&mut run, greedy, |run| run.game().tick() == 1234);
    let bytes = run.to_bytes();
    let mut resumed = Run::from_bytes(&bytes).unwrap();
    for run in [&mut run, &mut resumed] {
        play_until(run, greedy, |run| run.game().tick() == 2000);
    }
    assert!(
        resumed.ghost("") == run.ghost("") && resumed.set() == run.set() && resumed.index() == 14
    );
    assert_eq!(Run::from_bytes(&bytes[..99]).unwrap_err(), GhostError::Cut);
    assert_eq!(Run::from_bytes(&run.ghost("").to_bytes()).unwrap_err(), GhostError::Unrecognised);
}
