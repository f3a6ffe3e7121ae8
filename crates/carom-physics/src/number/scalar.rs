//! The fixed-point number.

use core::{
    iter::Sum,
    ops::{Add, AddAssign, Div, DivAssign, Mul, MulAssign, Neg, Sub, SubAssign},
};

use ethnum::U256;

use super::wide;

pub(crate) const FRACTION_BITS: u32 = 46;

/// A number that is computed alike on every machine: fixed point, in steps of 2⁻⁴⁶
/// (about 1.4e-14), up to ±2⁸¹ (about 2.4e24).
///
/// Sums are exact. Products and quotients round to the nearest step, halves away from zero.
/// Nothing wraps: the operators panic on overflow or division by zero in every build, and the
/// `checked_` methods return `None`. Write constants with [`num!`](crate::num).
///
/// ```
/// use carom_physics::{Scalar, num};
///
/// let side = num!(1.5) * 2;
/// assert_eq!((side * side + 16).sqrt(), num!(5));
/// assert_eq!("0.1".parse::<Scalar>()?.to_string(), "0.1");
/// assert_eq!(Scalar::MAX.checked_mul(side), None);
/// # Ok::<(), carom_physics::ParseScalarError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Scalar(i128);

impl Scalar {
    /// 0.
    pub const ZERO: Self = Self(0);
    /// 1.
    pub const ONE: Self = Self(1 << FRACTION_BITS);
    /// The greatest value.
    pub const MAX: Self = Self(i128::MAX);
    /// The least value.
    pub const MIN: Self = Self(i128::MIN);

    /// A whole number.
    pub const fn from_int(value: i64) -> Self {
        Self((value as i128) << FRACTION_BITS)
    }

    /// The number nearest to a fraction.
    ///
    /// # Panics
    /// If `denominator` is zero.
    #[track_caller]
    pub fn ratio(numerator: i64, denominator: i64) -> Self {
        Self::from_int(numerator) / Self::from_int(denominator)
    }

    /// The number `bits` × 2⁻⁴⁶.
    pub const fn from_bits(bits: i128) -> Self {
        Self(bits)
    }

    /// This number × 2⁴⁶, which is a whole number.
    pub const fn to_bits(self) -> i128 {
        self.0
    }

    /// The greatest whole number that is not above this one.
    pub const fn floor(self) -> i128 {
        self.0 >> FRACTION_BITS
    }

    /// The least whole number that is not below this one.
    pub const fn ceil(self) -> i128 {
        self.floor() + (self.0 & (Self::ONE.0 - 1) != 0) as i128
    }

    /// The nearest whole number, halves away from zero.
    pub const fn round(self) -> i128 {
        let size = ((self.0.unsigned_abs() >> (FRACTION_BITS - 1)).div_ceil(2)) as i128;
        size * self.0.signum()
    }

    /// The size, without the sign.
    ///
    /// # Panics
    /// For [`Scalar::MIN`].
    #[inline]
    #[track_caller]
    pub fn abs(self) -> Self {
        if self.0 < 0 { -self } else { self }
    }

    /// -1, 0 or 1.
    pub const fn signum(self) -> Self {
        Self(self.0.signum() << FRACTION_BITS)
    }

    /// Whether it is above 0. To compare with another constant, write `x > num!(2)`.
    pub const fn is_positive(self) -> bool {
        self.0 > 0
    }

    /// Whether it is below 0.
    pub const fn is_negative(self) -> bool {
        self.0 < 0
    }

    /// The number that is a share of the way to another: exactly this one at 0, and that at 1.
    #[inline]
    #[track_caller]
    pub fn lerp(self, to: impl Into<Self>, share: impl Into<Self>) -> Self {
        self + (to.into() - self) * share
    }

    /// The square root, rounded down.
    ///
    /// # Panics
    /// If the number is negative.
    #[track_caller]
    pub fn sqrt(self) -> Self {
        self.checked_sqrt().expect("square root of a negative Scalar")
    }

    /// The square root, rounded down, or `None` if the number is negative.
    pub fn checked_sqrt(self) -> Option<Self> {
        let bits = U256::new(self.0.try_into().ok()?);
        Some(Self(wide::sqrt(bits << FRACTION_BITS) as i128))
    }

    /// The sum, or `None` on overflow.
    #[inline]
    pub fn checked_add(self, other: Self) -> Option<Self> {
        self.0.checked_add(other.0).map(Self)
    }

    /// The difference, or `None` on overflow.
    #[inline]
    pub fn checked_sub(self, other: Self) -> Option<Self> {
        self.0.checked_sub(other.0).map(Self)
    }

    /// The product, or `None` on overflow.
    #[inline]
    pub fn checked_mul(self, other: Self) -> Option<Self> {
        match (i64::try_from(self.0), i64::try_from(other.0)) {
            (Ok(a), Ok(b)) => Some(Self(wide::shift_rounded(wide::mul(a, b), FRACTION_BITS))),
            _ => wide::mul_div(self.0, other.0, Self::ONE.0).map(Self),
        }
    }

    /// The quotient, or `None` on overflow or division by zero.
    #[inline]
    pub fn checked_div(self, other: Self) -> Option<Self> {
        wide::mul_div(self.0, Self::ONE.0, other.0).map(Self)
    }
}

impl From<i32> for Scalar {
    #[inline]
    fn from(value: i32) -> Self {
        Self::from_int(value.into())
    }
}

impl Neg for Scalar {
    type Output = Self;

    #[inline]
    #[track_caller]
    fn neg(self) -> Self {
        Self::ZERO - self
    }
}

impl Sum for Scalar {
    fn sum<I: Iterator<Item = Self>>(numbers: I) -> Self {
        numbers.fold(Self::ZERO, Add::add)
    }
}

// There is no `Scalar * Vec2` and no `Scalar > i32`. With a second kind of right-hand side, the
// compiler could no longer infer `|k| (x * k).round()` or `x == 6.into()` in programs that have them.
macro_rules! operator {
    ($Op:ident $op:ident, $Assign:ident $assign:ident, $checked:ident, $fault:literal) => {
        impl<T: Into<Scalar>> $Op<T> for Scalar {
            type Output = Self;

            #[inline]
            #[track_caller]
            fn $op(self, other: T) -> Self {
                self.$checked(other.into()).expect($fault)
            }
        }

        impl $Op<Scalar> for i32 {
            type Output = Scalar;

            #[inline]
            #[track_caller]
            fn $op(self, other: Scalar) -> Scalar {
                Scalar::from(self).$op(other)
            }
        }

        impl<T: Into<Scalar>> $Assign<T> for Scalar {
            #[inline]
            #[track_caller]
            fn $assign(&mut self, other: T) {
                *self = self.$op(other);
            }
        }
    };
}

operator!(Add add, AddAssign add_assign, checked_add, "Scalar sum out of range");
operator!(Sub sub, SubAssign sub_assign, checked_sub, "Scalar difference out of range");
operator!(Mul mul, MulAssign mul_assign, checked_mul, "Scalar product out of range");
operator!(Div div, DivAssign div_assign, checked_div, "Scalar divided by zero, or out of range");
