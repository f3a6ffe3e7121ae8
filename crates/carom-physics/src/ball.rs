//! What a game says, and learns, about a ball.

use crate::{Layers, Scalar, Vec2};

/// A ball: what [`World::add_ball`](crate::World::add_ball) takes, and
/// [`World::ball`](crate::World::ball) gives back as it is at that moment.
///
/// Most fields have a method of the same name that sets them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[doc(alias("RigidBody", "dynamic", "circle", "b2BodyDef"))]
pub struct Ball {
    /// The centre, within ±32,000.
    #[doc(alias("position", "translation"))]
    pub at: Vec2,
    /// From 0 to 32,000. Zero makes a point, which has the smallest radius there is, 2⁻⁴⁶.
    pub radius: Scalar,
    /// In units a tick, at most 4,000 long. It is kept to 2⁻²⁶, and cut to `speed_limit`.
    #[doc(alias("linvel", "linear_velocity"))]
    pub velocity: Vec2,
    /// Above 0 and at most 10¹². It matters only between balls. The default is 1.
    #[doc(alias("density"))]
    pub mass: Scalar,
    /// The share of its closing speed that the ball gets back, from 0 to 1 (the default).
    /// A hit uses the lower of the two bodies' values.
    #[doc(alias("restitution", "elasticity"))]
    pub bounce: Scalar,
    /// Coulomb friction, from 0 (the default) to 100. A hit uses the higher of the two values.
    pub friction: Scalar,
    /// The share of its velocity that the ball loses each tick, from 0 (the default) to 1.
    #[doc(alias("linear_damping", "frictionAir"))]
    pub drag: Scalar,
    /// From 0 to 4,000 (the default). Without one, a closing paddle would speed a ball up for ever.
    /// A mover that comes on at more than half of it may be [held](crate::HoldCause::Crush).
    pub speed_limit: Scalar,
    /// What the ball meets.
    pub layers: Layers,
    /// Any number of yours. It comes back in the handle.
    #[doc(alias("user_data", "userData"))]
    pub tag: u64,
    /// In radians a tick, anticlockwise when y is up. Friction changes it. The speed of the rim
    /// is at most 4,000, and is kept to 2⁻²⁶. This and the fields below need rules 2.
    #[doc(alias("angvel", "angular_velocity"))]
    pub spin: Scalar,
    /// How far it has spun, for drawing: from 0 to 2π, and kept to 2⁻³² of a turn.
    #[doc(alias("rotation"))]
    pub angle: Scalar,
    /// Its moment of inertia over its mass times its radius squared, from 0.1 to 1,000: 0.5 for a
    /// disc (the default), and 0.4 for a marble.
    pub inertia: Scalar,
    /// On [cloth](crate::Cloth), the velocity at which it would not be skidding. More than its
    /// velocity is follow, and the other way is draw.
    pub roll: Vec2,
    /// A change of size that is under way.
    pub growth: Option<Growth>,
    /// Whether it sleeps. A ball that is added or changed is awake, whatever this says.
    #[doc(alias("is_sleeping", "b2Body_IsAwake"))]
    pub asleep: bool,
}

/// A ball's radius on its way to another. It pushes other balls aside, and waits where they cannot
/// make room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
pub struct Growth {
    /// The radius at which it ends, which may be smaller.
    pub to: Scalar,
    /// The most that it changes in a tick: above 0 and at most 4,000.
    pub by: Scalar,
}

impl Ball {
    /// A fully elastic ball at rest.
    pub fn new(at: Vec2, radius: impl Into<Scalar>) -> Self {
        Self {
            at,
            radius: radius.into(),
            velocity: Vec2::ZERO,
            mass: Scalar::ONE,
            bounce: Scalar::ONE,
            friction: Scalar::ZERO,
            drag: Scalar::ZERO,
            speed_limit: Scalar::from_int(4_000),
            layers: Layers::ALL,
            tag: 0,
            spin: Scalar::ZERO,
            angle: Scalar::ZERO,
            inertia: crate::num!(0.5),
            roll: Vec2::ZERO,
            growth: None,
            asleep: false,
        }
    }

    /// Makes it [grow or shrink](Growth) to a radius, by up to so much a tick.
    #[must_use]
    pub fn grow(self, to: impl Into<Scalar>, by: impl Into<Scalar>) -> Self {
        Self { growth: Some(Growth { to: to.into(), by: by.into() }), ..self }
    }

    crate::settings::setters! {
        at: Vec2,
        radius: impl Into<Scalar>,
        velocity: Vec2,
        mass: impl Into<Scalar>,
        bounce: impl Into<Scalar>,
        friction: impl Into<Scalar>,
        drag: impl Into<Scalar>,
        speed_limit: impl Into<Scalar>,
        layers: Layers,
        tag: u64,
        spin: impl Into<Scalar>,
        angle: impl Into<Scalar>,
        inertia: impl Into<Scalar>,
        roll: Vec2,
    }
}
