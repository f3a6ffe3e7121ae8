//! Questions about shapes, in integers. All are exact but those of `gap` and `unit`.
//!
//! A position counts steps of 2^-46 and a velocity counts steps per instant. Coordinates are below
//! 2^61 and radii too, so differences are below 2^62 and their dot and cross products below 2^126.
//! A velocity is below 2^38, and a relative one below 2^39 (2^42 in a disc sweep).

mod bounds;
mod curve;
mod form;
mod gap;
mod outline;
mod point;
mod ray;
mod sweep;
mod unit;

pub use bounds::{Beam, Bounds, coarse};
pub use curve::Curve;
pub use form::{Extent, Form};
pub use gap::{GAP_ERROR, Gap};
pub use outline::{Outline, OutlineKind, discs_overlap};
pub use point::{INSTANTS, Point, RANGE, TOP_SPEED, VELOCITY_SHIFT, per_tick, to_steps};
pub use ray::{Ray, RayHit};
pub use sweep::{Feature, Landing, Sweep};
pub use unit::{FULL_TURN, Unit, radians, scale};
