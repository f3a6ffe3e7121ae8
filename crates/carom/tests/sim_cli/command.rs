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
