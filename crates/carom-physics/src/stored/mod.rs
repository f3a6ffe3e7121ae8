//! The `serde` forms that are not simply derived. The guide lists them.

mod bodies;
mod number;

use alloc::{format, string::String, vec::Vec};
use core::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

use crate::{BallId, Body, SolidId, World};

macro_rules! handle {
    ($($Handle:ident: $name:literal,)*) => {$(
        impl Serialize for $Handle {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                write_bytes(&self.to_bits().to_be_bytes(), serializer)
            }
        }

        impl<'de> Deserialize<'de> for $Handle {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let bits = read_bytes(deserializer)?.try_into().map(u128::from_be_bytes);
                let refusal = || de::Error::custom(concat!("not the handle of ", $name));
                bits.ok().and_then(Self::from_bits).ok_or_else(refusal)
            }
        }
    )*};
}

handle! { BallId: "a ball", SolidId: "a solid", Body: "a body", }

impl Serialize for World {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.is_mid_tick() {
            return Err(ser::Error::custom("a world cannot be stored in the middle of a tick"));
        }
        write_bytes(&self.snapshot(), serializer)
    }
}

impl<'de> Deserialize<'de> for World {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::restore(&read_bytes(deserializer)?).map_err(de::Error::custom)
    }
}

/// A format of text gets them in hexadecimal.
fn write_bytes<S: Serializer>(bytes: &[u8], serializer: S) -> Result<S::Ok, S::Error> {
    if !serializer.is_human_readable() {
        return serializer.serialize_bytes(bytes);
    }
    serializer.serialize_str(&bytes.iter().map(|byte| format!("{byte:02x}")).collect::<String>())
}

fn read_bytes<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<u8>, D::Error> {
    match deserializer.is_human_readable() {
        true => deserializer.deserialize_str(Bytes),
        false => deserializer.deserialize_byte_buf(Bytes),
    }
}

struct Bytes;

impl de::Visitor<'_> for Bytes {
    type Value = Vec<u8>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("bytes, or pairs of hexadecimal digits")
    }

    fn visit_bytes<E: de::Error>(self, bytes: &[u8]) -> Result<Vec<u8>, E> {
        Ok(bytes.into())
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Vec<u8>, E> {
        let digit = |digit: &u8| char::from(*digit).to_digit(16);
        let byte = |pair: &[u8]| Some((digit(&pair[0])? << 4 | digit(pair.get(1)?)?) as u8);
        let bytes: Option<_> = text.as_bytes().chunks(2).map(byte).collect();
        bytes.ok_or_else(|| E::invalid_value(de::Unexpected::Other("other text"), &self))
    }
}
