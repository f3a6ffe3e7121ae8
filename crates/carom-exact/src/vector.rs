//! Points and directions in the plane.

use core::{
    fmt,
    ops::{Add, Div, Mul, Neg, Sub},
};

use crate::{Rational, operators::forward};

/// A point or a direction with exact coordinates.
///
/// Lengths are irrational in general, so there is no `length` and nothing needs a unit vector.
/// `+` and `-` take vectors, and `*` and `/` take a [`Rational`] on the right.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Vector {
    /// The first coordinate.
    pub x: Rational,
    /// The second coordinate.
    pub y: Rational,
}

impl Vector {
    /// The origin.
    pub const ZERO: Self = Self { x: Rational::ZERO, y: Rational::ZERO };

    /// A vector from integers or rationals.
    #[inline]
    pub fn new(x: impl Into<Rational>, y: impl Into<Rational>) -> Self {
        Self { x: x.into(), y: y.into() }
    }

    /// Whether both coordinates are zero.
    pub fn is_zero(&self) -> bool {
        self.x.is_zero() && self.y.is_zero()
    }

    /// The greater [`Rational::bits`] of the two coordinates.
    pub fn bits(&self) -> u64 {
        self.x.bits().max(self.y.bits())
    }

    /// The dot product.
    pub fn dot(&self, other: &Self) -> Rational {
        &self.x * &other.x + &self.y * &other.y
    }

    /// The cross product, positive when the turn from this to `other` is that from x to y.
    pub fn cross(&self, other: &Self) -> Rational {
        &self.x * &other.y - &self.y * &other.x
    }

    /// The square of the length.
    pub fn length_squared(&self) -> Rational {
        self.dot(self)
    }

    /// This turned a quarter, the way that takes x to y.
    pub fn perpendicular(&self) -> Self {
        Self { x: -&self.y, y: self.x.clone() }
    }

    /// The part of this along `direction`. Nothing lies along a zero direction.
    pub fn project_onto(&self, direction: &Self) -> Self {
        let share = self.dot(direction).checked_div(&direction.length_squared());
        share.map_or(Self::ZERO, |share| direction * share)
    }

    /// The part of this perpendicular to `direction`: what [`project_onto`](Self::project_onto)
    /// leaves.
    pub fn reject_from(&self, direction: &Self) -> Self {
        self - self.project_onto(direction)
    }

    /// This after a bounce off a surface whose normal, of any length, is `normal`. A zero normal
    /// changes nothing.
    pub fn reflect(&self, normal: &Self) -> Self {
        self - self.project_onto(normal) * Rational::from(2)
    }
}

impl Add for &Vector {
    type Output = Vector;
    fn add(self, other: Self) -> Vector {
        Vector { x: &self.x + &other.x, y: &self.y + &other.y }
    }
}

impl Sub for &Vector {
    type Output = Vector;
    fn sub(self, other: Self) -> Vector {
        Vector { x: &self.x - &other.x, y: &self.y - &other.y }
    }
}

impl Mul<&Rational> for &Vector {
    type Output = Vector;
    fn mul(self, factor: &Rational) -> Vector {
        Vector { x: &self.x * factor, y: &self.y * factor }
    }
}

impl Div<&Rational> for &Vector {
    type Output = Vector;
    fn div(self, divisor: &Rational) -> Vector {
        Vector { x: &self.x / divisor, y: &self.y / divisor }
    }
}

forward!(Vector, Vector: Add add AddAssign add_assign, Sub sub SubAssign sub_assign);
forward!(Vector, Rational: Mul mul MulAssign mul_assign, Div div DivAssign div_assign);

impl Neg for &Vector {
    type Output = Vector;
    fn neg(self) -> Vector {
        Vector { x: -&self.x, y: -&self.y }
    }
}

impl Neg for Vector {
    type Output = Self;
    fn neg(self) -> Self {
        Self { x: -self.x, y: -self.y }
    }
}

/// Writes `(x, y)`, passing any precision on to the coordinates.
impl fmt::Display for Vector {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("(")?;
        self.x.fmt(f)?;
        f.write_str(", ")?;
        self.y.fmt(f)?;
        f.write_str(")")
    }
}
