//! Rational numbers that cannot overflow, and unrounded collisions.
//!
//! ```
//! use carom_exact::{Rational, Segment, Vector};
//!
//! let wall = Segment::new(Vector::new(0, 3), Vector::new(7, 0));
//! let hit = wall.hit_by(&Vector::new(0, 0), &Vector::new(4, 4)).unwrap();
//! assert_eq!(hit.time, Rational::new(21, 40));
//! assert_eq!(hit.point.to_string(), "(21/10, 21/10)");
//! ```
//!
//! Nothing here rounds, so the numbers of a bouncing point grow without end: see [`Flight`]. Games
//! want `carom-physics`, whose state has a fixed size, and whose tests this crate judges.
//!
//! The crate is `no_std` with `alloc`. The `serde` feature stores a [`Rational`] as its text.

#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod flight;
mod gcd;
mod int;
mod operators;
mod rational;
mod segment;
mod vector;

pub use flight::{Flight, FlightError};
pub use rational::{ParseRationalError, Rational};
pub use segment::{Hit, Segment};
pub use vector::Vector;
