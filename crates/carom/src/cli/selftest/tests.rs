use carom_physics::{Ball, Scalar, Vec2, World};

use super::*;

fn case(name: &str) -> Case<'static> {
    *CASES.iter().find(|case| case.name == name).unwrap()
}

/// What the command prints for one case that must not pass.
fn refusal(case: Case, pins: &str, json: bool) -> String {
    let mut out = Vec::new();
    let failure = check(&mut out, &[case], pins, json).expect_err(case.name);
    assert!(matches!(&failure, Failure::With(_, cause) if matches!(**cause, Failure::No(_))));
    if json {
        write!(out, "{}", failure.as_json()).unwrap();
    }
    String::from_utf8(out).unwrap()
}

#[test]
fn every_case_gives_its_pinned_hash() {
    let mut out = Vec::new();
    let outcome = check(&mut out, CASES, PINS, false);
    assert!(outcome.is_ok(), "{}", String::from_utf8_lossy(&out));
    assert_eq!(PINS.lines().count(), CASES.len());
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
        ("board/format-1", "at = [1, "),
        ("seed/easy-1", "easy-"),
    ] {
        assert!(Verdict::on(&case(name), PINS).passed());
        let mut input = case(name).input.to_vec();
        let at = input.windows(after.len()).position(|bytes| bytes == after.as_bytes()).unwrap();
        input[at + after.len()] ^= 1;
        assert!(refusal(Case { input: &input, ..case(name) }, PINS, false).starts_with("DIFFERS"));
    }
}

#[test]
fn one_bit_of_a_hash_is_caught() {
    let case = case("ghost/lost");
    let hash = (case.replay)(case.input).unwrap();
    let (pinned, found) = (format!("{:016x}", hash ^ 1), format!("{hash:016x}"));
    let report = refusal(case, &format!("ghost/lost {pinned}"), true);
    let report: Value = serde_json::from_str(&report).unwrap();
    assert_eq!(report["passed"], false);
    assert!(report["error"].as_str().unwrap().starts_with("1 of 1 cases differ"));
    let row = json!({ "name": "ghost/lost", "passed": false, "pinned": pinned, "found": found });
    assert_eq!(report["cases"], json!([row]));
}
