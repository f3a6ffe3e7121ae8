//! Fractions in lowest terms.

mod arithmetic;
mod convert;
#[cfg(feature = "serde")]
mod storage;
mod text;
mod traits;

use core::cmp::Ordering;

use crate::{gcd::cancel, int::Int};

pub use text::ParseRationalError;

/// A fraction that never rounds and never overflows.
///
/// It is always in lowest terms, with the sign on the numerator. A numerator or denominator that
/// fits `i128` is held inline; a larger one moves to the heap, and comes back when it shrinks.
/// Operators take values or references. `/` and `%` panic on a zero divisor, as they do for
/// integers; [`checked_div`](Self::checked_div) does not.
///
/// ```
/// use carom_exact::Rational;
///
/// let tenth: Rational = "0.1".parse()?;
/// assert_eq!(&tenth + &tenth + &tenth, Rational::new(3, 10));
/// assert_eq!(Rational::new(44, -14).to_string(), "-22/7");
/// assert_eq!(tenth.pow(100) * Rational::from(10).pow(100), Rational::ONE);
/// # Ok::<(), carom_exact::ParseRationalError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Rational {
    pub(crate) numerator: Int,
    pub(crate) denominator: Int,
}

impl Rational {
    /// Zero.
    pub const ZERO: Self = Self::whole(Int::ZERO);
    /// One.
    pub const ONE: Self = Self::whole(Int::ONE);

    /// The fraction `numerator / denominator`.
    ///
    /// # Panics
    /// If the denominator is zero.
    pub fn new(numerator: i128, denominator: i128) -> Self {
        assert!(denominator != 0, "division by zero");
        Self::reduced(&Int::Small(numerator), &Int::Small(denominator))
    }

    /// The numerator, which carries the sign, as a whole number.
    pub fn numerator(&self) -> Self {
        Self::whole(self.numerator.clone())
    }

    /// The denominator, which is positive, as a whole number.
    pub fn denominator(&self) -> Self {
        Self::whole(self.denominator.clone())
    }

    /// The binary digits in the longer of the numerator and the denominator, without the sign.
    pub fn bits(&self) -> u64 {
        self.numerator.bits().max(self.denominator.bits())
    }

    /// Whether this is zero.
    #[inline]
    pub fn is_zero(&self) -> bool {
        self.numerator.is_zero()
    }

    /// Whether this is less than zero.
    #[inline]
    pub fn is_negative(&self) -> bool {
        self.numerator.is_negative()
    }

    /// Whether this is greater than zero.
    #[inline]
    pub fn is_positive(&self) -> bool {
        !self.is_zero() && !self.is_negative()
    }

    /// Whether this is a whole number.
    #[inline]
    pub fn is_integer(&self) -> bool {
        self.denominator.is_one()
    }

    /// The distance from zero.
    pub fn abs(&self) -> Self {
        if self.is_negative() { -self } else { self.clone() }
    }

    /// The whole part: rounds towards zero.
    pub fn trunc(&self) -> Self {
        Self::whole(&self.numerator / &self.denominator)
    }

    /// The greatest whole number that is not above this.
    pub fn floor(&self) -> Self {
        let rounded_up = self.is_negative() && !self.is_integer();
        if rounded_up { self.trunc() - Self::ONE } else { self.trunc() }
    }

    /// The least whole number that is not below this.
    pub fn ceil(&self) -> Self {
        -(-self).floor()
    }

    /// The nearest whole number. Halves go away from zero.
    pub fn round(&self) -> Self {
        (self + Self::new(if self.is_negative() { -1 } else { 1 }, 2)).trunc()
    }

    /// This to the power of `exponent`. Zero to the power of zero is one.
    pub fn pow(&self, exponent: u32) -> Self {
        Self {
            numerator: self.numerator.pow(exponent),
            denominator: self.denominator.pow(exponent),
        }
    }

    /// One over this, or `None` for zero.
    #[inline]
    pub fn recip(&self) -> Option<Self> {
        (!self.is_zero()).then(|| Self::signed(self.denominator.clone(), self.numerator.clone()))
    }

    /// The quotient, or `None` if `divisor` is zero.
    #[inline]
    pub fn checked_div(&self, divisor: &Self) -> Option<Self> {
        divisor.recip().map(|inverse| self * inverse)
    }

    #[inline]
    pub(crate) const fn whole(numerator: Int) -> Self {
        Self { numerator, denominator: Int::ONE }
    }

    /// Any fraction whose denominator is not zero.
    #[inline]
    pub(crate) fn reduced(numerator: &Int, denominator: &Int) -> Self {
        if let (Some(top), Some(bottom)) = (numerator.narrow(), denominator.narrow())
            && bottom != i64::MIN
        {
            let (top, size) = cancel(top, bottom.abs());
            return Self {
                numerator: Int::product(top, bottom.signum()),
                denominator: Int::Small(size.into()),
            };
        }
        let common = numerator.gcd(denominator);
        Self::signed(numerator / &common, denominator / &common)
    }

    /// Moves the sign of a fraction in lowest terms to its numerator.
    #[inline]
    fn signed(numerator: Int, denominator: Int) -> Self {
        if denominator.is_negative() {
            Self { numerator: -&numerator, denominator: -&denominator }
        } else {
            Self { numerator, denominator }
        }
    }
}

impl Default for Rational {
    fn default() -> Self {
        Self::ZERO
    }
}

impl Ord for Rational {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        if self.denominator == other.denominator {
            return self.numerator.cmp(&other.numerator);
        }
        (&self.numerator * &other.denominator).cmp(&(&other.numerator * &self.denominator))
    }
}

impl PartialOrd for Rational {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
