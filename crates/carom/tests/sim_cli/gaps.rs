//! How far each ball of a printed frame is from what should stop it.

use serde_json::{Value, json};

pub type Point = [f64; 2];

/// Allows for solids being rounded to the engine's grid.
pub const OVERLAP: f64 = 1e-4;
const SOLIDS: [(&str, &str); 7] = [
    ("wall", "walls"),
    ("box", "boxes"),
    ("peg", "pegs"),
    ("polygon", "polygons"),
    ("capsule", "capsules"),
    ("arc", "arcs"),
    ("flipper", "flippers"),
];

/// The entries of one list of a scene, with what a frame prints of each laid over it.
pub fn posed(scene: &Value, frame: &Value, key: &str, printed: &str) -> Result<Vec<Value>, String> {
    let mut entries = list(&scene[key]).to_vec();
    let moves = |entry: &Value| ["velocity", "pivot"].iter().any(|key| entry.get(key).is_some());
    let is_due = matches!(key, "ball" | "box" | "polygon") || entries.iter().any(moves);
    if (is_due || !frame[printed].is_null()) && list(&frame[printed]).len() != entries.len() {
        return Err(format!("{printed} are missing"));
    }
    for (entry, now) in entries.iter_mut().zip(list(&frame[printed])) {
        entry.as_object_mut().unwrap().extend(now.as_object().unwrap().clone());
    }
    Ok(entries)
}

/// Each ball's least gap, unless one has changed sides of a closed wall.
pub fn gaps(scene: &Value, frame: &Value) -> Result<Vec<f64>, String> {
    let balls = posed(scene, frame, "ball", "balls")?;
    let discs: Vec<_> =
        balls.iter().map(|ball| (point(&ball["at"]), number(&ball["radius"]))).collect();
    let mut far = vec![f64::INFINITY; balls.len()];
    for (key, printed) in SOLIDS {
        let solids = posed(scene, frame, key, printed)?.into_iter().zip(list(&scene[key]));
        for (solid, start) in solids.filter(|(it, _)| it["sensor"] != true && it["one_way"] != true)
        {
            for (i, &(p, _)) in discs.iter().enumerate() {
                let to_solid = to_solid(p, key, &solid);
                let within = |p, wall: &Value| inside(p, &sides(&wall["path"], true));
                let was = point(&scene["ball"][i]["at"]);
                if solid["closed"] == true
                    && to_solid > OVERLAP
                    && within(p, &solid) != within(was, start)
                {
                    return Err(format!("ball {i} crossed a wall"));
                }
                far[i] = far[i].min(to_solid);
            }
        }
    }
    let collide = scene["balls_collide"] != false;
    let gap = |(i, &(p, radius)): (usize, &(Point, f64))| {
        let others = discs.iter().enumerate().filter(|(j, _)| collide && *j != i);
        others.map(|(_, (at, radius))| distance(p, *at) - radius).fold(far[i], f64::min) - radius
    };
    Ok(discs.iter().enumerate().map(gap).collect())
}

/// The distance to a solid, which is negative inside it.
fn to_solid(p: Point, key: &str, solid: &Value) -> f64 {
    let filled = |corners: &Value| {
        let sides = sides(corners, true);
        to_sides(p, &sides) * if inside(p, &sides) { -1.0 } else { 1.0 }
    };
    let (from, to, radius) = (point(&solid["from"]), point(&solid["to"]), number(&solid["radius"]));
    match key {
        "wall" => to_sides(p, &sides(&solid["path"], solid["closed"] == true)),
        "peg" => distance(p, point(&solid["at"])) - radius,
        "polygon" => filled(&solid["points"]),
        "capsule" => to_sides(p, &[(from, to)]) - radius,
        "arc" => to_arc(p, solid),
        // A flipper is all the discs between its two ends.
        "flipper" => {
            let radii = ["from_radius", "to_radius"].map(|key| number(&solid[key]));
            let to_disc = |n: u8| {
                let mix = |a: f64, b: f64| a + (b - a) * f64::from(n) / 255.0;
                distance(p, [mix(from[0], to[0]), mix(from[1], to[1])]) - mix(radii[0], radii[1])
            };
            (0..=255).map(to_disc).fold(f64::INFINITY, f64::min)
        }
        _ => {
            let ([left, low], [right, high]) = (point(&solid["min"]), point(&solid["max"]));
            filled(&json!([[left, low], [right, low], [right, high], [left, high]]))
        }
    }
}

fn to_arc(p: Point, arc: &Value) -> f64 {
    let ([x, y], radius, from) = (point(&arc["at"]), number(&arc["radius"]), number(&arc["from"]));
    let span = 360.0 - (from - number(&arc["to"])).rem_euclid(360.0);
    if ((p[1] - y).atan2(p[0] - x).to_degrees() - from).rem_euclid(360.0) <= span {
        return (distance(p, [x, y]) - radius).abs();
    }
    let to_end = |angle: f64| distance(p, [x + radius * angle.cos(), y + radius * angle.sin()]);
    to_end(from.to_radians()).min(to_end((from + span).to_radians()))
}

pub fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// What is left out is zero.
pub fn number(value: &Value) -> f64 {
    value.as_f64().unwrap_or(0.0)
}

pub fn point(value: &Value) -> Point {
    [0, 1].map(|k| number(&value[k]))
}

pub fn distance(a: Point, b: Point) -> f64 {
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

fn inside([x, y]: Point, sides: &[(Point, Point)]) -> bool {
    let spans = sides.iter().filter(|(a, b)| (a[1] > y) != (b[1] > y));
    spans.filter(|(a, b)| x < a[0] + (y - a[1]) / (b[1] - a[1]) * (b[0] - a[0])).count() % 2 == 1
}
