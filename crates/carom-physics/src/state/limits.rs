//! The ranges that keep every sum and product of a tick within its integer.

use core::ops::RangeInclusive;

use crate::{
    Error, Scalar, Vec2,
    geometry::{Point, TOP_SPEED},
    num,
};

const TOP: Scalar = num!(4_000);
const MOST_CORNERS: usize = 256;

fn refuse(what: &'static str, limits: &'static str) -> Error {
    Error::OutOfRange { what, limits }
}

fn within<T: PartialOrd>(value: T, range: RangeInclusive<T>, error: Error) -> Result<T, Error> {
    if range.contains(&value) { Ok(value) } else { Err(error) }
}

#[inline]
pub fn check_position(at: Vec2) -> Result<Point, Error> {
    Point::position(at).ok_or(refuse("position", "within 32,000 of zero each way"))
}

pub fn check_radius(radius: Scalar) -> Result<i64, Error> {
    let radius = within(radius, num!(0)..=num!(32_000), refuse("radius", "from 0 to 32,000"))?;
    Ok(radius.to_bits() as i64)
}

/// A velocity that a world gave out may be a few steps over the top speed, and is taken back.
pub fn check_velocity(velocity: Vec2, what: &'static str) -> Result<Point, Error> {
    let error = refuse(what, "at most 4,000 units a tick in length");
    let part = |part| within(part, -TOP - 1..=TOP + 1, error);
    let velocity = Point::velocity(Vec2::new(part(velocity.x)?, part(velocity.y)?));
    within(velocity.length_squared(), 0..=i128::from(TOP_SPEED + 8).pow(2), error).map(|_| velocity)
}

pub fn check_speed_limit(limit: Scalar) -> Result<i64, Error> {
    let limit = within(limit, num!(0)..=TOP, refuse("speed limit", "from 0 to 4,000"))?;
    Ok(Point::velocity(Vec2::new(limit, 0)).x)
}

pub fn check_mass(mass: Scalar) -> Result<Scalar, Error> {
    within(mass, Scalar::from_bits(1)..=num!(1e12), refuse("mass", "above 0 and at most 1e12"))
}

pub fn check_share(share: Scalar, what: &'static str) -> Result<Scalar, Error> {
    within(share, num!(0)..=num!(1), refuse(what, "from 0 to 1"))
}

pub fn check_friction(friction: Scalar) -> Result<Scalar, Error> {
    within(friction, num!(0)..=num!(100), refuse("friction", "from 0 to 100"))
}

pub fn check_corners(count: usize) -> Result<usize, Error> {
    within(count, 3..=MOST_CORNERS, refuse("number of corners", "from 3 to 256"))
}

pub fn check_hit_limit(limit: u32) -> Result<u32, Error> {
    within(limit, 1..=1_000_000, refuse("hit limit", "from 1 to 1,000,000"))
}
