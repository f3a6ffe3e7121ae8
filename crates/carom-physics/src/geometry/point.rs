//! The engine's own vector, and the units of space and time.

use core::ops::{Add, Neg, Sub};

use crate::{
    Scalar, Vec2,
    number::{FRACTION_BITS, wide},
};

/// A step per instant is 2^20 steps per tick.
pub const VELOCITY_SHIFT: u32 = 20;
/// The instants in a tick.
pub const INSTANTS: u32 = 1 << VELOCITY_SHIFT;
/// The largest coordinate or radius, in steps.
pub const RANGE: i64 = 32_000 << FRACTION_BITS;
/// The greatest speed, in steps per instant.
pub const TOP_SPEED: i64 = 4_000 << (FRACTION_BITS - VELOCITY_SHIFT);

/// The nearest steps per instant to a speed in units a tick, halves away from zero.
#[inline]
pub fn to_steps(speed: Scalar) -> i64 {
    wide::shift_rounded(speed.to_bits(), VELOCITY_SHIFT) as i64
}

/// Steps per instant, in units a tick.
#[inline]
pub fn per_tick(steps: i64) -> Scalar {
    Scalar::from_bits(i128::from(steps) << VELOCITY_SHIFT)
}

/// A position in steps, a velocity in steps per instant, or a direction of any length.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Point {
    pub x: i64,
    pub y: i64,
}

impl Point {
    pub const ZERO: Self = Self::new(0, 0);

    pub const fn new(x: i64, y: i64) -> Self {
        Self { x, y }
    }

    /// A position, if it is within range.
    #[inline]
    pub fn position(at: Vec2) -> Option<Self> {
        let steps = |part: Scalar| {
            (part.to_bits().unsigned_abs() <= RANGE as u128).then_some(part.to_bits() as i64)
        };
        Some(Self::new(steps(at.x)?, steps(at.y)?))
    }

    /// The nearest velocity to one in units a tick, halves away from zero. Needs parts below 2^36.
    #[inline]
    pub fn velocity(velocity: Vec2) -> Self {
        Self::new(to_steps(velocity.x), to_steps(velocity.y))
    }

    #[inline]
    pub fn to_position(self) -> Vec2 {
        Vec2::new(Scalar::from_bits(self.x.into()), Scalar::from_bits(self.y.into()))
    }

    #[inline]
    pub fn to_velocity(self) -> Vec2 {
        Vec2::new(per_tick(self.x), per_tick(self.y))
    }

    /// This direction at length 1.
    #[inline]
    pub fn to_unit(self) -> Vec2 {
        self.to_position().normalized()
    }

    /// Where this position is after moving at `velocity` for some instants. Any velocity is below
    /// 2^43, so it goes without a check on the product.
    #[inline]
    pub fn after(self, velocity: Self, instants: u32) -> Self {
        let instants = i64::from(instants);
        let [x, y] = [velocity.x, velocity.y].map(|part| part.wrapping_mul(instants));
        self + Self::new(x, y)
    }

    /// Exact: parts above -2^63 keep this, and the cross product, below 2^127.
    #[inline]
    pub fn dot(self, other: Self) -> i128 {
        wide::mul(self.x, other.x).wrapping_add(wide::mul(self.y, other.y))
    }

    #[inline]
    pub fn cross(self, other: Self) -> i128 {
        wide::mul(self.x, other.y).wrapping_sub(wide::mul(self.y, other.x))
    }

    #[inline]
    pub fn length_squared(self) -> i128 {
        self.dot(self)
    }

    /// Ties between places, and between directions, go by x and then by y.
    #[inline]
    pub fn rank(self) -> (i64, i64) {
        (self.x, self.y)
    }

    /// The sum of the parts' sizes, which is from 1 to 1.42 times the length.
    #[inline]
    pub fn size(self) -> i64 {
        self.x.abs() + self.y.abs()
    }

    /// The length, to within a few steps.
    #[inline]
    pub fn length(self) -> i64 {
        super::Unit::of(self).dot(self)
    }

    /// Half of it, rounded toward zero.
    #[inline]
    pub fn half(self) -> Self {
        Self::new(self.x / 2, self.y / 2)
    }

    /// The normal of a face that has this edge.
    #[inline]
    pub fn outward(self) -> Self {
        Self::new(self.y, -self.x)
    }

    /// The larger part, without its sign.
    #[inline]
    pub fn extent(self) -> i64 {
        self.x.abs().max(self.y.abs())
    }

    #[inline]
    pub fn least(self, other: Self) -> Self {
        Self::new(self.x.min(other.x), self.y.min(other.y))
    }

    #[inline]
    pub fn greatest(self, other: Self) -> Self {
        Self::new(self.x.max(other.x), self.y.max(other.y))
    }
}

impl Add for Point {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Neg for Point {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self::ZERO - self
    }
}
