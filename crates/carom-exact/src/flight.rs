//! The unrounded flight of a point among walls.

use alloc::vec::Vec;
use core::{error::Error, fmt};

use crate::{Rational, Segment, Vector};

/// A point that bounces among walls, with no loss and no rounding.
///
/// A point that meets a corner, or the free end of a wall, exactly goes straight back. Walls that
/// continue each other in a straight line act as one.
///
/// A bounce off a slanted wall multiplies denominators, so the numbers grow and each tick costs
/// more than the last. The flight stops with an error when they pass its cap.
///
/// ```
/// use carom_exact::{Flight, Segment, Vector};
///
/// let walls = [Segment::new(Vector::new(0, 3), Vector::new(6, 0))];
/// let mut flight = Flight::new(Vector::new(2, 0), Vector::new(0, 3));
/// let bounces = flight.step(&walls)?;
/// assert_eq!(bounces, [Vector::new(2, 2)]);
/// assert_eq!(flight.velocity().to_string(), "(-12/5, -9/5)");
/// # Ok::<(), carom_exact::FlightError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flight {
    at: Vector,
    velocity: Vector,
    max_bits: u64,
}

/// Why a [`Flight`] cannot make its next tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FlightError {
    /// A numerator or denominator would pass the cap, which is this many bits.
    TooManyBits(u64),
    /// The tick has more than [`Flight::MAX_BOUNCES`] bounces.
    TooManyBounces,
}

impl Flight {
    /// The cap on [`bits`](Self::bits) unless [`max_bits`](Self::max_bits) sets another.
    pub const DEFAULT_MAX_BITS: u64 = 32_768;
    /// The most bounces in one tick.
    pub const MAX_BOUNCES: usize = 100_000;

    /// A point at `at`, with a velocity in units a tick.
    pub fn new(at: Vector, velocity: Vector) -> Self {
        Self { at, velocity, max_bits: Self::DEFAULT_MAX_BITS }
    }

    /// Sets the cap on [`bits`](Self::bits).
    #[must_use]
    pub fn max_bits(self, max_bits: u64) -> Self {
        Self { max_bits, ..self }
    }

    /// Where the point is.
    pub fn at(&self) -> &Vector {
        &self.at
    }

    /// Its velocity, in units a tick.
    pub fn velocity(&self) -> &Vector {
        &self.velocity
    }

    /// The binary digits in the longest numerator or denominator of the position and velocity.
    pub fn bits(&self) -> u64 {
        self.at.bits().max(self.velocity.bits())
    }

    /// Flies for one tick and gives the points of its bounces, in order. A bounce at the very end
    /// of a tick belongs to that tick.
    ///
    /// # Errors
    /// If the tick would pass a cap. The flight is then left as it was.
    pub fn step(&mut self, walls: &[Segment]) -> Result<Vec<Vector>, FlightError> {
        let (mut next, mut left, mut bounces) = (self.clone(), Rational::ONE, Vec::new());
        while left.is_positive() {
            let motion = &next.velocity * &left;
            let hits = walls.iter().filter_map(|wall| wall.hit_by(&next.at, &motion));
            if let Some(hit) = hits.min_by(|a, b| a.time.cmp(&b.time)) {
                next.velocity = rebound(&next.velocity, &hit.point, walls);
                next.at = hit.point.clone();
                left *= Rational::ONE - hit.time;
                bounces.push(hit.point);
            } else {
                next.at += motion;
                left = Rational::ZERO;
            }
            if next.bits() > self.max_bits {
                return Err(FlightError::TooManyBits(self.max_bits));
            }
            if bounces.len() > Self::MAX_BOUNCES {
                return Err(FlightError::TooManyBounces);
            }
        }
        *self = next;
        Ok(bounces)
    }
}

/// The velocity after an impact at `point`: mirrored by a flat face, or reversed by a corner.
fn rebound(velocity: &Vector, point: &Vector, walls: &[Segment]) -> Vector {
    let touched = walls.iter().filter(|wall| wall.contains(point));
    let ends = touched.flat_map(|wall| [&wall.from, &wall.to]).filter(|end| *end != point);
    let arms: Vec<(Vector, &Vector)> = ends.map(|end| (end - point, end)).collect();
    // A face is two arms in a line, with any others hidden behind it.
    for (arm, end) in &arms {
        let mut opposed = arms.iter().filter(|(other, _)| arm.dot(other).is_negative());
        let Some((_, far)) = opposed.find(|(other, _)| arm.cross(other).is_zero()) else {
            continue;
        };
        let normal = (*end - *far).perpendicular();
        let heading = normal.dot(velocity);
        let in_front = |(other, _): &(Vector, _)| (normal.dot(other) * &heading).is_negative();
        if !heading.is_zero() && !arms.iter().any(in_front) {
            return velocity.reflect(&normal);
        }
    }
    -velocity
}

impl fmt::Display for FlightError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooManyBits(cap) => write!(f, "the fractions outgrow the cap of {cap} bits"),
            Self::TooManyBounces => {
                write!(f, "there are more than {} bounces in one tick", Flight::MAX_BOUNCES)
            }
        }
    }
}

impl Error for FlightError {}
