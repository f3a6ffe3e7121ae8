//! Rules 2: spin, cloth, and hits at one instant.

use carom_physics::{Ball, Cloth, vec2};

use super::*;

fn table() -> World {
    second(Settings::default().cloth(Cloth::new(num!(0.002), num!(0.0002))))
}

fn marble(at: Vec2) -> Ball {
    Ball::new(at, 1).inertia(num!(0.4))
}

#[test]
fn a_ball_rolls_over_the_joints_of_tiles_as_over_one_floor() {
    let end = |tiles: i32| {
        let mut world = second(Settings::default().gravity(vec2!(0, -0.01)));
        for n in 0..tiles {
            let [left, right] = [n, n + 1].map(|n| 60 / tiles * n - 2);
            world.add_solid(Solid::rectangle(Vec2::new(left, -1), Vec2::new(right, 0))).unwrap();
        }
        let ball = Ball::new(vec2!(0, 1), 1).velocity(vec2!(0.6, 0)).bounce(0).friction(num!(0.2));
        let id = world.add_ball(ball).unwrap();
        run(&mut world, 110);
        world.ball(id).unwrap()
    };
    let (one, many) = (end(1), end(60));
    assert_near(Vec2::new(many.velocity.x, many.spin), vec2!(0.4, -0.4));
    assert_near(many.at, one.at);
}

#[test]
fn a_ball_rolls_down_a_ramp_of_fourteen_degrees_and_its_angle_keeps_step() {
    let mut world = second(Settings::default().gravity(vec2!(0, -0.01)));
    let down = Vec2::from_angle(num!(-14).to_radians());
    world.add_solid(Solid::wall(down * -5, down * 500).friction(num!(0.5))).unwrap();
    let start = down.perpendicular();
    let id = world.add_ball(Ball::new(start, 1).bounce(0)).unwrap();
    run(&mut world, 50);
    let (ball, speed) = (world.ball(id).unwrap(), -down.y * num!(0.01) * 50 / num!(1.5));
    assert!((ball.velocity - down * speed).length() < speed / 100, "{ball:?}");
    assert!((Scalar::TAU - ball.angle - (ball.at - start).length()).abs() < num!(0.05), "{ball:?}");
}

#[test]
fn draw_brings_the_cue_ball_back() {
    let mut world = table();
    let cue =
        world.add_ball(marble(Vec2::ZERO).velocity(vec2!(0.7, 0)).roll(vec2!(-0.7, 0))).unwrap();
    world.add_ball(marble(vec2!(2.001, 0))).unwrap();
    run(&mut world, 100);
    assert!((world.ball(cue).unwrap().velocity - vec2!(-0.2, 0)).length() < num!(0.002));
}

#[test]
fn side_spin_throws_a_ball_along_a_cushion() {
    let mut world = second(Settings::default());
    world.add_solid(Solid::wall(vec2!(5, -9), vec2!(5, 9)).friction(1)).unwrap();
    let id = world.add_ball(marble(Vec2::ZERO).velocity(vec2!(1, 0)).spin(num!(0.7))).unwrap();
    run(&mut world, 6);
    let ball = world.ball(id).unwrap();
    assert_near(ball.velocity, vec2!(-1, -0.2));
    assert_near(Vec2::new(ball.spin, 0), vec2!(0.2, 0));
}

#[test]
fn a_dead_centre_break_is_its_own_mirror_image_and_all_come_to_rest() {
    for (bounce, friction) in [(num!(1), num!(0)), (num!(0.95), num!(0.05))] {
        let mut world = table();
        let ball = |at| marble(at).bounce(bounce).friction(friction);
        world.add_ball(ball(vec2!(-20, 0)).velocity(vec2!(3, 0))).unwrap();
        for (row, place) in (0..5).flat_map(|row| (0..=row).map(move |place| (row, place))) {
            world.add_ball(ball(Vec2::new(num!(1.7321) * row, 2 * place - row))).unwrap();
        }
        run(&mut world, 10);
        let balls: Vec<_> = world.balls().map(|(_, ball)| ball).collect();
        let mirror = |it: Vec2| Vec2::new(it.x, -it.y);
        for ball in &balls {
            let twin = balls.iter().min_by_key(|it| (it.at - mirror(ball.at)).length()).unwrap();
            assert!((twin.velocity - mirror(ball.velocity)).length() < num!(1e-6), "{ball:?}");
        }
        assert!(balls[11].velocity.length() > num!(0.5), "the corner balls fly");
        run(&mut world, 9000);
        assert!(world.balls().all(|(_, ball)| ball.asleep));
    }
}

#[test]
fn a_ball_that_meets_two_pegs_at_once_comes_straight_back() {
    let mut world = second(Settings::default());
    for y in [-3, 3] {
        world.add_solid(Solid::peg(Vec2::new(10, y), 4)).unwrap();
    }
    let id = world.add_ball(Ball::new(Vec2::ZERO, 1).velocity(vec2!(1, 0))).unwrap();
    assert_eq!(run(&mut world, 10).len(), 2);
    assert_ball(&world, id, vec2!(2, 0), vec2!(-1, 0));
}

#[test]
fn a_dead_row_moves_off_as_one() {
    let mut world = second(Settings::default());
    world.add_ball(Ball::new(vec2!(-5, 0), 1).velocity(vec2!(1, 0)).bounce(0)).unwrap();
    (0..3).for_each(|n| _ = world.add_ball(Ball::new(Vec2::new(2 * n, 0), 1).bounce(0)).unwrap());
    run(&mut world, 10);
    world.balls().for_each(|(_, ball)| assert_near(ball.velocity, vec2!(0.25, 0)));
}
