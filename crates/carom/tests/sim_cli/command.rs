//! Flags, output and refusals.

use std::fs;

use serde_json::json;
use tempfile::NamedTempFile;

use crate::{in_corpus, json_lines, sim};

const BOUNCE: &str = "format = 1
title = '<b> & \"co\"'
wall = [{ path = [[6, -5], [6, 5]] }]
box = [{ min = [2, -1], max = [2.5, 1], sensor = true }]
ball = [{ at = [0, 0], velocity = [4, 0], radius = 1 }]";

fn file(bytes: impl AsRef<[u8]>) -> NamedTempFile {
    let file = NamedTempFile::new().unwrap();
    fs::write(&file, bytes).unwrap();
    file
}

fn refusal(scene: &std::path::Path, flags: &str) -> String {
    let output = sim(scene, flags);
    assert_eq!(output.status.code(), Some(2));
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn people_get_events_and_the_last_tick_in_words() {
    let printed = String::from_utf8(sim(file(BOUNCE).path(), "--ticks 2 --events").stdout).unwrap();
    for line in [
        "ball 1 enters box 1\n",
        "time 1.250000: ball 1 hits wall 1 at (6, 0)\n",
        "  ball 1 at (2, 0), velocity (-4, 0)\n  box 1 from (2, -1) to (2.5, 1)\n",
    ] {
        assert!(printed.contains(line), "{printed}");
    }
}

#[test]
fn tick_zero_is_the_scene_as_it_starts() {
    let frames = json_lines(file(BOUNCE).path(), "--ticks 0");
    assert_eq!(frames[0]["balls"], json!([{ "at": [0.0, 0.0], "velocity": [4.0, 0.0] }]));
    assert_eq!(frames[0]["boxes"], json!([{ "min": [2.0, -1.0], "max": [2.5, 1.0] }]));
}

#[test]
fn watching_a_run_does_not_change_it() {
    let last = |flags| json_lines(&in_corpus("gallery/pachinko.toml"), flags).pop().unwrap();
    assert_eq!(last("--ticks 200 --every 50 --events"), last("--ticks 200"));
}

#[test]
fn a_scene_saved_on_windows_reads_alike() {
    let text = format!("\u{feff}{}", BOUNCE.replace('\n', "\r\n"));
    let wide: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let run = |file: NamedTempFile| json_lines(file.path(), "--ticks 3");
    assert_eq!(run(file(wide)), run(file(BOUNCE)));
}

#[test]
fn a_drawing_has_each_turn_and_keeps_the_title_as_text() {
    let out = file("");
    json_lines(file(BOUNCE).path(), &format!("--ticks 3 --svg {}", out.path().display()));
    let svg = fs::read_to_string(&out).unwrap();
    assert!(svg.contains("<title>&lt;b&gt; &amp; \"co\"</title>"), "{svg}");
    let path = svg.lines().find(|line| line.contains("stroke-opacity")).unwrap();
    assert_eq!(path.matches(',').count(), 3, "{path}");
}

#[test]
fn a_drawing_never_replaces_its_scene() {
    let scene = file(BOUNCE);
    let error = refusal(scene.path(), &format!("--ticks 1 --svg {}", scene.path().display()));
    assert!(error.contains("would write over this file"), "{error}");
    assert_eq!(fs::read_to_string(&scene).unwrap(), BOUNCE);
}

#[test]
fn bad_input_names_the_file_the_line_and_the_cause() {
    let scene = file(BOUNCE.replace("radius", "raduis"));
    let start = format!("carom: {}: line 5: unknown key \"raduis\"", scene.path().display());
    assert!(refusal(scene.path(), "--ticks 1").starts_with(&start));
    assert!(refusal(file(BOUNCE).path(), "--ticks 1 --every 0").contains("--every"));
    assert!(refusal(file(BOUNCE).path(), "--ticks 1 --unrounded").contains("line 4: `box` rules"));
    assert!(refusal(file(vec![b' '; 9 << 20]).path(), "--ticks 1").contains("limit of 8192 KiB"));
}

#[test]
fn unrounded_flight_stops_at_its_cap() {
    let triangle = in_corpus("cases/unrounded-triangle.toml");
    let error = refusal(&triangle, "--ticks 1500 --unrounded --max-bits 64");
    assert!(error.contains("ball 1: the fractions outgrow the cap of 64 bits"), "{error}");
}

#[test]
fn a_point_that_starts_on_a_wall_leaves_on_the_side_that_it_heads_for() {
    for y in [-2.0, 2.0] {
        let scene = format!(
            "format = 1\nwall = [{{ path = [[-5, -1], [5, 1]] }}]\n\
             ball = [{{ at = [0, 0], velocity = [0, {y}], radius = 0 }}]"
        );
        let at = &json_lines(file(scene).path(), "--ticks 1")[0]["balls"][0]["at"];
        assert!((at[1].as_f64().unwrap() - y).abs() < 1e-9, "{at}");
    }
    let inside = "format = 1\npeg = [{ at = [0, 0], radius = 1 }]\nball = [{ at = [0, 0.999999], radius = 0 }]";
    assert!(refusal(file(inside).path(), "--ticks 1").contains("ball 1 overlaps peg 1"));
}

const TURNING: &str = "format = 1
rules = 2
gravity = [0, -0.01]
wall = [{ path = [[-5, 0], [5, 0]] }, { path = [[20, 0], [22, 0], [22, 1]], closed = true, pivot = [20, 0], turn = 1, stops = [0, 90] }]
peg = [{ at = [40, 0], radius = 1 }]
capsule = [{ from = [0, 20], to = [2, 20], radius = 1, velocity = [0.25, 0] }]
arc = [{ at = [-20, 0], radius = 2, from = 0, to = 45, pivot = [-20, 0], turn = 0.5 }]
ball = [{ at = [0, 1.5], radius = 1, bounce = 0 }]";

#[test]
fn rules_2_prints_each_kind_that_can_move_as_it_stands() {
    let frame = &json_lines(file(TURNING).path(), "--ticks 200")[0];
    let turned = json!({ "path": [[20.0, 0.0], [20.0, 2.0], [19.0, 2.0]] });
    assert_eq!(frame["walls"], json!([{ "path": [[-5.0, 0.0], [5.0, 0.0]] }, turned]));
    assert_eq!(frame["capsules"], json!([{ "from": [50.0, 20.0], "to": [52.0, 20.0] }]));
    assert_eq!(frame["arcs"], json!([{ "at": [-20.0, 0.0], "from": 100.0, "to": 145.0 }]));
    assert!(frame["pegs"].is_null());
    let printed =
        String::from_utf8(sim(file(TURNING).path(), "--ticks 200 --events").stdout).unwrap();
    for words in ["ball 1 touches wall 1", "ball 1 falls asleep", "radius 1, spin 0, asleep"] {
        assert!(printed.contains(words), "{printed}");
    }
}

#[test]
fn a_drawing_has_an_arc_as_an_open_line() {
    let out = file("");
    json_lines(file(TURNING).path(), &format!("--ticks 9 --svg {}", out.path().display()));
    let svg = fs::read_to_string(&out).unwrap();
    let arc =
        svg.lines().find(|line| line.starts_with("<polyline") && line.matches(',').count() > 40);
    assert!(arc.unwrap().contains(r#"fill="none""#), "{svg}");
}

#[test]
fn unrounded_points_that_the_engine_would_refuse_are_drawn() {
    let scene = "format = 1
        wall = [{ path = [[9, -9], [9, 9]] }]
        ball = [{ at = [0, 0], velocity = [4000, 3000], radius = 0 }]";
    let out = file("");
    json_lines(
        file(scene).path(),
        &format!("--ticks 1 --unrounded --svg {}", out.path().display()),
    );
    let svg = fs::read_to_string(&out).unwrap();
    assert_eq!(["<polyline", "<circle"].map(|element| svg.matches(element).count()), [2, 2]);
}
