//! The `num-traits` that let generic code use a [`Rational`].

use num_traits::{CheckedAdd, CheckedDiv, CheckedMul, CheckedSub, Inv, Num, One, Signed, Zero};

use super::{ParseRationalError, Rational, text};

impl Zero for Rational {
    fn zero() -> Self {
        Self::ZERO
    }

    fn is_zero(&self) -> bool {
        Self::is_zero(self)
    }
}

impl One for Rational {
    fn one() -> Self {
        Self::ONE
    }
}

/// In a radix other than ten, only whole numbers and fractions are read.
impl Num for Rational {
    type FromStrRadixErr = ParseRationalError;

    fn from_str_radix(text: &str, radix: u32) -> Result<Self, ParseRationalError> {
        if radix == 10 { text.parse() } else { text::fraction(text, radix) }
    }
}

impl Signed for Rational {
    fn abs(&self) -> Self {
        Self::abs(self)
    }

    fn abs_sub(&self, other: &Self) -> Self {
        (self - other).max(Self::ZERO)
    }

    fn signum(&self) -> Self {
        Self::from(self.cmp(&Self::ZERO) as i8)
    }

    fn is_positive(&self) -> bool {
        Self::is_positive(self)
    }

    fn is_negative(&self) -> bool {
        Self::is_negative(self)
    }
}

/// Panics on zero; [`Rational::recip`] does not.
impl Inv for Rational {
    type Output = Self;

    fn inv(self) -> Self {
        Self::ONE / self
    }
}

impl CheckedAdd for Rational {
    fn checked_add(&self, other: &Self) -> Option<Self> {
        Some(self + other)
    }
}

impl CheckedSub for Rational {
    fn checked_sub(&self, other: &Self) -> Option<Self> {
        Some(self - other)
    }
}

impl CheckedMul for Rational {
    fn checked_mul(&self, other: &Self) -> Option<Self> {
        Some(self * other)
    }
}

impl CheckedDiv for Rational {
    fn checked_div(&self, other: &Self) -> Option<Self> {
        Self::checked_div(self, other)
    }
}
