//! A scene as plain data, in metres and seconds, for any engine to build.

pub type Point = [f64; 2];

pub const RADIUS: f64 = 0.1;
pub const STEPS_A_SECOND: f64 = 60.0;

#[derive(Clone, Copy)]
pub struct Ball {
    pub at: Point,
    pub velocity: Point,
}

#[derive(Clone, Copy)]
pub struct Block {
    pub min: Point,
    pub max: Point,
}

/// Everything is fully elastic, with no friction and no gravity.
#[derive(Default)]
pub struct Layout {
    pub walls: Vec<[Point; 2]>,
    pub blocks: Vec<Block>,
    /// A block that moves, and its velocity.
    pub paddle: Option<(Block, Point)>,
    pub balls: Vec<Ball>,
    pub balls_collide: bool,
}

/// The sides of a closed path.
pub fn sides(corners: &[Point]) -> Vec<[Point; 2]> {
    corners.iter().zip(corners.iter().cycle().skip(1)).map(|(a, b)| [*a, *b]).collect()
}

/// The walls of a room with one corner at the origin.
pub fn room(width: f64, height: f64) -> Vec<[Point; 2]> {
    sides(&[[0.0, 0.0], [width, 0.0], [width, height], [0.0, height]])
}

pub fn polar(length: f64, angle: f64) -> Point {
    [length * angle.cos(), length * angle.sin()]
}

pub fn distance(a: Point, b: Point) -> f64 {
    ((a[0] - b[0]).powi(2) + (a[1] - b[1]).powi(2)).sqrt()
}

/// The point of a segment that is nearest to another point.
pub fn nearest_on([a, b]: [Point; 2], to: Point) -> Point {
    let edge = [b[0] - a[0], b[1] - a[1]];
    let along = (to[0] - a[0]) * edge[0] + (to[1] - a[1]) * edge[1];
    let share =
        if along > 0.0 { (along / (edge[0].powi(2) + edge[1].powi(2))).min(1.0) } else { 0.0 };
    [a[0] + share * edge[0], a[1] + share * edge[1]]
}

impl Ball {
    pub fn speed(&self) -> f64 {
        distance(self.velocity, [0.0; 2])
    }
}
