//! A body as the judge sees it, with geometry of its own in `carom-exact`'s unbounded fractions.

use std::cmp::Ordering;

use carom_exact::{Rational, Segment, Vector};

use crate::{Body, Layers, Role, Scalar, Shape, Solid, Vec2, World, geometry::Unit};

#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    pub body: Body,
    pub parts: Vec<Part>,
    /// A point that moves with it, and about which it turns if it does.
    pub at: Vec2,
    /// A ball's radius.
    pub radius: Scalar,
    pub layers: Layers,
    pub role: Role,
    pub solid: Option<Solid>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Part {
    /// Some corners and a radius.
    Convex(Vec<Vec2>, Scalar),
    /// A centre, a radius, and spokes anticlockwise from one end to the other, and whether
    /// it is a whole circle.
    Arc(Vec2, Scalar, Vec<Vec2>, bool),
}

pub fn figures(world: &World) -> Vec<Figure> {
    let balls = world.balls().map(|(id, ball)| Figure {
        body: id.into(),
        parts: vec![Part::Convex(vec![ball.at], ball.radius)],
        at: ball.at,
        radius: ball.radius,
        layers: ball.layers,
        role: Role::Blocking,
        solid: None,
    });
    balls.chain(world.solids().map(|(id, solid)| Figure::of(id.into(), solid))).collect()
}

fn parts(shape: Shape) -> Vec<Part> {
    let convex = |corners: &[Vec2], radius| vec![Part::Convex(corners.into(), radius)];
    match shape {
        Shape::Wall { from, to } => convex(&[from, to], Scalar::ZERO),
        Shape::Capsule { from, to, radius } => convex(&[from, to], radius),
        Shape::Peg { at, radius } => convex(&[at], radius),
        Shape::Polygon(corners) => convex(&corners, Scalar::ZERO),
        Shape::Rectangle { min, max } => {
            convex(&[min, Vec2::new(max.x, min.y), max, Vec2::new(min.x, max.y)], Scalar::ZERO)
        }
        Shape::Arc { at, radius, from, to } => {
            let span = ((to - from).to_bits() - 1).rem_euclid(Scalar::from(360).to_bits()) + 1;
            let way = |third: i128| Unit::at_angle((from.to_bits() + span * third / 3) as i64);
            let spokes =
                (0..=3).map(|third| way(third).times(radius.to_bits() as i64).to_position());
            vec![Part::Arc(at, radius, spokes.collect(), span == Scalar::from(360).to_bits())]
        }
        Shape::Group(shapes) => shapes.into_iter().flat_map(parts).collect(),
    }
}

pub fn exact(point: Vec2) -> Vector {
    Vector::new(point.x.to_bits(), point.y.to_bits())
}

fn square(length: Scalar) -> Rational {
    Rational::from(length.to_bits()) * Rational::from(length.to_bits())
}

impl Figure {
    pub fn of(body: Body, solid: Solid) -> Self {
        let parts = parts(solid.posed());
        let at = solid.pivot.map_or(parts[0].corners()[0], |pivot| pivot.at);
        let Solid { layers, role, .. } = solid;
        Self { body, parts, at, radius: Scalar::ZERO, layers, role, solid: Some(solid) }
    }

    /// Whether a disc overlaps the figure anywhere between two points.
    pub fn is_overlapped(&self, from: Vec2, to: Vec2, radius: Scalar) -> bool {
        self.compare(from, to, radius).is_lt()
    }

    /// How the least distance from the figure to a path compares with a radius.
    pub fn compare(&self, from: Vec2, to: Vec2, radius: Scalar) -> Ordering {
        self.parts.iter().map(|part| part.compare(from, to, radius)).min().unwrap()
    }

    /// Whether it is one convex shape with sharp corners, or a disc, so that a ray meets it exactly.
    pub fn is_plain(&self) -> bool {
        matches!(&self.parts[..], [Part::Convex(corners, radius)] if corners.len() == 1 || *radius == Scalar::ZERO)
    }
}

impl Part {
    /// Its corners, or those of the square around its circle.
    pub fn corners(&self) -> Vec<Vec2> {
        match *self {
            Self::Convex(ref corners, _) => corners.clone(),
            Self::Arc(at, radius, ..) => {
                vec![at - Vec2::new(radius, radius), at + Vec2::new(radius, radius)]
            }
        }
    }

    fn compare(&self, from: Vec2, to: Vec2, radius: Scalar) -> Ordering {
        let reach = if let Self::Convex(_, own) = self { radius + *own } else { radius };
        let margin = reach + Scalar::from_bits(1);
        let corners = self.corners();
        let apart = |part: fn(&Vec2) -> Scalar| {
            let (low, high) =
                (part(&from).min(part(&to)) - margin, part(&from).max(part(&to)) + margin);
            corners.iter().all(|at| part(at) < low) || corners.iter().all(|at| part(at) > high)
        };
        match self {
            _ if apart(|at| at.x) || apart(|at| at.y) => Ordering::Greater,
            Self::Convex(..) => compare_convex(&corners, from, to, reach),
            Self::Arc(at, own, spokes, whole) => {
                compare_arc((*own, spokes, *whole), from - *at, to - *at, reach)
            }
        }
    }
}

fn compare_convex(corners: &[Vec2], from: Vec2, to: Vec2, reach: Scalar) -> Ordering {
    let ends = corners.iter().zip(corners.iter().cycle().skip(1));
    let edges = ends.map(|(&a, &b)| (exact(a), exact(b)));
    let left_of =
        |(a, b): (Vector, Vector)| (&b - &a).cross(&(&exact(from) - &a)) > Rational::from(0);
    if corners.len() > 2 && edges.clone().all(left_of) {
        return Ordering::Less;
    }
    let path = Segment::new(exact(from), exact(to));
    let sides = edges.take(if corners.len() == 2 { 1 } else { usize::MAX });
    let least = sides.map(|(a, b)| Segment::new(a, b).distance_squared_to_segment(&path)).min();
    least.unwrap().cmp(&square(reach))
}

/// With the arc's centre at the origin. The path is cut to each third of the arc's wedge.
fn compare_arc(
    (radius, spokes, whole): (Scalar, &[Vec2], bool),
    from: Vec2,
    to: Vec2,
    reach: Scalar,
) -> Ordering {
    // Each end has a knob of one step, unless the circle is whole.
    let knob = Scalar::from_bits(if whole { -reach.to_bits() } else { 1 });
    let ends = [spokes[0], spokes[3]].map(|end| compare_convex(&[end], from, to, reach + knob));
    let in_band = spokes.windows(2).filter(|pair| pair[0] != pair[1]).filter_map(|pair| {
        let [first, last] = [exact(pair[0]), exact(pair[1])];
        let path =
            clip(clip([exact(from), exact(to)], |at| first.cross(at))?, |at| at.cross(&last))?;
        let path = clip(path, |at| at.dot(&(&first + &last)))?;
        let furthest = path.iter().map(|at| at.dot(at)).max().unwrap();
        let [from, to] = path;
        let centre = Segment::new(Vector::default(), Vector::default());
        let outer = Segment::new(from, to)
            .distance_squared_to_segment(&centre)
            .cmp(&square(radius + reach));
        let inner =
            if reach > radius { Ordering::Less } else { square(radius - reach).cmp(&furthest) };
        Some(outer.max(inner))
    });
    in_band.chain(ends).min().unwrap()
}

/// The stretch of a path on which a linear function is not negative.
fn clip([from, to]: [Vector; 2], level: impl Fn(&Vector) -> Rational) -> Option<[Vector; 2]> {
    let (start, end, zero) = (level(&from), level(&to), Rational::from(0));
    let crossing = || &from + &(&(&to - &from) * &(&start / &(&start - &end)));
    match (start >= zero, end >= zero) {
        (false, false) => None,
        (true, false) => Some([from.clone(), crossing()]),
        (false, true) => Some([crossing(), to.clone()]),
        (true, true) => Some([from, to]),
    }
}
