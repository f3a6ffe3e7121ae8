//! The ranges that keep every sum and product of a tick within its integer.

use core::ops::RangeInclusive;

use crate::{
    Error, Scalar, Vec2,
    geometry::{Point, RANGE, TOP_SPEED, to_steps},
    num,
};

const TOP: Scalar = num!(4_000);
const MOST_CORNERS: usize = 256;
const MOST_PARTS: usize = 1024;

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

pub fn check_speed(speed: Scalar, what: &'static str) -> Result<i64, Error> {
    within(speed, num!(0)..=TOP, refuse(what, "from 0 to 4,000")).map(to_steps)
}

pub fn check_signed_speed(speed: Scalar, what: &'static str) -> Result<i64, Error> {
    within(speed, -TOP..=TOP, refuse(what, "within 4,000 of zero")).map(to_steps)
}

/// The speed of the rim. One that a world gave out may be a little over the top, and is taken back.
pub fn check_spin(spin: Scalar, radius: i64) -> Result<i64, Error> {
    let rim = spin.checked_mul(Scalar::from_bits(radius.into())).unwrap_or(Scalar::MAX);
    let most = TOP + num!(1e-6);
    let rim = within(rim, -most..=most, refuse("spin", "at most 4,000 units a tick at the rim"))?;
    Ok(to_steps(rim).clamp(-TOP_SPEED, TOP_SPEED))
}

pub fn check_inertia(inertia: Scalar) -> Result<i64, Error> {
    within(inertia, num!(0.1)..=num!(1_000), refuse("inertia", "from 0.1 to 1,000")).map(to_bits)
}

pub fn check_growth(by: Scalar) -> Result<i64, Error> {
    let error = refuse("growth", "above 0 and at most 4,000 a tick");
    within(by, Scalar::from_bits(1)..=TOP, error).map(to_bits)
}

pub fn check_angle(degrees: Scalar) -> Result<i64, Error> {
    let error = refuse("angle", "within 32,000 degrees of zero");
    within(degrees, num!(-32_000)..=num!(32_000), error).map(to_bits)
}

pub fn check_stops(angle: i64, [least, most]: [i64; 2]) -> Result<[i64; 2], Error> {
    within(angle, least..=most, refuse("angle", "between the stops")).map(|_| [least, most])
}

/// In steps of an angle each instant.
pub fn check_turn(turn: Scalar) -> Result<i64, Error> {
    within(turn, num!(-180)..=num!(180), refuse("turn", "within 180 degrees of zero")).map(to_steps)
}

/// Whether the whole of a circle is within range.
pub fn check_circle(centre: Point, radius: i64, what: &'static str) -> Result<(), Error> {
    within(radius, 0..=RANGE - centre.extent(), refuse(what, "within 32,000 of zero all round"))
        .map(drop)
}

pub fn check_parts(count: usize) -> Result<usize, Error> {
    within(count, 1..=MOST_PARTS, refuse("number of shapes in a group", "from 1 to 1,024"))
}

fn to_bits(number: Scalar) -> i64 {
    number.to_bits() as i64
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
