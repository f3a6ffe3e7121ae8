//! A solid in floats, for whatever draws it.

use std::f64::consts::{FRAC_PI_2, PI, TAU};

use carom_physics::{Body, Role, Shape, Solid, World};

use super::{Point, point, towards};

/// The angle of each side of a drawn arc, and of a round end.
const ARC_STEP: f64 = TAU / 360.0;
const END_STEP: f64 = TAU / 48.0;

/// A solid as it stood at one moment.
pub struct Figure {
    pub forms: Vec<Form>,
    pub place: Place,
    pub moves: bool,
    pub turns: bool,
    pub kicks: bool,
    pub role: Role,
    pub belt: f64,
    pub push: Point,
}

pub enum Form {
    Path(Vec<Point>),
    Disc(Point, f64),
    /// Filled and convex.
    Polygon(Vec<Point>),
}

/// A ball's centre or a point that moves with a solid, and how far it has turned, in radians.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Place {
    pub at: Point,
    pub angle: f64,
}

impl Figure {
    pub fn of(solid: &Solid) -> Self {
        Self {
            forms: Form::of(&solid.posed()),
            place: Place::of_solid(solid),
            moves: solid.velocity.is_some(),
            turns: solid.pivot.is_some(),
            kicks: solid.kick.to_f64() > 0.0,
            role: solid.role,
            belt: solid.belt.to_f64(),
            push: point(solid.push),
        }
    }

    /// What a view must hold to show it at any angle.
    pub fn room(self) -> Vec<Form> {
        if !self.turns {
            return self.forms;
        }
        let [x, y] = self.place.at;
        let corners = self.forms.iter().flat_map(Form::extremes);
        vec![Form::Disc([x, y], corners.map(|at| (at[0] - x).hypot(at[1] - y)).fold(0.0, f64::max))]
    }
}

impl Place {
    pub fn of(world: &World, body: Body) -> Option<Self> {
        match body {
            Body::Ball(id) => {
                let ball = world.ball(id).ok()?;
                Some(Self { at: point(ball.at), angle: ball.angle.to_f64() })
            }
            Body::Solid(id) => Some(Self::of_solid(&world.solid(id).ok()?)),
        }
    }

    fn of_solid(solid: &Solid) -> Self {
        match solid.pivot {
            Some(pivot) => Self { at: point(pivot.at), angle: pivot.angle.to_f64().to_radians() },
            None => Self { at: anchor(&solid.shape), angle: 0.0 },
        }
    }

    /// Where a point of a body goes, when the body goes from here to another place.
    pub fn carry(self, [x, y]: Point, to: Self) -> Point {
        let (sin, cos) = (to.angle - self.angle).sin_cos();
        let [x, y] = [x - self.at[0], y - self.at[1]];
        [to.at[0] + x * cos - y * sin, to.at[1] + x * sin + y * cos]
    }
}

fn anchor(shape: &Shape) -> Point {
    match shape {
        Shape::Wall { from, .. } | Shape::Capsule { from, .. } => point(*from),
        Shape::Peg { at, .. } | Shape::Arc { at, .. } | Shape::Rectangle { min: at, .. } => {
            point(*at)
        }
        Shape::Polygon(corners) => point(corners[0]),
        Shape::Group(shapes) => anchor(&shapes[0]),
        _ => [0.0; 2],
    }
}

impl Form {
    fn of(shape: &Shape) -> Vec<Self> {
        vec![match shape {
            Shape::Wall { from, to } => Self::Path(vec![point(*from), point(*to)]),
            Shape::Peg { at, radius } => Self::Disc(point(*at), radius.to_f64()),
            Shape::Rectangle { min, max } => {
                let ([left, bottom], [right, top]) = (point(*min), point(*max));
                Self::Polygon(vec![[left, bottom], [right, bottom], [right, top], [left, top]])
            }
            Shape::Polygon(corners) => Self::Polygon(corners.iter().copied().map(point).collect()),
            Shape::Capsule { from, to, radius } => {
                Self::around([from, to].map(|end| (point(*end), radius.to_f64())))
            }
            Shape::Arc { at, radius, from, to } => {
                let span = (360.0 - (*from - *to).to_f64().rem_euclid(360.0)).to_radians();
                let from = from.to_f64().to_radians();
                Self::Path(curve((point(*at), radius.to_f64()), from, span, ARC_STEP).collect())
            }
            Shape::Group(shapes) => match shapes[..] {
                // A flipper looks best as one outline.
                [
                    Shape::Peg { at, radius },
                    Shape::Peg { at: to, radius: tip },
                    Shape::Polygon(_),
                ] => Self::around([(point(at), radius.to_f64()), (point(to), tip.to_f64())]),
                _ => return shapes.iter().flat_map(Self::of).collect(),
            },
            _ => return Vec::new(),
        }]
    }

    /// The outline of two discs, neither of which is within the other, and all between them.
    fn around([from, to]: [(Point, f64); 2]) -> Self {
        let [x, y] = [to.0[0] - from.0[0], to.0[1] - from.0[1]];
        let (side, lean) = (y.atan2(x) + FRAC_PI_2, ((from.1 - to.1) / x.hypot(y)).asin());
        let back = curve(from, side - lean, PI + 2.0 * lean, END_STEP);
        Self::Polygon(back.chain(curve(to, side + PI + lean, PI - 2.0 * lean, END_STEP)).collect())
    }

    /// Its points, or the corners of the square around it.
    pub fn extremes(&self) -> Vec<Point> {
        match self {
            Self::Disc([x, y], radius) => vec![[x - radius, y - radius], [x + radius, y + radius]],
            Self::Path(points) | Self::Polygon(points) => points.clone(),
        }
    }
}

fn curve(
    (at, radius): (Point, f64),
    from: f64,
    span: f64,
    step: f64,
) -> impl Iterator<Item = Point> {
    let sides = (span / step).ceil().max(1.0);
    (0..=sides as u32).map(move |n| towards(at, radius, from + span * f64::from(n) / sides))
}
