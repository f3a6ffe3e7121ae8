//! Outlines, debug drawing, previews and places between ticks.

use carom_physics::{Ball, Cloth, Look, Outline, Pivot, Shape, Tween, vec2};

use super::*;

fn points(solid: &Solid) -> Vec<Vec2> {
    let [Outline::Path(points) | Outline::Polygon(points)] = &solid.outlines()[..] else {
        panic!("one line of points")
    };
    points.clone()
}

#[test]
fn an_arc_runs_anticlockwise_from_end_to_end_on_its_circle() {
    let arc = points(&Solid::arc(vec2!(1, 1), 10, 270, 90));
    assert_eq!(arc.len(), 181);
    for (place, wanted) in [(0, vec2!(1, -9)), (90, vec2!(11, 1)), (180, vec2!(1, 11))] {
        assert_near(arc[place], wanted);
    }
    let ring = points(&Solid::ring(Vec2::ZERO, 30_000));
    assert_eq!(ring.len(), 361);
    assert_near(ring[360], ring[0]);
}

#[test]
fn a_turned_flipper_is_one_convex_outline_on_its_surface() {
    let flipper = Solid::flipper(vec2!(2, 0), vec2!(9, 1), 2, num!(0.5));
    let flipper = flipper.pivot(Pivot::new(vec2!(2, 0)).angle(130));
    let (mut world, outline) = (second(Settings::default()), points(&flipper));
    world.add_solid(flipper).unwrap();
    for corner in outline.windows(3) {
        assert!((corner[1] - corner[0]).cross(corner[2] - corner[1]).is_positive());
        let outward = -(corner[2] - corner[0]).perpendicular().with_length(num!(1e-6));
        let is_inside =
            |at| !world.overlapping(&Shape::Peg { at, radius: num!(0) }, !0).unwrap().is_empty();
        assert!(is_inside(corner[1] - outward) && !is_inside(corner[1] + outward));
    }
}

#[test]
fn a_group_that_only_resembles_a_flipper_keeps_its_parts() {
    let peg = |x| Shape::Peg { at: Vec2::new(x, 0), radius: num!(1) };
    let bar = Shape::Polygon(vec![vec2!(0, -0.1), vec2!(6, -0.1), vec2!(6, 0.1), vec2!(0, 0.1)]);
    assert_eq!(Solid::group([peg(0), peg(6), bar]).outlines().len(), 3);
}

#[test]
fn debug_drawing_has_each_body_and_each_contact_once() {
    let mut world = second(Settings::default().gravity(vec2!(0, -0.01)));
    world.add_solid(Solid::rectangle(vec2!(-9, -1), vec2!(9, 0))).unwrap();
    for y in [3, 9] {
        world.add_ball(Ball::new(Vec2::new(0, y), 3).bounce(0)).unwrap();
    }
    run(&mut world, 100);
    let figures = world.debug_draw();
    let looks: Vec<_> = figures.iter().map(|figure| figure.look).collect();
    let [Look::Solid { moves: false, .. }, Look::Ball { asleep: true, .. }, Look::Spoke, ..] =
        looks[..]
    else {
        panic!("{looks:?}")
    };
    assert_eq!(looks[5..], [Look::Contact; 2]);
    let on_floor = Outline::Path(vec![vec2!(0, 0), vec2!(0, 1)]);
    let rounded = |outline: &Outline| format!("{outline:.0?}").replace("-0", "0");
    assert!(figures[5..].iter().any(|figure| rounded(&figure.outline) == rounded(&on_floor)));
}

#[test]
fn a_preview_is_the_path_that_the_shot_then_takes() {
    let mut world = second(Settings::default().cloth(Cloth::new(num!(0.05), num!(0.01))));
    add_walls(&mut world, &[vec2!(40, -50), vec2!(40, 50)]);
    let cue = world.add_ball(Ball::new(Vec2::ZERO, 1)).unwrap();
    world.add_ball(Ball::new(vec2!(10, 1.5), 1)).unwrap();
    let (hash, shot) = (world.state_hash(), vec2!(3, 0));
    let path: Vec<_> = world.preview(cue, shot, 10_000).unwrap().collect();
    assert_eq!(world.preview(cue, shot, 2).unwrap().collect::<Vec<_>>(), path[..3]);
    assert_eq!((world.state_hash(), path[0].at, path[0].time), (hash, Vec2::ZERO, num!(0)));
    assert_eq!(path.iter().filter(|point| point.hit.is_some()).count(), 2);

    world.set_velocity(cue, shot).unwrap();
    for point in path[1..].iter().filter(|point| point.hit.is_none()) {
        assert!(!world.ball(cue).unwrap().asleep);
        world.step();
        assert_eq!(
            (point.at, point.time.floor()),
            (world.ball(cue).unwrap().at, world.tick().into())
        );
    }
    assert!(world.ball(cue).unwrap().asleep);
}

#[test]
fn a_tween_follows_a_ball_through_every_bounce() {
    let (mut world, mut tween) = (World::new(), Tween::default());
    for x in [-3, 3] {
        add_walls(&mut world, &[Vec2::new(x, -50), Vec2::new(x, 50)]);
    }
    let ball = world.add_ball(Ball::new(Vec2::ZERO, 1).velocity(vec2!(8, 4))).unwrap();
    tween.step_with(&mut world, |_, _| {});
    for (eighths, x) in (-1..).zip([0, 0, 1, 2, 1, 0, -1, -2, -1, 0, 0]) {
        let place = tween.place(&world, ball, num!(0.125) * eighths).unwrap();
        assert_eq!(place.at, Vec2::new(x, num!(0.5) * eighths.clamp(0, 8)));
    }
}

#[test]
fn a_tween_turns_the_short_way_past_a_whole_turn() {
    let (mut world, mut tween) = (second(Settings::default()), Tween::default());
    let pivot = Pivot::new(Vec2::ZERO).angle(350).turn(40);
    let arm = Solid::wall(Vec2::ZERO, Vec2::X).pivot(pivot).moving(vec2!(2, 0));
    let arm = world.add_solid(arm).unwrap();
    tween.step_with(&mut world, |_, _| {});
    let place = tween.place(&world, arm, num!(0.5)).unwrap();
    assert_eq!((place.at, place.angle.to_degrees().round()), (Vec2::X, 370));
}

#[test]
fn a_tween_draws_what_it_does_not_know_where_it_is() {
    let (mut world, mut tween) = (World::new(), Tween::default());
    let flying = |y| Ball::new(Vec2::new(0, y), 1).velocity(vec2!(2, 0));
    let [gone, jumper, other] = [0, 5, 10].map(|y| world.add_ball(flying(y)).unwrap());
    tween.step_with(&mut world, |_, _| {});
    world.remove(gone).unwrap();
    let heir = world.add_ball(flying(20)).unwrap();
    world.set_ball(jumper, flying(30)).unwrap();
    tween.forget(jumper);
    let at = |world: &World, id| tween.place(world, id, num!(0.5)).map(|place| place.at).ok();
    let wanted = [None, Some(vec2!(0, 20)), Some(vec2!(0, 30)), Some(vec2!(1, 10))];
    assert_eq!([gone, heir, jumper, other].map(|id| at(&world, id)), wanted);
    world.step();
    assert_eq!(at(&world, other), Some(vec2!(4, 10)));
}
