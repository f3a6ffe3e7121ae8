//! The operators. Each cancels before it multiplies, which keeps intermediates small.

use core::{
    iter::{Product, Sum},
    ops::{Add, Div, Mul, Neg, Rem, Sub},
};

use super::Rational;
use crate::{gcd::cancel, int::Int, operators::forward};

impl Rational {
    /// The numerator and denominator, if each fits a register.
    #[inline]
    fn narrow(&self) -> Option<(i64, i64)> {
        self.numerator.narrow().zip(self.denominator.narrow())
    }

    /// Adds or subtracts, as `join` does to the numerators over a common denominator.
    #[inline]
    fn join(&self, other: &Self, join: impl Fn(&Int, &Int) -> Int) -> Self {
        if self.is_integer() && other.is_integer() {
            return Self::whole(join(&self.numerator, &other.numerator));
        }
        if let (Some((a, b)), Some((c, d))) = (self.narrow(), other.narrow())
            && (b == 1 || d == 1)
        {
            // A fraction and a whole number make a fraction in lowest terms.
            let numerator = join(&Int::product(a, d), &Int::product(c, b));
            return Self { numerator, denominator: Int::product(b, d) };
        }
        let shared = self.denominator.gcd(&other.denominator);
        let (mine, theirs) = (&self.denominator / &shared, &other.denominator / &shared);
        let total = join(&(&self.numerator * &theirs), &(&other.numerator * &mine));
        // Only a factor that the denominators share can divide the total.
        let common = total.gcd(&shared);
        Self { numerator: total / &common, denominator: mine * (&other.denominator / &common) }
    }
}

impl Add for &Rational {
    type Output = Rational;
    #[inline]
    fn add(self, other: Self) -> Rational {
        self.join(other, |a, b| a + b)
    }
}

impl Sub for &Rational {
    type Output = Rational;
    #[inline]
    fn sub(self, other: Self) -> Rational {
        self.join(other, |a, b| a - b)
    }
}

impl Mul for &Rational {
    type Output = Rational;
    #[inline]
    fn mul(self, other: Self) -> Rational {
        if let (Some((a, b)), Some((c, d))) = (self.narrow(), other.narrow()) {
            let ((a, d), (c, b)) = (cancel(a, d), cancel(c, b));
            return Rational { numerator: Int::product(a, c), denominator: Int::product(b, d) };
        }
        let down = self.numerator.gcd(&other.denominator);
        let up = other.numerator.gcd(&self.denominator);
        Rational {
            numerator: (&self.numerator / &down) * (&other.numerator / &up),
            denominator: (&self.denominator / &up) * (&other.denominator / &down),
        }
    }
}

impl Div for &Rational {
    type Output = Rational;
    #[inline]
    fn div(self, other: Self) -> Rational {
        self.checked_div(other).expect("division by zero")
    }
}

/// The remainder has the sign of the dividend, as it does for integers.
impl Rem for &Rational {
    type Output = Rational;
    fn rem(self, other: Self) -> Rational {
        self - (self / other).trunc() * other
    }
}

forward!(Rational, Rational: Add add AddAssign add_assign, Sub sub SubAssign sub_assign);
forward!(Rational, Rational: Mul mul MulAssign mul_assign, Div div DivAssign div_assign);
forward!(Rational, Rational: Rem rem RemAssign rem_assign);

impl Neg for &Rational {
    type Output = Rational;
    #[inline]
    fn neg(self) -> Rational {
        Rational { numerator: -&self.numerator, denominator: self.denominator.clone() }
    }
}

impl Neg for Rational {
    type Output = Self;
    #[inline]
    fn neg(self) -> Self {
        Self { numerator: -&self.numerator, denominator: self.denominator }
    }
}

impl Sum for Rational {
    fn sum<I: Iterator<Item = Self>>(terms: I) -> Self {
        terms.fold(Self::ZERO, Add::add)
    }
}

impl<'a> Sum<&'a Self> for Rational {
    fn sum<I: Iterator<Item = &'a Self>>(terms: I) -> Self {
        terms.fold(Self::ZERO, Add::add)
    }
}

impl Product for Rational {
    fn product<I: Iterator<Item = Self>>(factors: I) -> Self {
        factors.fold(Self::ONE, Mul::mul)
    }
}

impl<'a> Product<&'a Self> for Rational {
    fn product<I: Iterator<Item = &'a Self>>(factors: I) -> Self {
        factors.fold(Self::ONE, Mul::mul)
    }
}
