//! Numbers are exact decimals in a format of text, and their bits in any other.

use alloc::string::ToString;
use core::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{Scalar, Vec2};

impl Serialize for Scalar {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            return serializer.collect_str(self);
        }
        // Many formats have no integer of 128 bits.
        ((self.to_bits() >> 64) as i64, self.to_bits() as u64).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Scalar {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            return deserializer.deserialize_any(Decimal);
        }
        let (high, low) = <(i64, u64)>::deserialize(deserializer)?;
        Ok(Self::from_bits(i128::from(high) << 64 | i128::from(low)))
    }
}

struct Decimal;

impl de::Visitor<'_> for Decimal {
    type Value = Scalar;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a decimal number")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Scalar, E> {
        text.parse().map_err(E::custom)
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<Scalar, E> {
        Ok(Scalar::from_int(number))
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<Scalar, E> {
        self.visit_str(&number.to_string())
    }

    /// By way of its shortest digits, which are the ones that somebody typed.
    fn visit_f64<E: de::Error>(self, number: f64) -> Result<Scalar, E> {
        self.visit_str(&number.to_string())
    }
}

impl Serialize for Vec2 {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.x, self.y].serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Vec2 {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        <[Scalar; 2]>::deserialize(deserializer).map(Self::from)
    }
}
