//! Integer arithmetic that needs more room than its inputs.

use core::{array, cmp::Ordering};

use ethnum::{I256, U256};

/// The exact product, which always fits.
#[inline]
pub fn mul(a: i64, b: i64) -> i128 {
    i128::from(a).wrapping_mul(i128::from(b))
}

/// The exact product, which always fits.
#[inline]
pub fn mul_wide(a: i128, b: i128) -> I256 {
    I256::new(a).wrapping_mul(I256::new(b))
}

/// The exact square, which always fits.
#[inline]
pub fn square(a: i128) -> U256 {
    let a = U256::new(a.unsigned_abs());
    a.wrapping_mul(a)
}

/// `value / 2^bits` to the nearest, halves away from zero. Needs `|value| <= 2^126`.
#[inline]
pub const fn shift_rounded(value: i128, bits: u32) -> i128 {
    value.wrapping_add((1 << (bits - 1)) - (value < 0) as i128) >> bits
}

/// `a * b / divisor` to the nearest, halves away from zero, if that fits.
pub fn mul_div(a: i128, b: i128, divisor: i128) -> Option<i128> {
    let negative = (a < 0) ^ (b < 0) ^ (divisor < 0);
    let (a, b, divisor) = (a.unsigned_abs(), b.unsigned_abs(), divisor.unsigned_abs());
    let size = match a.checked_mul(b).and_then(|product| product.checked_add(divisor / 2)) {
        Some(sum) => sum.checked_div(divisor)?,
        None => {
            let sum = U256::new(a) * U256::new(b) + divisor / 2;
            sum.checked_div(U256::new(divisor))?.try_into().ok()?
        }
    };
    if negative { 0i128.checked_sub_unsigned(size) } else { size.try_into().ok() }
}

/// The square root, rounded down.
pub fn sqrt(value: U256) -> u128 {
    let (high, low) = value.into_words();
    if high == 0 {
        return low.isqrt();
    }
    // Newton's method falls to the root from any start above it.
    let shift = (128 - high.leading_zeros()).div_ceil(2);
    let mut root = U256::new((value >> (2 * shift)).as_u128().isqrt() + 1) << shift;
    loop {
        let next: U256 = (root + value / root) >> 1;
        if next >= root {
            return root.as_u128();
        }
        root = next;
    }
}

/// `1 / sqrt(value)` with 61 fraction bits, for a value from 1/4 to 2 with 62. Good to 2^-59.
///
/// Each step waits for the last, so two values together take little longer than one.
#[inline(always)]
pub fn inverse_roots<const N: usize>(values: [i64; N]) -> [i64; N] {
    /// With 14 fraction bits, for the middle of each 256th.
    const GUESSES: [u16; 512] = {
        let (mut table, mut at) = ([0; 512], 64);
        while at < 512 {
            table[at] = ((1u64 << 37) / (2 * at as u64 + 1)).isqrt() as u16;
            at += 1;
        }
        table
    };
    // Each round of Halley's method triples the 8 bits that the table gives.
    let guesses = values.map(|value| i64::from(GUESSES[(value >> 54) as usize & 511]) << 47);
    let times = |a: [i64; N], b: [i64; N], bits: u32| -> [i64; N] {
        array::from_fn(|at| (mul(a[at], b[at]) >> bits) as i64)
    };
    let plus = |a: [i64; N], b: [i64; N]| array::from_fn(|at| a[at].wrapping_add(b[at]));
    (0..2).fold(guesses, |roots, _| {
        let ones = times(times(values, roots, 62), roots, 60);
        let errors = ones.map(|one| (1i64 << 62).wrapping_sub(one));
        let series = plus(errors, times(errors, errors.map(|it| it.wrapping_mul(3)), 64));
        plus(roots, times(roots, series, 63))
    })
}

/// A square root rounded down, and a way to divide by it. Both are exact, and need no division.
pub struct Root {
    pub floor: u64,
    inverse: i64,
}

impl Root {
    /// Needs a square from 2^122 to 2^125.
    #[inline]
    pub fn of(square: u128) -> Self {
        let [inverse] = inverse_roots([(square >> 62) as i64]);
        let excess = |root: i64| (square as i128).wrapping_sub(mul(root, root));
        let guess = (mul((square >> 62) as i64, inverse) >> 61) as i64;
        let mut root = guess + (mul((excess(guess) >> 32) as i64, inverse) >> 92) as i64;
        while excess(root) < 0 {
            root -= 1;
        }
        while excess(root + 1) >= 0 {
            root += 1;
        }
        Self { floor: root as u64, inverse }
    }

    /// Rounds down. Needs a dividend below 2^109.
    #[inline]
    pub fn divide(&self, dividend: u128) -> i64 {
        let nearest = ((mul((dividend >> 46) as i64, self.inverse) + (1 << 76)) >> 77) as i64;
        nearest - i64::from(mul(nearest, self.floor as i64) > dividend as i128)
    }
}

/// Compares `factor * sqrt(square)` with `other`, exactly.
pub fn compare_root(factor: i128, square: U256, other: I256) -> Ordering {
    let factor = if square == 0 { 0 } else { factor };
    let signs = factor.signum().cmp(&other.signum().as_i128());
    if signs.is_ne() {
        return signs;
    }
    let other = other.unsigned_abs();
    let sizes = full_mul(self::square(factor), square).cmp(&full_mul(other, other));
    if factor < 0 { sizes.reverse() } else { sizes }
}

/// The high and low halves of a 512-bit product.
fn full_mul(a: U256, b: U256) -> (U256, U256) {
    let part = |a: u128, b: u128| U256::new(a) * U256::new(b);
    let ((a1, a0), (b1, b0)) = (a.into_words(), b.into_words());
    let low = part(a0, b0);
    let inner = part(a1, b0) + *low.high();
    let outer = part(a0, b1) + *inner.low();
    (part(a1, b1) + *inner.high() + *outer.high(), U256::from_words(*outer.low(), *low.low()))
}

/// `part / whole` in units of 2^-62, correct to within two units. Needs `0 <= part <= whole`.
#[inline]
pub fn fraction(part: i128, whole: i128) -> u64 {
    let shift = 64u32.saturating_sub(whole.leading_zeros());
    ((((part as u128) >> shift) << 62) / ((whole as u128) >> shift)) as u64
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn roots_are_floors() {
        for root in [1, 1 << 64, (1 << 100) + 12345, u128::MAX] {
            let square = U256::new(root) * U256::new(root);
            assert_eq!(sqrt(square), root);
            assert_eq!(sqrt(square - 1), root - 1);
        }
        assert_eq!(sqrt(U256::MAX), u128::MAX);
    }

    #[test]
    fn quick_roots_and_quotients_are_exact() {
        for seed in 0..50_000u64 {
            let word =
                |salt| u128::from(crate::bodies::Digest::new().word(seed).word(salt).finish());
            let (a, b) = (word(0) >> 3 | 1 << 61, word(1) >> (2 + seed % 64));
            // Next to a whole square is where an estimate is most easily wrong.
            for square in [a * a + b * b, a * a, (a + 1) * (a + 1) - 1] {
                let (root, floor) = (Root::of(square), square.isqrt());
                assert_eq!(u128::from(root.floor), floor);
                for dividend in [b << 46, floor * (word(2) >> 18), floor * (1 + (b >> 16)) - 1] {
                    assert_eq!(root.divide(dividend) as u128, dividend / floor);
                }
            }
        }
    }

    #[test]
    fn roots_compare_to_the_last_bit() {
        let (factor, root) = ((1i128 << 104) - 7, (1i128 << 62) + 3);
        let square = U256::new((root * root) as u128);
        let product = mul_wide(factor, root);
        assert_eq!(compare_root(factor, square, product), Ordering::Equal);
        assert_eq!(compare_root(factor, square, product + 1), Ordering::Less);
        assert_eq!(compare_root(-factor, square + 1, -product), Ordering::Less);
        assert_eq!(compare_root(0, square, -product), Ordering::Greater);
    }

    #[test]
    fn the_widest_product_carries() {
        assert_eq!(full_mul(U256::MAX, U256::MAX), (U256::MAX - 1, U256::ONE));
    }
}
