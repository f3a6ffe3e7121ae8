//! The audit of what turns, curves or rolls. Those places are irrational, so it works in floats.

use carom_breakout::{BrickView, FIELD_WIDTH, Game, PIECE_FLOOR, Point, Shape, Vec2};

/// An overlap of less than a millionth of a pixel is put down to the floats.
const ROUNDING: f64 = 1e-6;

type Place = [f64; 2];

/// Whether a ball of this radius overlaps a piece as it now stands.
pub fn overlaps(ball: Place, radius: i32, brick: &BrickView) -> bool {
    let mut ball = minus(ball, floats(brick.offset));
    if let Some(turn) = brick.piece.turn {
        let arm = turned(minus(ball, place(turn.about)), -brick.angle.to_f64());
        ball = [0, 1].map(|axis| place(turn.about)[axis] + arm[axis]);
    }
    !brick.piece.brick.is_air() && gap(ball, brick.piece.shape) < f64::from(radius) - ROUNDING
}

/// The loose balls that start overlapping something, which the rules leave stuck there.
pub fn stuck(game: &Game) -> Vec<u32> {
    let (bricks, mut stuck): (Vec<_>, Vec<u32>) = (game.bricks().collect(), Vec::new());
    for loose in bricks.iter().filter(|it| it.piece.loose) {
        if fault(loose, &bricks, &stuck).is_some() {
            stuck.push(loose.id);
        }
    }
    stuck
}

/// Checks that no loose ball is in a wall or a piece, or has fallen on without bursting.
pub fn check_loose(game: &Game, stuck: &[u32]) -> Result<(), String> {
    if !game.level().pieces().iter().any(|piece| piece.loose) {
        return Ok(());
    }
    let bricks: Vec<_> = game.bricks().collect();
    let mut rolling = bricks.iter().filter(|it| it.piece.loose && !stuck.contains(&it.id));
    let found = rolling.find_map(|it| Some(format!("{it:?} {}", fault(it, &bricks, stuck)?)));
    found.map_or(Ok(()), Err)
}

fn fault(loose: &BrickView, bricks: &[BrickView], stuck: &[u32]) -> Option<String> {
    let Shape::Disc { centre, radius } = loose.piece.shape else {
        return Some("is no disc".into());
    };
    let [x, y] = [0, 1].map(|axis| place(centre)[axis] + floats(loose.offset)[axis]);
    let room = x.min(f64::from(FIELD_WIDTH) - x).min(y).min(f64::from(PIECE_FLOOR) - y);
    if room < f64::from(radius) - ROUNDING {
        return Some("is past a wall or the lowest line".into());
    }
    let meets = |it: &&BrickView| !it.piece.loose || it.id < loose.id && !stuck.contains(&it.id);
    let other = bricks.iter().filter(meets).find(|it| overlaps([x, y], radius, it))?;
    Some(format!("overlaps {other:?}"))
}

/// How far outside a shape a place is, or else at most 0.
fn gap(at: Place, shape: Shape) -> f64 {
    match shape {
        Shape::Disc { centre, radius } => length(minus(at, place(centre))) - f64::from(radius),
        Shape::Line { from, to } => gap_to_segment(at, place(from), place(to)),
        Shape::Capsule { from, to, radius } => {
            gap_to_segment(at, place(from), place(to)) - f64::from(radius)
        }
        Shape::Box { centre, width, height, angle } => {
            let [x, y] = turned(minus(at, place(centre)), -f64::from(angle));
            length(
                [(x, width), (y, height)]
                    .map(|(it, side)| (it.abs() - f64::from(side) / 2.0).max(0.0)),
            )
        }
        Shape::Arc { centre, radius, from, to, width } => {
            let (arm, radius, half) =
                (minus(at, place(centre)), f64::from(radius), f64::from(width) / 2.0);
            let round = (arm[1].atan2(arm[0]).to_degrees() - f64::from(from)).rem_euclid(360.0);
            let ends = [from, to].map(|angle| {
                gap_to_segment(
                    turned(arm, -f64::from(angle)),
                    [radius - half, 0.0],
                    [radius + half, 0.0],
                )
            });
            match round <= f64::from(to - from) {
                true => (length(arm) - radius).abs() - half,
                false => ends[0].min(ends[1]),
            }
        }
        Shape::Gear { centre, radius, .. } => {
            let far = length(minus(at, place(centre)));
            // A tooth's corner is just outside the radius.
            if far > f64::from(radius + 50) {
                return far - f64::from(radius + 1);
            }
            let (hub, teeth) = shape.teeth().unwrap();
            let sides =
                teeth.flat_map(|it| [0, 1, 2].map(|side| [it[side], it[side + 1]].map(floats)));
            sides
                .map(|[from, to]| gap_to_segment(at, from, to))
                .fold(far - f64::from(hub), f64::min)
        }
        shape => panic!("the audit does not know {shape:?}"),
    }
}

fn gap_to_segment(at: Place, from: Place, to: Place) -> f64 {
    let (way, side) = (minus(at, from), minus(to, from));
    let along = (way[0] * side[0] + way[1] * side[1]) / length(side).powi(2).max(f64::MIN_POSITIVE);
    length(minus(way, side.map(|it| it * along.clamp(0.0, 1.0))))
}

fn turned([x, y]: Place, degrees: f64) -> Place {
    let (sin, cos) = degrees.to_radians().sin_cos();
    [x * cos - y * sin, x * sin + y * cos]
}

fn length([x, y]: Place) -> f64 {
    (x * x + y * y).sqrt()
}

fn minus(a: Place, b: Place) -> Place {
    [a[0] - b[0], a[1] - b[1]]
}

fn place(point: Point) -> Place {
    [point.x.into(), point.y.into()]
}

fn floats(vector: Vec2) -> Place {
    [vector.x.to_f64(), vector.y.to_f64()]
}
