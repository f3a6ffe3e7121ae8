//! The part of a world that is in view.

use carom_physics::World;
use carom_scene::Show;

use super::{Figure, Form, Point, point};

/// A box in the world.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    pub min: Point,
    pub max: Point,
}

impl Bounds {
    /// A scene's own view, or else one that holds its bodies and these points too.
    pub fn view(show: &Show, world: &World, also: impl Iterator<Item = Point>) -> Self {
        if let Some([min, max]) = show.view {
            return Self { min: point(min), max: point(max) };
        }
        let balls = world.balls().map(|(_, ball)| Form::Disc(point(ball.at), ball.radius.to_f64()));
        let solids = world.solids().flat_map(|(_, solid)| Figure::of(&solid).room());
        Self::around(solids.chain(balls).flat_map(|form| form.extremes()).chain(also))
    }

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
