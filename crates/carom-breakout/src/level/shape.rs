//! The outlines of pieces, and their measures.

use carom_physics::{Scalar, Vec2};

use crate::{CELL_HEIGHT, CELL_WIDTH};

const TOOTH_HEIGHT: i32 = 9;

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

    pub(crate) fn place(self) -> Vec2 {
        Vec2::new(self.x, self.y)
    }

    pub(crate) fn nearest(at: Vec2) -> Self {
        Self::new(at.x.round() as i32, at.y.round() as i32)
    }

    pub(super) fn distance(self, other: Self) -> i32 {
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
    /// A filled line with round ends.
    Capsule {
        /// The centre of one end.
        from: Point,
        /// The centre of the other.
        to: Point,
        /// The radius of the ends.
        radius: i32,
    },
    /// A band along part of a circle. A steel one with no width is a lane, which balls ride round.
    Arc {
        /// The circle's centre.
        centre: Point,
        /// The radius of the band's middle line.
        radius: i32,
        /// Where it starts, in degrees clockwise from the right.
        from: i32,
        /// Where it ends, from 1 to 360 degrees later.
        to: i32,
        /// How thick it is, which may be 0.
        width: i32,
    },
    /// A wheel with [teeth](Shape::teeth).
    Gear {
        /// Its middle.
        centre: Point,
        /// How far the teeth reach.
        radius: i32,
        /// Where its first tooth points, in degrees clockwise from the right.
        angle: i32,
    },
}

impl Shape {
    /// The box that fills a grid cell.
    pub fn cell(column: usize, row: usize) -> Self {
        let x = column as i32 * CELL_WIDTH + CELL_WIDTH / 2;
        let y = row as i32 * CELL_HEIGHT + CELL_HEIGHT / 2;
        Self::Box { centre: Point { x, y }, width: CELL_WIDTH, height: CELL_HEIGHT, angle: 0 }
    }

    /// Its middle, to the pixel. That of an arc is the middle of the upright box around it.
    pub fn centre(self) -> Point {
        match self {
            Self::Box { centre, .. } | Self::Disc { centre, .. } | Self::Gear { centre, .. } => {
                centre
            }
            Self::Line { from, to } | Self::Capsule { from, to, .. } => {
                Point::new(from.x.midpoint(to.x), from.y.midpoint(to.y))
            }
            Self::Arc { .. } => self.diagonal().centre(),
        }
    }

    /// The radius of a gear's hub, and the four corners of each tooth, going clockwise from its
    /// foot. All gears have teeth of about one size, so they mesh.
    pub fn teeth(self) -> Option<(i32, impl Iterator<Item = [Vec2; 4]>)> {
        let Self::Gear { centre, radius, angle } = self else { return None };
        let (hub, count) = (radius - TOOTH_HEIGHT, (radius / 4).clamp(5, 24));
        let tooth = move |index: i32| {
            let out = heading(Scalar::from(360 * index) / count + angle);
            [(hub - 3, -7), (radius, -3), (radius, 3), (hub - 3, 7)]
                .map(|(far, aside)| centre.place() + out * far + out.perpendicular() * aside)
        };
        Some((hub, (0..count).map(tooth)))
    }

    /// The line across the upright box around an arc. Any other shape gives itself.
    fn diagonal(self) -> Self {
        let Self::Arc { centre, radius, from, to, width } = self else { return self };
        let quarters = (from.div_euclid(90) + 1..=to.div_euclid(90)).map(|quarter| quarter * 90);
        let (mut min, mut max) = (Point::new(i32::MAX, i32::MAX), Point::new(i32::MIN, i32::MIN));
        for out in quarters.take(4).chain([from, to]).map(heading) {
            for side in [-width, width] {
                let at = Point::nearest(centre.place() + out * (2 * radius + side) / 2);
                min = Point::new(min.x.min(at.x), min.y.min(at.y));
                max = Point::new(max.x.max(at.x), max.y.max(at.y));
            }
        }
        Self::Line { from: min, to: max }
    }

    /// How far from a point it reaches, at most.
    pub(super) fn farthest_from(self, point: Point) -> i32 {
        let gap = |at: Vec2| (at - point.place()).length().ceil() as i32;
        match self {
            Self::Box { centre, width, height, angle } => {
                let (a, b) = (heading(angle) * width / 2, heading(angle + 90) * height / 2);
                let corners = [a + b, a - b, b - a, -a - b];
                corners.into_iter().fold(0, |most, corner| most.max(gap(centre.place() + corner)))
            }
            Self::Disc { centre, radius } | Self::Gear { centre, radius, .. } => {
                gap(centre.place()) + radius
            }
            Self::Line { from, to } => gap(from.place()).max(gap(to.place())),
            Self::Capsule { from, to, radius } => gap(from.place()).max(gap(to.place())) + radius,
            Self::Arc { centre, radius, width, .. } => {
                gap(centre.place()) + radius + (width + 1) / 2
            }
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
            Self::Disc { radius, .. } | Self::Gear { radius, .. } => Point::new(radius, radius),
            Self::Capsule { from, to, radius } => {
                let half = Self::Line { from, to }.reach();
                Point::new(half.x + radius, half.y + radius)
            }
            Self::Arc { .. } => self.diagonal().reach(),
            Self::Line { from, to } => {
                Point::new(((from.x - to.x).abs() + 1) / 2, ((from.y - to.y).abs() + 1) / 2)
            }
        }
    }

    pub(super) fn numbers(self) -> [i32; 6] {
        match self {
            Self::Box { centre, width, height, angle } => {
                [centre.x, centre.y, width, height, angle, 0]
            }
            Self::Disc { centre, radius } => [centre.x, centre.y, radius, 0, 0, 0],
            Self::Line { from, to } => [from.x, from.y, to.x, to.y, 0, 0],
            Self::Capsule { from, to, radius } => [from.x, from.y, to.x, to.y, radius, 0],
            Self::Arc { centre, radius, from, to, width } => {
                [centre.x, centre.y, radius, from, to, width]
            }
            Self::Gear { centre, radius, angle } => [centre.x, centre.y, radius, angle, 0, 0],
        }
    }

    pub(super) fn thickness(self) -> i32 {
        match self {
            Self::Box { width, height, .. } => width.min(height),
            Self::Disc { radius, .. } | Self::Gear { radius, .. } => 2 * radius,
            Self::Capsule { from, to, radius } => from.distance(to).min(2 * radius),
            Self::Arc { radius, width: 0, .. } => radius,
            Self::Arc { width, .. } => width,
            Self::Line { from, to } => from.distance(to),
        }
    }
}

/// The direction of length 1 that is so many degrees clockwise from the right.
pub(crate) fn heading(degrees: impl Into<Scalar>) -> Vec2 {
    Vec2::from_angle(degrees.into().to_radians())
}

/// At least 1000 |sin(degrees)| and at most 5 more, by Bhaskara's formula; exact at right angles.
fn sine_bound(degrees: i32) -> i32 {
    let degrees = degrees.rem_euclid(180);
    let product = degrees * (180 - degrees);
    4000 * product / (40_500 - product) + if degrees % 90 == 0 { 0 } else { 3 }
}
