//! Shapes as the three things that any renderer can draw.

use alloc::{vec, vec::Vec};
use core::iter;

use crate::{Scalar, Shape, Solid, Vec2, num};

/// The sides in a whole turn of an arc, and of a round end.
const ARC_SIDES: i32 = 360;
const END_SIDES: i32 = 48;

/// A plain shape, to be drawn. There will never be a fourth kind.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Outline {
    /// A line through two or more points.
    Path(Vec<Vec2>),
    /// A filled circle.
    Disc {
        /// The centre.
        at: Vec2,
        /// It may be too small to see.
        radius: Scalar,
    },
    /// A filled convex polygon.
    Polygon(Vec<Vec2>),
}

impl Solid {
    /// The solid as it stands, in plain shapes. An arc has a side for each degree.
    ///
    /// # Panics
    /// If a value is so far out of range that a [`Scalar`] overflows.
    pub fn outlines(&self) -> Vec<Outline> {
        outlines(self.posed())
    }
}

fn outlines(shape: Shape) -> Vec<Outline> {
    vec![match shape {
        Shape::Wall { from, to } => Outline::Path(vec![from, to]),
        Shape::Peg { at, radius } => Outline::Disc { at, radius },
        Shape::Rectangle { min, max } => {
            Outline::Polygon(vec![min, Vec2::new(max.x, min.y), max, Vec2::new(min.x, max.y)])
        }
        Shape::Polygon(corners) => Outline::Polygon(corners),
        Shape::Capsule { from, to, radius } => around([(from, radius), (to, radius)]),
        Shape::Arc { at, radius, from, to } => {
            let short = (from - to).to_bits().rem_euclid(num!(360).to_bits());
            let span = (num!(360) - Scalar::from_bits(short)).to_radians();
            Outline::Path(curve((at, radius), from.to_radians(), span, ARC_SIDES).collect())
        }
        Shape::Group(shapes) => match flipper_ends(&shapes) {
            Some(ends) => around(ends),
            None => return shapes.into_iter().flat_map(outlines).collect(),
        },
    }]
}

/// A flipper's three parts look best as one outline.
fn flipper_ends(shapes: &[Shape]) -> Option<[(Vec2, Scalar); 2]> {
    let [Shape::Peg { at, radius }, Shape::Peg { at: to, radius: tip }, Shape::Polygon(corners)] =
        shapes
    else {
        return None;
    };
    let Shape::Group(parts) = Solid::flipper(*at, *to, *radius, *tip).shape else { return None };
    let Shape::Polygon(taper) = parts.get(2)? else { return None };
    let is_there = |wanted: &Vec2| corners.iter().any(|it| it.distance(*wanted) < num!(1e-6));
    (corners.len() == taper.len() && taper.iter().all(is_there))
        .then_some([(*at, *radius), (*to, *tip)])
}

/// Two discs, neither of which is within the other, and all between them.
fn around([from, to]: [(Vec2, Scalar); 2]) -> Outline {
    let along = to.0 - from.0;
    let sine = (from.1 - to.1).checked_div(along.length()).unwrap_or_default();
    let lean = Vec2::new((Scalar::ONE - sine * sine).sqrt(), sine).angle();
    let side = along.perpendicular().angle();
    let back = curve(from, side - lean, Scalar::PI + lean * 2, END_SIDES);
    let front = curve(to, side + Scalar::PI + lean, Scalar::PI - lean * 2, END_SIDES);
    Outline::Polygon(back.chain(front).collect())
}

/// Points round part of a circle, with both ends. Angles are in radians.
fn curve(
    (at, radius): (Vec2, Scalar),
    from: Scalar,
    span: Scalar,
    sides_a_turn: i32,
) -> impl Iterator<Item = Vec2> {
    // Rounding must not add a side to a whole number of them.
    let sides = (span * sides_a_turn / Scalar::TAU - num!(1e-6)).ceil().max(1) as i32;
    let step = Vec2::from_angle(span / sides);
    let turned = move |way: &Vec2| Some(*way * step.x + way.perpendicular() * step.y);
    let ways = iter::successors(Some(Vec2::from_angle(from)), turned);
    ways.take(sides as usize + 1).map(move |way| at + way * radius)
}
