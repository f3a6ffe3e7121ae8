//! The keys that rules 2 adds.

use carom_physics::{Shape, Solid, Vec2, num, vec2};
use carom_scene::{Error, Kind, Run, Scene};

const PEG: &str = "peg = [{ at = [0, 0], radius = 1 }]";

fn start(rules: u32, lines: &str) -> Result<Run, Error> {
    Scene::parse(&format!("format = 1\nrules = {rules}\n{lines}"))?.start()
}

fn only_solid(run: &Run, kind: Kind) -> Solid {
    let [(_, id)] = run.solids(kind).collect::<Vec<_>>()[..] else { panic!("not one {kind:?}") };
    run.world().solid(id).unwrap()
}

#[test]
fn each_new_key_reads_under_rules_2_and_is_named_under_rules_1() {
    for (line, key) in [
        ("sleep = false", "sleep"),
        ("cloth = { slide = 0.002, roll = 0 }", "cloth"),
        ("ball = [{ at = [0, 0], radius = 1, spin = 1 }]", "spin"),
        ("ball = [{ at = [0, 0], radius = 1, inertia = 0.4 }]", "inertia"),
        ("ball = [{ at = [0, 0], radius = 1, roll = [0, 0] }]", "roll"),
        ("ball = [{ at = [0, 0], radius = 1, grow = { to = 2, by = 0.1 } }]", "grow"),
        ("capsule = [{ from = [0, 0], to = [1, 0], radius = 1 }]", "capsule"),
        ("arc = [{ at = [0, 0], radius = 1 }]", "arc"),
        ("flipper = [{ from = [0, 0], to = [5, 0], from_radius = 1, to_radius = 0.5 }]", "flipper"),
        ("field = [{ min = [0, 0], max = [1, 1], push = [0, 1] }]", "field"),
        ("peg = [{ at = [0, 0], radius = 1, velocity = [1, 0] }]", "velocity"),
        ("polygon = [{ points = [[0, 0], [1, 0], [0, 1]], pivot = [0, 0], turn = 1 }]", "pivot"),
        ("box = [{ min = [0, 0], max = [1, 1], kick = 1 }]", "kick"),
        ("wall = [{ path = [[0, 0], [1, 0]], belt = -1 }]", "belt"),
        ("change = []", "change"),
    ] {
        assert_eq!(start(2, line).err(), None, "{line}");
        let cause = format!("line 3: `{key}` needs `rules = 2` at the top of the file");
        assert_eq!(start(1, line).unwrap_err().to_string(), cause);
    }
}

#[test]
fn each_mistake_is_named_with_its_line() {
    for (line, cause) in [
        ("cloth = { slide = 1 }", "`roll` is missing"),
        ("arc = [{ at = [0, 0], radius = 1, from = 0 }]", "`to` is missing"),
        ("box = [{ min = [0, 0], max = [1, 1], pivot = [0, 0] }]", "unknown key \"pivot\""),
        ("arc = [{ at = [0, 0], radius = 1, turn = 1 }]", "`turn` needs a `pivot`"),
        ("arc = [{ at = [0, 0], radius = 1, pivot = [0, 0], turn = 181 }]", "-180 to 180"),
        ("arc = [{ at = [0, 0], radius = 1, pivot = [0, 0], stops = [5, 9] }]", "0 between them"),
        ("change = [{ tick = 1, body = 'peg 2', turn = 1 }]", "the scene has no peg 2"),
        ("change = [{ tick = 1, body = 'peg 0', turn = 1 }]", "unknown body \"peg 0\""),
        ("change = [{ tick = 1, body = 'peg 1', turn = 1 }]", "peg 1 cannot turn"),
        ("change = [{ tick = 1, body = 'peg 1' }]", "needs `turn` or `velocity`"),
        ("change = [{ tick = 9, body = 'peg 1', velocity = [4000, 4000] }]", "peg 1: the velocity"),
    ] {
        let error = start(2, &format!("{line}\n{PEG}")).expect_err(line);
        assert!(error.line == 3 && error.cause.contains(cause), "{line} gave {error}");
    }
    assert_eq!(
        start(3, "").unwrap_err().to_string(),
        "line 2: `rules` is 3, which needs a newer Carom"
    );
}

#[test]
fn changes_are_made_after_their_ticks_in_any_order_of_writing() {
    let changes = "change = [{ tick = 3, body = 'Peg 1', velocity = [0, 2] },
                             { tick = 0, body = 'peg 1', velocity = [1, 0] }]";
    let mut run = start(2, &format!("{PEG}\n{changes}")).unwrap();
    let first = run.world().clone();
    for _ in 0..2 {
        (0..5).for_each(|_| _ = run.step());
        assert_eq!(
            only_solid(&run, Kind::Peg).shape,
            Shape::Peg { at: vec2!(3, 4), radius: num!(1) }
        );
        *run.world_mut() = first.clone();
    }
}

#[test]
fn a_wall_that_a_change_moves_is_one_body() {
    let wall = "wall = [{ path = [[0, 5], [0, 0], [5, 0], [5, 5]] }]";
    assert_eq!(start(2, wall).unwrap().bodies().len(), 3);
    let change = "change = [{ tick = 1, body = 'wall 1', velocity = [1, 0] }]";
    let run = start(2, &format!("{wall}\n{change}")).unwrap();
    assert_eq!(only_solid(&run, Kind::Wall).velocity, Some(Vec2::ZERO));
}
