//! Seeded property tests. `CAROM_SCENES=1000000` makes a long run of them.

mod judge;
mod plain;
mod scenes;

use std::{env, panic};

use judge::{Figure, Judge, figures};
use scenes::{Dice, Scene};

use crate::{Ball, Event, Role, Scalar, Shape, Solid, Vec2, World, num, vec2};

const TICKS: usize = 4;

fn for_each_seed(check: impl Fn(u64) + panic::RefUnwindSafe) {
    let count = env::var("CAROM_SCENES").map_or(2_000, |count| count.parse().unwrap());
    for seed in 0..count {
        assert!(panic::catch_unwind(|| check(seed)).is_ok(), "failed on seed {seed}");
    }
}

/// An event and the state that it left, with tags in place of handles.
type Trace = Vec<(u8, u64, u64, u64)>;

fn record(trace: &mut Trace, world: &World, event: &Event) {
    let (kind, a, b) = match *event {
        Event::Hit(hit) => (0, hit.ball().tag(), hit.other().tag()),
        Event::Enter { ball, sensor } => (1, ball.tag(), sensor.tag()),
        Event::Leave { ball, sensor } => (2, ball.tag(), sensor.tag()),
        Event::Held { body, cause } => (3, body.tag(), cause as u64),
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
        for _ in 0..TICKS {
            let mut traces: [Trace; 3] = Default::default();
            let mut fork = None;
            judge.resume(&fast);
            fast.step_with(|world, event| {
                record(&mut traces[0], world, event);
                judge.witness(world, event);
                if scene.meddle(world, Some(event)) {
                    judge.let_pass(event);
                }
                judge.resume(world);
                if traces[0].len() as u64 == 1 + seed % 3 {
                    fork = Some(world.clone());
                }
            });
            judge.end_tick(&fast);
            plain.step_plainly(|world, event| {
                record(&mut traces[1], world, event);
                scene.meddle(world, Some(event));
            });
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
    let mut met =
        all.iter().filter(ahead).filter(|figure| figure.compare(from, to, num!(0)).is_le());
    let Some(cast) = world.cast_ray(from, to, 1).unwrap() else {
        return assert!(met.next().is_none(), "the ray leaked");
    };
    let figure = all.iter().find(|figure| figure.body == cast.body()).unwrap();
    assert!(figure.compare(from, to, num!(0)).is_le(), "the ray never meets {figure:?}");
    let slack = Scalar::from_bits(16);
    assert!(figure.is_overlapped(cast.point(), cast.point(), slack), "{cast:?} is off {figure:?}");
    // What the ray meets by half way, which is exact when it is even, comes no later than that.
    let half = from + (to - from) / 2;
    if half * 2 == from + to && met.any(|figure| figure.compare(from, half, num!(0)).is_le()) {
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
