//! Numbers are read exactly from their digits, and then rounded once.

use carom_exact::{Rational, Vector};
use carom_physics::{Scalar, Vec2};
use carom_toml::{Table, Value};

use crate::Error;

/// How far coordinates reach, and the greatest speed.
pub const REACH: i64 = 32_000;
pub const SPEED: i64 = 4000;
pub const FRICTION: i64 = 100;
/// The greatest turn in a tick, and the greatest angle, in degrees.
pub const TURN: i64 = 180;
pub const ANGLE: i64 = 32_000;
/// The longest number, in characters, and the most binary digits in its fraction.
const MAX_LENGTH: usize = 300;
const MAX_BITS: u64 = 1024;

pub trait Numbers: Copy {
    /// An integer, a decimal or a quoted fraction, from `low` to `high`.
    fn number(self, low: i64, high: i64) -> Result<Rational, Error>;

    /// A whole number, from `low` to `high`.
    fn count(self, low: u32, high: u32) -> Result<u32, Error>;

    /// `[x, y]`, each within `reach` of zero.
    fn vector(self, reach: i64) -> Result<Vector, Error>;

    fn scalar(self, low: i64, high: i64) -> Result<Scalar, Error> {
        Ok(scalar(&self.number(low, high)?))
    }

    /// A number within `reach` of zero.
    fn signed(self, reach: i64) -> Result<Scalar, Error> {
        self.scalar(-reach, reach)
    }

    fn vec2(self, reach: i64) -> Result<Vec2, Error> {
        Ok(rounded(&self.vector(reach)?))
    }
}

impl Numbers for Value<'_> {
    fn number(self, low: i64, high: i64) -> Result<Rational, Error> {
        let text = self.digits().or_else(|| self.string().ok().map(str::trim));
        let text =
            text.ok_or_else(|| self.complaint("must be a number such as 3, 0.25 or \"1/3\""))?;
        let too_long = || self.complaint("has too many digits");
        if text.len() > MAX_LENGTH {
            return Err(too_long());
        }
        let number: Rational =
            text.parse().map_err(|cause| self.complaint(format!("has {text:?}: {cause}")))?;
        if number < low.into() || number > high.into() {
            return Err(self.complaint(format!("has {text}, but must be from {low} to {high}")));
        }
        if number.bits() > MAX_BITS { Err(too_long()) } else { Ok(number) }
    }

    fn count(self, low: u32, high: u32) -> Result<u32, Error> {
        let whole = self.number(low.into(), high.into())?.to_string().parse();
        whole.map_err(|_| self.complaint("must be a whole number"))
    }

    fn vector(self, reach: i64) -> Result<Vector, Error> {
        let [x, y] = self.two("[3, 0.5]")?;
        Ok(Vector::new(x.number(-reach, reach)?, y.number(-reach, reach)?))
    }
}

/// A table's `min` and `max`.
pub fn corners(table: &Table) -> Result<[Vec2; 2], Error> {
    let (min, max) = (table.need("min")?.vec2(REACH)?, table.need("max")?.vec2(REACH)?);
    if min.x >= max.x || min.y >= max.y {
        return Err(table.need("max")?.complaint("must be above and to the right of `min`"));
    }
    Ok([min, max])
}

/// The engine's nearest number to one that is within a scene's limits.
pub fn scalar(exact: &Rational) -> Scalar {
    let bits = (exact * Rational::from(Scalar::ONE.to_bits())).round();
    Scalar::from_bits(bits.to_string().parse().expect("the number was checked to be in range"))
}

pub fn rounded(exact: &Vector) -> Vec2 {
    Vec2::new(scalar(&exact.x), scalar(&exact.y))
}
