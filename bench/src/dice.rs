//! Seeded random numbers, so that every engine and every run gets the same scene.

use carom_splitmix::SplitMix64;

pub struct Dice(SplitMix64);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(SplitMix64(seed))
    }

    pub fn word(&mut self) -> u64 {
        self.0.word()
    }

    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * (self.word() as f64 / u64::MAX as f64)
    }

    /// A vector of this length in any direction.
    pub fn heading(&mut self, length: f64) -> [f64; 2] {
        crate::layout::polar(length, self.between(0.0, std::f64::consts::TAU))
    }
}
