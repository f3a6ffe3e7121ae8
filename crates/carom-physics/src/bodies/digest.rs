//! The hash behind state hashes, tie-breaks and checksums. Stored ghosts depend on every bit.

use crate::{Layers, Scalar, geometry::Point};

/// Takes in 64-bit words, passing its state through the SplitMix64 mixer after each.
#[derive(Clone, Copy)]
pub struct Digest(u64);

impl Digest {
    #[inline]
    pub fn new() -> Self {
        Self(0)
    }

    /// Goes on from a finished hash.
    #[inline]
    pub fn resume(hash: u64) -> Self {
        Self(hash)
    }

    #[inline]
    pub fn word(self, word: u64) -> Self {
        Self(carom_splitmix::first_word(self.0 ^ word))
    }

    #[inline]
    pub fn point(self, point: Point) -> Self {
        self.word(point.x as u64).word(point.y as u64)
    }

    #[inline]
    pub fn numbers(self, numbers: impl IntoIterator<Item = i64>) -> Self {
        numbers.into_iter().fold(self, |digest, number| digest.word(number as u64))
    }

    /// Takes in a field that version 1 did not have. It counts only when it is not at its default,
    /// and then under a number of its own, so a world that uses nothing new keeps its hash.
    #[inline]
    pub fn added<const N: usize>(self, number: u64, field: [i64; N], default: [i64; N]) -> Self {
        if field == default { self } else { self.word(number).numbers(field) }
    }

    pub fn scalar(self, scalar: Scalar) -> Self {
        self.word(scalar.to_bits() as u64).word((scalar.to_bits() >> 64) as u64)
    }

    pub fn layers(self, layers: Layers) -> Self {
        self.word(u64::from(layers.member) << 32 | u64::from(layers.mask))
    }

    #[inline]
    pub fn finish(self) -> u64 {
        self.0
    }
}
