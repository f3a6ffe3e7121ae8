//! What a game says, and learns, about a ball.

use crate::{Layers, Scalar, Vec2};

/// A ball: what [`World::add_ball`](crate::World::add_ball) takes, and
/// [`World::ball`](crate::World::ball) gives back as it is at that moment.
///
/// Each field has a method of the same name that sets it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ball {
    /// The centre, within ±32,000.
    pub at: Vec2,
    /// From 0 to 32,000. Zero makes a point, which has the smallest radius there is, 2⁻⁴⁶.
    pub radius: Scalar,
    /// In units a tick, at most 4,000 long. It is kept to 2⁻²⁶, and cut to `speed_limit`.
    pub velocity: Vec2,
    /// Above 0 and at most 10¹². It matters only between balls. The default is 1.
    pub mass: Scalar,
    /// The share of its closing speed that the ball gets back, from 0 to 1 (the default).
    /// A hit uses the lower of the two bodies' values.
    pub bounce: Scalar,
    /// Coulomb friction, from 0 (the default) to 100. A hit uses the higher of the two values.
    pub friction: Scalar,
    /// The share of its velocity that the ball loses each tick, from 0 (the default) to 1.
    pub drag: Scalar,
    /// From 0 to 4,000 (the default). Without one, a closing paddle would speed a ball up for ever.
    /// A mover that comes on at more than half of it may be [held](crate::HoldCause::Crush).
    pub speed_limit: Scalar,
    /// What the ball meets.
    pub layers: Layers,
    /// Any number of yours. It comes back in the handle.
    pub tag: u64,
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
        }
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
    }
}
