use std::fs;

use carom_physics::{Ball, Scalar, Vec2, World};

use crate::*;

fn pinned(name: &str) -> (Case<'static>, String) {
    let case = cases().into_iter().find(|case| case.name == name).unwrap();
    let pin = case.pin(&pins()).unwrap().to_owned();
    (case, pin)
}

/// Plays the cases that have their pins here.
fn check(pins: &str, advice: &str) {
    let found = report(cases().into_iter().filter(|case| case.pin(pins).is_some()));
    let differing: Vec<_> = pins.lines().filter(|pin| !found.contains(pin)).collect();
    assert!(differing.is_empty(), "{advice}: {differing:#?}");
}

#[test]
fn released_cases_give_what_they_gave() {
    check(RELEASED_PINS, "something that a user stored now plays differently");
}

#[test]
fn unreleased_cases_give_what_they_gave() {
    check(UNRELEASED_PINS, "if this change is meant, run `cargo xtask pin`");
}

#[test]
fn every_case_has_one_pin() {
    let (cases, pins) = (cases(), pins());
    for case in &cases {
        assert!(case.pin(&pins).is_some(), "{} has no pin: run `cargo xtask pin`", case.name);
    }
    assert_eq!(pins.lines().count(), cases.len());
}

#[test]
fn every_scene_file_is_listed() {
    for folder in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/scenes")).unwrap() {
        let folder = folder.unwrap().path();
        let listed = scenes::ALL.iter().find(|(name, _)| folder.ends_with(name));
        let listed = listed.map_or(0, |(_, files)| files.len());
        assert_eq!(folder.read_dir().unwrap().count(), listed, "{}", folder.display());
    }
}

#[test]
fn one_bit_of_a_position_changes_the_hash() {
    let hash = |bits| {
        let mut world = World::new();
        world.add_ball(Ball::new(Vec2::new(Scalar::from_bits(bits), 0), 1)).unwrap();
        replay::world(world).unwrap()
    };
    assert_ne!(hash(0), hash(1));
}

#[test]
fn one_bit_of_an_input_is_caught() {
    for (name, after) in [
        ("ghost/lost", "CaromGst\x01\0"),
        ("snapshot/sample-v1", "CAROMSNP\x01\0\0\0"),
        ("scene/one-way", "at = ["),
        ("hard/one-way", "at = ["),
        ("board/format-1", "at = [1, "),
        ("seed/easy-1", "easy-"),
    ] {
        let (case, pin) = pinned(name);
        assert_eq!(case.outcome(), pin);
        let mut input = case.input.to_vec();
        let at = input.windows(after.len()).position(|bytes| bytes == after.as_bytes()).unwrap();
        input[at + after.len()] ^= 1;
        assert_ne!(Case { input: &input, ..case }.outcome(), pin, "{name}");
    }
}
