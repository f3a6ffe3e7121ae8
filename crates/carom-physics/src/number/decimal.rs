//! Reads and writes decimals without going through a float.

use alloc::format;
use core::{error, fmt, str::FromStr};

use super::{FRACTION_BITS, Scalar};

/// Decimal places that are read. 10^24 * 2^46 fits 128 bits, and one step is 1.4e-14.
const PLACES: i64 = 24;
/// Decimal places that tell any two steps apart.
const DISTINCT_PLACES: u32 = 14;

/// A [`Scalar`] constant from a decimal literal. A bad one fails to compile.
///
/// ```
/// use carom_physics::{Scalar, num};
///
/// const GRAVITY: Scalar = num!(-0.25);
/// assert_eq!(GRAVITY, Scalar::ratio(-1, 4));
/// ```
#[macro_export]
macro_rules! num {
    ($number:literal) => {
        const {
            match $crate::Scalar::from_decimal(stringify!($number)) {
                Ok(number) => number,
                Err(_) => panic!("not a decimal number within the range of Scalar"),
            }
        }
    };
}

/// Why a text is not a [`Scalar`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ParseScalarError {
    /// It is not a decimal number.
    Malformed,
    /// It is beyond ±2⁸¹.
    OutOfRange,
}

impl fmt::Display for ParseScalarError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Malformed => "not a decimal number",
            Self::OutOfRange => "the number is too large",
        })
    }
}

impl error::Error for ParseScalarError {}

impl Scalar {
    /// The number nearest to a decimal such as `-12.5`, `1_000` or `2.5e-3`.
    /// Digits past the 24th decimal place are ignored.
    ///
    /// # Errors
    /// If the text is anything else, or too large.
    pub const fn from_decimal(text: &str) -> Result<Self, ParseScalarError> {
        let (negative, rest) = sign(text.as_bytes());
        let (whole, rest) = digits(rest);
        let (decimals, rest) = match rest {
            [b'.', rest @ ..] => digits(rest),
            _ => (rest.split_at(0).0, rest),
        };
        let Some(exponent) = exponent(rest) else { return Err(ParseScalarError::Malformed) };
        if whole.is_empty() && decimals.is_empty() {
            return Err(ParseScalarError::Malformed);
        }
        let above = sum(whole, exponent + count(whole));
        let below = sum(decimals, exponent);
        let scale = 10u128.pow(PLACES as u32);
        let fraction = (((above.1 + below.1) << FRACTION_BITS) + scale / 2) / scale;
        let whole = above.0.saturating_add(below.0).saturating_mul(1 << FRACTION_BITS);
        let size = whole.saturating_add(fraction);
        let bits = if negative {
            0i128.checked_sub_unsigned(size)
        } else {
            0i128.checked_add_unsigned(size)
        };
        match bits {
            Some(bits) => Ok(Self::from_bits(bits)),
            None => Err(ParseScalarError::OutOfRange),
        }
    }
}

const fn sign(text: &[u8]) -> (bool, &[u8]) {
    match text {
        [b'-', rest @ ..] => (true, rest),
        [b'+', rest @ ..] | rest => (false, rest),
    }
}

/// Splits off the leading digits, with any underscores among them.
const fn digits(text: &[u8]) -> (&[u8], &[u8]) {
    let mut end = 0;
    while end < text.len() && (text[end].is_ascii_digit() || (end > 0 && text[end] == b'_')) {
        end += 1;
    }
    text.split_at(end)
}

const fn count(mut digits: &[u8]) -> i64 {
    let mut count = 0;
    while let [digit, rest @ ..] = digits {
        count += (*digit != b'_') as i64;
        digits = rest;
    }
    count
}

const fn exponent(text: &[u8]) -> Option<i64> {
    let [b'e' | b'E', text @ ..] = text else {
        return if text.is_empty() { Some(0) } else { None };
    };
    let (negative, text) = sign(text);
    let (digits @ [_, ..], []) = digits(text) else { return None };
    let size = sum(digits, count(digits)).0;
    let size = if size > 1 << 40 { 1 << 40 } else { size as i64 };
    Some(if negative { -size } else { size })
}

/// The value of digits that start just below `10^place`: the whole part, which saturates, and
/// the rest in units of `10^-PLACES`.
const fn sum(mut digits: &[u8], mut place: i64) -> (u128, u128) {
    let (mut whole, mut fraction) = (0u128, 0);
    while let [digit, rest @ ..] = digits {
        digits = rest;
        if *digit == b'_' {
            continue;
        }
        place -= 1;
        let digit = (*digit - b'0') as u128;
        if place >= 0 {
            let weight = 10u128.pow(if place > 37 { 37 } else { place as u32 });
            whole = whole.saturating_add(digit * weight);
        } else if place >= -PLACES {
            fraction += digit * 10u128.pow((place + PLACES) as u32);
        }
    }
    (whole, fraction)
}

impl FromStr for Scalar {
    type Err = ParseScalarError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::from_decimal(text)
    }
}

/// Writes the shortest decimal that reads back as the same number, unless given a precision.
impl fmt::Display for Scalar {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.to_bits().unsigned_abs();
        let (whole, fraction) = (size >> FRACTION_BITS, size % (1 << FRACTION_BITS));
        let rounded =
            |scale: u128| (fraction * scale + (1 << (FRACTION_BITS - 1))) >> FRACTION_BITS;
        let reads_back = |places: &u32| {
            let scale = 10u128.pow(*places);
            ((rounded(scale) << FRACTION_BITS) + scale / 2) / scale == fraction
        };
        let shortest = || (0..DISTINCT_PLACES).find(reads_back).unwrap_or(DISTINCT_PLACES) as usize;
        let wanted = f.precision().unwrap_or_else(shortest);
        let places = wanted.min(PLACES as usize);
        let scale = 10u128.pow(places as u32);
        let (whole, decimals) = (whole + rounded(scale) / scale, rounded(scale) % scale);
        let text = match wanted {
            0 => format!("{whole}"),
            _ => format!("{whole}.{decimals:0places$}{}", "0".repeat(wanted - places)),
        };
        f.pad_integral(self.to_bits() >= 0, "", &text)
    }
}

impl fmt::Debug for Scalar {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
