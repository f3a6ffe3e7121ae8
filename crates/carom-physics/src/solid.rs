//! What a game says, and learns, about a solid.

use alloc::vec::Vec;

use crate::{Layers, Scalar, Vec2};

/// Something that balls meet and cannot move: what [`World::add_solid`](crate::World::add_solid)
/// takes, and [`World::solid`](crate::World::solid) gives back as it is at that moment.
///
/// Solids do not meet each other, and may overlap.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solid {
    /// The shape, where it is in the world.
    pub shape: Shape,
    /// In units a tick, at most 4,000 long and kept to 2⁻²⁶; `None` for a solid that is fixed.
    pub velocity: Option<Vec2>,
    /// Whether it stops balls.
    pub role: Role,
    /// From 0 to 1 (the default). A hit uses the lower of this and the ball's.
    pub bounce: Scalar,
    /// From 0 (the default) to 100. A hit uses the higher of this and the ball's.
    pub friction: Scalar,
    /// Which balls it meets.
    pub layers: Layers,
    /// Any number of yours. It comes back in the handle.
    pub tag: u64,
}

/// The form and place of a solid. Every coordinate is within ±32,000.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shape {
    /// A line with no thickness.
    Wall {
        /// One end.
        from: Vec2,
        /// The other end, which must differ.
        to: Vec2,
    },
    /// A filled upright box.
    Rectangle {
        /// The corner with the least coordinates.
        min: Vec2,
        /// The corner with the greatest, which must be greater each way.
        max: Vec2,
    },
    /// A filled disc.
    Peg {
        /// The centre.
        at: Vec2,
        /// From 0 to 32,000.
        radius: Scalar,
    },
    /// A filled convex polygon of 3 to 256 corners, either way round. It reads back
    /// anticlockwise, without repeated corners or those in the middle of an edge.
    Polygon(Vec<Vec2>),
}

/// What a solid does to a ball.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Role {
    /// It stops the ball.
    Blocking,
    /// It is a wall that stops only a ball on its left, looking from `from` to `to` with y up.
    /// So a platform drawn left to right is landed on from above.
    OneWay,
    /// It lets the ball through, and reports when the ball enters and leaves.
    Sensor,
}

impl Solid {
    /// A fixed, fully elastic solid.
    pub fn new(shape: Shape) -> Self {
        Self {
            shape,
            velocity: None,
            role: Role::Blocking,
            bounce: Scalar::ONE,
            friction: Scalar::ZERO,
            layers: Layers::ALL,
            tag: 0,
        }
    }

    /// A [wall](Shape::Wall).
    pub fn wall(from: Vec2, to: Vec2) -> Self {
        Self::new(Shape::Wall { from, to })
    }

    /// A [rectangle](Shape::Rectangle).
    pub fn rectangle(min: Vec2, max: Vec2) -> Self {
        Self::new(Shape::Rectangle { min, max })
    }

    /// A [peg](Shape::Peg).
    pub fn peg(at: Vec2, radius: impl Into<Scalar>) -> Self {
        Self::new(Shape::Peg { at, radius: radius.into() })
    }

    /// A [convex polygon](Shape::Polygon).
    pub fn polygon(corners: impl IntoIterator<Item = Vec2>) -> Self {
        Self::new(Shape::Polygon(corners.into_iter().collect()))
    }

    /// Makes it a mover, whose velocity can be changed later. It may start at zero.
    #[must_use]
    pub fn moving(self, velocity: Vec2) -> Self {
        Self { velocity: Some(velocity), ..self }
    }

    /// Makes a wall [one-way](Role::OneWay).
    #[must_use]
    pub fn one_way(self) -> Self {
        Self { role: Role::OneWay, ..self }
    }

    /// Makes it a [sensor](Role::Sensor).
    #[must_use]
    pub fn sensor(self) -> Self {
        Self { role: Role::Sensor, ..self }
    }

    crate::settings::setters! {
        shape: Shape,
        bounce: impl Into<Scalar>,
        friction: impl Into<Scalar>,
        layers: Layers,
        tag: u64,
    }
}
