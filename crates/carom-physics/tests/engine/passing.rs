//! Answers to hits, sensors and one-way walls.

use carom_physics::{Ball, vec2};

use super::*;

fn shot_at(solid: Solid, speed: i32) -> (World, BallId) {
    let mut world = World::new();
    world.add_solid(solid).unwrap();
    let ball = world.add_ball(Ball::new(vec2!(0, 0), 1).velocity(Vec2::new(speed, 0))).unwrap();
    (world, ball)
}

fn brick() -> Solid {
    Solid::rectangle(vec2!(3, -1), vec2!(5, 1))
}

#[test]
fn a_steered_ball_takes_its_new_course_at_the_instant_of_the_hit() {
    let (mut world, ball) = shot_at(brick(), 8);
    world.step_with(|world, _| {
        assert_eq!((world.time_in_tick(), world.ball(ball).unwrap().at), (num!(0.25), vec2!(2, 0)));
        world.set_velocity(ball, vec2!(0, 4)).unwrap();
    });
    assert_ball(&world, ball, vec2!(2, 3), vec2!(0, 4));
}

#[test]
fn a_ball_let_through_meets_the_brick_again_only_once_apart() {
    let (mut world, ball) = shot_at(brick(), 4);
    world.add_solid(Solid::wall(vec2!(8, -9), vec2!(8, 9))).unwrap();
    world.step_with(|world, _| world.let_pass());
    assert_ball(&world, ball, vec2!(4, 0), vec2!(4, 0));
    assert_eq!(run(&mut world, 2).len(), 5);
    assert!(world.ball(ball).unwrap().at.x >= num!(6));
}

#[test]
fn two_balls_let_through_each_other_keep_their_velocities() {
    let mut world = World::new();
    let a = world.add_ball(Ball::new(vec2!(0, 0), 1).velocity(vec2!(2, 0))).unwrap();
    let b = world.add_ball(Ball::new(vec2!(4, 0), 1).velocity(vec2!(-2, 0))).unwrap();
    world.step_with(|world, _| world.let_pass());
    assert_eq!(run(&mut world, 1), []);
    assert_ball(&world, a, vec2!(4, 0), vec2!(2, 0));
    assert_ball(&world, b, vec2!(0, 0), vec2!(-2, 0));
}

#[test]
fn a_game_that_steers_into_the_wall_for_ever_cannot_hang_a_step() {
    let (mut world, ball) = shot_at(brick(), 8);
    let mut events = Vec::new();
    world.step_with(|world, event| {
        events.push(*event);
        world.set_ball(ball, world.ball(ball).unwrap().velocity(vec2!(8, 0))).unwrap();
    });
    assert_eq!(holds(&events), [HoldCause::Jam]);
}

#[test]
#[should_panic = "within its own step"]
fn a_step_within_a_step_is_refused() {
    shot_at(brick(), 8).0.step_with(|world, _| _ = world.step());
}

#[test]
fn a_sensor_sees_a_ball_that_crosses_it_within_one_tick() {
    let (mut world, ball) = shot_at(brick().sensor(), 4000);
    assert!(matches!(world.step(), [Event::Enter { .. }, Event::Leave { .. }]));
    assert_ball(&world, ball, vec2!(4000, 0), vec2!(4000, 0));
}

#[test]
fn a_ball_placed_in_a_sensor_enters_once_and_leaves_when_it_is_clear() {
    let (mut world, _) = shot_at(Solid::peg(vec2!(0, 0), num!(1.5)).sensor(), 1);
    assert!(matches!(run(&mut world, 2)[..], [Event::Enter { .. }]));
    let mut seen = Vec::new();
    world.step_with(|world, event| {
        seen.push((matches!(event, Event::Leave { .. }), world.time_in_tick()))
    });
    assert_eq!(seen, [(true, num!(0.5))]);
}

#[test]
fn a_ball_jumps_up_through_a_one_way_platform_and_lands_on_it() {
    for (jump, rests_at) in [(vec2!(0, 1.5), num!(6)), (vec2!(0, 0.95), num!(1))] {
        let mut world = falling(num!(0.1));
        add_walls(&mut world, &[vec2!(-9, 0), vec2!(9, 0)]);
        world.add_solid(Solid::wall(vec2!(-9, 5), vec2!(9, 5)).one_way()).unwrap();
        let ball = world.add_ball(Ball::new(vec2!(0, 1), 1).velocity(jump).bounce(0)).unwrap();
        run(&mut world, 60);
        assert_ball(&world, ball, Vec2::new(0, rests_at), Vec2::ZERO);
    }
}

#[test]
fn nothing_falls_through_the_joint_of_two_one_way_walls() {
    let mut world = World::new();
    world.add_solid(Solid::wall(vec2!(-9, -4), vec2!(0, 0)).one_way()).unwrap();
    world.add_solid(Solid::wall(vec2!(0, 0), vec2!(9, -4)).one_way()).unwrap();
    let ball = world.add_ball(Ball::new(vec2!(0, 3), 1).velocity(vec2!(0, -4))).unwrap();
    world.step();
    assert_ball(&world, ball, vec2!(0, 3), vec2!(0, 4));
}

#[test]
fn a_sensor_turns_solid_in_front_of_a_ball_but_not_over_one() {
    let mut world = World::new();
    let closed = Solid::rectangle(vec2!(3, -5), vec2!(9, 5));
    let gate = world.add_solid(closed.clone().sensor()).unwrap();
    let ball = world.add_ball(Ball::new(vec2!(0, 0), 1).velocity(vec2!(3, 0))).unwrap();

    let mut late = world.clone();
    late.step();
    assert_eq!(
        late.set_solid(gate, closed.clone()),
        Err(carom_physics::Error::Overlap(ball.into()))
    );

    world.step_with(|world, _| world.set_solid(gate, closed.clone()).unwrap());
    assert_ball(&world, ball, vec2!(1, 0), vec2!(-3, 0));
}
