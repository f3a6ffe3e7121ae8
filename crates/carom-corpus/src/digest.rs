//! The hash of a case.

use carom_physics::{Body, Scalar, Vec2};

/// 64-bit FNV-1a.
pub struct Digest(pub u64);

impl Digest {
    pub fn new() -> Self {
        Self(0xcbf2_9ce4_8422_2325)
    }

    pub fn add(&mut self, bytes: impl AsRef<[u8]>) -> &mut Self {
        for &byte in bytes.as_ref() {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        }
        self
    }

    pub fn body(&mut self, body: impl Into<Body>) -> &mut Self {
        self.add(body.into().tag().to_le_bytes())
    }

    pub fn scalar(&mut self, scalar: Scalar) -> &mut Self {
        self.add(scalar.to_bits().to_le_bytes())
    }

    pub fn vector(&mut self, vector: Vec2) -> &mut Self {
        self.scalar(vector.x).scalar(vector.y)
    }
}
