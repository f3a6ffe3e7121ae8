//! Seeded property tests. `CAROM_SCENES=1000000` makes a long run of them, and
//! `CAROM_FIRST_SCENE` starts from another seed.

mod figure;
mod judge;
mod plain;
mod response;
mod scenes;

use std::{env, panic};

use figure::{Figure, figures};
use judge::Judge;
use scenes::{Dice, Scene};

use crate::{Ball, Event, Role, Rules, Scalar, Shape, Solid, Vec2, World, num, vec2};

/// Seeds that have found a fault in a long run.
const FINDERS: [u64; 8] = [5_917, 7_219, 8_393, 11_649, 24_735, 55_333, 109_637, 775_823];

fn for_each_seed(check: impl Fn(u64) + panic::RefUnwindSafe) {
    let count = env::var("CAROM_SCENES").map_or(2_000, |count| count.parse().unwrap());
    let first = env::var("CAROM_FIRST_SCENE").map_or(0, |seed| seed.parse().unwrap());
    let finders = FINDERS.into_iter().filter(|_| first == 0);
    let fails = |&seed: &u64| panic::catch_unwind(|| check(seed)).is_err();
    let failed: Vec<_> = (first..first + count).chain(finders).filter(fails).take(10).collect();
    assert!(failed.is_empty(), "failed on the seeds {failed:?}");
}

/// An event and the state that it left, with tags in place of handles.
type Trace = Vec<(u8, u64, u64, u64)>;

fn record(trace: &mut Trace, world: &World, event: &Event) {
    let (kind, a, b) = match *event {
        Event::Hit(hit) => (0, hit.ball().tag(), hit.other().tag()),
        Event::Enter { ball, sensor } => (1, ball.tag(), sensor.tag()),
        Event::Leave { ball, sensor } => (2, ball.tag(), sensor.tag()),
        Event::Held { body, cause } => (3, body.tag(), cause as u64),
        Event::Touch { ball, other, .. } => (4, ball.tag(), other.tag()),
        Event::Part { ball, other } => (5, ball.tag(), other.tag()),
        Event::Sleep { ball } => (6, ball.tag(), 0),
        Event::Wake { ball } => (7, ball.tag(), 0),
    };
    trace.push((kind, a, b, world.state_hash()));
}

#[test]
fn every_way_to_run_a_scene_agrees_and_the_judge_finds_no_fault() {
    for_each_seed(|seed| {
        let mut scene = Scene::new(seed);
        let (mut fast, mut plain, mut judge) = (scene.build(), scene.build(), Judge::default());
        Dice::new(seed).shuffle(&mut scene.parts);
        let mut shuffled = scene.build();
        for _ in 0..scene.ticks {
            let mut traces: [Trace; 3] = Default::default();
            let mut fork = None;
            let before = fast.clone();
            fast.step_with(|world, event| {
                record(&mut traces[0], world, event);
                scene.meddle(world, Some(event));
                if traces[0].len() as u64 == 1 + seed % 3 {
                    fork = Some(world.clone());
                }
            });
            let mut impacts = 0;
            judge.resume(&plain);
            plain.step_plainly(|world, event| {
                let Some(event) = event else {
                    impacts += 1;
                    return judge.reach_impact(world);
                };
                record(&mut traces[1], world, event);
                judge.witness(world, event);
                if scene.meddle(world, Some(event)) {
                    judge.let_pass(event);
                }
                judge.resume(world);
            });
            judge.end_tick(&plain);
            let held = traces[0].iter().any(|event| event.0 == 3);
            if scene.settings.rules == Rules::Two
                && !scene.meddled
                && !held
                && response::is_passive(&before)
            {
                response::check_energy(&before, &fast, impacts);
            }
            shuffled.step_with(|world, event| {
                record(&mut traces[2], world, event);
                scene.meddle(world, Some(event));
            });
            assert_eq!(traces[0], traces[1], "the plain stepper differs");
            assert_eq!(traces[0], traces[2], "the order of insertion shows");
            assert_eq!(fast.snapshot(), plain.snapshot());
            assert_eq!(fast.state_hash(), shuffled.state_hash());
            if let Some(mut fork) = fork {
                fork.step_with(|world, event| _ = scene.meddle(world, Some(event)));
                assert_eq!(
                    fast.snapshot(),
                    fork.snapshot(),
                    "a clone from within the tick differs"
                );
            }

            shuffled = World::restore(&shuffled.snapshot()).unwrap();
            plain = plain.clone();
            for world in [&mut fast, &mut plain, &mut shuffled] {
                scene.meddle(world, None);
            }
        }
    });
}

#[test]
fn queries_agree_with_the_judge() {
    for_each_seed(|seed| {
        let (scene, dice) = (Scene::new(seed), &mut Dice::new(!seed));
        let mut world = scene.build();
        if dice.one_in(2) {
            world.step();
        }
        let mut all = figures(&world);
        all.retain(|figure| figure.layers.member & 1 != 0);
        let (from, to) = (scene.style.point(dice), scene.style.point(dice));
        let radius = scene.style.radius(dice).max(Scalar::from_bits(1));

        let mut found = world.overlapping(&Shape::Peg { at: from, radius }, 1).unwrap();
        let over = all.iter().filter(|figure| figure.is_overlapped(from, from, radius));
        let mut wanted: Vec<_> = over.map(|figure| figure.body).collect();
        found.sort();
        wanted.sort();
        assert_eq!(found, wanted);

        check_ray(&world, &all, from, to);
        check_sweep(&world, &all, from, to, radius);
    });
}

fn check_ray(world: &World, all: &[Figure], from: Vec2, to: Vec2) {
    let ahead = |figure: &&Figure| {
        figure.role == Role::Blocking && figure.compare(from, from, num!(0)).is_gt()
    };
    let meets = |figure: &Figure, to| figure.compare(from, to, num!(0)).is_le();
    // Where a ray only grazes a curve, rounding decides.
    let grazes = |figure: &Figure, to| {
        !figure.is_plain()
            && [1, -1].iter().any(|&side| {
                let aside = Vec2::new(Scalar::from_bits(64 * side), Scalar::from_bits(-96 * side));
                figure.compare(from + aside, to + aside, num!(0)).is_gt()
            })
    };
    let mut met = all.iter().filter(ahead).filter(|it| meets(it, to) && !grazes(it, to));
    let Some(cast) = world.cast_ray(from, to, 1).unwrap() else {
        return assert!(met.next().is_none(), "the ray leaked");
    };
    let figure = all.iter().find(|figure| figure.body == cast.body()).unwrap();
    let slack = Scalar::from_bits(16);
    assert!(meets(figure, to) || !figure.is_plain(), "the ray never meets {figure:?}");
    assert!(figure.is_overlapped(cast.point(), cast.point(), slack), "{cast:?} is off {figure:?}");
    // What the ray meets by half way, which is exact when it is even, comes no later than that.
    let half = from + (to - from) / 2;
    if half * 2 == from + to && met.any(|it| meets(it, half) && !grazes(it, half)) {
        assert!(cast.fraction() <= num!(0.5), "{cast:?} is not the first");
    }
}

fn check_sweep(world: &World, all: &[Figure], from: Vec2, to: Vec2, radius: Scalar) {
    let step = crate::geometry::Point::velocity(to - from);
    let cast = world.sweep_disc(from, to, radius, 1).unwrap();
    let end = cast.map_or(from + step.to_velocity(), |cast| cast.point());
    for figure in all.iter().filter(|figure| !figure.is_overlapped(from, from, radius)) {
        assert!(
            figure.role != Role::Blocking || !figure.is_overlapped(from, end, radius),
            "{cast:?} is late"
        );
        if cast.is_some_and(|cast| cast.body() == figure.body) {
            assert!(
                figure.is_overlapped(end, end + step.to_position(), radius),
                "{cast:?} is early"
            );
        }
    }
}

#[test]
#[should_panic = "overlaps"]
fn the_judge_notices_a_ball_that_jumps_a_wall() {
    let (mut world, mut judge) = (World::new(), Judge::default());
    world.add_solid(Solid::wall(vec2!(5, -9), vec2!(5, 9))).unwrap();
    world.add_ball(Ball::new(Vec2::ZERO, 1).velocity(vec2!(10, 0))).unwrap();
    judge.resume(&world);
    world.step_with(|world, _| world.let_pass());
    judge.end_tick(&world);
}

/// Steps a ball into a wall, and tells the judge of a hit that the engine did not make.
fn misreport(forge: impl Fn(&mut World, &mut Event)) {
    let (mut world, mut judge) = (World::new(), Judge::default());
    world.add_solid(Solid::wall(vec2!(5, -9), vec2!(5, 9))).unwrap();
    world.add_ball(Ball::new(Vec2::ZERO, 1).velocity(vec2!(10, 1))).unwrap();
    judge.resume(&world);
    world.step_with(|world, &event| {
        let mut event = event;
        judge.reach_impact(world);
        forge(world, &mut event);
        judge.witness(world, &event);
    });
}

#[test]
#[should_panic = "changes the speed"]
fn the_judge_notices_a_wrong_bounce() {
    misreport(|world, _| {
        world.state.bodies.balls[0]
            .motion
            .steer(crate::geometry::Point::new(-11 << 26, 1 << 26), 419_430)
    });
}

#[test]
#[should_panic = "too much friction"]
fn the_judge_notices_friction_from_nowhere() {
    misreport(|world, _| {
        world.state.bodies.balls[0].motion.steer(crate::geometry::Point::new(-10 << 26, 0), 419_430)
    });
}

#[test]
#[should_panic = "no cause"]
fn the_judge_notices_a_hold_with_no_cause() {
    let cause = crate::HoldCause::HitLimit;
    misreport(|world, event| *event = Event::Held { body: world.state.ball_id(0).into(), cause });
}

#[test]
#[should_panic = "overlaps"]
fn the_judge_notices_a_ball_that_sinks_into_a_one_way_wall() {
    let (mut world, mut judge) = (World::new(), Judge::default());
    world.add_solid(Solid::wall(vec2!(5, -9), vec2!(5, 9)).one_way()).unwrap();
    world.add_ball(Ball::new(Vec2::ZERO, 1).velocity(vec2!(10, 0))).unwrap();
    judge.resume(&world);
    world.step_with(|world, _| world.let_pass());
    judge.end_tick(&world);
}
