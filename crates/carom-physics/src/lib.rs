//! Exact 2D arcade physics that gives the same answer on every machine.
//!
//! Round balls bounce, roll and pile up among walls, curves, polygons, solids that move or turn,
//! and each other. Time and space are integers and every impact is decided by exact comparisons,
//! so no ball ever passes through anything, at any speed. There are no joints.
//!
//! ```
//! use carom_physics::{Ball, Event, Solid, World, num, vec2};
//!
//! let mut world = World::new();
//! world.add_solid(Solid::wall(vec2!(0, -5), vec2!(0, 5)))?;
//! world.add_solid(Solid::rectangle(vec2!(10, -5), vec2!(11, 5)).tag(7))?;
//! let ball = world.add_ball(Ball::new(vec2!(5, 0), num!(1)).velocity(vec2!(16, 0)))?;
//!
//! // The ball breaks the brick and bounces off the wall, all within one tick.
//! world.step_with(|world, event| match event {
//!     Event::Hit(hit) if hit.other().tag() == 7 => world.remove(hit.other()).unwrap(),
//!     _ => {}
//! });
//! assert_eq!(world.ball(ball)?.at, vec2!(5, 0));
//! assert_eq!(world.solids().count(), 1);
//! # Ok::<(), carom_physics::Error>(())
//! ```
//!
//! The [guide] says what is promised, what is rounded, and the limits. The [glossary] goes from
//! Box2D's and Rapier's words to ours. The features are `serde`, `glam` and `glam032`.

#![cfg_attr(not(test), no_std)]
#![forbid(unsafe_code)]

extern crate alloc;

mod ball;
mod bodies;
mod broad;
mod draw;
mod error;
mod event;
mod geometry;
mod handle;
mod lasting;
mod layers;
mod number;
mod planner;
mod predict;
mod respond;
mod settings;
mod solid;
mod state;
#[cfg(feature = "serde")]
mod stored;
mod world;

#[cfg(any(doc, doctest))]
#[doc = include_str!("../GUIDE.md")]
pub mod guide {}

#[cfg(any(doc, doctest))]
#[doc = include_str!("../GLOSSARY.md")]
pub mod glossary {}

pub use ball::{Ball, Growth};
pub use draw::{Figure, Look, Outline, Place, Preview, Tween, Waypoint};
pub use error::Error;
pub use event::{Event, Hit, HoldCause};
pub use handle::{BallId, Body, SolidId};
pub use layers::Layers;
pub use number::{ParseScalarError, Scalar, TickRate, Vec2};
pub use settings::{Cloth, Rules, Settings};
pub use solid::{Pivot, Role, Shape, Solid};
pub use world::{Cast, Contact, World};
