//! A solid in floats, for whatever draws it.

use carom_physics::{Body, Outline, Role, Solid, World};

use super::{Point, point};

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
            forms: solid.outlines().into_iter().map(Form::from).collect(),
            place: solid.place().into(),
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
            Body::Ball(id) => Some(world.ball(id).ok()?.place().into()),
            Body::Solid(id) => Some(world.solid(id).ok()?.place().into()),
        }
    }

    /// Where a point of a body goes, when the body goes from here to another place.
    pub fn carry(self, [x, y]: Point, to: Self) -> Point {
        let (sin, cos) = (to.angle - self.angle).sin_cos();
        let [x, y] = [x - self.at[0], y - self.at[1]];
        [to.at[0] + x * cos - y * sin, to.at[1] + x * sin + y * cos]
    }
}

impl From<carom_physics::Place> for Place {
    fn from(place: carom_physics::Place) -> Self {
        Self { at: point(place.at), angle: place.angle.to_f64() }
    }
}

impl From<Outline> for Form {
    fn from(outline: Outline) -> Self {
        match outline {
            Outline::Path(points) => Self::Path(points.into_iter().map(point).collect()),
            Outline::Disc { at, radius } => Self::Disc(point(at), radius.to_f64()),
            Outline::Polygon(corners) => Self::Polygon(corners.into_iter().map(point).collect()),
        }
    }
}

impl Form {
    /// Its points, or the corners of the square around it.
    pub fn extremes(&self) -> Vec<Point> {
        match self {
            Self::Disc([x, y], radius) => vec![[x - radius, y - radius], [x + radius, y + radius]],
            Self::Path(points) | Self::Polygon(points) => points.clone(),
        }
    }
}
