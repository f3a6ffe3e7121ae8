//! `serde` and `glam`: `cargo test -p carom-physics --all-features --test features`.

use std::fmt::Debug;

use carom_physics::{
    Ball, BallId, Body, Cloth, Event, Pivot, Rules, Scalar, Settings, Solid, SolidId, Vec2, World,
    num, vec2,
};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{from_str, to_string};

/// What it comes back as from text, and from binary.
fn copies<T: Serialize + DeserializeOwned>(value: &T) -> [T; 2] {
    let binary = bincode::serialize(value).unwrap();
    [from_str(&to_string(value).unwrap()).unwrap(), bincode::deserialize(&binary).unwrap()]
}

#[track_caller]
fn assert_survives<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T) {
    copies(&value).iter().for_each(|copy| assert_eq!(*copy, value));
}

fn refusal<T: DeserializeOwned + Debug>(text: &str) -> String {
    from_str::<T>(text).unwrap_err().to_string()
}

fn table() -> World {
    let settings = Settings::default().rules(Rules::Two).gravity(vec2!(0, -0.02));
    let mut world = World::with(settings).unwrap();
    let flipper = Solid::flipper(vec2!(-4, 0), vec2!(1, 0), 1, num!(0.5));
    world.add_solid(flipper.pivot(Pivot::new(vec2!(-4, 0)).stops(-5, 5).turn(1))).unwrap();
    world.add_solid(Solid::ring(Vec2::ZERO, 12).friction(1).tag(u64::MAX)).unwrap();
    world.add_solid(Solid::peg(vec2!(0, 3), 1).sensor()).unwrap();
    for x in [-3, 0, 3] {
        world
            .add_ball(Ball::new(Vec2::new(x, 6), 1).bounce(num!(0.4)).grow(num!(1.2), num!(0.01)))
            .unwrap();
    }
    world
}

#[test]
fn everything_that_a_world_gives_out_survives() {
    let (mut world, mut hits) = (table(), 0);
    for _ in 0..200 {
        hits += world.step().iter().filter(|event| matches!(event, Event::Hit(_))).count();
        assert_survives(world.clone().step().to_vec());
        assert_survives(
            world.balls().map(|it| (it, world.contacts(it.0).unwrap())).collect::<Vec<_>>(),
        );
    }
    assert!(hits > 3);
    assert_survives((world.settings().cloth(Cloth::new(1, 2)), world.solids().collect::<Vec<_>>()));
    assert_survives(world.debug_draw());
    assert_survives([Scalar::MIN, Scalar::MAX, Scalar::from_bits(-1), num!(31_999.1)]);
    copies(&world).iter().for_each(|copy| assert_eq!(copy.snapshot(), world.snapshot()));
}

#[test]
fn the_stored_forms_never_change() {
    let mut world = World::new();
    world.add_solid(Solid::peg(vec2!(5, 0), 1).tag(9)).unwrap();
    world.add_ball(Ball::new(vec2!(0, 0), 1).velocity(vec2!(4, 0))).unwrap();
    let sample = include_str!("stored.json");
    type Save = (World, Settings, Vec<(BallId, Ball)>, Vec<(SolidId, Solid)>, Vec<Event>);
    let (stored, settings, balls, solids, events): Save = from_str(sample).unwrap();
    assert_eq!((stored.snapshot(), settings), (world.snapshot(), world.settings()));
    assert_eq!((balls, solids), (world.balls().collect(), world.solids().collect()));
    assert_eq!(events, world.step());
    assert_eq!(
        bincode::serialize(&num!(-1)).unwrap(),
        *b"\xff\xff\xff\xff\xff\xff\xff\xff\0\0\0\0\0\xc0\xff\xff"
    );
}

#[test]
fn a_file_typed_by_a_person_needs_few_fields_and_no_quotes() {
    let ball: Ball = from_str(r#"{"at": [190.1, -3], "radius": "0.5"}"#).unwrap();
    assert_eq!(ball, Ball::new(vec2!(190.1, -3), num!(0.5)));
    let solid: Solid = from_str(r#"{"shape": {"Peg": {"at": [0, 0], "radius": 1}}}"#).unwrap();
    assert_eq!(solid, Solid::peg(Vec2::ZERO, 1));
    assert_eq!(from_str::<Pivot>(r#"{"at": [1, 0]}"#).unwrap(), Pivot::new(Vec2::X));
    assert_eq!(from_str::<Settings>("{}").unwrap(), Settings::default());
}

#[test]
fn bad_text_is_refused_with_its_cause() {
    let mut world = table();
    let is_hit = |event: &Event| matches!(event, Event::Hit(_));
    let saved = to_string(&world).unwrap();
    let hit = std::iter::repeat_with(|| world.next_event()).flatten().find(is_hit).unwrap();
    let (ball, hit) = (Body::from(world.balls().next().unwrap().0), to_string(&hit).unwrap());
    for (error, cause) in [
        (refusal::<Ball>(r#"{"at": [0, 0]}"#), "missing field `radius`"),
        (refusal::<Ball>(r#"{"at": [0, 0], "radius": 1, "bonce": 0}"#), "unknown field `bonce`"),
        (refusal::<Scalar>("1e30"), "too large"),
        (refusal::<Scalar>("\"one\""), "not a decimal"),
        (refusal::<SolidId>(&to_string(&ball).unwrap()), "not the handle of a solid"),
        (refusal::<Body>("\"abc\""), "hexadecimal"),
        (refusal::<World>(&saved.replacen("00", "01", 9)), "snapshot"),
        (refusal::<Event>(&hit.replace("\"time\":\"0", "\"time\":\"9")), "out of range"),
        (to_string(&world).unwrap_err().to_string(), "middle of a tick"),
    ] {
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn both_versions_of_glam_convert_both_ways() {
    let vector = vec2!(0.25, -3);
    assert_eq!(glam::Vec2::from(vector), glam::vec2(0.25, -3.0));
    assert_eq!(glam032::DVec2::from(vector), glam032::dvec2(0.25, -3.0));
    assert_eq!(Vec2::try_from(glam::dvec2(0.25, -3.0)), Ok(vector));
    assert_eq!(Vec2::try_from(glam032::vec2(0.25, -3.0)), Ok(vector));
    assert!(Vec2::try_from(glam::Vec2::INFINITY).is_err());
}
