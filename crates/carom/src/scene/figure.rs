//! A scene's bodies in floats, for whatever draws them.

use carom_physics::{Role, Shape, Solid, Vec2};

use super::Scene;

pub type Point = [f64; 2];

pub fn point(vector: Vec2) -> Point {
    [vector.x.to_f64(), vector.y.to_f64()]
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

impl Scene {
    /// The solids, in the order that [`Run`](super::Run) counts them.
    pub fn figures(&self) -> Vec<Figure> {
        let figure = |solid: &Solid| Figure {
            form: Form::of(&solid.shape),
            moves: solid.velocity.is_some(),
            sensor: solid.role == Role::Sensor,
            one_way: solid.role == Role::OneWay,
        };
        self.solids.iter().map(|part| figure(&part.body)).collect()
    }

    /// Where each ball starts, and its radius.
    pub fn discs(&self) -> Vec<(Point, f64)> {
        self.balls.iter().map(|part| (point(part.body.at), part.body.radius.to_f64())).collect()
    }

    /// The scene's own view, or else one that holds its bodies and these points too.
    pub fn view(&self, also: impl Iterator<Item = Point>) -> Bounds {
        self.show.view.unwrap_or_else(|| {
            let balls = self.discs().into_iter().map(|(at, radius)| Form::Disc(at, radius));
            let forms = self.figures().into_iter().map(|figure| figure.form).chain(balls);
            Bounds::around(forms.flat_map(|form| form.extremes()).chain(also))
        })
    }
}
