//! SplitMix64. Carom's hashes and seeds rest on every bit of it, so it comes from no dependency.
//!
//! ```
//! let mut random = carom_splitmix::SplitMix64(0);
//! assert_eq!([random.word(), random.word()], [0xe220_a839_7b1d_cdaf, 0x6e78_9e6a_a1b9_65f4]);
//! ```

#![no_std]
#![forbid(unsafe_code)]

/// What the state gains at each draw.
pub const GAMMA: u64 = 0x9e37_79b9_7f4a_7c15;

/// Spreads each bit of a word over all of the result. No two words give the same.
#[inline]
pub const fn mix(word: u64) -> u64 {
    let word = (word ^ word >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let word = (word ^ word >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    word ^ word >> 31
}

/// The first word that a seed gives: a hash of it, in which 0 is nothing special.
#[inline]
pub const fn first_word(seed: u64) -> u64 {
    SplitMix64(seed).word()
}

/// The generator. Its state starts as the seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SplitMix64(pub u64);

impl SplitMix64 {
    /// The next 64 random bits.
    #[inline]
    pub const fn word(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(GAMMA);
        mix(self.0)
    }
}
