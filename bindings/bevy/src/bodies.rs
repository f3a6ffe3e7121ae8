//! The components.

use std::ops::{Deref, DerefMut};

use bevy_ecs::prelude::*;
use bevy_transform::components::Transform;
use carom_physics::{Ball, Body, Scalar, Solid};

/// Makes an entity a ball. Each tick takes up any change to it, and leaves it as the ball then is.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[require(Transform)]
pub struct BallBody(pub Ball);

/// Makes an entity a solid, as [`BallBody`] makes one a ball. An entity with both is a ball.
#[derive(Component, Clone, Debug, PartialEq, Eq)]
#[require(Transform)]
pub struct SolidBody(pub Solid);

/// Lets a new ball make its own room, as when two fruits merge. It starts as large as fits, and
/// grows by up to this much a tick.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct SqueezeIn(pub Scalar);

/// The plugin puts this on an entity once it is in the engine's world.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[component(clone_behavior = Ignore)]
pub struct BodyLink(pub(crate) Body);

impl BodyLink {
    /// Its handle, for questions to [`Physics`](crate::Physics).
    pub fn body(self) -> Body {
        self.0
    }
}

impl BallBody {
    /// Adds an impulse, over its mass, to its velocity.
    ///
    /// # Panics
    /// If the mass is 0, or a [`Scalar`] overflows.
    pub fn apply_impulse(&mut self, impulse: carom_physics::Vec2) {
        self.0.velocity += impulse / self.0.mass;
    }
}

impl SolidBody {
    /// Sets how fast it turns, in degrees a tick, if it has a pivot.
    pub fn set_turn(&mut self, turn: impl Into<Scalar>) {
        if let Some(pivot) = &mut self.0.pivot {
            pivot.turn = turn.into();
        }
    }
}

macro_rules! wraps {
    ($($Component:ident: $Inner:ident,)*) => {$(
        impl Deref for $Component {
            type Target = $Inner;

            fn deref(&self) -> &$Inner {
                &self.0
            }
        }

        impl DerefMut for $Component {
            fn deref_mut(&mut self) -> &mut $Inner {
                &mut self.0
            }
        }
    )*};
}

wraps! { BallBody: Ball, SolidBody: Solid, }
