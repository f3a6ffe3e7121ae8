//! What came with rules 2: turning, lanes, kickers, air, loose balls and cores.

use carom_breakout::{
    Bonus, Brick, Cell, Difficulty, Event, Game, Ghost, Input, Level, LevelSet, Outcome, Point,
    Start,
};

use crate::rig::{Rig, SECOND, bar, is_break, is_hit, level};

/// Serves from the middle, and goes on until the ball first turns downward or meets something.
fn first_flight(layout: &str) -> Vec<[f64; 2]> {
    let mut rig = Rig::new(layout);
    let mut path = Vec::new();
    while rig.count(|it| is_hit(it) || matches!(it, Event::WallHit { .. })) == 0 {
        rig.step(Input::at(280).firing(true));
        path.extend(rig.game.balls().map(|ball| [ball.at.x.to_f64(), ball.at.y.to_f64()]));
    }
    path
}

fn x_at(path: &[[f64; 2]], y: f64) -> f64 {
    path.iter().find(|at| at[1] <= y).unwrap()[0]
}

#[test]
fn a_piece_turns_on_time_and_a_swing_comes_back() {
    let mut rig = Rig::new(
        "red disc 300,100 radius 5 turn 360 about 200,100 every 4\n\
         red disc 400,200 radius 5 turn -90 about 400,100 every 2 slide 0,40 every 4",
    );
    let mut centres = |ticks| {
        rig.hold(Input::default(), ticks);
        rig.game.bricks().skip(2).map(|brick| brick.centre()).collect::<Vec<_>>()
    };
    assert_eq!(centres(SECOND), [Point::new(200, 200), Point::new(500, 120)]);
    assert_eq!(centres(SECOND), [Point::new(100, 100), Point::new(400, 240)]);
    assert_eq!(centres(402 * SECOND), [Point::new(300, 100), Point::new(400, 200)]);
}

#[test]
fn a_wind_bends_the_ball_its_way_and_a_well_toward_its_centre() {
    let calm = x_at(&first_flight("steel capsule 20,40 to 30,40 radius 2"), 200.0);
    let bend = |layout| x_at(&first_flight(layout), 200.0) - calm;
    assert!(bend("wind box 280,300 size 560,100") > 40.0);
    assert!(bend("wind box 280,300 size 560,100 angle 180") < -40.0);
    let [left, right] = ["well disc 250,300 radius 100", "well disc 400,300 radius 100"].map(bend);
    assert!(left < -10.0 && right > 10.0, "{calm} {left} {right}");
    assert_eq!(bend("well disc 280,60 radius 50"), 0.0);
}

#[test]
fn air_changes_no_speed_and_stops_no_shot() {
    let mut rig = Rig::new("well disc 280,200 radius 190\nwind box 280,100 size 560,100");
    for _ in 0..SECOND {
        rig.play(1);
        assert_eq!(rig.speed(), 270);
    }
    assert_eq!((rig.count(is_hit), rig.game.bricks_left()), (0, 1));
}

#[test]
fn a_ball_rides_round_a_lane_but_bounces_off_a_wide_arc() {
    let ticks_on_the_rim = |width| {
        let mut rig = Rig::new(&format!("steel arc 280,280 radius 200 from 170 to 370{width}"));
        let ticks = (0..3 * SECOND).filter(|_| {
            rig.step(Input::at(400).firing(true));
            let arm = rig.game.balls().next().unwrap().at - carom_breakout::Vec2::new(280, 280);
            arm.y < 0.into() && (189..=194).contains(&arm.length().round())
        });
        ticks.count()
    };
    assert!(ticks_on_the_rim("") > 150, "{}", ticks_on_the_rim(""));
    assert!(ticks_on_the_rim(" width 4") < 50);
}

#[test]
fn a_kicked_ball_is_faster_and_goes_through_three_bricks() {
    let mut rig = Rig::new(&bar("kicker", 100));
    rig.until(is_hit);
    assert_eq!((rig.speed(), rig.game.balls().next().unwrap().charge), (405, 3));
    rig.until(|it| matches!(it, Event::PaddleHit { .. }));
    assert_eq!(rig.game.balls().next().unwrap().charge, 0);

    // Served clear of five walls that take three hits each, it is kicked down and sideways at them.
    let walls = (0..5).flat_map(|it| [40 + 8 * it, 520 - 8 * it]);
    let walls: String = walls.map(|x| format!("strong3 box {x},200 size 4,390\n")).collect();
    let mut rig = Rig::new(&format!("{walls}kicker box 280,200 size 200,200 angle 45"));
    rig.until(|it| matches!(it, Event::BrickHit { brick: Brick::Kicker, .. }));
    rig.until(|it| matches!(it, Event::BrickHit { brick: Brick::Strong(_), .. }));
    assert_eq!(rig.count(is_break), 3);
}

#[test]
fn a_loose_ball_rests_until_its_support_breaks_and_then_pays() {
    let mut rig = Rig::new(&format!("{}\ngreen disc 40,188 radius 10 loose", bar("red", 200)));
    rig.hold(Input::default(), 2 * SECOND);
    assert_eq!(rig.game.bricks().last().unwrap().centre(), Point::new(40, 188));
    rig.until(is_break);
    let Event::BrickBroken { brick, .. } = rig.until(is_break) else { unreachable!() };
    assert!(brick.piece.loose && (390..=394).contains(&brick.centre().y), "{brick:?}");
    assert_eq!(rig.game.items().map(|item| item.bonus).collect::<Vec<_>>(), [Bonus::Points200]);
}

#[test]
fn a_boulder_smashes_what_it_falls_on_and_fruit_does_not() {
    for (kind, left) in [("stone", 0), ("red", 3)] {
        let mut rig = Rig::new(&format!(
            "{kind} disc 100,20 radius 10 loose\nrow 6 ..c...........\nrow 7 ..c..........."
        ));
        rig.hold(Input::default(), 3 * SECOND);
        assert_eq!(rig.bricks().len(), left, "{kind}");
    }
}

#[test]
fn a_loose_ball_that_starts_inside_something_is_stuck_and_still_needed() {
    let mut rig = Rig::new("red disc 100,100 radius 10 loose\nred disc 105,100 radius 10 loose");
    rig.hold(Input::default(), 3 * SECOND);
    let left: Vec<_> = rig.game.bricks().skip(2).map(|brick| brick.centre()).collect();
    assert_eq!((left, rig.game.bricks_left()), (vec![Point::new(105, 100)], 2));
}

#[test]
fn a_core_takes_six_hits_drops_its_item_at_each_and_takes_the_level_with_it() {
    let mut rig = Rig::new(&format!("{} bonus 500\nrow 1 ....cc!*zz....", bar("core", 300)));
    let mut progress = vec![0];
    for damage in 1..Brick::CORE_HITS {
        rig.until(is_hit);
        assert_eq!(rig.game.bricks().last().unwrap().damage, damage);
        assert_eq!(rig.game.items().last().unwrap().at.y.round(), 300);
        progress.push(rig.game.progress());
    }
    assert!(progress.is_sorted_by(|a, b| a < b));
    rig.until(is_break);
    // With nobody at the paddle, the wave still ends it with no life lost.
    rig.hold(Input::at(0), 2 * SECOND);
    assert_eq!((rig.game.outcome(), rig.game.lives()), (Some(Outcome::Cleared), 5));
}

#[test]
fn a_ball_inside_a_turning_ring_always_comes_back() {
    let mut rig = Rig::new(
        "steel arc 280,280 radius 110 from 110 to 430 width 4 turn 360 about 280,280 every 3",
    );
    rig.play(120 * SECOND);
    let met = |event: &Event| matches!(event, Event::PaddleHit { .. } | Event::Launched { .. });
    let ticks: Vec<u32> =
        rig.log.iter().filter(|it| met(&it.1)).map(|it| it.0).chain([120 * SECOND]).collect();
    assert!(ticks.windows(2).all(|pair| pair[1] - pair[0] <= 15 * SECOND + 1), "{ticks:?}");
}

#[test]
fn endless_tumbling_times_out() {
    let balls: String =
        (0..12).map(|it| format!("stone disc {},200 radius 6 loose\n", 210 + 13 * it)).collect();
    let mut rig = Rig::new(
        &("steel arc 280,190 radius 90 from 0 to 360 slide 20,0 every 1\n".repeat(40) + &balls),
    );
    rig.hold(Input::default(), 60 * SECOND);
    assert_eq!(rig.game.outcome(), Some(Outcome::Timeout));
}

#[test]
fn a_built_in_level_that_is_left_alone_neither_breaks_nor_times_out() {
    for level in
        LevelSet::built_in().levels.iter().filter(|it| it.pieces().iter().any(|it| it.loose))
    {
        let mut game = Game::new(level, Start::ranked(level, Difficulty::Easy));
        (0..600 * SECOND).for_each(|_| _ = game.step(Input::default()));
        assert_eq!((game.outcome(), game.progress()), (None, 0), "{}", level.title());
    }
}

#[test]
fn the_sample_of_format_2_is_written_as_it_was_read_and_keeps_its_id() {
    let text = include_str!("../../samples/machine.levels");
    let set = LevelSet::parse(text).unwrap();
    assert_eq!(set.to_text(), text);
    assert_eq!(set.levels[0].id().to_string(), "31af02f10c370421f7ca428deba9a50a");
    assert!(set.to_lbreakout().is_err());
}

#[test]
fn only_a_level_with_something_new_takes_format_2_and_rules_2() {
    let versions = |level: &Level| {
        let ghost =
            carom_breakout::Recorder::new(level, Start::ranked(level, Difficulty::Easy)).ghost("");
        assert_eq!(Ghost::from_bytes(&ghost.to_bytes()).as_ref(), Ok(&ghost));
        (
            LevelSet::new("", vec![level.clone()]).to_text().as_bytes()[13] - b'0',
            ghost.to_bytes()[14],
        )
    };
    let (first, later) = LevelSet::built_in().levels.split_at(36);
    assert!(first.iter().all(|level| versions(level) == (1, 1)));
    assert!(later.iter().all(|level| versions(level) == (2, 2)));
    assert_eq!(versions(&level("world reef\nrow 1 d.............")), (2, 1));
    assert_eq!(versions(&level("row 1 dP............")), (2, 2));
}

#[test]
fn what_is_past_a_limit_is_refused_with_its_line() {
    let many = |line: &str, count| format!("{line}\n").repeat(count);
    let cases: [(String, _, _); _] = [
        ("red arc 280,200 radius 50 from 10 to 10".into(), 3, "1 to 360 degrees"),
        ("red arc 280,200 radius 50 from 0 to 361".into(), 3, "1 to 360 degrees"),
        ("red arc 280,200 radius 20 from 0 to 90 width 30".into(), 3, "hollow"),
        ("red arc 280,200 radius 50 from 0 to 90 width -8".into(), 3, "4 pixels across"),
        ("red arc 280,360 radius 50 from 0 to 180".into(), 3, "above y = 400"),
        ("red arc 280,200 radius 50 from -2147483648 to 2147483647".into(), 3, "in the field"),
        ("red capsule 9,9 to 9,9 radius 5".into(), 3, "4 pixels across"),
        ("red gear 280,200 radius 19".into(), 3, "20 to 120"),
        ("well box 280,200 size 90,90".into(), 3, "a well a disc"),
        ("wind disc 280,200 radius 90".into(), 3, "a wind must be a box"),
        ("red box 280,200 size 20,20 loose".into(), 3, "a loose ball must"),
        ("red disc 280,200 radius 9 loose slide 9,0 every 2".into(), 3, "a loose ball must"),
        ("red disc 280,100 radius 9 turn 360 about 280,300 every 9".into(), 3, "above y = 400"),
        (
            "red disc 280,100 radius 9 turn 360 about 280,200 every 2".into(),
            3,
            "300 pixels a second",
        ),
        ("red disc 280,100 radius 9 turn 9 about 280,200 every 0".into(), 3, "1 to 120 seconds"),
        ("red disc 280,100 radius 9 turn -2147483648 about 280,200 every 9".into(), 3, "1 to 360"),
        ("row 1 U.............".into(), 3, "not a brick letter"),
        (many("red gear 280,200 radius 20", 17), 19, "16 gears"),
        (many("wind box 280,200 size 90,90", 9), 11, "8 wells and winds"),
        (many("red disc 280,200 radius 9 loose", 49), 51, "48 loose balls"),
        (many("red disc 280,200 radius 9 turn 9 about 280,200 every 1", 65), 67, "64 moving"),
    ];
    for (layout, line, cause) in cases {
        let error = LevelSet::parse(&format!("carom levels 2\nlevel\n{layout}\nend")).unwrap_err();
        assert!(error.line() == line && error.to_string().contains(cause), "{layout}: {error}");
    }
    let error =
        LevelSet::parse("carom levels 1\nlevel\nkicker disc 9,9 radius 9\nend").unwrap_err();
    assert!(error.to_string().starts_with("line 3: this needs format 2"));
}

#[test]
fn air_fills_no_cell() {
    let mut level = Level::default();
    level.set_cell(0, 0, Cell::new(Some(Brick::Wind), None));
    assert_eq!(Game::new(&level, Start::standard(Difficulty::Easy, 0)).bricks().count(), 0);
}
