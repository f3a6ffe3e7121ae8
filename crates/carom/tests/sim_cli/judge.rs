//! Checks a run against its scene file, in floats and with none of the engine's code.

use std::path::Path;

use serde::Deserialize;
use serde_json::Value;

use crate::{
    gaps::{OVERLAP, distance, gaps, list, number, point, posed},
    json_lines,
};

type Verdict = Result<(), String>;

/// The JSON of a scene's `# expect:` line. Every printed tick is also checked for overlaps.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Expect {
    ticks: u64,
    every: Option<u64>,
    /// The last values of the first balls: any that are printed, or `speed`.
    balls: Vec<serde_json::Map<String, Value>>,
    /// How near they must be, in all or by key. The default is 0.01.
    within: Value,
    /// The last paths of the first walls, to 0.5.
    walls: Vec<Value>,
    /// From this tick on, every ball sleeps against something and keeps every bit.
    rests_by: Option<u64>,
    /// Every ball ends up lower than this.
    below: Option<f64>,
    /// The range of the balls' mean height at the end.
    mean_height: Option<[f64; 2]>,
    /// Every ball ends up this near to the mirror image of one, in the x axis.
    mirrored: Option<f64>,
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
    if let Some(tick) = expect.rests_by {
        at_rest(&scene, &frames[(tick.div_ceil(every) - 1) as usize..])?;
    } else if frames.len() > 2 && !expect.may_stand {
        balls_move(&scene, &frames)?;
    }
    let last = frames.last().unwrap();
    for (wall, right) in posed(&scene, last, "wall", "walls")?.iter().zip(&expect.walls) {
        let mut corners = list(&wall["path"]).iter().zip(list(&right["path"]));
        need!(corners.all(|(a, b)| distance(point(a), point(b)) < 0.5), "{wall} was held back");
    }
    ends_right(last, &expect)
}

fn balls_move(scene: &Value, frames: &[Value]) -> Verdict {
    for (i, start) in list(&scene["ball"]).iter().enumerate() {
        let driven = point(&start["velocity"]) != [0.0; 2] || !scene["gravity"].is_null();
        let moves = frames.iter().any(|f| f["balls"][i]["at"] != frames[0]["balls"][i]["at"]);
        need!(moves || !driven, "ball {i} does not move");
    }
    Ok(())
}

fn at_rest(scene: &Value, frames: &[Value]) -> Verdict {
    need!(frames.len() > 1, "too few ticks to judge rest");
    for (ball, gap) in list(&frames[0]["balls"]).iter().zip(gaps(scene, &frames[0])?) {
        let is_still = point(&ball["velocity"]) == [0.0; 2] && number(&ball["spin"]) == 0.0;
        need!(ball["asleep"] == true && is_still, "{ball} is not at rest");
        need!(gap <= 0.03 * number(&ball["radius"]), "{ball} sleeps {gap} from anything");
    }
    need!(
        frames.iter().all(|frame| frame["balls"] == frames[0]["balls"]),
        "a sleeping ball changed"
    );
    Ok(())
}

fn ends_right(last: &Value, expect: &Expect) -> Verdict {
    for (i, right) in expect.balls.iter().enumerate() {
        for (key, value) in right {
            let speed = distance(point(&last["balls"][i]["velocity"]), [0.0; 2]).into();
            let got = if key == "speed" { &speed } else { &last["balls"][i][key] };
            let error = distance(point(got), point(value)) + (number(got) - number(value)).abs();
            let within = expect.within.as_f64().or(expect.within[key].as_f64()).unwrap_or(0.01);
            need!(error < within && !got.is_null(), "ball {i}: {key} is {got}, not {value}");
        }
    }
    let places: Vec<_> = list(&last["balls"]).iter().map(|ball| point(&ball["at"])).collect();
    let mean = places.iter().map(|at| at[1]).sum::<f64>() / places.len() as f64;
    let is_usual = expect.mean_height.is_none_or(|[low, high]| (low..=high).contains(&mean));
    need!(is_usual, "the mean height is {mean}");
    for &[x, y] in &places {
        need!(expect.below.is_none_or(|limit| y < limit), "a ball did not get down");
        let has_image = |limit| places.iter().any(|at| distance(*at, [x, -y]) < limit);
        need!(expect.mirrored.is_none_or(has_image), "the result is lopsided");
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
            let rim = number(&ball["spin"]) * number(&ball["radius"]);
            let motion = vx * vx + vy * vy + start["inertia"].as_f64().unwrap_or(0.5) * rim * rim;
            start["mass"].as_f64().unwrap_or(1.0) * (motion / 2.0 - gx * x - gy * y)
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
    let overlapping = gaps(scene, frame)?.iter().position(|gap| *gap < -OVERLAP);
    overlapping.map_or(Ok(()), |i| Err(format!("ball {i} overlaps")))
}

#[test]
fn the_judge_sees_an_overlap_and_an_escape() {
    let scene = serde_json::json!({
        "wall": [{ "path": [[0, 0], [9, 0], [0, 9]], "closed": true }],
        "ball": [{ "at": [2, 2], "radius": 1 }],
    });
    let verdict = |at: [f64; 2]| apart(&scene, &serde_json::json!({ "balls": [{ "at": at }] }));
    assert_eq!(verdict([1.0, 1.0]), Ok(()));
    assert_eq!(verdict([0.99, 2.0]), Err("ball 0 overlaps".into()));
    assert_eq!(verdict([-2.0, 2.0]), Err("ball 0 crossed a wall".into()));
}

#[test]
fn the_judge_sees_curves_as_they_stand() {
    let scene = serde_json::json!({
        "arc": [{ "at": [0, 0], "radius": 5, "from": 0, "to": 90, "pivot": [0, 0] }],
        "capsule": [{ "from": [20, 0], "to": [30, 0], "radius": 1 }],
        "ball": [{ "at": [0, 0], "radius": 1 }],
    });
    let arcs = serde_json::json!([{ "at": [0, 0], "from": 180, "to": 270 }]);
    let fits = |at: [i32; 2]| {
        apart(&scene, &serde_json::json!({ "balls": [{ "at": at }], "arcs": arcs })).is_ok()
    };
    assert_eq!([[3, 4], [-3, -4], [25, 2], [31, 1]].map(fits), [true, false, true, false]);
}
