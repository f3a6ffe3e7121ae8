#![doc = include_str!("../README.md")]

mod bodies;
#[cfg(feature = "gizmos")]
mod gizmos;
mod messages;
mod physics;
mod plugin;
mod sync;
mod transforms;

pub use bodies::{BallBody, BodyLink, SolidBody, SqueezeIn};
/// The engine.
pub use carom_physics;
#[cfg(feature = "gizmos")]
pub use gizmos::CaromGizmosPlugin;
pub use messages::{Entered, FellAsleep, Held, Hit, Left, Parted, Refused, Touched, Woke};
pub use physics::Physics;
pub use plugin::{CaromPlugin, CaromSystems};

/// What a game needs. Bevy has a `Vec2` of its own, so the engine's is `Vector` here.
pub mod prelude {
    pub use carom_physics::{
        Ball, Cloth, Layers, Pivot, Rules, Scalar, Settings, Solid, TickRate, Vec2 as Vector, num,
        vec2,
    };

    #[cfg(feature = "gizmos")]
    pub use crate::CaromGizmosPlugin;
    pub use crate::{
        BallBody, BodyLink, CaromPlugin, CaromSystems, Entered, FellAsleep, Held, Hit, Left,
        Parted, Physics, Refused, SolidBody, SqueezeIn, Touched, Woke,
    };
}
