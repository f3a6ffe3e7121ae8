//! Seeded chance, which shares no code with the engine, so that no change there can move it.

/// A 64-bit linear congruential generator, of which only the high halves are used.
pub struct Dice(u64);

impl Dice {
    pub fn new(seed: u64) -> Self {
        let mut dice = Self(seed);
        Self(dice.word())
    }

    fn half(&mut self) -> u64 {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        self.0 >> 32
    }

    pub fn word(&mut self) -> u64 {
        self.half() << 32 | self.half()
    }

    pub fn below(&mut self, count: u64) -> u64 {
        self.word() % count
    }

    /// From `low` to `high`, both included.
    pub fn between(&mut self, low: i32, high: i32) -> i32 {
        low + self.below((high - low + 1) as u64) as i32
    }

    pub fn one_in(&mut self, count: u64) -> bool {
        self.below(count) == 0
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len() as u64) as usize]
    }
}
