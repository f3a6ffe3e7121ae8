//! Parsing and display.

use alloc::{format, string::ToString};
use core::{error::Error, fmt, num::IntErrorKind, str::FromStr};

use dashu_int::IBig;

use super::Rational;
use crate::int::Int;

/// Without a limit, a dozen characters could ask for gigabytes of digits.
const MAX_EXPONENT: u32 = 10_000;

/// Why a text is not a [`Rational`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ParseRationalError {
    /// It is not a whole number, a decimal or a fraction.
    Malformed,
    /// It is a fraction over zero.
    ZeroDenominator,
    /// Its exponent is beyond ±10,000.
    ExponentTooLarge,
}

use ParseRationalError::{ExponentTooLarge, Malformed, ZeroDenominator};

impl fmt::Display for ParseRationalError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Malformed => f.write_str("expected a number such as 3, -0.25, 1e-3 or 22/7"),
            ZeroDenominator => f.write_str("the denominator is zero"),
            ExponentTooLarge => write!(f, "the exponent is beyond ±{MAX_EXPONENT}"),
        }
    }
}

impl Error for ParseRationalError {}

/// Reads `3`, `-22/7`, `0.25` or `1.5e-3`, exactly.
impl FromStr for Rational {
    type Err = ParseRationalError;

    fn from_str(text: &str) -> Result<Self, ParseRationalError> {
        if text.contains('/') { fraction(text, 10) } else { decimal(text) }
    }
}

pub(super) fn fraction(text: &str, radix: u32) -> Result<Rational, ParseRationalError> {
    let (numerator, denominator) = text.split_once('/').unwrap_or((text, "1"));
    let (numerator, denominator) = (integer(numerator, radix)?, integer(denominator, radix)?);
    if denominator.is_zero() {
        return Err(ZeroDenominator);
    }
    Ok(Rational::reduced(&numerator, &denominator))
}

fn decimal(text: &str) -> Result<Rational, ParseRationalError> {
    let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (whole, places) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    if places.starts_with(['+', '-']) {
        return Err(Malformed);
    }
    let digits = Rational::whole(integer(&format!("{whole}{places}"), 10)?);
    let exponent = exponent.parse::<i32>().map_err(|error| match error.kind() {
        IntErrorKind::PosOverflow | IntErrorKind::NegOverflow => ExponentTooLarge,
        _ => Malformed,
    })?;
    if exponent.unsigned_abs() > MAX_EXPONENT {
        return Err(ExponentTooLarge);
    }
    let shift = i64::from(exponent) - places.len() as i64;
    let scale = Rational::from(10).pow(shift.unsigned_abs().try_into().or(Err(ExponentTooLarge))?);
    Ok(if shift < 0 { digits / scale } else { digits * scale })
}

fn integer(text: &str, radix: u32) -> Result<Int, ParseRationalError> {
    let digits = text.strip_prefix(['+', '-']).unwrap_or(text);
    if !digits.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return Err(Malformed);
    }
    IBig::from_str_radix(text, radix).map(Int::from).or(Err(Malformed))
}

/// Writes `3` or `-22/7`. With a precision, as in `{:.3}`, writes the nearest decimal.
impl fmt::Display for Rational {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.abs();
        let digits = match f.precision() {
            None if self.is_integer() => size.numerator.to_string(),
            None => format!("{}/{}", size.numerator, size.denominator),
            Some(places) => {
                let scaled = (size * Self::from(10).pow(places as u32)).round().numerator;
                let mut digits = scaled.to_string();
                digits.insert_str(0, &"0".repeat((places + 1).saturating_sub(digits.len())));
                if places > 0 {
                    digits.insert(digits.len() - places, '.');
                }
                digits
            }
        };
        f.pad_integral(!self.is_negative(), "", &digits)
    }
}

impl fmt::Debug for Rational {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
