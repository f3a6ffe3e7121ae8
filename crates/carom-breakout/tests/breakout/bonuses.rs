//! Each bonus, caught in play.

use std::collections::BTreeSet;

use carom_breakout::{Bonus, Brick, Difficulty, Event, Game, Input, Nature, Start};

use crate::rig::{Rig, SECOND, bar, carriers, dodging, greedy, is_break, is_hit, is_paddle_hit};

fn caught(rig: &Rig) -> Vec<Bonus> {
    let bonuses = rig.log.iter().filter_map(|(_, event)| match event {
        Event::Caught { bonus, .. } => Some(*bonus),
        _ => None,
    });
    bonuses.collect()
}

#[test]
fn points_items_pay_their_face_value_scaled_by_difficulty() {
    for points in [200, 500, 1_000, 2_000, 5_000, 10_000] {
        assert_eq!(Rig::having(&[&points.to_string()], "").game.score(), 100 + points);
    }
    let scores = Difficulty::ALL.iter().map(|&difficulty| {
        Rig::from(&carriers(&["1000"], ""), Start::standard(difficulty, 1)).caught(1).game.score()
    });
    assert_eq!(Vec::from_iter(scores), [550, 550, 880, 1100, 1430]);
}

#[test]
fn timed_effects_last_their_time() {
    for (word, seconds) in [
        ("gold-shower", 20),
        ("sticky", 20),
        ("energy-ball", 5),
        ("floor", 10),
        ("gun", 5),
        ("slow", 20),
        ("explosive-ball", 10),
        ("good-magnet", 20),
        ("freeze", 1),
        ("fast", 20),
        ("darkness", 20),
        ("chaos", 10),
        ("phantom", 20),
        ("bad-magnet", 20),
        ("weak-ball", 10),
    ] {
        let mut rig = Rig::having(&[word], "");
        rig.play(seconds * SECOND - 1);
        assert_eq!(rig.game.effects().collect::<Vec<_>>(), [(caught(&rig)[0], 1)], "{word}");
        rig.play(1);
        assert_eq!(rig.game.effects().count(), 0, "{word}");
    }
}

#[test]
fn a_second_catch_adds_time_but_restarts_a_freeze() {
    assert!(Rig::having(&["gun", "gun"], "").ticks_left(Bonus::Gun) > 9 * SECOND);
    assert_eq!(Rig::having(&["freeze", "freeze"], "").ticks_left(Bonus::Freeze), SECOND);
}

#[test]
fn rivals_end_each_other() {
    for pair in [
        ["slow", "fast"],
        ["fast", "slow"],
        ["good-magnet", "bad-magnet"],
        ["bad-magnet", "good-magnet"],
        ["energy-ball", "explosive-ball"],
        ["explosive-ball", "weak-ball"],
        ["weak-ball", "energy-ball"],
    ] {
        let rig = Rig::having(&pair, "");
        assert_eq!(
            rig.game.effects().map(|effect| effect.0).collect::<Vec<_>>(),
            [caught(&rig)[1]]
        );
    }
}

#[test]
fn gold_shower_fills_bare_bricks() {
    let mut rig = Rig::having(
        &["gold-shower"],
        &format!("{}\n{} bonus gun", bar("red", 100), bar("red", 90)),
    );
    rig.until(is_break);
    rig.until(is_break);
    assert_eq!(
        rig.game.items().map(|item| item.bonus).collect::<Vec<_>>(),
        [Bonus::Points1000, Bonus::Gun]
    );
}

#[test]
fn widen_and_narrow_resize_the_paddle_within_limits() {
    let width = |bonuses: &[&str]| {
        let mut rig = Rig::having(bonuses, "");
        rig.play(10);
        rig.game.paddle().width
    };
    assert_eq!([width(&["widen"]), width(&["widen"; 7])], [72, 144]);
    assert_eq!([width(&["narrow"]), width(&["narrow"; 3])], [36, 36]);
}

#[test]
fn extra_life_adds_one_up_to_the_limit() {
    assert_eq!(Rig::having(&["extra-life"], "").game.lives(), 6);
    assert_eq!(Rig::having(&["extra-life"; 4], "").game.lives(), 7);
}

#[test]
fn sticky_holds_a_ball_until_fire_or_the_end_of_its_time() {
    for (fire, ticks) in [(true, 1), (false, 20 * SECOND)] {
        let mut rig = Rig::having(&["sticky"], "");
        rig.until_by(|game| greedy(game).firing(false), is_paddle_hit);
        rig.hold(Input::at(100), SECOND);
        let ball = rig.game.balls().next().unwrap();
        assert!(ball.stuck && (ball.at.x - 100).abs() <= 27.into());
        let launches = |rig: &Rig| rig.count(|event| matches!(event, Event::Launched { .. }));
        assert_eq!(launches(&rig), 1);
        rig.hold(Input::at(100).firing(fire), ticks);
        assert_eq!(launches(&rig), 2);
    }
}

#[test]
fn an_energy_ball_cuts_through_all_but_steel() {
    let bars = [
        ("strong3", 200),
        ("stone", 190),
        ("chaos", 180),
        ("hidden", 170),
        ("steel", 160),
        ("red", 150),
    ];
    let mut rig = Rig::having(&["energy-ball"], &bars.map(|(brick, y)| bar(brick, y)).join("\n"));
    assert!(matches!(rig.until(is_hit), Event::BrickHit { brick: Brick::Steel, .. }));
    assert_eq!((rig.bricks().len(), rig.game.score()), (2, 100 + 300 + 1000 + 1000 + 400));
    assert_eq!(rig.count(is_paddle_hit), 1, "it went through them in one flight");
}

#[test]
fn an_extra_ball_leaves_the_paddle_and_losing_one_costs_no_life() {
    let mut rig = Rig::having(&["extra-ball"], "");
    let new = rig.game.balls().nth(1).unwrap();
    assert!(new.at.y == 414.into() && new.velocity.y < 0.into() && !new.stuck);
    rig.until_by(dodging, |event| matches!(event, Event::BallLost { .. }));
    assert_eq!((rig.game.balls().count(), rig.game.lives()), (1, 5));
}

#[test]
fn the_floor_saves_the_ball_while_it_lasts() {
    let mut rig = Rig::having(&["floor"], "");
    let start = rig.game.tick();
    rig.until_by(dodging, |event| matches!(event, Event::WallHit { at, .. } if at.y > 455.into()));
    assert!(rig.game.has_floor());
    rig.until_by(dodging, |event| *event == Event::LifeLost);
    assert!(rig.game.tick() - start > 10 * SECOND && !rig.game.has_floor());
}

#[test]
fn the_gun_shoots_while_fire_is_held() {
    let mut rig = Rig::having(&["gun"], "row 18 cc............");
    rig.hold(Input::at(40), 5);
    assert_eq!(rig.game.shots().count(), 0);
    rig.hold(Input::at(40).firing(true), 37);
    assert_eq!(rig.game.shots().count() + rig.count(is_hit) / 2, 3, "one shot in 150 ms");
    rig.hold(Input::at(40), 60);
    assert_eq!(rig.bricks(), [], "each shot on the seam hit both bricks");
    assert_eq!((rig.count(is_hit), rig.game.shots().count()), (4, 0));
}

#[test]
fn slow_and_fast_pin_the_speed() {
    for (bonuses, speed) in [(["gun"], 283), (["slow"], 270), (["fast"], 430)] {
        let mut rig = Rig::having(&bonuses, "");
        rig.play(15 * SECOND);
        assert_eq!(rig.speed(), speed);
    }
}

#[test]
fn the_joker_doubles_good_items_and_clears_the_rest() {
    // A blast breaks the whole row at once, and the joker is the first to fall.
    let layout = "row 18 ddddd......... +2-?&.........\nbomb box 280,372 size 560,4 bonus joker";
    let rig = Rig::new(layout).caught(1);
    let twice = [Bonus::Widen, Bonus::Points1000, Bonus::ExtraTime].map(|bonus| [bonus; 2]);
    assert_eq!(caught(&rig), [&[Bonus::Joker], twice.as_flattened()].concat());
    assert_eq!((rig.game.items().count(), rig.game.score()), (0, 700 + 2000));
}

#[test]
fn an_explosive_ball_makes_any_brick_a_bomb() {
    let mut rig = Rig::having(&["explosive-ball"], "row 4 cccccccccccccc\nrow 5 cccccccccccccc");
    rig.until(|event| matches!(event, Event::Explosion { .. }));
    assert_eq!(rig.bricks().len(), 28 - 6);
}

#[test]
fn magnets_draw_their_own_kind() {
    for (magnet, drawn) in [("good-magnet", Bonus::Widen), ("bad-magnet", Bonus::Narrow)] {
        let layout = format!("row 5 ddd........... +-&...........\n{}", bar("bomb", 104));
        let mut rig = Rig::having(&[magnet], &layout);
        rig.until(|event| matches!(event, Event::Explosion { .. }));
        rig.hold(Input::at(500), 60);
        let moved =
            rig.game.items().zip([20, 60, 100]).filter(|(item, x)| item.at.x != (*x).into());
        let moved: Vec<_> = moved.map(|(item, x)| (item.bonus, (item.at.x - x).round())).collect();
        assert_eq!(moved, [(drawn, 51)]);
    }
}

#[test]
fn extra_time_lengthens_only_what_is_running() {
    let with = Rig::having(&["gun", "floor", "extra-time"], "");
    let without = Rig::having(&["gun", "floor", "200"], "");
    let longer: Vec<_> =
        without.game.effects().map(|(bonus, ticks)| (bonus, ticks + 7 * SECOND)).collect();
    assert_eq!((with.game.effects().collect::<Vec<_>>(), longer.len()), (longer, 2));
}

fn mysteries(difficulty: Difficulty) -> BTreeSet<Bonus> {
    let draw = |seed| {
        caught(&Rig::from(&carriers(&["mystery"], ""), Start::standard(difficulty, seed)).caught(1))
    };
    (0..300).filter_map(|seed| draw(seed).get(1).copied()).collect()
}

#[test]
fn a_mystery_is_any_other_bonus_but_the_joker() {
    let others =
        Bonus::ALL.iter().copied().filter(|bonus| !matches!(bonus, Bonus::Mystery | Bonus::Joker));
    assert_eq!(mysteries(Difficulty::Medium), others.collect());
}

#[test]
fn cancel_ends_every_effect() {
    let mut rig = Rig::having(&["floor", "darkness", "widen", "cancel"], "");
    rig.play(1);
    assert_eq!(
        (rig.game.effects().count(), rig.game.has_floor(), rig.game.paddle().width),
        (0, false, 72)
    );
}

#[test]
fn freeze_holds_the_paddle_for_a_second() {
    let mut rig = Rig::having(&["freeze"], "");
    let x = rig.game.paddle().x;
    rig.hold(Input::at(50), SECOND - 1);
    assert_eq!(rig.game.paddle().x, x);
    rig.hold(Input::at(50), 1);
    assert_eq!(rig.game.paddle().x, 50.into());
}

#[test]
fn darkness_is_shown_and_changes_nothing_else() {
    let [dark, light] = ["darkness", "200"].map(|bonus| {
        let mut rig = Rig::having(&[bonus], "");
        rig.play(5 * SECOND);
        rig.game
    });
    assert!(dark.is_active(Bonus::Darkness) && !light.is_active(Bonus::Darkness));
    assert!(dark.balls().eq(light.balls()));
}

#[test]
fn chaos_scatters_bounces_off_walls() {
    let mirrors = |bonus| {
        let mut rig = Rig::having(&[bonus], "");
        let across = |rig: &Rig| (rig.game.balls().next().unwrap().velocity.x.abs() * 10).round();
        let before = across(&rig);
        rig.until(|event| matches!(event, Event::WallHit { .. }));
        across(&rig) == before
    };
    assert!(mirrors("200") && !mirrors("chaos"));
}

#[test]
fn a_phantom_paddle_misses_balls_and_items_while_it_rests() {
    let mut rig = Rig::having(&["phantom"], &format!("{} bonus extra-life", bar("red", 100)));
    rig.hold(Input::at(100), 24);
    assert!(rig.game.paddle().solid);
    rig.hold(Input::at(100), 1);
    assert!(!rig.game.paddle().solid);
    rig.hold(Input::at(101), 1);
    assert!(rig.game.paddle().solid);

    // It waits under the item, and moves only for the ball.
    let waiting = |game: &Game| {
        if game.balls().any(|ball| ball.at.y > 400.into()) { greedy(game) } else { Input::at(280) }
    };
    rig.until(is_break);
    while rig.game.items().count() > 0 {
        rig.step(waiting(&rig.game));
    }
    assert_eq!((caught(&rig), rig.game.lives()), (vec![Bonus::Phantom], 5));

    let mut rig = Rig::having(&["phantom"], "");
    let mut preview = Rig::having(&["phantom"], "");
    let Event::PaddleHit { at, .. } = preview.until(is_paddle_hit) else { unreachable!() };
    rig.hold(Input::at(at.x.round() as i32), preview.game.tick() - rig.game.tick() + SECOND);
    assert_eq!(rig.game.lives(), 4);
}

#[test]
fn a_weak_ball_wastes_four_hits_in_ten() {
    let bars: Vec<_> = (0..20).map(|row| bar("red", 340 - 5 * row)).collect();
    let (mut wasted, mut hits) = (0, 0);
    for seed in 0..40 {
        let start = Start::standard(Difficulty::Medium, seed);
        let mut rig = Rig::from(&carriers(&["weak-ball"], &bars.join("\n")), start).caught(1);
        rig.log.clear();
        rig.play(9 * SECOND);
        wasted += rig.count(is_hit);
        hits += rig.count(is_hit) + rig.count(is_break);
    }
    assert!((34..=46).contains(&(100 * wasted / hits)), "{wasted} of {hits}");
}

#[test]
fn kids_get_long_effects_and_nothing_bad() {
    let start = Start::standard(Difficulty::Kids, 1);
    let rig = Rig::from(&carriers(&["narrow", "cancel", "gun"], ""), start).caught(1);
    assert_eq!((caught(&rig), rig.ticks_left(Bonus::Gun)), (vec![Bonus::Gun], 20 * SECOND));
    let is_kind = |bonus: &Bonus| bonus.nature() != Nature::Bad && *bonus != Bonus::Cancel;
    assert!(mysteries(Difficulty::Kids).iter().all(is_kind));
}
