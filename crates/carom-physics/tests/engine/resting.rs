//! Gravity, friction and drag, and balls that come to rest.

use carom_physics::{Ball, vec2};

use super::*;

/// Runs until the ball has settled, and then checks that it does not move by one bit.
#[track_caller]
fn assert_settles(world: &mut World, id: BallId, ticks: u32) -> Vec2 {
    assert_eq!(holds(&run(world, ticks)), []);
    let at = world.ball(id).unwrap().at;
    for _ in 0..50 {
        assert!(world.step().len() <= 4);
        let ball = world.ball(id).unwrap();
        assert_eq!((ball.at, ball.velocity), (at, Vec2::ZERO));
    }
    at
}

fn energy(world: &World) -> Scalar {
    let gravity = world.settings().gravity;
    world
        .balls()
        .map(|(_, ball)| ball.mass * (ball.velocity.dot(ball.velocity) / 2 - gravity.dot(ball.at)))
        .sum()
}

#[test]
fn free_fall_is_the_exact_parabola() {
    let mut world = falling(num!(0.25));
    let ball = world.add_ball(Ball::new(vec2!(0, 0), 1).velocity(vec2!(1, 2))).unwrap();
    run(&mut world, 20);
    let ball = world.ball(ball).unwrap();
    assert_eq!((ball.at, ball.velocity), (vec2!(20, -10), vec2!(1, -3)));
}

#[test]
fn elastic_balls_keep_their_energy_under_gravity() {
    let mut world = falling(num!(0.01));
    add_walls(&mut world, &[vec2!(-9, 99), vec2!(-9, 2), vec2!(0, 0), vec2!(9, 0), vec2!(9, 99)]);
    for i in 0..4 {
        world.add_ball(Ball::new(Vec2::new(3 * i - 5, 9 + i), 1).mass(i + 1)).unwrap();
    }
    let before = energy(&world);
    run(&mut world, 20_000);
    assert!((energy(&world) / before - 1).abs() < num!(1e-4), "{} from {before}", energy(&world));
}

#[test]
fn a_ball_comes_to_rest_on_a_floor() {
    for bounce in [num!(0), num!(0.5), num!(0.95)] {
        let mut world = falling(num!(0.01));
        add_walls(&mut world, &[vec2!(-9, 0), vec2!(9, 0)]);
        let ball = world.add_ball(Ball::new(vec2!(0, 5), 1).bounce(bounce)).unwrap();
        assert_near(assert_settles(&mut world, ball, 1_500), vec2!(0, 1));
    }
}

#[test]
fn a_ball_comes_to_rest_in_any_v() {
    let sides = [num!(0.5), num!(2), num!(10), num!(40), num!(300)];
    for (left, right) in sides.into_iter().flat_map(|left| sides.map(|right| (left, right))) {
        for bounce in [num!(0), num!(0.6)] {
            let mut world = falling(num!(0.05));
            add_walls(&mut world, &[Vec2::new(-left, 20), vec2!(0, 0), Vec2::new(right, 20)]);
            let ball = Ball::new(vec2!(0.05, 15), num!(0.2)).bounce(bounce).drag(num!(0.002));
            let ball = world.add_ball(ball).unwrap();
            let at = assert_settles(&mut world, ball, 6_000);
            for side in [Vec2::new(-left, 20), Vec2::new(right, 20)] {
                assert!(
                    (side.normalized().cross(at).abs() - num!(0.2)).abs() < num!(1e-4),
                    "{left} {right}"
                );
            }
        }
    }
}

#[test]
fn a_ball_comes_to_rest_between_two_pegs() {
    let mut world = falling(num!(0.01));
    for at in [vec2!(-3, 0), vec2!(3, 0)] {
        world.add_solid(Solid::peg(at, 3)).unwrap();
    }
    let ball = world.add_ball(Ball::new(vec2!(0.7, 7), 2).bounce(num!(0.3))).unwrap();
    assert_near(assert_settles(&mut world, ball, 1_000), vec2!(0, 4));
}

#[test]
fn a_ball_slides_down_a_slope_as_friction_allows() {
    // On this slope gravity pulls 0.03 along and 0.04 into it.
    for (friction, pull) in [(num!(0), num!(0.03)), (num!(0.5), num!(0.01)), (num!(0.8), num!(0))] {
        for bounce in [0, 1] {
            let (mut world, down) = (falling(num!(0.05)), vec2!(0.8, -0.6));
            add_walls(&mut world, &[vec2!(-4, 3), vec2!(400, -300)]);
            let ball = world
                .add_ball(Ball::new(vec2!(3, 4), 5).bounce(bounce).friction(friction))
                .unwrap();
            for tick in 1..=60 {
                world.step();
                let ball = world.ball(ball).unwrap();
                assert!(
                    (ball.at - vec2!(3, 4) - down * pull * tick * tick / 2).length() < num!(1e-3)
                );
                assert_near(ball.velocity, down * pull * tick);
            }
        }
    }
}

#[test]
fn friction_stops_a_sliding_ball_in_the_right_distance() {
    let mut world = falling(num!(0.1));
    world.add_solid(Solid::wall(vec2!(-9, 0), vec2!(99, 0)).friction(num!(0.25))).unwrap();
    let ball = world.add_ball(Ball::new(vec2!(0, 1), 1).velocity(vec2!(1, 0))).unwrap();
    assert_near(assert_settles(&mut world, ball, 45), vec2!(20, 1));
}

#[test]
fn a_ball_rides_a_lift() {
    for velocity in [vec2!(0, 0.25), vec2!(0, -0.25), vec2!(0.125, 0.25)] {
        let mut world = falling(num!(0.01));
        world.add_solid(Solid::rectangle(vec2!(-50, -1), vec2!(50, 0)).moving(velocity)).unwrap();
        let ball = Ball::new(vec2!(0, 2), 1).bounce(num!(0.4)).friction(1);
        let ball = world.add_ball(ball).unwrap();
        assert_eq!(holds(&run(&mut world, 200)), []);
        let start = world.ball(ball).unwrap().at;
        for tick in 1..50 {
            world.step();
            let ball = world.ball(ball).unwrap();
            assert_eq!((ball.at, ball.velocity), (start + velocity * tick, velocity));
        }
    }
}

#[test]
fn a_sliding_ball_that_meets_a_wall_does_not_hop() {
    let mut world = falling(num!(0.1));
    add_walls(&mut world, &[vec2!(0, 9), vec2!(0, 0), vec2!(9, 0), vec2!(9, 9)]);
    let ball = world.add_ball(Ball::new(vec2!(4, 1), 1).velocity(vec2!(0.37, 0))).unwrap();
    for _ in 0..200 {
        world.step();
        let ball = world.ball(ball).unwrap();
        assert_eq!((ball.at.y, ball.velocity.y), (num!(1), num!(0)));
        assert!((ball.velocity.x.abs() - num!(0.37)).abs() < num!(1e-7));
    }
}

#[test]
fn drag_brings_a_ball_to_a_full_stop() {
    let mut world = World::new();
    let ball =
        world.add_ball(Ball::new(vec2!(0, 0), 1).velocity(vec2!(-1, 0)).drag(num!(0.25))).unwrap();
    assert_near(assert_settles(&mut world, ball, 80), vec2!(-3, 0));
}

#[test]
fn a_pile_of_inelastic_balls_packs_and_stays_within_the_hit_limit() {
    let mut world = falling(num!(0.01));
    add_walls(&mut world, &[vec2!(0, 99), vec2!(0, 0), vec2!(13, 0), vec2!(13, 99)]);
    for i in 0..36 {
        let at = Vec2::new(
            Scalar::ratio(110 + i % 6 * 210 + i / 6 * 7, 100),
            Scalar::ratio(12 + i / 6 * 25, 10),
        );
        world.add_ball(Ball::new(at, 1).bounce(0)).unwrap();
    }
    assert_eq!(holds(&run(&mut world, 400)), []);
    let before: Vec<_> = world.balls().collect();
    assert_eq!(holds(&run(&mut world, 20)), []);
    let shiver =
        before.iter().map(|&(id, ball)| (world.ball(id).unwrap().at - ball.at).length()).max();
    assert!(before.iter().all(|(_, ball)| ball.at.y < num!(11.5)));
    assert!(shiver < Some(num!(0.02)), "{shiver:?}");
}

#[test]
fn balls_wedged_from_wall_to_wall_never_burst() {
    for (across, bounce) in [(2, num!(0)), (2, num!(1)), (6, num!(0)), (6, num!(0.5))] {
        let mut world = falling(num!(0.01));
        let width = 2 * across;
        add_walls(
            &mut world,
            &[vec2!(0, 99), vec2!(0, 0), Vec2::new(width, 0), Vec2::new(width, 99)],
        );
        for i in 0..3 * across {
            let ball =
                Ball::new(Vec2::new(1 + i % across * 2, 2 + i / across * 3), 1).bounce(bounce);
            world.add_ball(ball.velocity(Vec2::new(i % 3 - 1, 0) / 10)).unwrap();
        }
        let before = energy(&world);
        for _ in 0..150 {
            assert!(!holds(world.step()).contains(&HoldCause::HitLimit));
            assert!(energy(&world) < before * num!(1.01), "{} from {before}", energy(&world));
        }
    }
}

#[test]
fn a_ball_stuck_between_a_wall_and_another_gathers_no_speed() {
    let mut world = falling(num!(0.01));
    add_walls(&mut world, &[vec2!(0, 9), vec2!(0, 0), vec2!(3.9999999, 0), vec2!(3.9999999, 9)]);
    world.add_ball(Ball::new(vec2!(1, 1), 1)).unwrap();
    let stuck = world.add_ball(Ball::new(vec2!(2.9999999, 1.1), 1).bounce(num!(0.5))).unwrap();
    assert!(holds(&run(&mut world, 100)).contains(&HoldCause::Jam));
    assert!(world.ball(stuck).unwrap().velocity.length() < num!(0.02));
}

#[test]
fn the_hits_of_a_settled_pile_are_resting_and_a_drop_onto_it_is_not() {
    let mut world = falling(num!(0.01));
    add_walls(&mut world, &[vec2!(0, 99), vec2!(0, 0), vec2!(11, 0), vec2!(11, 99)]);
    let ball = |at| Ball::new(at, 1).bounce(num!(0.3)).friction(num!(0.3));
    for n in 0..32 {
        let at = Vec2::new(num!(2.3) * (n % 4) + num!(0.3) * (n / 4 % 3), num!(2.2) * (n / 4));
        world.add_ball(ball(at + vec2!(1.2, 1.1))).unwrap();
    }
    run(&mut world, 300);
    let loud = |events: Vec<Event>| {
        events.iter().filter(|event| matches!(event, Event::Hit(hit) if !hit.is_resting())).count()
    };
    assert_eq!(loud(run(&mut world, 50)), 0);
    world.add_ball(ball(vec2!(5, 25))).unwrap();
    assert!(loud(run(&mut world, 60)) > 0);
}
