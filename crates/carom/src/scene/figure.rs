//! A scene's bodies in floats, for whatever draws them.

use carom_physics::{Body, Role, Shape, Solid, Vec2};
use carom_scene::{Run, Show};

pub type Point = [f64; 2];

pub fn point(vector: Vec2) -> Point {
    [vector.x.to_f64(), vector.y.to_f64()]
}

/// The bodies of a scene as it starts, in the order of their tags.
#[derive(Default)]
pub struct Figures {
    /// Each ball's centre and radius.
    pub discs: Vec<(Point, f64)>,
    pub solids: Vec<Figure>,
}

/// A solid as it starts.
pub struct Figure {
    pub form: Form,
    pub moves: bool,
    pub sensor: bool,
    pub one_way: bool,
}

pub enum Form {
    Line(Point, Point),
    Disc(Point, f64),
    Polygon(Vec<Point>),
}

/// A box in the world.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    pub min: Point,
    pub max: Point,
}

impl Form {
    pub fn of(shape: &Shape) -> Self {
        match shape {
            Shape::Wall { from, to } => Self::Line(point(*from), point(*to)),
            Shape::Peg { at, radius } => Self::Disc(point(*at), radius.to_f64()),
            Shape::Rectangle { min, max } => {
                let ([left, bottom], [right, top]) = (point(*min), point(*max));
                Self::Polygon(vec![[left, bottom], [right, bottom], [right, top], [left, top]])
            }
            Shape::Polygon(corners) => Self::Polygon(corners.iter().copied().map(point).collect()),
            _ => unreachable!("scene files make no other shape"),
        }
    }

    /// Its ends, its corners, or those of the square around it.
    pub fn extremes(&self) -> Vec<Point> {
        match self {
            Self::Line(from, to) => vec![*from, *to],
            Self::Disc([x, y], radius) => vec![[x - radius, y - radius], [x + radius, y + radius]],
            Self::Polygon(corners) => corners.clone(),
        }
    }
}

impl Bounds {
    /// A box around the points with a margin, and never much thinner one way than the other.
    fn around(points: impl Iterator<Item = Point>) -> Self {
        let join = |a: Self, b: Self| Self {
            min: [0, 1].map(|k| a.min[k].min(b.min[k])),
            max: [0, 1].map(|k| a.max[k].max(b.max[k])),
        };
        let tight = points.map(|at| Self { min: at, max: at }).reduce(join);
        let tight = tight.unwrap_or(Self { min: [0.0; 2], max: [0.0; 2] });
        let [width, height] = tight.size();
        let longer = Some(width.max(height)).filter(|size| *size > 1e-6).unwrap_or(1.0);
        let half = tight.size().map(|size| size.max(longer / 4.0) / 2.0 + longer * 0.04);
        let centre = tight.centre();
        Self { min: [0, 1].map(|k| centre[k] - half[k]), max: [0, 1].map(|k| centre[k] + half[k]) }
    }

    pub fn size(&self) -> Point {
        [0, 1].map(|k| self.max[k] - self.min[k])
    }

    pub fn centre(&self) -> Point {
        [0, 1].map(|k| (self.max[k] + self.min[k]) / 2.0)
    }
}

impl Figure {
    fn of(solid: &Solid) -> Self {
        Self {
            form: Form::of(&solid.shape),
            moves: solid.velocity.is_some(),
            sensor: solid.role == Role::Sensor,
            one_way: solid.role == Role::OneWay,
        }
    }
}

impl Figures {
    pub fn of(start: &Run) -> Self {
        let (world, mut figures) = (start.world(), Self::default());
        for &(_, body) in start.bodies() {
            match body {
                Body::Ball(id) => {
                    figures.discs.extend(world.ball(id).map(|b| (point(b.at), b.radius.to_f64())));
                }
                Body::Solid(id) => figures.solids.extend(world.solid(id).map(|s| Figure::of(&s))),
            }
        }
        figures
    }

    /// The scene's own view, or else one that holds its bodies and these points too.
    pub fn view(&self, show: &Show, also: impl Iterator<Item = Point>) -> Bounds {
        if let Some([min, max]) = show.view {
            return Bounds { min: point(min), max: point(max) };
        }
        let balls = self.discs.iter().flat_map(|&(at, radius)| Form::Disc(at, radius).extremes());
        let solids = self.solids.iter().flat_map(|figure| figure.form.extremes());
        Bounds::around(solids.chain(balls).chain(also))
    }
}
