//! The plugin in an app with no window, whose clock goes by a tick each update.

use std::time::Duration;

use bevy::{prelude::*, time::TimeUpdateStrategy};
use bevy_carom::{carom_physics::Error, prelude::*};

const TICK: Duration = Duration::from_millis(20);

fn app(plugin: CaromPlugin) -> App {
    let mut app = App::new();
    app.add_plugins((MinimalPlugins, plugin)).insert_resource(Time::<Fixed>::from_duration(TICK));
    // The first update only starts the clock.
    pass(&mut app, Duration::ZERO);
    app
}

fn pass(app: &mut App, time: Duration) {
    app.insert_resource(TimeUpdateStrategy::ManualDuration(time)).update();
}

/// Runs some ticks, and gives their messages of one kind.
fn run<M: Message>(app: &mut App, ticks: u32) -> Vec<M> {
    let tick = |_| {
        pass(app, TICK);
        app.world_mut().resource_mut::<Messages<M>>().drain().collect::<Vec<_>>()
    };
    (0..ticks).flat_map(tick).collect()
}

fn spawn(app: &mut App, bundle: impl Bundle) -> Entity {
    app.world_mut().spawn(bundle).id()
}

fn ball(app: &mut App, entity: Entity) -> Mut<'_, BallBody> {
    app.world_mut().get_mut(entity).unwrap()
}

fn physics(app: &App) -> &Physics {
    app.world().resource()
}

fn wall_at(x: i32) -> SolidBody {
    SolidBody(Solid::wall((x, -50).into(), (x, 50).into()))
}

#[test]
fn a_hit_names_both_entities_and_the_transform_goes_by_way_of_it() {
    let mut app = app(CaromPlugin::default());
    let wall = spawn(&mut app, wall_at(5));
    let flying = BallBody(Ball::new(Vector::ZERO, 1).velocity(vec2!(8, 0)));
    let flier = spawn(&mut app, (flying, Transform::from_xyz(9.0, 9.0, 3.0)));
    let [hit] = run::<Hit>(&mut app, 1)[..] else { panic!("one hit") };
    assert_eq!((hit.ball, hit.other, hit.speed()), (flier, wall, num!(8)));
    assert_eq!(ball(&mut app, flier).velocity, vec2!(-8, 0));
    for x in [2.0, 4.0, 2.0] {
        pass(&mut app, TICK / 4);
        assert_eq!(app.world().get::<Transform>(flier).unwrap().translation, vec3(x, 0.0, 3.0));
    }
    assert_eq!(app.world().get::<Transform>(wall).unwrap().translation, vec3(5.0, 0.0, 0.0));
}

#[test]
fn the_order_of_spawning_changes_no_bit_even_when_bodies_want_one_place() {
    let pile = |stride: i32| {
        let mut app = app(CaromPlugin::with_gravity(vec2!(0, -0.02)));
        for n in (0..41).map(|n| n * stride % 41) {
            // Two balls of different sizes start at each place.
            let at = Vector::new(n / 2 % 5 * 3 - 6, n / 10 * 3) + vec2!(0.1, 0) * (n / 10);
            let ball = Ball::new(at, 1 + num!(0.2) * (n % 2)).bounce(num!(0.2)).friction(1);
            match n {
                40 => spawn(&mut app, SolidBody(Solid::ring(Vector::ZERO, 18))),
                _ => spawn(&mut app, BallBody(ball)),
            };
        }
        let refusals = run::<Refused>(&mut app, 200).len();
        assert!(refusals >= 20 && physics(&app).balls().count() > 25, "{refusals}");
        physics(&app).snapshot()
    };
    assert!([7, 40].into_iter().all(|stride| pile(stride) == pile(1)));
}

#[test]
fn a_change_to_a_component_is_taken_up_and_one_that_overlaps_is_undone() {
    let mut app = app(CaromPlugin::default());
    let [a, b] = [0, 5].map(|x| spawn(&mut app, BallBody(Ball::new((x, 0).into(), 1))));
    assert_eq!(run::<FellAsleep>(&mut app, 40).len(), 2);
    // The first moves to where the second is leaving.
    ball(&mut app, a).at = vec2!(5, 0);
    ball(&mut app, b).at = vec2!(10, 0);
    ball(&mut app, b).apply_impulse(vec2!(0, 1));
    assert_eq!(run::<Refused>(&mut app, 1), []);
    assert_eq!([a, b].map(|it| ball(&mut app, it).at), [vec2!(5, 0), vec2!(10, 1)]);

    ball(&mut app, a).radius = num!(9);
    let [Refused { entity, error: Error::Overlap(other), .. }] = run(&mut app, 3)[..] else {
        panic!("one refusal")
    };
    assert_eq!((entity, physics(&app).entity(other)), (a, Some(b)));
    assert_eq!(ball(&mut app, a).radius, num!(1));
}

#[test]
fn a_flipper_turns_to_its_stop_and_its_transform_with_it() {
    let mut app = app(CaromPlugin::default());
    let flipper = Solid::flipper(vec2!(2, 3), vec2!(8, 3), 1, num!(0.5));
    let flipper = spawn(&mut app, SolidBody(flipper.pivot(Pivot::new(vec2!(2, 3)).stops(0, 90))));
    pass(&mut app, TICK);
    app.world_mut().get_mut::<SolidBody>(flipper).unwrap().set_turn(40);
    assert_eq!(run::<Refused>(&mut app, 5), []);
    let tip = *app.world().get::<Transform>(flipper).unwrap() * vec3(6.0, 0.0, 0.0);
    assert!(tip.distance(vec3(2.0, 9.0, 0.0)) < 1e-5, "{tip}");
}

#[test]
fn a_body_goes_with_its_entity_or_its_component_and_a_cloned_entity_is_another() {
    let mut app = app(CaromPlugin::default());
    let [a, b, c] = [1, 2, 3].map(|x| spawn(&mut app, wall_at(x)));
    pass(&mut app, TICK);
    app.world_mut().despawn(a);
    app.world_mut().entity_mut(b).remove::<SolidBody>();
    let twin = app.world_mut().entity_mut(c).clone_and_spawn();
    pass(&mut app, TICK);
    let mut owners: Vec<_> =
        physics(&app).solids().map(|(id, _)| physics(&app).entity(id)).collect();
    owners.sort_by_key(|owner| *owner != Some(c));
    assert_eq!(owners, [Some(c), Some(twin)]);
}

#[test]
fn every_entity_joins_a_new_world() {
    let mut app = app(CaromPlugin::default());
    let zone = spawn(&mut app, SolidBody(Solid::peg(vec2!(0, -5), 1).sensor()));
    let faller = spawn(&mut app, BallBody(Ball::new(Vector::ZERO, 1)));
    assert_eq!(run::<Entered>(&mut app, 9), []);
    let settings = physics(&app).settings().gravity(vec2!(0, -1));
    app.insert_resource(Physics::new(settings).unwrap());
    let [Entered { ball, sensor, .. }] = run(&mut app, 9)[..] else { panic!("one entry") };
    assert_eq!((ball, sensor), (faller, zone));
}

#[test]
fn a_ball_can_be_squeezed_in_where_it_would_be_refused() {
    let mut app = app(CaromPlugin::default());
    spawn(&mut app, BallBody(Ball::new(vec2!(2, 0), 1)));
    let big = spawn(&mut app, (BallBody(Ball::new(Vector::ZERO, 3)), SqueezeIn(num!(0.1))));
    assert_eq!(run::<Refused>(&mut app, 40), []);
    assert_eq!(ball(&mut app, big).radius, num!(3));
}
