//! A convex shape: some corners and a radius.

use alloc::{sync::Arc, vec::Vec};
use core::ops::Deref;

use super::{Curve, Extent, Point, Ray, Unit};
use crate::number::wide;

/// All that is within a radius of one corner, of two, or of a polygon.
#[derive(Clone, Debug)]
pub struct Outline {
    /// Anticlockwise, so that a wall has a face each way.
    pub faces: Faces,
    pub extent: Extent,
    pub kind: OutlineKind,
}

/// What a game calls an outline. It has no say in any result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OutlineKind {
    Peg,
    Wall,
    Capsule,
    Rectangle,
    Polygon,
}

/// Walls and pegs are kept in place, which saves each test a wait on memory.
#[derive(Clone, Debug)]
pub enum Faces {
    Peg([Face; 1]),
    Wall([Face; 2]),
    Polygon(Arc<[Face]>),
}

impl Deref for Faces {
    type Target = [Face];

    #[inline]
    fn deref(&self) -> &[Face] {
        match self {
            Self::Peg(faces) => faces,
            Self::Wall(faces) => faces,
            Self::Polygon(faces) => faces,
        }
    }
}

/// A corner, and the edge from it to the next. Its outside is on the right.
#[derive(Clone, Copy, Debug)]
pub struct Face {
    pub start: Point,
    pub edge: Point,
    /// The length rounded down, and up. Below 2^63.
    length: [i64; 2],
}

impl Outline {
    /// Needs corners that are within range, distinct, convex and anticlockwise.
    pub fn new(kind: OutlineKind, corners: &[Point], radius: i64) -> Self {
        let ends = corners.iter().cycle().skip(1);
        Self {
            faces: match *corners {
                [centre] => Faces::Peg([Face::new(centre, centre)]),
                [a, b] => Faces::Wall([Face::new(a, b), Face::new(b, a)]),
                _ => Faces::Polygon(
                    corners.iter().zip(ends).map(|(&a, &b)| Face::new(a, b)).collect(),
                ),
            },
            extent: Extent::of(corners.iter().copied(), radius),
            kind,
        }
    }

    /// A polygon, given either way round, if it is convex and has an area.
    /// Repeated corners, and those in the middle of an edge, are dropped.
    pub fn polygon(mut corners: Vec<Point>) -> Option<Self> {
        corners.dedup();
        if corners.len() > 1 && corners.first() == corners.last() {
            corners.pop();
        }
        let count = corners.len();
        let turn = |i: usize| {
            let before = corners[i] - corners[(i + count - 1) % count];
            let after = corners[(i + 1) % count] - corners[i];
            before.cross(after) != 0 || before.dot(after) < 0
        };
        let mut corners: Vec<_> = (0..count).filter(|&i| turn(i)).map(|i| corners[i]).collect();
        let [a, b, c, ..] = corners[..] else { return None };
        if (b - a).cross(c - b) < 0 {
            corners.reverse();
        }
        let outline = Self::new(OutlineKind::Polygon, &corners, 0);
        let behind = |face: &Face| corners.iter().filter(|&&at| face.height(at) < 0).count();
        outline.faces.iter().all(|face| behind(face) == corners.len() - 2).then_some(outline)
    }

    #[inline]
    pub fn radius(&self) -> i64 {
        self.extent.radius
    }

    /// The outline with its corners moved, which may round some together or out of line.
    pub fn moved(&self, place: impl Fn(Point) -> Point) -> Self {
        let mut corners: Vec<_> = self.faces.iter().map(|face| place(face.start)).collect();
        corners.dedup();
        let corners = if corners.len() > 2 { hull(corners) } else { corners };
        let kind = match (corners.len(), self.radius()) {
            (1, _) => OutlineKind::Peg,
            (2, 0) => OutlineKind::Wall,
            (2, _) => OutlineKind::Capsule,
            _ => OutlineKind::Polygon,
        };
        Self::new(kind, &corners, self.radius())
    }

    /// Whether a disc overlaps the shape. Touching is not overlapping.
    pub fn overlaps(&self, centre: Point, radius: i64) -> bool {
        let reach = radius + self.radius();
        let at_corner = |face: &Face| discs_overlap(centre - face.start, reach);
        let at_edge = |face: &Face| {
            (0..face.edge.length_squared()).contains(&face.along(centre))
                && face.is_within(face.height(centre).abs(), reach)
        };
        self.faces.iter().any(|face| at_corner(face) || at_edge(face))
            || (self.faces.len() > 2 && self.faces.iter().all(|face| face.height(centre) < 0))
    }

    /// Whether another shape, moved by `offset`, overlaps this one.
    pub fn overlaps_outline(&self, other: &Self, offset: Point) -> bool {
        let clear_of = |a: &Self, b: &Self, offset: Point| {
            let outside =
                |face: &Face| b.faces.iter().all(|corner| face.height(corner.start + offset) >= 0);
            a.faces.iter().any(outside)
        };
        let at_corner = |a: &Self, b: &Self, offset: Point| {
            b.faces.iter().any(|corner| a.overlaps(corner.start + offset, b.radius()))
        };
        // A peg has a face of no length, which everything is clear of.
        at_corner(self, other, offset)
            || at_corner(other, self, -offset)
            || (!clear_of(self, other, offset) && !clear_of(other, self, -offset))
    }

    /// Whether an arc, moved by `offset`, overlaps this shape, to within a few steps.
    pub fn overlaps_curve(&self, curve: &Curve, offset: Point) -> bool {
        let holds = |at: Point| self.overlaps(at + offset, 0);
        let meets = |face: &Face| {
            let bulge = Unit::of(-face.normal()).times(curve.radius);
            let side = Ray { from: face.start - offset, path: face.edge };
            curve.overlaps(side.from, self.radius())
                || (curve.spans(bulge) && holds(curve.centre + bulge))
                || curve.crossed_by(&side).is_some()
        };
        curve.extremes().any(holds) || self.faces.iter().any(meets)
    }
}

/// The corners of the least convex polygon around some points, anticlockwise.
fn hull(mut points: Vec<Point>) -> Vec<Point> {
    points.sort_unstable_by_key(|point| point.rank());
    points.dedup();
    let mut corners: Vec<Point> = Vec::new();
    // The lower chain, and then the upper.
    for _ in 0..2 {
        let start = corners.len();
        for &point in &points {
            while let [.., a, b] = corners[start..]
                && (b - a).cross(point - b) <= 0
            {
                corners.pop();
            }
            corners.push(point);
        }
        corners.pop();
        points.reverse();
    }
    if corners.is_empty() { points } else { corners }
}

/// Whether two discs overlap, given the offset between them and the sum of their radii.
#[inline]
pub fn discs_overlap(offset: Point, reach: i64) -> bool {
    offset.length_squared() < wide::mul(reach, reach)
}

impl Face {
    fn new(start: Point, end: Point) -> Self {
        let edge = end - start;
        let floor = edge.length_squared().isqrt() as i64;
        let inexact = wide::mul(floor, floor) < edge.length_squared();
        Self { start, edge, length: [floor, floor + i64::from(inexact)] }
    }

    /// Points outward, and is as long as the edge.
    #[inline]
    pub fn normal(&self) -> Point {
        self.edge.outward()
    }

    /// How far a point is outside the face's line, times the length.
    #[inline]
    pub fn height(&self, at: Point) -> i128 {
        (at - self.start).cross(self.edge)
    }

    /// How far a point is along the face, times the length.
    #[inline]
    pub fn along(&self, at: Point) -> i128 {
        (at - self.start).dot(self.edge)
    }

    /// The least height at which a disc is clear: `radius * length`, rounded up.
    pub fn clearance(&self, radius: i64) -> i128 {
        let square = wide::mul_wide(wide::mul(radius, radius), self.edge.length_squared());
        let root = wide::sqrt(square.as_u256()) as i128;
        root + i128::from(wide::mul_wide(root, root) < square)
    }

    /// Bounds on [`Self::clearance`] that need no root, and nearly always settle a question.
    #[inline]
    pub fn clearance_range(&self, radius: i64) -> [i128; 2] {
        self.length.map(|length| wide::mul(radius, length))
    }

    fn is_within(&self, height: i128, radius: i64) -> bool {
        let [low, high] = self.clearance_range(radius);
        height < low || (height < high && height < self.clearance(radius))
    }
}
