//! A solid as the engine keeps it.

use super::{Digest, limits, motion::Motion};
use crate::{
    Error, Layers, Role, Scalar, Shape, Solid,
    geometry::{Bounds, INSTANTS, Outline, Point},
};

#[derive(Clone)]
pub struct SolidState {
    /// Where it was added. The motion carries it from there.
    pub outline: Outline,
    pub motion: Motion,
    pub role: Role,
    pub bounce: Scalar,
    pub friction: Scalar,
    pub layers: Layers,
    pub tag: u64,
    is_rectangle: bool,
    /// A hash of all but where it is and how it moves.
    traits: u64,
}

impl SolidState {
    pub fn new(solid: &Solid, now: u32) -> Result<Self, Error> {
        let outline = outline(&solid.shape)?;
        if solid.role == Role::OneWay && outline.faces.len() != 2 {
            return Err(Error::OneWayShape);
        }
        let velocity = limits::check_velocity(solid.velocity.unwrap_or_default(), "velocity")?;
        let edges =
            outline.faces.iter().fold(Digest::new(), |digest, face| digest.point(face.edge));
        let traits = edges.word(outline.radius as u64).word(solid.role as u64);
        let traits =
            traits.word(solid.velocity.is_some().into()).layers(solid.layers).word(solid.tag);
        Ok(Self {
            outline,
            motion: Motion::new(Point::ZERO, velocity, now),
            role: solid.role,
            bounce: limits::check_share(solid.bounce, "bounce")?,
            friction: limits::check_friction(solid.friction)?,
            layers: solid.layers,
            tag: solid.tag,
            is_rectangle: matches!(solid.shape, Shape::Rectangle { .. }),
            traits: traits.scalar(solid.bounce).scalar(solid.friction).finish(),
        })
    }

    pub fn describe(&self, moves: bool, now: u32) -> Solid {
        let Self { ref outline, role, bounce, friction, layers, tag, .. } = *self;
        let placed = |corner: Point| (corner + self.motion.at(now)).to_position();
        let shape = match &outline.faces[..] {
            [centre] => Shape::Peg {
                at: placed(centre.start),
                radius: Scalar::from_bits(outline.radius.into()),
            },
            [from, to] => Shape::Wall { from: placed(from.start), to: placed(to.start) },
            _ if self.is_rectangle => {
                Shape::Rectangle { min: placed(outline.min), max: placed(outline.max) }
            }
            faces => Shape::Polygon(faces.iter().map(|face| placed(face.start)).collect()),
        };
        let velocity = moves.then(|| self.motion.intent().to_velocity());
        Solid { shape, velocity, role, bounce, friction, layers, tag }
    }

    /// Holds the solid for the rest of the tick.
    #[inline]
    pub fn path(&self, now: u32) -> Bounds {
        self.outline.bounds(self.motion.at(now), self.motion.at(INSTANTS))
    }

    /// Whether it stops something that meets it at `normal`, heading along `motion`.
    #[inline]
    pub fn blocks(&self, normal: Point, motion: Point) -> bool {
        match self.role {
            Role::Blocking => true,
            Role::Sensor => false,
            Role::OneWay => {
                let front = self.outline.faces[1].normal();
                normal.dot(front) > 0 && motion.dot(front) < 0
            }
        }
    }

    pub fn overlaps(&self, centre: Point, radius: i64, instant: u32) -> bool {
        self.outline.overlaps(centre - self.motion.at(instant), radius)
    }

    #[inline]
    pub fn print(&self, now: u32) -> u64 {
        self.motion.print(self.traits, self.outline.min, now)
    }
}

pub fn outline(shape: &Shape) -> Result<Outline, Error> {
    let point = limits::check_position;
    match *shape {
        Shape::Peg { at, radius } => {
            Ok(Some(Outline::new(&[point(at)?], limits::check_radius(radius)?)))
        }
        Shape::Wall { from, to } => {
            let ends = [point(from)?, point(to)?];
            Ok((from != to).then(|| Outline::new(&ends, 0)))
        }
        Shape::Rectangle { min, max } => {
            let (min, max) = (point(min)?, point(max)?);
            let corners = [min, Point::new(max.x, min.y), max, Point::new(min.x, max.y)];
            Ok((min.x < max.x && min.y < max.y).then(|| Outline::new(&corners, 0)))
        }
        Shape::Polygon(ref corners) => {
            limits::check_corners(corners.len())?;
            corners.iter().copied().map(point).collect::<Result<_, _>>().map(Outline::polygon)
        }
    }?
    .ok_or(Error::BadShape)
}
