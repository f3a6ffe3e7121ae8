//! From the shapes that games describe to the forms of the geometry, and back.

use alloc::vec::Vec;

use super::limits::{self, check_position as point, check_radius};
use crate::{
    Error, Scalar, Shape,
    geometry::{Curve, Form, Outline, OutlineKind as Kind, Point},
};

pub fn form_of(shape: &Shape) -> Result<Form, Error> {
    let convex =
        |kind, corners: &[Point], radius| Form::Convex(Outline::new(kind, corners, radius));
    match *shape {
        Shape::Peg { at, radius } => Some(convex(Kind::Peg, &[point(at)?], check_radius(radius)?)),
        Shape::Wall { from, to } => {
            let ends = [point(from)?, point(to)?];
            (from != to).then(|| convex(Kind::Wall, &ends, 0))
        }
        Shape::Capsule { from, to, radius } => {
            let (ends, radius) = ([point(from)?, point(to)?], check_radius(radius)?);
            (from != to).then(|| convex(Kind::Capsule, &ends, radius))
        }
        Shape::Rectangle { min, max } => {
            let (min, max) = (point(min)?, point(max)?);
            let corners = [min, Point::new(max.x, min.y), max, Point::new(min.x, max.y)];
            (min.x < max.x && min.y < max.y).then(|| convex(Kind::Rectangle, &corners, 0))
        }
        Shape::Polygon(ref corners) => {
            limits::check_corners(corners.len())?;
            let corners = corners.iter().copied().map(point).collect::<Result<_, _>>()?;
            Outline::polygon(corners).map(Form::Convex)
        }
        Shape::Arc { at, radius, from, to } => {
            let (centre, radius) = (point(at)?, check_radius(radius)?);
            limits::check_circle(centre, radius, "circle of an arc")?;
            let angles = [limits::check_angle(from)?, limits::check_angle(to)?];
            (radius > 0).then(|| Form::Curve(Curve::new(centre, radius, angles)))
        }
        Shape::Group(ref shapes) => {
            limits::check_parts(shapes.len())?;
            let part = |shape: &Shape| match shape {
                Shape::Group(_) => Err(Error::BadShape),
                _ => form_of(shape),
            };
            Some(Form::group(shapes.iter().map(part).collect::<Result<_, _>>()?))
        }
    }
    .ok_or(Error::BadShape)
}

/// The shape of a form that has been moved by `offset`.
pub fn shape_of(form: &Form, offset: Point) -> Shape {
    let placed = |corner: Point| (corner + offset).to_position();
    let scalar = |bits: i64| Scalar::from_bits(bits.into());
    match form {
        Form::Convex(Outline { faces, extent, kind }) => {
            let (corner, radius) = (|at: usize| placed(faces[at].start), scalar(extent.radius));
            match kind {
                Kind::Peg => Shape::Peg { at: corner(0), radius },
                Kind::Wall => Shape::Wall { from: corner(0), to: corner(1) },
                Kind::Capsule => Shape::Capsule { from: corner(0), to: corner(1), radius },
                Kind::Rectangle => Shape::Rectangle { min: corner(0), max: corner(2) },
                Kind::Polygon => Shape::Polygon((0..faces.len()).map(corner).collect()),
            }
        }
        &Form::Curve(Curve { centre, radius, angles: [from, to], .. }) => {
            let [radius, from, to] = [radius, from, to].map(scalar);
            Shape::Arc { at: placed(centre), radius, from, to }
        }
        Form::Group(parts, _) => {
            Shape::Group(parts.iter().map(|part| shape_of(part, offset)).collect::<Vec<_>>())
        }
    }
}

/// The name of a shape that rules 1 does not have.
pub fn novelty(form: &Form) -> Option<&'static str> {
    match form {
        Form::Convex(outline) => (outline.kind == Kind::Capsule).then_some("a capsule"),
        Form::Curve(_) => Some("an arc"),
        Form::Group(..) => Some("a group"),
    }
}
