//! Rays, sweeps and overlaps in each awkward position.

use carom_physics::{Ball, Body, Layers, Shape, vec2};

use super::*;

const ALL: u32 = u32::MAX;

fn ray(solid: Solid, from: Vec2, to: Vec2) -> Option<(Scalar, Vec2)> {
    let mut world = World::new();
    world.add_solid(solid).unwrap();
    world.cast_ray(from, to, ALL).unwrap().map(|cast| (cast.fraction(), cast.normal()))
}

fn wall() -> Solid {
    Solid::wall(vec2!(0, 0), vec2!(4, 0))
}

#[test]
fn no_ray_leaks_through_a_shared_corner() {
    let mut world = World::new();
    let corner = |i| Vec2::from_angle(Scalar::TAU * (i % 997) / 997) * (9 + i % 997 % 3);
    let corners: Vec<_> = (0..=997).map(corner).collect();
    add_walls(&mut world, &corners);
    for (&corner, i) in corners.iter().zip(0..) {
        let from = Vec2::from_angle(Scalar::from(i)) / 7;
        assert!(
            world.cast_ray(from, corner * 2 - from, ALL).unwrap().unwrap().fraction() <= num!(0.5)
        );
    }
}

#[test]
fn a_ray_that_only_touches_hits() {
    assert_eq!(ray(wall(), vec2!(1, 2), vec2!(1, 0)), Some((num!(1), vec2!(0, 1))));
    assert_eq!(ray(wall(), vec2!(1, 0), vec2!(1, 2)), Some((num!(0), vec2!(0, -1))));
    assert_eq!(ray(wall(), vec2!(4, 2), vec2!(4, -2)), Some((num!(0.5), vec2!(0, 1))));
    assert_eq!(ray(Solid::peg(vec2!(0, 0), 1), vec2!(-2, 1), vec2!(2, 1)).unwrap().0, num!(0.5));
}

#[test]
fn a_ray_in_line_with_a_wall_stops_at_its_end_and_a_parallel_one_misses() {
    assert_eq!(ray(wall(), vec2!(6, 0), vec2!(-2, 0)), Some((num!(0.25), vec2!(1, 0))));
    assert_eq!(ray(wall(), vec2!(6, 1), vec2!(-2, 1)), None);
}

#[test]
fn a_ray_of_no_length_misses() {
    assert_eq!(ray(wall(), vec2!(1, 0), vec2!(1, 0)), None);
}

#[test]
fn a_ray_ignores_what_it_starts_inside_sensors_and_the_back_of_one_way_walls() {
    assert_eq!(ray(Solid::rectangle(vec2!(0, 0), vec2!(4, 4)), vec2!(1, 1), vec2!(9, 1)), None);
    assert_eq!(ray(Solid::peg(vec2!(0, 0), 2), vec2!(-1, 0), vec2!(9, 0)), None);
    assert_eq!(ray(wall().sensor(), vec2!(1, 1), vec2!(1, -1)), None);
    assert_eq!(ray(wall().one_way(), vec2!(1, -1), vec2!(1, 1)), None);
    assert!(ray(wall().one_way(), vec2!(1, 1), vec2!(1, -1)).is_some());
}

#[test]
fn casts_find_the_nearest_body_in_the_mask_across_the_whole_world() {
    let mut world = World::new();
    let ball = Ball::new(vec2!(0, 0), 5).layers(Layers { member: 1, mask: ALL });
    let ball = Body::from(world.add_ball(ball).unwrap());
    let wall = Body::from(world.add_solid(Solid::wall(vec2!(9, -9), vec2!(9, 9))).unwrap());
    let (from, to) = (vec2!(-32_000, 3), vec2!(32_000, 3));
    let cast = world.cast_ray(from, to, ALL).unwrap().unwrap();
    assert_eq!(cast.body(), ball);
    assert_near(cast.point(), vec2!(-4, 3));
    assert_near(cast.normal(), vec2!(-0.8, 0.6));
    assert_eq!(world.cast_ray(from, to, 2).unwrap().unwrap().body(), wall);
    let cast = world.sweep_disc(vec2!(-8, 3), vec2!(24, 3), 1, 2).unwrap().unwrap();
    assert_eq!((cast.body(), cast.point(), cast.fraction()), (wall, vec2!(8, 3), num!(0.5)));
}

#[test]
fn a_sweep_that_only_touches_or_starts_overlapping_misses() {
    let mut world = World::new();
    world.add_solid(wall()).unwrap();
    assert!(world.sweep_disc(vec2!(-4, 1), vec2!(8, 1), 1, ALL).unwrap().is_none());
    assert!(world.sweep_disc(vec2!(1, 0.5), vec2!(1, -4), 1, ALL).unwrap().is_none());
}

#[test]
fn any_shape_can_ask_what_it_overlaps() {
    let mut world = World::new();
    world.add_solid(Solid::rectangle(vec2!(0, 0), vec2!(4, 4)).sensor().tag(1)).unwrap();
    world.add_solid(Solid::wall(vec2!(5, 0), vec2!(9, 4)).tag(2)).unwrap();
    world.add_solid(Solid::peg(vec2!(7, 7), 1).tag(4)).unwrap();
    world.add_ball(Ball::new(vec2!(2, 7), 1).tag(8)).unwrap();
    let tags =
        |shape| world.overlapping(&shape, ALL).unwrap().iter().map(|body| body.tag()).sum::<u64>();
    assert_eq!(tags(Shape::Rectangle { min: vec2!(4, 4), max: vec2!(9, 6) }), 0);
    assert_eq!(tags(Shape::Rectangle { min: vec2!(2, 3), max: vec2!(9, 6.5) }), 15);
    assert_eq!(tags(Shape::Wall { from: vec2!(1, 1), to: vec2!(8, 1) }), 3);
    assert_eq!(tags(Shape::Polygon(vec![vec2!(3, 5), vec2!(5, 3), vec2!(5, 5)])), 0);
    assert_eq!(tags(Shape::Peg { at: vec2!(1, 1), radius: num!(0) }), 1);
}
