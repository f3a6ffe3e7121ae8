//! An integer of any size that is an `i128` whenever it can be.

use alloc::borrow::Cow;
use core::{
    cmp::Ordering,
    fmt,
    ops::{Add, Div, Mul, Neg, Sub},
};

use dashu_int::{
    IBig,
    ops::{BitTest, Gcd, UnsignedAbs},
};

use crate::{gcd::gcd, operators::forward};

/// `Big` never holds what `Small` could, so equal values have equal forms and equal hashes.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) enum Int {
    Small(i128),
    Big(IBig),
}

use Int::{Big, Small};

impl Int {
    pub const ZERO: Self = Small(0);
    pub const ONE: Self = Small(1);

    #[inline]
    pub fn is_zero(&self) -> bool {
        matches!(self, Small(0))
    }

    #[inline]
    pub fn is_one(&self) -> bool {
        matches!(self, Small(1))
    }

    #[inline]
    pub fn is_negative(&self) -> bool {
        match self {
            Small(small) => *small < 0,
            Big(big) => *big < IBig::ZERO,
        }
    }

    /// The value, if it fits a register.
    #[inline]
    pub fn narrow(&self) -> Option<i64> {
        match self {
            Small(small) => i64::try_from(*small).ok(),
            Big(_) => None,
        }
    }

    /// The length of the magnitude in binary digits.
    pub fn bits(&self) -> u64 {
        match self {
            Small(small) => (u128::BITS - small.unsigned_abs().leading_zeros()).into(),
            Big(big) => big.unsigned_abs().bit_len() as u64,
        }
    }

    pub fn pow(&self, exponent: u32) -> Self {
        self.big().pow(exponent as usize).into()
    }

    /// The greatest common divisor, which is positive unless both are zero.
    #[inline]
    pub fn gcd(&self, other: &Self) -> Self {
        let small = |a: i128, b: i128| match (a, b) {
            (1, _) | (_, 1) => Some(1),
            _ => i128::try_from(gcd(a.unsigned_abs(), b.unsigned_abs())).ok(),
        };
        self.combine(other, small, |a, b| a.gcd(b).into())
    }

    /// One instruction, and at most 127 bits.
    #[inline]
    pub fn product(a: i64, b: i64) -> Self {
        Small(i128::from(a).wrapping_mul(b.into()))
    }

    #[inline(never)]
    fn wide_product(&self, other: &Self) -> Self {
        self.combine(other, i128::checked_mul, |a, b| a * b)
    }

    pub fn big(&self) -> Cow<'_, IBig> {
        match self {
            Small(small) => Cow::Owned(IBig::from(*small)),
            Big(big) => Cow::Borrowed(big),
        }
    }

    /// Tries machine arithmetic, and turns to big integers if that has no answer.
    #[inline(always)]
    fn combine(
        &self,
        other: &Self,
        small: impl FnOnce(i128, i128) -> Option<i128>,
        big: fn(&IBig, &IBig) -> IBig,
    ) -> Self {
        if let (Small(a), Small(b)) = (self, other)
            && let Some(answer) = small(*a, *b)
        {
            return Small(answer);
        }
        self.combine_big(other, big)
    }

    #[cold]
    fn combine_big(&self, other: &Self, big: fn(&IBig, &IBig) -> IBig) -> Self {
        big(&self.big(), &other.big()).into()
    }
}

impl From<IBig> for Int {
    fn from(big: IBig) -> Self {
        i128::try_from(&big).map_or(Big(big), Small)
    }
}

impl Add for &Int {
    type Output = Int;
    #[inline(always)]
    fn add(self, other: Self) -> Int {
        self.combine(other, i128::checked_add, |a, b| a + b)
    }
}

impl Sub for &Int {
    type Output = Int;
    #[inline(always)]
    fn sub(self, other: Self) -> Int {
        self.combine(other, i128::checked_sub, |a, b| a - b)
    }
}

impl Mul for &Int {
    type Output = Int;
    #[inline(always)]
    fn mul(self, other: Self) -> Int {
        match (self.narrow(), other.narrow()) {
            (Some(a), Some(b)) => Int::product(a, b),
            _ => self.wide_product(other),
        }
    }
}

/// Rounds towards zero.
impl Div for &Int {
    type Output = Int;
    #[inline]
    fn div(self, other: Self) -> Int {
        let small = |a: i128, b: i128| match (i64::try_from(a), i64::try_from(b)) {
            (_, Ok(1)) => Some(a),
            (Ok(a), Ok(b)) => a.checked_div(b).map(i128::from),
            _ => a.checked_div(b),
        };
        self.combine(other, small, |a, b| a / b)
    }
}

forward!(Int, Int: Add add AddAssign add_assign, Sub sub SubAssign sub_assign);
forward!(Int, Int: Mul mul MulAssign mul_assign, Div div DivAssign div_assign);

impl Neg for &Int {
    type Output = Int;
    #[inline]
    fn neg(self) -> Int {
        Int::ZERO - self
    }
}

impl Ord for Int {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        match (self, other) {
            (Small(a), Small(b)) => a.cmp(b),
            _ => self.big().cmp(&other.big()),
        }
    }
}

impl PartialOrd for Int {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Int {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Small(small) => small.fmt(f),
            Big(big) => big.fmt(f),
        }
    }
}
