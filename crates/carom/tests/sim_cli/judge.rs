//! Checks a run against its scene file, in floats and with none of the engine's code.

use std::path::Path;

use serde::Deserialize;
use serde_json::Value;

use crate::json_lines;

/// Allows for solids being rounded to the engine's grid.
const OVERLAP: f64 = 1e-4;

type Point = [f64; 2];
type Verdict = Result<(), String>;

/// The JSON of a scene's `# expect:` line. Every printed tick is also checked for overlaps.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Expect {
    ticks: u64,
    every: Option<u64>,
    /// The last `at` or `velocity` of the first balls, to `within` (0.01 by default).
    balls: Vec<serde_json::Map<String, Value>>,
    within: Option<f64>,
    /// The last state, exactly.
    unrounded: Option<Value>,
    energy_within: Option<f64>,
    /// The energy is never more than a hundredth above the start's.
    energy_falls: bool,
    /// Every ball ends up slower than this.
    slower_than: Option<f64>,
    hits: Option<usize>,
    /// A ball with a reason to move need not.
    may_stand: bool,
}

macro_rules! need {
    ($holds:expr, $($why:tt)+) => {
        let holds: bool = $holds;
        if !holds {
            return Err(format!($($why)+));
        }
    };
}

pub fn scene(path: &Path) -> Verdict {
    let text = std::fs::read_to_string(path).unwrap();
    let scene: Value = toml::from_str(&text).unwrap();
    let expect = text.lines().find_map(|line| line.strip_prefix("# expect:")).unwrap();
    let expect: Expect = serde_json::from_str(expect).unwrap();
    let (ticks, every) = (expect.ticks, expect.every.unwrap_or(1));
    if let Some(exact) = &expect.unrounded {
        let balls = &json_lines(path, &format!("--ticks {ticks} --unrounded"))[0]["balls"];
        need!(balls == exact, "the fractions are {balls}");
        return Ok(());
    }
    if let Some(hits) = expect.hits {
        let lines = json_lines(path, &format!("--ticks {ticks} --events"));
        let count = lines.iter().filter(|line| line["event"] == "hit").count();
        need!(count == hits, "{count} hits, not {hits}");
    }
    let frames = json_lines(path, &format!("--ticks {ticks} --every {every}"));
    let printed = frames.iter().map(|frame| frame["tick"].as_u64().unwrap());
    need!(printed.eq((1..=ticks / every).map(|n| n * every)), "ticks are missing");
    for frame in &frames {
        let verdict = apart(&scene, frame).and_then(|()| energy_holds(&scene, frame, &expect));
        verdict.map_err(|fault| format!("tick {}: {fault}", frame["tick"]))?;
    }
    if frames.len() > 2 && !expect.may_stand {
        balls_move(&scene, &frames)?;
    }
    ends_right(frames.last().unwrap(), &expect)
}

fn balls_move(scene: &Value, frames: &[Value]) -> Verdict {
    for (i, start) in list(&scene["ball"]).iter().enumerate() {
        let driven = point(&start["velocity"]) != [0.0; 2] || !scene["gravity"].is_null();
        let moves = frames.iter().any(|f| f["balls"][i]["at"] != frames[0]["balls"][i]["at"]);
        need!(moves || !driven, "ball {i} does not move");
    }
    Ok(())
}

fn ends_right(last: &Value, expect: &Expect) -> Verdict {
    for (i, right) in expect.balls.iter().enumerate() {
        for (key, value) in right {
            let got = &last["balls"][i][key];
            let near = distance(point(got), point(value)) < expect.within.unwrap_or(0.01);
            need!(near && !got.is_null(), "ball {i}: {key} is {got}, not {value}");
        }
    }
    for ball in list(&last["balls"]) {
        let speed = distance(point(&ball["velocity"]), [0.0; 2]);
        need!(expect.slower_than.is_none_or(|limit| speed < limit), "{ball} is too fast");
    }
    Ok(())
}

fn energy_holds(scene: &Value, frame: &Value, expect: &Expect) -> Verdict {
    let [gx, gy] = point(&scene["gravity"]);
    let total = |balls: &Value| -> f64 {
        let each = |(start, ball): (&Value, &Value)| {
            let ([x, y], [vx, vy]) = (point(&ball["at"]), point(&ball["velocity"]));
            start["mass"].as_f64().unwrap_or(1.0) * ((vx * vx + vy * vy) / 2.0 - gx * x - gy * y)
        };
        list(&scene["ball"]).iter().zip(list(balls)).map(each).sum()
    };
    let drift = total(&frame["balls"]) / total(&scene["ball"]) - 1.0;
    let kept = expect.energy_within.is_none_or(|limit| drift.abs() <= limit);
    need!(kept && (!expect.energy_falls || drift < 0.01), "the energy is off by {drift:.1e}");
    Ok(())
}

/// No ball overlaps anything, or has changed sides of a closed wall.
fn apart(scene: &Value, frame: &Value) -> Verdict {
    let (starts, balls) = (list(&scene["ball"]), list(&frame["balls"]));
    need!(starts.len() == balls.len(), "balls are missing");
    for (key, printed) in [("box", "boxes"), ("polygon", "polygons")] {
        need!(list(&scene[key]).len() == list(&frame[printed]).len(), "{printed} are missing");
    }
    let blocks = |solid: &&Value| solid["sensor"] != true && solid["one_way"] != true;
    let to_rim = |p, start: &Value, now: &Value| {
        distance(p, point(&now["at"])) - start["radius"].as_f64().unwrap()
    };
    for (i, (start, ball)) in starts.iter().zip(balls).enumerate() {
        let (p, mut gaps) = (point(&ball["at"]), Vec::new());
        for wall in list(&scene["wall"]).iter().filter(blocks) {
            let closed = wall["closed"] == true;
            let sides = sides(&wall["path"], closed);
            let crossed = closed && inside(p, &sides) != inside(point(&start["at"]), &sides);
            need!(!crossed || to_sides(p, &sides) <= OVERLAP, "ball {i} crossed a wall");
            gaps.push(to_sides(p, &sides));
        }
        gaps.extend(list(&scene["peg"]).iter().filter(blocks).map(|peg| to_rim(p, peg, peg)));
        for (key, printed) in [("box", "boxes"), ("polygon", "polygons")] {
            let solids = list(&scene[key]).iter().zip(list(&frame[printed]));
            gaps.extend(solids.filter(|(start, _)| blocks(start)).map(|(_, now)| to_solid(p, now)));
        }
        if scene["balls_collide"] != false {
            gaps.extend(starts.iter().zip(&balls[..i]).map(|(start, now)| to_rim(p, start, now)));
        }
        let radius = start["radius"].as_f64().unwrap();
        need!(gaps.iter().all(|gap| *gap >= radius - OVERLAP), "ball {i} overlaps");
    }
    Ok(())
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// What is left out is zero.
fn point(value: &Value) -> Point {
    [0, 1].map(|k| value[k].as_f64().unwrap_or(0.0))
}

fn distance(a: Point, b: Point) -> f64 {
    (a[0] - b[0]).hypot(a[1] - b[1])
}

fn sides(path: &Value, closed: bool) -> Vec<(Point, Point)> {
    let corners = list(path).iter().map(point);
    let next = corners.clone().skip(1).chain(corners.clone().take(closed.into()));
    corners.zip(next).collect()
}

fn to_sides(p: Point, sides: &[(Point, Point)]) -> f64 {
    let to_side = |(a, b): &(Point, Point)| {
        let [ex, ey] = [b[0] - a[0], b[1] - a[1]];
        let t = (((p[0] - a[0]) * ex + (p[1] - a[1]) * ey) / (ex * ex + ey * ey)).clamp(0.0, 1.0);
        distance(p, [a[0] + t * ex, a[1] + t * ey])
    };
    sides.iter().map(to_side).fold(f64::INFINITY, f64::min)
}

/// The distance to a box or a polygon, which is negative inside it.
fn to_solid(p: Point, solid: &Value) -> f64 {
    let ([left, low], [right, high]) = (point(&solid["min"]), point(&solid["max"]));
    let corners = serde_json::json!([[left, low], [right, low], [right, high], [left, high]]);
    let sides = sides(solid.get("points").unwrap_or(&corners), true);
    to_sides(p, &sides) * if inside(p, &sides) { -1.0 } else { 1.0 }
}

fn inside([x, y]: Point, sides: &[(Point, Point)]) -> bool {
    let spans = sides.iter().filter(|(a, b)| (a[1] > y) != (b[1] > y));
    spans.filter(|(a, b)| x < a[0] + (y - a[1]) / (b[1] - a[1]) * (b[0] - a[0])).count() % 2 == 1
}

#[test]
fn the_judge_sees_an_overlap_and_an_escape() {
    let scene = serde_json::json!({
        "wall": [{ "path": [[0, 0], [9, 0], [0, 9]], "closed": true }],
        "ball": [{ "at": [2, 2], "radius": 1 }],
    });
    let verdict = |at: Point| apart(&scene, &serde_json::json!({ "balls": [{ "at": at }] }));
    assert_eq!(verdict([1.0, 1.0]), Ok(()));
    assert_eq!(verdict([0.99, 2.0]), Err("ball 0 overlaps".into()));
    assert_eq!(verdict([-2.0, 2.0]), Err("ball 0 crossed a wall".into()));
}
