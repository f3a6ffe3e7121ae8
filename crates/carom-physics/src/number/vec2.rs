//! The vector.

use core::{
    fmt,
    iter::Sum,
    ops::{Add, AddAssign, Div, DivAssign, Mul, MulAssign, Neg, Sub, SubAssign},
};

use super::{FRACTION_BITS, Scalar, trig, wide};

/// A [`Vec2`] constant from two decimal literals. For other values there is [`Vec2::new`].
#[macro_export]
macro_rules! vec2 {
    ($x:literal, $y:literal) => {
        $crate::Vec2 { x: $crate::num!($x), y: $crate::num!($y) }
    };
}

/// A position, velocity or direction. It rounds and overflows as [`Scalar`] does.
///
/// Angles are in radians, from the x axis toward the y axis: anticlockwise when y is up.
/// For drawing it converts into `[f32; 2]`, `[f64; 2]` and the points and vectors of `mint`, and with
/// a feature those of `glam`. Floats come back by `try_from`, as in [`Scalar::from_f64`].
///
/// ```
/// use carom_physics::{num, vec2};
///
/// let shot = vec2!(3, 4).with_length(10);
/// assert_eq!(shot.length().round(), 10);
/// assert_eq!(<[f32; 2]>::from(shot * num!(0.5)), [3.0, 4.0]);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Vec2 {
    /// The first coordinate.
    pub x: Scalar,
    /// The second coordinate.
    pub y: Scalar,
}

impl Vec2 {
    /// (0, 0).
    pub const ZERO: Self = Self { x: Scalar::ZERO, y: Scalar::ZERO };
    /// (1, 0).
    pub const X: Self = Self { x: Scalar::ONE, y: Scalar::ZERO };
    /// (0, 1).
    pub const Y: Self = Self { x: Scalar::ZERO, y: Scalar::ONE };

    /// A vector from whole numbers, which unlike [`Vec2::new`] may be a constant.
    pub const fn from_ints(x: i64, y: i64) -> Self {
        Self { x: Scalar::from_int(x), y: Scalar::from_int(y) }
    }

    /// A vector from scalars or integers. In a constant, write `Vec2 { x, y }` or [`vec2!`](crate::vec2).
    #[inline]
    pub fn new(x: impl Into<Scalar>, y: impl Into<Scalar>) -> Self {
        Self { x: x.into(), y: y.into() }
    }

    /// The vector of length 1 at an angle.
    pub fn from_angle(angle: Scalar) -> Self {
        Self::new(angle.cos(), angle.sin())
    }

    /// The dot product.
    #[inline]
    #[track_caller]
    pub fn dot(self, other: Self) -> Scalar {
        self.x * other.x + self.y * other.y
    }

    /// The cross product: positive when `other` lies at a positive angle from this vector.
    #[inline]
    #[track_caller]
    #[doc(alias("perp_dot"))]
    pub fn cross(self, other: Self) -> Scalar {
        self.x * other.y - self.y * other.x
    }

    /// The length, rounded down.
    #[track_caller]
    #[doc(alias("magnitude", "norm"))]
    pub fn length(self) -> Scalar {
        let root = wide::sqrt(wide::square(self.x.to_bits()) + wide::square(self.y.to_bits()));
        Scalar::from_bits(root.try_into().expect("Vec2 length out of range"))
    }

    /// The square of the length, which is quicker to find.
    #[inline]
    #[track_caller]
    pub fn length_squared(self) -> Scalar {
        self.dot(self)
    }

    /// The distance to another point, rounded down.
    #[track_caller]
    pub fn distance(self, other: Self) -> Scalar {
        (other - self).length()
    }

    /// The point that is a share of the way to another: exactly this one at 0, and that at 1.
    #[inline]
    #[track_caller]
    pub fn lerp(self, to: Self, share: impl Into<Scalar>) -> Self {
        self + (to - self) * share
    }

    /// The vector of length 1 in the same direction. Zero stays zero.
    #[doc(alias("normalize"))]
    pub fn normalized(self) -> Self {
        let (x, y) = (self.x.to_bits(), self.y.to_bits());
        if x == 0 || y == 0 {
            return Self::new(self.x.signum(), self.y.signum());
        }
        // With the larger part at 62 bits, the shortest vector is as precise as the longest.
        let spare = (x.unsigned_abs() | y.unsigned_abs()).leading_zeros();
        let [a, b] = [x, y].map(|part| ((part.unsigned_abs() << spare) >> 66) as u64 as u128);
        let length = wide::Root::of(a * a + b * b);
        let share = |part: u128, sign: i128| {
            let size =
                i128::from(length.divide((part << FRACTION_BITS) + u128::from(length.floor / 2)));
            Scalar::from_bits(if sign < 0 { -size } else { size })
        };
        Self::new(share(a, x), share(b, y))
    }

    /// The vector of a given length in the same direction. Zero stays zero.
    #[track_caller]
    pub fn with_length(self, length: impl Into<Scalar>) -> Self {
        self.normalized() * length
    }

    /// The angle, from -π to π. That of zero is 0.
    #[doc(alias("atan2", "to_angle"))]
    pub fn angle(self) -> Scalar {
        trig::angle(self.x.to_bits(), self.y.to_bits())
    }

    /// This vector turned by an angle.
    #[track_caller]
    pub fn rotated(self, angle: Scalar) -> Self {
        self * angle.cos() + self.perpendicular() * angle.sin()
    }

    /// This vector turned by a quarter turn, exactly.
    #[inline]
    #[track_caller]
    #[doc(alias("perp"))]
    pub fn perpendicular(self) -> Self {
        Self::new(-self.y, self.x)
    }
}

impl Add for Vec2 {
    type Output = Self;

    #[inline]
    #[track_caller]
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Vec2 {
    type Output = Self;

    #[inline]
    #[track_caller]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl AddAssign for Vec2 {
    #[inline]
    #[track_caller]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Vec2 {
    #[inline]
    #[track_caller]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl Neg for Vec2 {
    type Output = Self;

    #[inline]
    #[track_caller]
    fn neg(self) -> Self {
        Self::ZERO - self
    }
}

impl<T: Into<Scalar>> Mul<T> for Vec2 {
    type Output = Self;

    #[inline]
    #[track_caller]
    fn mul(self, factor: T) -> Self {
        let factor = factor.into();
        Self::new(self.x * factor, self.y * factor)
    }
}

impl<T: Into<Scalar>> Div<T> for Vec2 {
    type Output = Self;

    #[inline]
    #[track_caller]
    fn div(self, divisor: T) -> Self {
        let divisor = divisor.into();
        Self::new(self.x / divisor, self.y / divisor)
    }
}

impl Mul<Vec2> for i32 {
    type Output = Vec2;

    #[inline]
    #[track_caller]
    fn mul(self, vector: Vec2) -> Vec2 {
        vector * self
    }
}

impl<T: Into<Scalar>> MulAssign<T> for Vec2 {
    #[inline]
    #[track_caller]
    fn mul_assign(&mut self, factor: T) {
        *self = *self * factor;
    }
}

impl<T: Into<Scalar>> DivAssign<T> for Vec2 {
    #[inline]
    #[track_caller]
    fn div_assign(&mut self, divisor: T) {
        *self = *self / divisor;
    }
}

impl Sum for Vec2 {
    fn sum<I: Iterator<Item = Self>>(vectors: I) -> Self {
        vectors.fold(Self::ZERO, Add::add)
    }
}

impl<T: Into<Scalar>> From<[T; 2]> for Vec2 {
    fn from([x, y]: [T; 2]) -> Self {
        Self::new(x, y)
    }
}

impl<X: Into<Scalar>, Y: Into<Scalar>> From<(X, Y)> for Vec2 {
    fn from((x, y): (X, Y)) -> Self {
        Self::new(x, y)
    }
}

impl fmt::Display for Vec2 {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("(")?;
        self.x.fmt(f)?;
        f.write_str(", ")?;
        self.y.fmt(f)?;
        f.write_str(")")
    }
}

impl fmt::Debug for Vec2 {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
