//! What a game says, and learns, about a solid.

use alloc::vec::Vec;

use crate::{Error, Layers, Scalar, Vec2, bodies::SolidState};

/// Something that balls meet and cannot move: what [`World::add_solid`](crate::World::add_solid)
/// takes, and [`World::solid`](crate::World::solid) gives back as it is at that moment.
///
/// Solids do not meet each other, and may overlap.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[doc(alias("Collider", "fixture", "static"))]
pub struct Solid {
    /// The shape, where it is in the world. With a pivot, this is the shape at an angle of 0, and
    /// [`Solid::posed`] is how it stands.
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
    /// What it turns about. That makes it a mover. This and the fields below need rules 2.
    pub pivot: Option<Pivot>,
    /// Added to the speed at which a ball leaves it, along the normal: from 0 to 4,000.
    pub kick: Scalar,
    /// For a wall or a capsule, the speed of its surface from `from` toward `to`, within ±4,000.
    /// It acts through friction.
    #[doc(alias("tangentSpeed", "conveyor"))]
    pub belt: Scalar,
    /// For a [field](Role::Field), what it adds to a ball's velocity each tick, as gravity does.
    pub push: Vec2,
}

/// How a solid turns. Its angles are in degrees, anticlockwise when y is up, so that quarter turns
/// and whole turns are exact.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[doc(alias("revolute", "motor", "hinge"))]
pub struct Pivot {
    /// The point that it turns about. The circle that its corners sweep must be within range.
    pub at: Vec2,
    /// How far it has turned: between its stops, or else from 0 up to 360.
    pub angle: Scalar,
    /// In degrees a tick, within ±180 and kept to 2⁻²⁶. At a stop it waits, and keeps this.
    pub turn: Scalar,
    /// The least and the greatest angle, within ±32,000.
    pub stops: Option<[Scalar; 2]>,
}

impl Pivot {
    /// At an angle of 0, still, and with no stops.
    pub fn new(at: Vec2) -> Self {
        Self { at, angle: Scalar::ZERO, turn: Scalar::ZERO, stops: None }
    }

    /// Sets [`stops`](field@Self::stops).
    #[must_use]
    pub fn stops(self, least: impl Into<Scalar>, most: impl Into<Scalar>) -> Self {
        Self { stops: Some([least.into(), most.into()]), ..self }
    }

    crate::settings::setters! { at: Vec2, angle: impl Into<Scalar>, turn: impl Into<Scalar>, }
}

/// The form and place of a solid. Every coordinate is within ±32,000.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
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
    /// A filled line with round ends. A solid of this shape, or of those below, needs rules 2.
    Capsule {
        /// The centre of one end.
        from: Vec2,
        /// The centre of the other, which must differ.
        to: Vec2,
        /// From 0 to 32,000.
        radius: Scalar,
    },
    /// Part of a circle, with no thickness. Balls meet it from either side.
    Arc {
        /// The centre. The whole circle must be within range.
        at: Vec2,
        /// Above 0.
        radius: Scalar,
        /// The angle at which it starts, in degrees from the x axis and within ±32,000.
        from: Scalar,
        /// The angle at which it ends, going anticlockwise when y is up. Angles that are whole
        /// turns apart make a whole circle.
        to: Scalar,
    },
    /// From 1 to 1,024 other shapes that are one solid, and move as one.
    Group(Vec<Shape>),
}

/// What a solid does to a ball.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Role {
    /// It stops the ball.
    Blocking,
    /// It is a wall that stops only a ball on its left, looking from `from` to `to` with y up.
    /// So a platform drawn left to right is landed on from above.
    OneWay,
    /// It lets the ball through, and reports when the ball enters and leaves.
    Sensor,
    /// It lets the ball through, and [pushes](field@Solid::push) one whose centre is inside it at
    /// the start of a tick. It needs rules 2.
    Field,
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
            pivot: None,
            kick: Scalar::ZERO,
            belt: Scalar::ZERO,
            push: Vec2::ZERO,
        }
    }

    /// A [wall](Shape::Wall).
    #[doc(alias("segment", "edge", "b2Segment", "chain", "polyline"))]
    pub fn wall(from: Vec2, to: Vec2) -> Self {
        Self::new(Shape::Wall { from, to })
    }

    /// A [rectangle](Shape::Rectangle).
    #[doc(alias("cuboid", "box", "b2MakeBox"))]
    pub fn rectangle(min: Vec2, max: Vec2) -> Self {
        Self::new(Shape::Rectangle { min, max })
    }

    /// A [peg](Shape::Peg).
    #[doc(alias("circle", "b2Circle"))]
    pub fn peg(at: Vec2, radius: impl Into<Scalar>) -> Self {
        Self::new(Shape::Peg { at, radius: radius.into() })
    }

    /// A [convex polygon](Shape::Polygon).
    #[doc(alias("convex_hull", "b2MakePolygon"))]
    pub fn polygon(corners: impl IntoIterator<Item = Vec2>) -> Self {
        Self::new(Shape::Polygon(corners.into_iter().collect()))
    }

    /// A [capsule](Shape::Capsule).
    pub fn capsule(from: Vec2, to: Vec2, radius: impl Into<Scalar>) -> Self {
        Self::new(Shape::Capsule { from, to, radius: radius.into() })
    }

    /// An [arc](Shape::Arc), between two angles in degrees.
    pub fn arc(
        at: Vec2,
        radius: impl Into<Scalar>,
        from: impl Into<Scalar>,
        to: impl Into<Scalar>,
    ) -> Self {
        Self::new(Shape::Arc { at, radius: radius.into(), from: from.into(), to: to.into() })
    }

    /// A whole hollow circle.
    pub fn ring(at: Vec2, radius: impl Into<Scalar>) -> Self {
        Self::arc(at, radius, 0, 360)
    }

    /// A [group](Shape::Group).
    #[doc(alias("compound"))]
    pub fn group(shapes: impl IntoIterator<Item = Shape>) -> Self {
        Self::new(Shape::Group(shapes.into_iter().collect()))
    }

    /// Two round ends and the taper that touches both, with a pivot at `from`.
    ///
    /// # Panics
    /// If a value is so far out of range that a [`Scalar`] overflows.
    pub fn flipper(
        from: Vec2,
        to: Vec2,
        from_radius: impl Into<Scalar>,
        to_radius: impl Into<Scalar>,
    ) -> Self {
        let ends = [(from, from_radius.into()), (to, to_radius.into())];
        let mut shapes = Vec::from(ends.map(|(at, radius)| Shape::Peg { at, radius }));
        let (along, lean) = ((to - from).normalized(), ends[0].1 - ends[1].1);
        // An end that lies within the other leaves no taper.
        if lean.abs() < (to - from).length() {
            let sine = lean / (to - from).length();
            let aside = along.perpendicular() * (Scalar::ONE - sine * sine).sqrt();
            let corner = |(at, radius): (Vec2, Scalar), aside| at + (along * sine + aside) * radius;
            let corners = [(0, -aside), (1, -aside), (1, aside), (0, aside)];
            shapes.push(Shape::Polygon(corners.map(|(end, way)| corner(ends[end], way)).into()));
        }
        Self::group(shapes).pivot(Pivot::new(from))
    }

    /// The shape as it stands, turned by the pivot's angle with each corner rounded. A solid that
    /// no world would take gives its shape as it is.
    pub fn posed(&self) -> Shape {
        let posed = || -> Result<Shape, Error> { Ok(SolidState::new(self, 0)?.posed(0)) };
        self.pivot.and_then(|_| posed().ok()).unwrap_or_else(|| self.shape.clone())
    }

    /// Lets it turn, and makes it a mover.
    #[must_use]
    pub fn pivot(self, pivot: Pivot) -> Self {
        Self { pivot: Some(pivot), velocity: self.velocity.or(Some(Vec2::ZERO)), ..self }
    }

    /// Makes it a [field](Role::Field) with this push.
    #[must_use]
    pub fn field(self, push: Vec2) -> Self {
        Self { role: Role::Field, push, ..self }
    }

    /// Whether it is, or would be, stored with the movers.
    pub(crate) fn moves(&self) -> bool {
        self.velocity.is_some() || self.pivot.is_some()
    }

    /// Makes it a mover, whose velocity can be changed later. It may start at zero.
    #[must_use]
    #[doc(alias("kinematic"))]
    pub fn moving(self, velocity: Vec2) -> Self {
        Self { velocity: Some(velocity), ..self }
    }

    /// Makes a wall [one-way](Role::OneWay).
    #[must_use]
    #[doc(alias("platform"))]
    pub fn one_way(self) -> Self {
        Self { role: Role::OneWay, ..self }
    }

    /// Makes it a [sensor](Role::Sensor).
    #[must_use]
    #[doc(alias("trigger", "isSensor"))]
    pub fn sensor(self) -> Self {
        Self { role: Role::Sensor, ..self }
    }

    crate::settings::setters! {
        shape: Shape,
        bounce: impl Into<Scalar>,
        friction: impl Into<Scalar>,
        layers: Layers,
        tag: u64,
        kick: impl Into<Scalar>,
        belt: impl Into<Scalar>,
    }
}
