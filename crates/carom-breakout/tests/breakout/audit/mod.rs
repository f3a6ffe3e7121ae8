//! Checks on every tick that no ball overlaps a solid or has left by a wall.
//!
//! It sees only what a screen sees, and has geometry of its own, in exact integers. What
//! turns, curves or rolls is left to [`curves`].

mod curves;

use carom_breakout::{
    BALL_RADIUS, BrickView, Event, FIELD_HEIGHT, FIELD_WIDTH, FLOOR_Y, Game, Ghost, PADDLE_HEIGHT,
    PADDLE_TOP, Point, Scalar, Shape, Vec2,
};
use ethnum::I256;

/// A pixel, in the units of every number here.
pub const PIXEL: i128 = Scalar::ONE.to_bits();
const RADIUS: i128 = BALL_RADIUS as i128 * PIXEL;
/// A turned box has irrational corners, so ours are drawn in by a billionth of a pixel.
const CORNER_ROUNDING: f64 = 1e-9;

pub type Spot = [i128; 2];

/// Passes the ghost through its file, verifies it, and replays it under the check.
pub fn audit(ghost: &Ghost) -> Result<(), String> {
    let read = Ghost::from_bytes(&ghost.to_bytes()).map_err(|error| error.to_string())?;
    if read != *ghost || read.verify() != Ok(ghost.summary()) {
        return Err("the ghost does not verify".into());
    }
    let mut game = Game::new(ghost.level(), ghost.start());
    let mut bricks: Vec<_> = game.bricks().map(Nearby::new).collect();
    let stuck = curves::stuck(&game);
    for &input in ghost.inputs() {
        let before: Vec<u32> = game.balls().map(|ball| ball.id).collect();
        let events = game.step(input).to_vec();
        if events.iter().any(|event| matches!(event, Event::BrickGrew { .. })) {
            bricks = game.bricks().map(Nearby::new).collect();
        }
        let gone = before.iter().filter(|&&id| game.balls().all(|ball| ball.id != id)).count();
        let fell = |event: &&Event| matches!(event, Event::BallLost { at, .. } if at.y > FIELD_HEIGHT.into());
        if gone != events.iter().filter(fell).count() {
            return Err(format!("tick {}: a ball left, but not by the bottom", game.tick()));
        }
        for ball in game.balls() {
            check(&game, &bricks, spot(ball.at)).map_err(|fault| {
                format!("tick {}: the ball at {} {fault}", game.tick(), ball.at)
            })?;
        }
        curves::check_loose(&game, &stuck)
            .map_err(|fault| format!("tick {}: {fault}", game.tick()))?;
    }
    Ok(())
}

/// A brick, and a square of pixels outside which no ball can touch it.
pub struct Nearby {
    id: u32,
    centre: Point,
    reach: i32,
}

impl Nearby {
    pub fn new(brick: BrickView) -> Self {
        let size = match brick.piece.shape {
            Shape::Box { width, height, .. } if brick.piece.is_fixed() => (width + height) / 2,
            _ => 2 * FIELD_WIDTH,
        };
        Self { id: brick.id, centre: brick.centre(), reach: size + BALL_RADIUS + 2 }
    }
}

/// What is wrong with a ball at this spot, if anything.
pub fn check(game: &Game, bricks: &[Nearby], ball: Spot) -> Result<(), String> {
    let [x, y] = ball;
    if x < RADIUS || x > pixels(FIELD_WIDTH) - RADIUS || y < RADIUS {
        return Err("is in or past a wall".into());
    }
    if game.has_floor() && (y - pixels(FLOOR_Y)).abs() < RADIUS {
        return Err("overlaps the floor".into());
    }
    let paddle = game.paddle();
    let half = [pixels(paddle.width) / 2, pixels(PADDLE_HEIGHT) / 2];
    let from_paddle = [x - paddle.x.to_bits(), y - pixels(PADDLE_TOP) - half[1]];
    if paddle.solid && overlaps_upright_box(from_paddle, half) {
        return Err("overlaps the paddle".into());
    }
    let (x, y) = ((x / PIXEL) as i32, (y / PIXEL) as i32);
    let near = bricks
        .iter()
        .filter(|near| (near.centre.x - x).abs().max((near.centre.y - y).abs()) <= near.reach);
    match near.filter_map(|near| game.brick(near.id)).find(|brick| overlaps(ball, brick)) {
        Some(brick) => Err(format!("overlaps {brick:?}")),
        None => Ok(()),
    }
}

fn overlaps(ball: Spot, brick: &BrickView) -> bool {
    let roughly = || curves::overlaps(ball.map(|it| it as f64 / PIXEL as f64), BALL_RADIUS, brick);
    if brick.piece.brick.is_air() || brick.piece.turn.is_some() || brick.piece.loose {
        return roughly();
    }
    let ball = minus(ball, spot(brick.offset));
    let at = |point: Point| [pixels(point.x), pixels(point.y)];
    match brick.piece.shape {
        Shape::Disc { centre, radius } => {
            is_within(minus(ball, at(centre)), RADIUS + pixels(radius))
        }
        Shape::Line { from, to } => overlaps_segment(ball, at(from), at(to)),
        Shape::Box { centre, width, height, angle: 0 } => {
            overlaps_upright_box(minus(ball, at(centre)), [pixels(width) / 2, pixels(height) / 2])
        }
        Shape::Box { centre, width, height, angle } => {
            let ball = minus(ball, at(centre));
            is_within(ball, RADIUS + pixels(width + height) / 2)
                && overlaps_polygon(ball, corners(width, height, angle))
        }
        _ => roughly(),
    }
}

fn corners(width: i32, height: i32, angle: i32) -> [Spot; 4] {
    let (sin, cos) = f64::from(angle).to_radians().sin_cos();
    let [a, b] = [width, height].map(|side| f64::from(side) / 2.0 - CORNER_ROUNDING);
    [(a, b), (-a, b), (-a, -b), (a, -b)].map(|(x, y)| {
        [x * cos - y * sin, x * sin + y * cos].map(|value| (value * PIXEL as f64) as i128)
    })
}

fn overlaps_upright_box(ball: Spot, half: Spot) -> bool {
    is_within([0, 1].map(|axis| (ball[axis].abs() - half[axis]).max(0)), RADIUS)
}

fn overlaps_polygon(ball: Spot, corners: [Spot; 4]) -> bool {
    let sides = [0, 1, 2, 3].map(|side| (corners[side], corners[(side + 1) % 4]));
    sides.iter().all(|&(from, to)| cross(minus(to, from), minus(ball, from)) > 0)
        || sides.iter().any(|&(from, to)| overlaps_segment(ball, from, to))
}

fn overlaps_segment(ball: Spot, from: Spot, to: Spot) -> bool {
    let (side, way) = (minus(to, from), minus(ball, from));
    if !(0..=dot(side, side)).contains(&dot(side, way)) {
        return is_within(way, RADIUS) || is_within(minus(ball, to), RADIUS);
    }
    I256::from(cross(side, way)).pow(2) < I256::from(RADIUS * RADIUS) * I256::from(dot(side, side))
}

fn is_within(way: Spot, distance: i128) -> bool {
    dot(way, way) < distance * distance
}

fn pixels(count: i32) -> i128 {
    i128::from(count) * PIXEL
}

fn spot(vector: Vec2) -> Spot {
    [vector.x.to_bits(), vector.y.to_bits()]
}

fn minus(a: Spot, b: Spot) -> Spot {
    [a[0] - b[0], a[1] - b[1]]
}

fn dot(a: Spot, b: Spot) -> i128 {
    a[0] * b[0] + a[1] * b[1]
}

fn cross(a: Spot, b: Spot) -> i128 {
    a[0] * b[1] - a[1] * b[0]
}
