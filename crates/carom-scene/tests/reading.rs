//! What a file may say, and how its mistakes are named.

use carom_scene::Scene;

fn refusal(text: &str) -> String {
    Scene::parse(text).and_then(|scene| scene.start()).expect_err(text).to_string()
}

fn hash_after_a_while(text: &str) -> u64 {
    let mut run = Scene::parse(text).unwrap().start().unwrap();
    (0..50).for_each(|_| _ = run.step());
    run.world().state_hash()
}

#[test]
fn every_way_of_writing_a_scene_reads_alike() {
    let plain = "format = 1
        wall = [{ path = [[0, 0], [9, 0], [0, 1000]], closed = true }]
        ball = [{ at = [1, 2], velocity = [0.25, -0.5], radius = 0.1 }]";
    let other = "FORMAT = 1.0\n
        [[Ball]]\nRadius = 1e-1\nat = [+1, 2.000]\nvelocity = ['1/4', -5E-1]\nmass = 1\n
        [[wall]]\npath = [[0, 0], [9, 0], [9, 0], [0, 1_000], [0, 0]]\nclosed = true";
    assert_eq!(hash_after_a_while(other), hash_after_a_while(plain));
    assert_ne!(hash_after_a_while(&plain.replace("0.25", "0.26")), hash_after_a_while(plain));
}

#[test]
fn decimals_keep_digits_that_a_float_would_lose() {
    let text = "format = 1\nball = [{ at = [31999.0000000000000000001, 0.1], radius = 0 }]";
    let scene = Scene::parse(text).unwrap();
    assert_eq!(
        scene.unrounded().unwrap().points[0].at().to_string(),
        "(319990000000000000000001/10000000000000000000, 1/10)"
    );
}

#[test]
fn each_mistake_is_named_with_its_line() {
    let cases = [
        ("gravty = [0, 1]", "unknown key \"gravty\": use format,"),
        ("gravity = [0, 1", "this is not valid TOML"),
        ("gravity =\u{a0}[0, 1]", "has a no-break"),
        ("gravity = [0, \u{2212}1]", "has a long dash"),
        ("gravity = [0, 1, 2]", "`gravity` must be a list of two"),
        ("gravity = [0, nan]", "`gravity` has \"nan\": expected a number"),
        ("gravity = [0, 1e-9000]", "`gravity` has too many digits"),
        ("Format = 1", "`format` is given twice"),
        ("balls_collide = 1", "`balls_collide` must be true or false"),
        ("ball = { at = [0, 0] }", "`ball` must be a list"),
        ("ball = [{ at = [0, 0] }]", "`radius` is missing"),
        ("ball = [{ at = [32001, 0], radius = 1 }]", "32001, but must be from -32000 to 32000"),
        ("ball = [{ at = [0, 0], radius = 1, bounce = 1.5 }]", "must be from 0 to 1"),
        ("ball = [{ at = [0, 0], radius = 1, mass = 0 }]", "ball 1: the mass must be above 0"),
        ("ball = [{ at = [0, 0], radius = 1, velocity = [3000, 3000] }]", "ball 1: the velocity"),
        (
            "ball = [{ at = [0, 0], radius = 1 }, { at = [1, 0], radius = 1 }]",
            "ball 2 overlaps ball 1",
        ),
        ("wall = [{ path = [[1, 1], [1, 1]] }]", "`path` needs at least 2 different points"),
        ("box = [{ min = [1, 1], max = [0, 2] }]", "`max` must be above and to the right of `min`"),
        ("box = [{ min = [0, 0], max = [1, 1], one_way = true }]", "unknown key \"one_way\""),
        ("polygon = [{ points = [[0, 0], [4, 0], [1, 1], [0, 4]] }]", "not convex"),
    ];
    for (line, cause) in cases {
        let error = refusal(&format!("# A mistake.\nformat = 1\n{line}"));
        let same_line = error.starts_with("line 3: ");
        assert!(same_line && error.contains(cause), "{line} gave {error}");
    }
}

#[test]
fn the_format_is_needed_and_a_newer_one_is_refused_as_such() {
    assert_eq!(refusal(""), "line 1: a scene needs `format = 1`");
    assert_eq!(
        refusal("spring = []\nformat = 2"),
        "line 2: `format` is 2, which needs a newer Carom"
    );
}

#[test]
fn a_scene_past_a_limit_is_refused() {
    let wall = |points| format!("format = 1\nwall = [{{ path = [{}] }}]", "0,".repeat(points));
    assert_eq!(refusal(&wall(100_002)), "line 2: `path` passes the limit of 100000 sides");
    assert_eq!(refusal(&wall(1_000_001)), "line 2: a scene has at most 1000000 commas");
}

#[test]
fn an_overlap_names_both_bodies() {
    let text = "format = 1
        ball = [{ at = [0, 0], radius = 1 }]
        peg = [{ at = [9, 9], radius = 1 },
               { at = [0, 1.9], radius = 1 }]";
    assert_eq!(refusal(text), "line 2: ball 1 overlaps peg 2, which is on line 4");
}

#[test]
fn only_points_among_plain_walls_fly_unrounded() {
    let unrounded =
        |line: &str| Scene::parse(&format!("format = 1\n{line}")).unwrap().unrounded().cloned();
    assert!(
        unrounded("gravity = [0, 0]\nball = [{ at = [0, 0], radius = 0, bounce = 1 }]").is_ok()
    );
    for (line, key) in [
        ("gravity = [0, 1]", "gravity"),
        ("ball = [{ at = [0, 0], radius = 0.1 }]", "radius"),
        ("ball = [{ at = [0, 0], radius = 0, drag = 0.1 }]", "drag"),
        ("wall = [{ path = [[0, 0], [1, 1]], one_way = true }]", "one_way"),
        ("peg = [{ at = [0, 0], radius = 1 }]", "peg"),
    ] {
        let error = unrounded(line).unwrap_err().to_string();
        assert!(error.starts_with(&format!("line 2: `{key}` rules out")), "{error}");
    }
}
