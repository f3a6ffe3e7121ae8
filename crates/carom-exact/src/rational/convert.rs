//! Conversions to and from machine numbers: the only floats in the crate.

use dashu_int::{IBig, ops::UnsignedAbs};
use num_traits::{FromPrimitive, ToPrimitive, float::FloatCore};

use super::Rational;
use crate::int::Int;

macro_rules! from_integers {
    ($($integer:ty),+) => {$(
        impl From<$integer> for Rational {
            #[inline]
            fn from(integer: $integer) -> Self {
                Self::whole(Int::Small(integer.into()))
            }
        }
    )+};
}

from_integers!(i8, i16, i32, i64, i128, u8, u16, u32, u64);

impl From<u128> for Rational {
    fn from(integer: u128) -> Self {
        Self::whole(IBig::from(integer).into())
    }
}

/// A float converts to exactly the value that it holds. Infinities and NaN give `None`.
impl FromPrimitive for Rational {
    fn from_i64(integer: i64) -> Option<Self> {
        Some(integer.into())
    }

    fn from_u64(integer: u64) -> Option<Self> {
        Some(integer.into())
    }

    fn from_i128(integer: i128) -> Option<Self> {
        Some(integer.into())
    }

    fn from_u128(integer: u128) -> Option<Self> {
        Some(integer.into())
    }

    fn from_f64(float: f64) -> Option<Self> {
        let (mantissa, exponent, sign) = float.is_finite().then(|| float.integer_decode())?;
        let whole = Self::from(mantissa) * Self::from(sign);
        let scale = Self::from(2).pow(exponent.unsigned_abs().into());
        Some(if exponent < 0 { whole / scale } else { whole * scale })
    }
}

/// Integers are rounded towards zero, and are `None` out of range. An `f64` is the nearest one.
impl ToPrimitive for Rational {
    fn to_i64(&self) -> Option<i64> {
        self.to_i128()?.try_into().ok()
    }

    fn to_u64(&self) -> Option<u64> {
        self.to_i128()?.try_into().ok()
    }

    fn to_i128(&self) -> Option<i128> {
        i128::try_from(&*self.trunc().numerator.big()).ok()
    }

    fn to_u128(&self) -> Option<u128> {
        u128::try_from(&*self.trunc().numerator.big()).ok()
    }

    fn to_f64(&self) -> Option<f64> {
        Some(self.approximate())
    }
}

impl Rational {
    /// The nearest `f64`, for drawing. Beyond the range of `f64` it is infinite.
    pub fn approximate(&self) -> f64 {
        // The quotient gets 63 or 64 bits, or as many as reach two places below the least float.
        let shift = (63 + self.denominator.bits() as i64 - self.numerator.bits() as i64).min(1076);
        let top = (&*self.numerator.big()).unsigned_abs() << shift.max(0) as usize;
        let bottom = (&*self.denominator.big()).unsigned_abs() << (-shift).max(0) as usize;
        let quotient = u64::try_from(&top / &bottom).expect("the quotient has at most 64 bits");
        // A set last bit tells the rounding that more followed.
        let quotient = quotient | u64::from(!(top % bottom).is_zero());
        let half = |places: i64| f64::from_bits(((1023 - places).min(2047) as u64) << 52);
        let magnitude = if quotient < 1 << 54 {
            // A subnormal has fewer digits than the cast keeps, so round once, here, to even.
            f64::from_bits((quotient + 1 + (quotient >> 2 & 1)) >> 2)
        } else {
            quotient as f64 * half(shift / 2) * half(shift - shift / 2)
        };
        if self.is_negative() { -magnitude } else { magnitude }
    }
}
