//! Bricks and obstacles that stand anywhere, at any angle, and may move.

use std::fmt;

use super::{Bonus, Brick, Level};
use crate::{CELL_HEIGHT, CELL_WIDTH, FIELD_WIDTH, PIECE_FLOOR};

/// The fastest that a piece may move, in pixels a second.
const MAX_SPEED: i32 = 200;
const MAX_SECONDS: i32 = 120;
const MIN_SIZE: i32 = 4;
/// Bounds every number of a piece before any arithmetic, so that squares fit an `i32`.
const MAX_NUMBER: i32 = 2_000;

/// A place on the field, or a step across it, in whole pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Point {
    /// Rightward from the left wall.
    pub x: i32,
    /// Downward from the ceiling.
    pub y: i32,
}

impl Point {
    /// The point at these coordinates.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    fn distance(self, other: Self) -> i32 {
        ((self.x - other.x).pow(2) + (self.y - other.y).pow(2)).isqrt()
    }
}

/// The outline of a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Shape {
    /// A rectangle, turned about its centre.
    Box {
        /// Its middle.
        centre: Point,
        /// Its width before it is turned.
        width: i32,
        /// Its height before it is turned.
        height: i32,
        /// Degrees clockwise.
        angle: i32,
    },
    /// A filled circle.
    Disc {
        /// Its middle.
        centre: Point,
        /// Its radius.
        radius: i32,
    },
    /// A wall with two sides and no thickness.
    Line {
        /// One end.
        from: Point,
        /// The other end.
        to: Point,
    },
}

impl Shape {
    /// The box that fills a grid cell.
    pub fn cell(column: usize, row: usize) -> Self {
        let x = column as i32 * CELL_WIDTH + CELL_WIDTH / 2;
        let y = row as i32 * CELL_HEIGHT + CELL_HEIGHT / 2;
        Self::Box { centre: Point { x, y }, width: CELL_WIDTH, height: CELL_HEIGHT, angle: 0 }
    }

    /// Its middle, to the pixel.
    pub fn centre(self) -> Point {
        match self {
            Self::Box { centre, .. } | Self::Disc { centre, .. } => centre,
            Self::Line { from, to } => Point::new(from.x.midpoint(to.x), from.y.midpoint(to.y)),
        }
    }

    /// Half its width and height, rounded up.
    pub(crate) fn reach(self) -> Point {
        match self {
            Self::Box { width, height, angle, .. } => {
                let (sin, cos) = (sine_bound(angle), sine_bound(angle + 90));
                let half = |along: i32, across: i32| (along * cos + across * sin + 1999) / 2000;
                Point::new(half(width, height), half(height, width))
            }
            Self::Disc { radius, .. } => Point::new(radius, radius),
            Self::Line { from, to } => {
                Point::new(((from.x - to.x).abs() + 1) / 2, ((from.y - to.y).abs() + 1) / 2)
            }
        }
    }

    fn numbers(self) -> [i32; 5] {
        match self {
            Self::Box { centre, width, height, angle } => {
                [centre.x, centre.y, width, height, angle]
            }
            Self::Disc { centre, radius } => [centre.x, centre.y, radius, 0, 0],
            Self::Line { from, to } => [from.x, from.y, to.x, to.y, 0],
        }
    }

    fn thickness(self) -> i32 {
        match self {
            Self::Box { width, height, .. } => width.min(height),
            Self::Disc { radius, .. } => 2 * radius,
            Self::Line { from, to } => from.distance(to),
        }
    }
}

/// At least 1000 |sin(degrees)| and at most 5 more, by Bhaskara's formula; exact at right angles.
fn sine_bound(degrees: i32) -> i32 {
    let degrees = degrees.rem_euclid(180);
    let product = degrees * (180 - degrees);
    4000 * product / (40_500 - product) + if degrees % 90 == 0 { 0 } else { 3 }
}

/// How a piece moves. It never turns as it goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Motion {
    /// Along a line and back, at a steady speed.
    Slide {
        /// The step from its start to the far end.
        by: Point,
        /// The time there and back.
        seconds: i32,
    },
    /// Around a circle.
    Orbit {
        /// The circle's centre.
        around: Point,
        /// The time for one turn.
        seconds: i32,
        /// Which way it goes.
        clockwise: bool,
    },
}

/// A brick or an obstacle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Piece {
    /// What it is made of.
    pub brick: Brick,
    /// Its outline when the level starts.
    pub shape: Shape,
    /// The item that it drops when broken.
    pub bonus: Option<Bonus>,
    /// How it moves, if it does.
    pub motion: Option<Motion>,
}

impl Piece {
    /// A piece that stands still and drops nothing.
    pub fn new(brick: Brick, shape: Shape) -> Self {
        Self { brick, shape, bonus: None, motion: None }
    }

    pub(super) fn check(&self) -> Result<(), PieceError> {
        let (point, seconds) = match self.motion {
            None => (Point::default(), 1),
            Some(Motion::Slide { by, seconds }) => (by, seconds),
            Some(Motion::Orbit { around, seconds, .. }) => (around, seconds),
        };
        let mut numbers = self.shape.numbers().into_iter().chain([point.x, point.y]);
        if numbers.any(|number| !(-MAX_NUMBER..=MAX_NUMBER).contains(&number)) {
            return Err(PieceError::OutOfField);
        }
        if self.shape.thickness() < MIN_SIZE {
            return Err(PieceError::TooSmall);
        }
        let (min, max, lap) = self.track();
        if min.x < 0
            || max.x > FIELD_WIDTH
            || min.y < 0
            || max.y + self.shape.reach().y > PIECE_FLOOR
        {
            return Err(PieceError::OutOfField);
        }
        if !(1..=MAX_SECONDS).contains(&seconds) || lap > MAX_SPEED * seconds {
            return Err(PieceError::BadPace);
        }
        Ok(())
    }

    /// The corners of the box that its centre stays in, and the length of one lap.
    fn track(&self) -> (Point, Point, i32) {
        let start = self.shape.centre();
        match self.motion {
            None => (start, start, 0),
            Some(Motion::Slide { by, .. }) => (
                Point::new(start.x + by.x.min(0), start.y + by.y.min(0)),
                Point::new(start.x + by.x.max(0), start.y + by.y.max(0)),
                2 * by.distance(Point::default()),
            ),
            Some(Motion::Orbit { around, .. }) => {
                let radius = start.distance(around);
                let corner = |reach| Point::new(around.x + reach, around.y + reach);
                (corner(-radius), corner(radius), radius * 44 / 7)
            }
        }
    }
}

/// Why a level cannot take a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PieceError {
    /// Its centre leaves the field, or a part of it comes below [`PIECE_FLOOR`].
    OutOfField,
    /// It is under 4 pixels across.
    TooSmall,
    /// It moves too fast, or its lap does not take from 1 to 120 seconds.
    BadPace,
    /// The level already has [`Level::MAX_PIECES`].
    TooMany,
    /// The level already has [`Level::MAX_MOVERS`] pieces that move.
    TooManyMovers,
}

impl fmt::Display for PieceError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OutOfField => write!(
                f,
                "a piece must keep its centre in the field (x from 0 to {FIELD_WIDTH}, y from 0) \
                 and all of itself above y = {PIECE_FLOOR}"
            ),
            Self::TooSmall => write!(f, "a piece must be at least {MIN_SIZE} pixels across"),
            Self::BadPace => write!(
                f,
                "a lap must take from 1 to {MAX_SECONDS} seconds, \
                 at no more than {MAX_SPEED} pixels a second"
            ),
            Self::TooMany => write!(f, "a level holds at most {} pieces", Level::MAX_PIECES),
            Self::TooManyMovers => {
                write!(f, "a level holds at most {} moving pieces", Level::MAX_MOVERS)
            }
        }
    }
}

impl std::error::Error for PieceError {}
