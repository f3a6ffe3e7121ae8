//! Exact questions about shapes, in integers.
//!
//! A position counts steps of 2^-46 and a velocity counts steps per instant. Coordinates are below
//! 2^61 and radii too, so differences are below 2^62 and their dot and cross products below 2^126.
//! A velocity is below 2^38, and a relative one below 2^39 (2^42 in a disc sweep).

mod bounds;
mod outline;
mod point;
mod ray;
mod sweep;

pub use bounds::{Beam, Bounds};
pub use outline::{Outline, discs_overlap};
pub use point::{INSTANTS, Point, RANGE, TOP_SPEED, VELOCITY_SHIFT};
pub use ray::{Ray, RayHit};
pub use sweep::{Contact, Feature, Sweep};
