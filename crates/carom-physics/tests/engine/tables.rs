//! Rules 2: curves, solids that turn, and what is asked of them.

use carom_physics::{Ball, Error, Pivot, Shape, vec2};

use super::*;

#[test]
fn a_ball_rides_round_a_ring_at_any_pace_without_losing_speed() {
    for (speed, bounce) in
        [(num!(0.05), 0), (num!(0.5), 0), (num!(3), 0), (num!(50), 0), (num!(3), 1)]
    {
        let mut world = second(Settings::default());
        world.add_solid(Solid::ring(Vec2::ZERO, 10)).unwrap();
        let ball = Ball::new(vec2!(0, -9), 1).velocity(Vec2::new(speed, 0)).bounce(bounce);
        let id = world.add_ball(ball).unwrap();
        let lap = (Scalar::TAU * 9 / speed).ceil() as u32;
        let events = run(&mut world, lap);
        let ball = world.ball(id).unwrap();
        assert!((ball.velocity.length() / speed - 1).abs() < num!(0.001), "{speed}: {ball:?}");
        assert!(ball.at.length() > num!(8.9) && holds(&events).is_empty(), "{speed}: {ball:?}");
    }
}

#[test]
fn a_ball_passes_between_walls_and_tangent_arcs_with_no_bump() {
    for speed in [num!(0.3), num!(1), num!(2.7), num!(5), num!(40)] {
        let mut world = second(Settings::default());
        for side in [-1, 1] {
            world.add_solid(Solid::wall(vec2!(-20, 10) * side, vec2!(20, 10) * side)).unwrap();
            world.add_solid(Solid::arc(vec2!(20, 0) * side, 10, -90 * side, 90 * side)).unwrap();
        }
        let ball = Ball::new(vec2!(0, -9), 1).velocity(Vec2::new(speed, 0)).bounce(0);
        let id = world.add_ball(ball).unwrap();
        run(&mut world, ((Scalar::PI * 18 + 80) / speed).ceil() as u32);
        let ball = world.ball(id).unwrap();
        assert!((ball.velocity.length() / speed - 1).abs() < num!(0.001), "{speed}: {ball:?}");
    }
}

#[test]
fn a_ball_swings_in_a_bowl_and_keeps_its_height() {
    let mut world = second(Settings::default().gravity(vec2!(0, -0.01)));
    world.add_solid(Solid::arc(Vec2::ZERO, 11, 180, 360)).unwrap();
    world.add_ball(Ball::new(vec2!(-8, -6), 1).bounce(0)).unwrap();
    let start = energy(&world);
    run(&mut world, 1000);
    // It started 0.04 above the bottom.
    assert!(
        (num!(0)..num!(0.0008)).contains(&(start - energy(&world))),
        "{}",
        start - energy(&world)
    );
}

#[test]
fn no_ball_gets_through_a_fast_flipper() {
    for shot in 0..200 {
        let mut world = second(Settings::default());
        let flipper = Solid::flipper(Vec2::ZERO, vec2!(10, 0), num!(0.2), num!(0.05));
        let turn = Scalar::from(5 + shot % 8 * 25);
        let flipper = world.add_solid(flipper.pivot(Pivot::new(Vec2::ZERO).stops(0, 60))).unwrap();
        world.set_turn(flipper, turn).unwrap();
        let at = Vec2::from_angle(Scalar::from(10 + shot % 40).to_radians()) * (2 + shot % 5);
        let ball = Ball::new(at, num!(0.01))
            .velocity(-at.perpendicular() * Scalar::ratio(shot.into(), 20));
        let id = world.add_ball(ball.bounce(Scalar::ratio((shot % 3).into(), 2))).unwrap();
        let events = run(&mut world, 12);
        assert!(
            matches!(events[0], Event::Hit(_)) && holds(&events).is_empty(),
            "shot {shot}: {events:?}"
        );
        assert!(world.ball(id).unwrap().at.y > num!(0), "shot {shot}");
        assert_eq!(world.solid(flipper).unwrap().pivot.unwrap().angle, num!(60));
    }
}

#[test]
fn a_turning_solid_that_would_crush_a_ball_is_held() {
    let mut world = second(Settings::default());
    add_walls(&mut world, &[vec2!(-20, 0), vec2!(20, 0)]);
    world.add_ball(Ball::new(vec2!(0, 1), 1).bounce(0).friction(1)).unwrap();
    let pivot = Pivot::new(vec2!(-8, 2)).angle(20).turn(-1);
    let arm = world.add_solid(Solid::wall(vec2!(-8, 2), vec2!(8, 2)).pivot(pivot)).unwrap();
    assert_eq!(holds(&run(&mut world, 19)), []);
    assert!(holds(&run(&mut world, 20)).len() >= 18);
    let angle = world.solid(arm).unwrap().pivot.unwrap().angle;
    assert!(angle.abs() < num!(0.3), "{angle}");
}

#[test]
fn any_number_of_turns_leaves_a_shape_as_it_was() {
    let mut world = second(Settings::default());
    let shape = Solid::polygon([vec2!(1, 0), vec2!(7.3, 0.1), vec2!(2, 3.7)]);
    let id = world.add_solid(shape.pivot(Pivot::new(vec2!(0.1, 0.2)).turn(num!(172.5)))).unwrap();
    let start = world.solid(id).unwrap();
    run(&mut world, 48_000);
    assert_eq!(world.solid(id).unwrap().posed(), start.posed());
}

#[test]
fn queries_see_curves_and_turned_solids_and_can_leave_a_body_out() {
    let mut world = second(Settings::default());
    let bowl = world.add_solid(Solid::arc(Vec2::ZERO, 5, 180, 360)).unwrap();
    let arm =
        Solid::capsule(vec2!(10, 0), vec2!(16, 0), 1).pivot(Pivot::new(vec2!(10, 0)).turn(90));
    let arm = world.add_solid(arm).unwrap();
    let ball = world.add_ball(Ball::new(vec2!(3, 3), 1)).unwrap();
    world.step();
    let ray = |from, to| world.cast_ray_past(from, to, 1, ball).unwrap().unwrap();
    assert_near(ray(vec2!(3, 9), vec2!(3, -9)).point(), vec2!(3, -4));
    assert_near(ray(vec2!(3, 9), vec2!(3, -9)).normal(), vec2!(-0.6, 0.8));
    assert_near(ray(vec2!(0, 3), vec2!(20, 3)).point(), vec2!(9, 3));
    let sweep = world.sweep_disc_past(vec2!(0, 3), vec2!(20, 3), 1, 1, ball).unwrap().unwrap();
    assert_eq!(sweep.body(), arm.into());
    assert_near(sweep.point(), vec2!(8, 3));
    let over = |solid: Solid| world.overlapping(&solid.shape, 1).unwrap();
    assert_eq!(over(Solid::rectangle(vec2!(-1, -6), vec2!(1, -4))), [bowl.into()]);
    assert_eq!(over(Solid::ring(vec2!(-5, -3), 2)), [bowl.into()]);
    assert_eq!(over(Solid::capsule(vec2!(12, 4), vec2!(20, 4), num!(1.1))), [arm.into()]);
    assert_eq!(over(Solid::rectangle(vec2!(-2, -2), vec2!(1, 6))), []);
}

#[test]
fn what_cannot_be_is_refused() {
    let (mut world, at) = (second(Settings::default()), Vec2::ZERO);
    let peg = world.add_solid(Solid::peg(at, 1)).unwrap();
    assert_eq!(world.set_turn(peg, 1), Err(Error::NoPivot));
    assert_eq!(world.add_solid(Solid::peg(at, 1).belt(1)), Err(Error::BeltShape));
    assert_eq!(world.add_solid(Solid::ring(at, 0)), Err(Error::BadShape));
    assert_eq!(world.add_solid(Solid::group([Shape::Group(vec![])])), Err(Error::BadShape));
    for pivot in
        [Pivot::new(at).turn(181), Pivot::new(at).stops(1, 2), Pivot::new(vec2!(20_000, 0))]
    {
        assert!(matches!(
            world.add_solid(Solid::peg(at, 1).pivot(pivot)),
            Err(Error::OutOfRange { .. })
        ));
    }
}

#[test]
fn a_drum_is_never_held_by_balls_that_have_room() {
    for (sides, turn, friction, bounce) in
        [(4, num!(1), 0, num!(0.6)), (6, num!(2), 0, num!(0.3)), (3, num!(-4), 1, num!(0.1))]
    {
        let mut world = second(Settings::default().gravity(vec2!(0, -0.01)));
        let corner = |n: i32| Vec2::from_angle(Scalar::TAU * n / sides) * 20;
        let walls =
            (0..sides).map(|n| Shape::Wall { from: corner(n), to: corner((n + 1) % sides) });
        let drum = Solid::group(walls.collect::<Vec<_>>()).friction(friction);
        world.add_solid(drum.pivot(Pivot::new(Vec2::ZERO).turn(turn))).unwrap();
        for n in 0..36 {
            let at = Vec2::new(n % 6 - 3, n / 6 - 3) * num!(2.1) + vec2!(1, 1);
            world.add_ball(Ball::new(at, 1).bounce(bounce)).unwrap();
        }
        assert_eq!(holds(&run(&mut world, 720)), [], "{sides} sides");
    }
}

#[test]
fn a_piston_pushes_a_row_along_a_pipe_until_it_is_crushed() {
    for width in [num!(2), num!(2.01), num!(2.5)] {
        let mut world = second(Settings::default().gravity(vec2!(0, -0.01)));
        add_walls(
            &mut world,
            &[vec2!(-9, 0), vec2!(60, 0), Vec2::new(60, width), Vec2::new(-9, width)],
        );
        let piston = Solid::rectangle(vec2!(-2, -1), vec2!(0, 4)).moving(vec2!(0.1, 0));
        world.add_solid(piston).unwrap();
        for n in 0..20 {
            let at = Vec2::new(2 * n + 1, (width - 2) * (n % 2) + 1);
            world.add_ball(Ball::new(at, 1).bounce(0)).unwrap();
        }
        assert_eq!(holds(&run(&mut world, 180)), [], "{width}");
        assert!(holds(&run(&mut world, 60)).contains(&HoldCause::Crush), "{width}");
    }
}

#[test]
fn a_turning_sensor_finds_a_sleeping_ball_on_every_turn() {
    let mut world = second(Settings::default());
    let ball = world.add_ball(Ball::new(vec2!(0, 5), 1)).unwrap();
    let hand = Solid::wall(Vec2::ZERO, vec2!(9, 0)).sensor();
    world.add_solid(hand.pivot(Pivot::new(Vec2::ZERO).turn(170))).unwrap();
    let events = run(&mut world, 144);
    assert!(world.ball(ball).unwrap().asleep);
    assert_eq!(events.iter().filter(|event| matches!(event, Event::Enter { .. })).count(), 68);
}
