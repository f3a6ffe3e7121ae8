//! Handles, and what a world refuses.

use carom_physics::{Ball, Error, Shape, vec2};

use super::*;

#[test]
fn a_stale_handle_never_reaches_the_body_that_took_its_place() {
    let mut world = World::new();
    let old = world.add_ball(Ball::new(vec2!(0, 0), 1).tag(5)).unwrap();
    world.remove(old).unwrap();
    let new = world.add_ball(Ball::new(vec2!(0, 0), 1).tag(5)).unwrap();
    assert_eq!(
        (world.ball(old), world.remove(old), old.tag()),
        (Err(Error::Removed), Err(Error::Removed), 5)
    );
    assert!(world.ball(new).is_ok());
}

#[test]
fn a_solid_never_appears_or_grows_over_a_ball() {
    let mut world = World::new();
    let ball = world.add_ball(Ball::new(vec2!(5, 0), 1)).unwrap();
    let reaching = |x| Solid::rectangle(vec2!(0, -9), Vec2::new(x, 9));
    let paddle = world.add_solid(reaching(num!(4))).unwrap();
    let before = world.snapshot();
    assert_eq!(world.set_solid(paddle, reaching(num!(4.000001))), Err(Error::Overlap(ball.into())));
    assert_eq!(world.add_solid(reaching(num!(99))), Err(Error::Overlap(ball.into())));
    assert_eq!(world.add_ball(Ball::new(vec2!(2, 0), 0)), Err(Error::Overlap(paddle.into())));
    assert_eq!(world.snapshot(), before);
}

#[test]
fn decimals_that_touch_on_paper_fit_in_either_order() {
    let balls = [Ball::new(vec2!(0, 0), num!(0.3)), Ball::new(vec2!(0.6, 0.8), num!(0.7))];
    let hashes = [[0, 1], [1, 0]].map(|order| {
        let mut world = World::new();
        for i in order {
            // One step more than fits, as rounding can leave it.
            world.add_ball(balls[i].radius(balls[i].radius + Scalar::from_bits(1))).unwrap();
        }
        assert!(world.balls().all(|(_, ball)| format!("{:.9}", ball.radius).ends_with("00000000")));
        world.state_hash()
    });
    assert_eq!(hashes[0], hashes[1]);
}

#[test]
fn values_out_of_range_are_named() {
    let ball = Ball::new(vec2!(0, 0), 1);
    let cases = [
        (ball.at(Vec2::new(Scalar::MIN, 0)), "the position must be within 32,000 of zero each way"),
        (ball.radius(-1), "the radius must be from 0 to 32,000"),
        (
            ball.velocity(vec2!(3000, 3000)),
            "the velocity must be at most 4,000 units a tick in length",
        ),
        (
            ball.velocity(Vec2::new(Scalar::MAX, 0)),
            "the velocity must be at most 4,000 units a tick in length",
        ),
        (ball.mass(0), "the mass must be above 0 and at most 1e12"),
        (ball.bounce(2), "the bounce must be from 0 to 1"),
    ];
    for (ball, message) in cases {
        assert_eq!(World::new().add_ball(ball).unwrap_err().to_string(), message);
    }
}

#[test]
fn shapes_must_have_a_size_and_be_convex() {
    let star = [vec2!(0, 3), vec2!(2, -3), vec2!(-3, 1), vec2!(3, 1), vec2!(-2, -3)];
    let dart = [vec2!(0, 0), vec2!(4, 0), vec2!(1, 1), vec2!(0, 4)];
    let flat = [vec2!(0, 0), vec2!(1, 1), vec2!(2, 2)];
    let twice = [vec2!(0, 0), vec2!(4, 0), vec2!(0, 4)].repeat(2);
    let polygons =
        [&star[..], &dart, &flat, &twice].map(|corners| Solid::polygon(corners.to_vec()));
    let empty = [Solid::wall(vec2!(1, 1), vec2!(1, 1)), Solid::rectangle(vec2!(1, 1), vec2!(0, 2))];
    for solid in polygons.into_iter().chain(empty) {
        assert_eq!(World::new().add_solid(solid), Err(Error::BadShape));
    }
    assert_eq!(
        World::new().add_solid(Solid::peg(vec2!(0, 0), 1).one_way()),
        Err(Error::OneWayShape)
    );
}

#[test]
fn a_polygon_reads_back_tidied_and_where_it_has_moved_to() {
    let mut world = World::new();
    let corners = [vec2!(0, 0), vec2!(0, 4), vec2!(0, 4), vec2!(2, 2), vec2!(4, 0), vec2!(0, 0)];
    let id = world.add_solid(Solid::polygon(corners).moving(vec2!(1, 0))).unwrap();
    world.step();
    assert_eq!(
        world.solid(id).unwrap().shape,
        Shape::Polygon(vec![vec2!(5, 0), vec2!(1, 4), vec2!(1, 0)])
    );
}

#[test]
fn a_fixed_solid_stays_fixed() {
    let mut world = World::new();
    let peg = Solid::peg(vec2!(0, 0), 1);
    let id = world.add_solid(peg.clone()).unwrap();
    assert_eq!(world.set_velocity(id, vec2!(1, 0)), Err(Error::Fixed));
    assert_eq!(world.set_solid(id, peg.clone().moving(Vec2::ZERO)), Err(Error::Identity));
    assert_eq!(world.set_solid(id, peg.tag(1)), Err(Error::Identity));
}
