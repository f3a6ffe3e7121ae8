//! Each kind of brick.

use carom_breakout::{Brick, Difficulty, Event, Hits, Input, Point, Start};

use crate::rig::{Rig, SECOND, bar, is_break, is_hit};

/// What a bar is after each hit that it survives, and what it then pays.
fn life_of(brick: &str) -> (Vec<Brick>, u64) {
    let mut rig = Rig::new(&bar(brick, 300));
    rig.until(is_break);
    let states = rig.log.iter().filter_map(|(_, event)| match event {
        Event::BrickHit { brick, .. } => Some(*brick),
        _ => None,
    });
    (states.collect(), rig.game.score())
}

#[test]
fn plain_and_grown_bricks_break_at_one_hit() {
    for colour in ["red", "orange", "yellow", "green", "cyan", "blue", "violet", "pink"] {
        assert_eq!(life_of(colour), (vec![], 100));
        assert_eq!(life_of(&format!("grown-{colour}")), (vec![], 100));
    }
}

#[test]
fn strong_bricks_wear_down() {
    let [one, two] = [Hits::One, Hits::Two].map(Brick::Strong);
    assert_eq!(life_of("strong1"), (vec![], 100));
    assert_eq!(life_of("strong2"), (vec![one], 200));
    assert_eq!(life_of("strong3"), (vec![two, one], 300));
}

#[test]
fn a_hidden_brick_shows_at_the_first_of_four_hits() {
    assert_eq!(
        life_of("hidden"),
        ([Hits::Three, Hits::Two, Hits::One].map(Brick::Strong).to_vec(), 400)
    );
}

#[test]
fn healing_bricks_break_under_quick_hits() {
    let [one, two] = [Hits::One, Hits::Two].map(Brick::Healing);
    assert_eq!(life_of("healing1"), (vec![], 200));
    assert_eq!(life_of("healing2"), (vec![one], 400));
    assert_eq!(life_of("healing3"), (vec![two, one], 600));
}

#[test]
fn healing_starts_with_the_level_and_stops_at_three() {
    let mut rig = Rig::new(&bar("healing1", 300));
    rig.hold(Input::default(), 20 * SECOND);
    assert_eq!(rig.log.iter().map(|(tick, _)| *tick).collect::<Vec<_>>(), [4 * SECOND, 8 * SECOND]);
    assert_eq!(rig.bricks(), [Brick::Healing(Hits::Three)]);

    let mut kids = Rig::from(&bar("healing1", 300), Start::standard(Difficulty::Kids, 1));
    kids.hold(Input::default(), 30 * SECOND);
    assert_eq!(
        kids.log.iter().map(|(tick, _)| *tick).collect::<Vec<_>>(),
        [16 * SECOND, 20 * SECOND]
    );
}

#[test]
fn a_hit_restarts_the_wait_to_heal() {
    let mut rig = Rig::new(&bar("healing2", 100));
    rig.until(is_hit);
    let hit_at = rig.game.tick();
    rig.until_by(|_| Input::at(0), |event| matches!(event, Event::BrickHealed { .. }));
    assert_eq!(
        (rig.game.tick() - hit_at, rig.bricks()),
        (4 * SECOND, vec![Brick::Healing(Hits::Two)])
    );
}

#[test]
fn obstacles_survive_hits_and_are_not_needed() {
    for brick in ["steel", "stone", "chaos", "bumper"] {
        let mut rig = Rig::new(&bar(brick, 300));
        rig.play(10 * SECOND);
        assert!(rig.count(is_hit) >= 4, "{brick}");
        assert_eq!((rig.bricks().len(), rig.game.bricks_left(), rig.game.score()), (1, 1, 0));
    }
}

#[test]
fn stone_mirrors_the_ball_and_chaos_stone_scatters_it() {
    let sideways = |brick, seed| {
        let mut rig = Rig::from(&bar(brick, 300), Start::standard(Difficulty::Medium, seed));
        rig.until(is_hit);
        (rig.game.balls().next().unwrap().velocity.x.abs() * 100).round()
    };
    let spread =
        |brick| (0..8).map(|seed| sideways(brick, seed)).collect::<std::collections::BTreeSet<_>>();
    assert_eq!(spread("stone").len(), 1);
    assert!(spread("chaos").len() >= 6);
}

#[test]
fn a_bumper_kicks_the_ball_until_its_next_bounce() {
    let mut rig = Rig::new(&bar("bumper", 300));
    rig.until(is_hit);
    assert_eq!(rig.speed(), 360);
    rig.until(crate::rig::is_paddle_hit);
    assert_eq!(rig.speed(), 270);
}

#[test]
fn a_bomb_takes_its_eight_neighbours_after_a_fuse_and_chains() {
    // The bar sets off the lowest bomb, which sets off the one above it.
    let layout = "row 14 ....ddddd.....\nrow 15 ....dcz#d.....\nrow 16 ....dv*Ed.....\n\
                  row 17 ....d@*Od.....\nbomb box 280,352 size 560,4";
    let mut rig = Rig::new(layout);
    rig.until(is_break);
    let start = rig.game.tick();
    rig.until(|event| matches!(event, Event::Explosion { .. }));
    assert_eq!(rig.game.tick() - start, 18);
    rig.hold(Input::default(), 36);
    assert_eq!(rig.count(|event| matches!(event, Event::Explosion { .. })), 3);
    let obstacles: Vec<_> = rig.bricks().into_iter().filter(|brick| !brick.is_needed()).collect();
    assert_eq!(obstacles, [Brick::Stone, Brick::Steel, Brick::Chaos, Brick::Bumper]);
    // Row 14 stands, and so do the ends of rows 15 and 16.
    assert_eq!(rig.game.bricks_left(), 1 + 5 + 4);
}

#[test]
fn a_seed_fills_the_empty_cells_around_it() {
    // A blast breaks the seed, far from the ball. A brick that grows takes its cell's bonus.
    let layout =
        "row 17 ..E........... ...l..........\nrow 18 ..!...........\nbomb box 280,372 size 560,4";
    let mut rig = Rig::from(layout, Start::standard(Difficulty::Hard, 1));
    rig.until(|event| matches!(event, Event::BrickGrew { .. }));
    let grown: Vec<_> =
        rig.game.bricks().filter(|brick| matches!(brick.piece.brick, Brick::Grown(_))).collect();
    let places = [(60, 330), (140, 330), (60, 350), (140, 350), (60, 370), (100, 370), (140, 370)];
    assert_eq!(
        grown.iter().map(|brick| brick.centre()).collect::<Vec<_>>(),
        places.map(|(x, y)| Point::new(x, y))
    );
    assert_eq!(grown[1].piece.bonus, Some(carom_breakout::Bonus::ExtraLife));
    assert_eq!((rig.game.bricks_left(), rig.game.score()), (8, 2 * 260));
    assert!(
        matches!(rig.until(is_break), Event::BrickBroken { points: 100, .. }),
        "grown bricks pay unscaled"
    );
}

#[test]
fn nothing_grows_over_the_ball() {
    let mut rig = Rig::new("row 17 !!!!!!!!!!!!!!");
    rig.until(is_break);
    let ball = rig.game.balls().next().unwrap().at;
    let below = rig.game.bricks().filter(|brick| brick.centre().y == 350);
    assert!(below.map(|brick| brick.centre().x).all(|x| (ball.x - x).abs() > 20.into()));
    assert!(rig.count(|event| matches!(event, Event::BrickGrew { .. })) >= 4);
}

#[test]
fn movers_keep_their_timetable() {
    let mut rig = Rig::new(
        "steel box 100,50 size 20,10 angle 30 slide 200,40 every 4\n\
         red disc 330,200 radius 5 clockwise 280,200 every 4\n\
         red line 320,200 to 340,200 anticlockwise 280,200 every 4",
    );
    let mut after = |ticks| {
        rig.hold(Input::default(), ticks);
        rig.game
            .bricks()
            .skip(2)
            .map(|brick| (brick.centre().x, brick.centre().y))
            .collect::<Vec<_>>()
    };
    assert_eq!(after(SECOND), [(200, 70), (280, 250), (280, 150)]);
    assert_eq!(after(SECOND), [(300, 90), (230, 200), (230, 200)]);
    assert_eq!(after(98 * SECOND), [(100, 50), (330, 200), (330, 200)]);
}
