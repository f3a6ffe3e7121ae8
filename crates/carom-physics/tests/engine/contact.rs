//! Hits, and the places where engines go wrong.

use carom_physics::{Ball, Layers, Shape, vec2};

use super::*;

#[test]
fn a_ball_uses_the_rest_of_its_tick_however_often_it_bounces() {
    let mut world = World::new();
    add_walls(&mut world, &[vec2!(0, -9), vec2!(0, 9), vec2!(4, 9), vec2!(4, -9)]);
    let ball = world.add_ball(Ball::new(vec2!(2, 0), 1).velocity(vec2!(2048, 1))).unwrap();
    assert_eq!(world.step().len(), 1024);
    assert_ball(&world, ball, vec2!(2, 1), vec2!(2048, 1));
}

#[test]
fn a_hit_reports_where_when_and_how_hard() {
    let mut world = World::new();
    let peg = world.add_solid(Solid::peg(vec2!(0, 0), 4)).unwrap();
    let ball = world.add_ball(Ball::new(vec2!(3, 6), 1).velocity(vec2!(0, -8))).unwrap();
    let &[Event::Hit(hit)] = world.step() else { panic!("one hit") };
    assert_eq!((hit.ball(), hit.other(), hit.time()), (ball, peg.into(), num!(0.25)));
    assert_eq!(
        (hit.centre(), hit.normal(), hit.is_resting()),
        (vec2!(3, 4), vec2!(0.6, 0.8), false)
    );
    assert_near(hit.point(), vec2!(2.4, 3.2));
    assert_eq!(format!("{:.9}", hit.speed()), "6.400000000");
}

#[test]
fn abutting_tiles_are_one_surface_even_for_a_fast_point() {
    for radius in [num!(0), num!(0.5)] {
        for (x, speed) in [(-1, 1), (0, 1), (1, 1), (-1, 1000), (0, 1000), (1, 1000), (0, 999)] {
            let mut world = World::new();
            world.add_solid(Solid::rectangle(vec2!(-8, -1), vec2!(0, 0))).unwrap();
            world.add_solid(Solid::rectangle(vec2!(0, -1), vec2!(8, 0))).unwrap();
            let at = Vec2::new(Scalar::from_bits(x * 9) - 1, radius + num!(0.5));
            let velocity = vec2!(2, -1) * speed;
            let ball = world.add_ball(Ball::new(at, radius).velocity(velocity)).unwrap();
            world.step();
            assert_eq!(world.ball(ball).unwrap().velocity, vec2!(2, 1) * speed);
        }
    }
}

#[test]
fn a_point_aimed_at_a_corner_goes_straight_back() {
    let mut world = World::new();
    add_walls(&mut world, &[vec2!(0, 10), vec2!(10, 10), vec2!(10, 0)]);
    let ball = world.add_ball(Ball::new(vec2!(3, 3), 0).velocity(vec2!(8, 8))).unwrap();
    world.step();
    assert_ball(&world, ball, vec2!(9, 9), vec2!(-8, -8));
}

#[test]
fn a_ball_comes_back_out_of_a_needle_at_its_speed() {
    let mut world = World::new();
    add_walls(&mut world, &[vec2!(0, 1), vec2!(400, 0), vec2!(0, -1)]);
    let ball =
        world.add_ball(Ball::new(vec2!(0, 0.2), num!(0.01)).velocity(vec2!(1000, 0))).unwrap();
    let events = run(&mut world, 1);
    let ball = world.ball(ball).unwrap();
    assert!(events.len() > 600 && holds(&events).is_empty() && ball.at.x < num!(0));
    assert!((ball.velocity.length() - 1000).abs() < num!(1e-5));
}

#[test]
fn a_ball_runs_along_a_slanted_corridor_that_it_fits_exactly() {
    let mut world = World::new();
    add_walls(&mut world, &[vec2!(-4, 3), vec2!(296, 403), vec2!(304, 397), vec2!(4, -3)]);
    let ball = world.add_ball(Ball::new(vec2!(0, 0), 5).velocity(vec2!(0.61, 0.8))).unwrap();
    assert_eq!(holds(&run(&mut world, 100)), []);
    assert_ball(&world, ball, vec2!(0.6, 0.8) * num!(100.6), vec2!(0.6, 0.8) * num!(1.006));
}

#[test]
fn a_ball_in_a_corridor_barely_wider_loses_no_distance() {
    let mut world = World::new();
    add_walls(
        &mut world,
        &[vec2!(0, 0), vec2!(99, 0), vec2!(99, 2.00000001), vec2!(0, 2.00000001)],
    );
    let ball = world.add_ball(Ball::new(vec2!(5, 1), 1).velocity(vec2!(7, 0.001))).unwrap();
    assert_eq!(holds(&run(&mut world, 3)), []);
    assert_ball(&world, ball, vec2!(26, 1), vec2!(7, 0));
}

#[test]
fn a_paddle_is_held_in_place_of_a_crushed_ball() {
    let mut world = World::new();
    add_walls(&mut world, &[vec2!(9, -9), vec2!(9, 9)]);
    let paddle = Solid::rectangle(vec2!(-4, -9), vec2!(0, 9)).moving(vec2!(8, 0));
    let paddle = world.add_solid(paddle).unwrap();
    let ball = world.add_ball(Ball::new(vec2!(5, 0), 1).velocity(vec2!(0, 1))).unwrap();
    assert_eq!(holds(&run(&mut world, 5)), [HoldCause::Crush; 5]);
    let Ball { at, velocity, .. } = world.ball(ball).unwrap();
    assert_eq!((at.x.round(), velocity.x), (8, num!(0)));
    world.step();
    assert_ball(&world, ball, Vec2::new(8, at.y + velocity.y), velocity);
    let Solid { shape: Shape::Rectangle { max, .. }, velocity, .. } = world.solid(paddle).unwrap()
    else {
        panic!("a rectangle")
    };
    assert_near(max, vec2!(7, 9));
    assert_eq!(velocity, Some(vec2!(8, 0)));
}

#[test]
fn a_paddle_strikes_a_ball_no_faster_than_its_speed_limit() {
    for (speed, held) in [(2, 0), (8, 1)] {
        let mut world = World::new();
        let paddle = Solid::rectangle(vec2!(-4, -1), vec2!(0, 1)).moving(Vec2::new(speed, 0));
        world.add_solid(paddle).unwrap();
        let ball = world.add_ball(Ball::new(vec2!(1, 0), 1).speed_limit(3)).unwrap();
        let events = world.step();
        assert!(matches!(events[0], Event::Hit(_)));
        assert_eq!((events.len(), holds(events).len()), (1 + held, held));
        assert_ball(&world, ball, vec2!(4, 0), vec2!(3, 0));
    }
}

#[test]
fn a_squeezed_ball_keeps_its_motion_along_the_wall() {
    for speed in [num!(0.5), num!(1), num!(2), num!(50)] {
        let mut world = World::new();
        add_walls(&mut world, &[vec2!(-99, 10), vec2!(99, 10)]);
        let paddle = Solid::rectangle(vec2!(-9, -4), vec2!(9, 6)).moving(Vec2::new(0, speed));
        world.add_solid(paddle).unwrap();
        let ball = Ball::new(vec2!(1, 8), 1).velocity(vec2!(-0.2, 0.3)).speed_limit(2);
        let ball = world.add_ball(ball).unwrap();
        assert!(holds(&run(&mut world, 10)).contains(&HoldCause::Crush));
        let Ball { at, velocity, .. } = world.ball(ball).unwrap();
        assert_near(Vec2::new(at.x, velocity.x), vec2!(-1, -0.2));
    }
}

#[test]
fn a_hard_hit_with_no_bounce_is_not_a_resting_one() {
    let mut world = falling(num!(0.01));
    add_walls(&mut world, &[vec2!(-9, 0), vec2!(9, 0)]);
    world.add_ball(Ball::new(vec2!(0, 2), 1).velocity(vec2!(0, -5)).bounce(0)).unwrap();
    let resting = |event: &Event| matches!(event, Event::Hit(hit) if hit.is_resting());
    assert_eq!(run(&mut world, 3).iter().map(resting).collect::<Vec<_>>(), [false, true, true]);
}

#[test]
fn a_ball_out_of_hits_is_held_and_keeps_its_velocity() {
    let mut world = World::with(Settings::default().hit_limit(2)).unwrap();
    add_walls(&mut world, &[vec2!(0, -9), vec2!(0, 9), vec2!(4, 9), vec2!(4, -9)]);
    let ball = world.add_ball(Ball::new(vec2!(2, 0), 1).velocity(vec2!(64, 0))).unwrap();
    assert_eq!(holds(world.step()), [HoldCause::HitLimit]);
    assert_ball(&world, ball, vec2!(3, 0), vec2!(64, 0));
}

#[test]
fn bodies_are_held_at_the_edge_of_the_world() {
    let mut world = World::new();
    let ball = world.add_ball(Ball::new(vec2!(31_000, 0), 1).velocity(vec2!(4000, 0))).unwrap();
    world.add_solid(Solid::peg(vec2!(0, -31_999), 1).moving(vec2!(0, -2))).unwrap();
    assert_eq!(holds(&run(&mut world, 2)), [HoldCause::WorldEdge; 4]);
    assert_ball(&world, ball, vec2!(32_000, 0), vec2!(4000, 0));
}

#[test]
fn balls_trade_momentum_by_mass_and_bounce() {
    for (bounce, light, heavy) in [
        (num!(1), num!(-2), num!(2)),
        (num!(0.5), num!(-0.5), num!(1.5)),
        (num!(0), num!(1), num!(1)),
    ] {
        let mut world = World::new();
        let a =
            world.add_ball(Ball::new(vec2!(0, 0), 1).velocity(vec2!(4, 0)).bounce(bounce)).unwrap();
        let b = world.add_ball(Ball::new(vec2!(4, 0), 1).mass(3)).unwrap();
        world.step();
        assert_eq!([a, b].map(|id| world.ball(id).unwrap().velocity.x), [light, heavy]);
    }
}

#[test]
fn a_cradle_passes_the_blow_to_its_last_ball() {
    let mut world = World::new();
    let first = world.add_ball(Ball::new(vec2!(-3, 0), 1).velocity(vec2!(2, 0))).unwrap();
    let row: Vec<_> =
        (0..40).map(|i| world.add_ball(Ball::new(Vec2::new(2 * i, 0), 1)).unwrap()).collect();
    world.step();
    assert_ball(&world, first, vec2!(-2, 0), Vec2::ZERO);
    assert_ball(&world, row[38], vec2!(76, 0), Vec2::ZERO);
    assert_ball(&world, row[39], vec2!(79, 0), vec2!(2, 0));
}

#[test]
fn a_row_of_inelastic_balls_does_not_collapse() {
    let mut world = World::new();
    for i in 0..10 {
        let velocity = Vec2::new(if i == 0 { 10 } else { 0 }, 0);
        world.add_ball(Ball::new(Vec2::new(2 * i, 0), 1).velocity(velocity).bounce(0)).unwrap();
    }
    assert_eq!(holds(&run(&mut world, 5)), []);
    assert!(world.balls().all(|(_, ball)| (ball.velocity.x - 1).abs() < num!(0.01)), "{world:?}");
}

#[test]
fn bodies_meet_only_if_each_is_in_the_mask_of_the_other() {
    for (member, mask, hits) in [(1, 2, 1), (1, 4, 0), (4, 2, 0)] {
        let mut world = World::new();
        let wall = Solid::wall(vec2!(3, -9), vec2!(3, 9)).layers(Layers { member: 2, mask: 1 });
        world.add_solid(wall).unwrap();
        world
            .add_ball(
                Ball::new(vec2!(0, 0), 1).velocity(vec2!(5, 0)).layers(Layers { member, mask }),
            )
            .unwrap();
        assert_eq!(world.step().len(), hits);
    }
}

#[test]
fn a_ball_pinned_in_a_corner_costs_few_hits_a_tick() {
    let mut world = World::new();
    add_walls(&mut world, &[vec2!(0, 9), vec2!(9, 0), vec2!(0, -7)]);
    world.add_solid(Solid::rectangle(vec2!(-4, -9), vec2!(0, 9)).moving(vec2!(1, 0))).unwrap();
    world.add_ball(Ball::new(vec2!(3, 0.3), 1).speed_limit(5)).unwrap();
    run(&mut world, 20);
    let events = world.step();
    assert!(events.len() < 400 && holds(events).contains(&HoldCause::Crush), "{}", events.len());
}

#[test]
fn a_heavy_ball_counts_out_the_digits_of_pi() {
    let mut world = World::new();
    add_walls(&mut world, &[vec2!(0, -9), vec2!(0, 9)]);
    world.add_ball(Ball::new(vec2!(11, 0), 1)).unwrap();
    world.add_ball(Ball::new(vec2!(15, 0), 1).velocity(vec2!(-1, 0)).mass(1_000_000)).unwrap();
    assert_eq!(
        run(&mut world, 2_000).iter().filter(|event| matches!(event, Event::Hit(_))).count(),
        3141
    );
}
