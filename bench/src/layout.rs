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
    (a[0] - b[0]).hypot(a[1] - b[1])
}

impl Ball {
    pub fn speed(&self) -> f64 {
        distance(self.velocity, [0.0; 2])
    }
}
