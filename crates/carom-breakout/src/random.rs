//! Randomness and hashing that no dependency can move. Both rest on SplitMix64.

use carom_splitmix::{GAMMA, mix};

/// The SplitMix64 generator.
#[derive(Clone, Debug)]
pub(crate) struct Random(pub u64);

impl Random {
    fn word(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(GAMMA);
        mix(self.0)
    }

    /// A number from 0 to `bound - 1`: the word's upper half, scaled.
    pub fn below(&mut self, bound: u32) -> u32 {
        (((self.word() >> 32) * u64::from(bound)) >> 32) as u32
    }

    /// A number from `-reach` to `reach`.
    pub fn within(&mut self, reach: i32) -> i32 {
        self.below(2 * reach.unsigned_abs() + 1) as i32 - reach
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len() as u32) as usize]
    }
}

/// A running hash of numbers. It tells games apart, and is no defence against forgery.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Hash(pub u64);

impl Hash {
    /// Folds in the low 64 bits of a number.
    pub fn add(&mut self, number: impl Into<i128>) {
        self.0 = mix(self.0.wrapping_add(GAMMA) ^ number.into() as u64);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_generator_is_splitmix64() {
        let mut random = Random(0);
        assert_eq!([random.word(), random.word()], [0xe220_a839_7b1d_cdaf, 0x6e78_9e6a_a1b9_65f4]);
    }
}
