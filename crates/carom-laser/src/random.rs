//! SplitMix64 with a mapping of our own, so that a seed means the same everywhere and for good.

use std::{cell::Cell, ops::RangeInclusive};

use carom_splitmix::{GAMMA, first_word};

/// Draws take `&self`, so that they can be made in the middle of looking at what they choose from.
pub struct Random(Cell<u64>);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Cell::new(seed))
    }

    fn next(&self) -> u64 {
        first_word(self.0.replace(self.0.get().wrapping_add(GAMMA)))
    }

    pub fn below(&self, count: usize) -> usize {
        ((u128::from(self.next()) * count as u128) >> 64) as usize
    }

    pub fn within(&self, range: RangeInclusive<u8>) -> u8 {
        range.start() + self.below(range.len()) as u8
    }

    pub fn one_in(&self, count: usize) -> bool {
        self.below(count) == 0
    }

    pub fn pick<T>(&self, items: impl IntoIterator<Item = T>) -> Option<T> {
        let mut items: Vec<T> = items.into_iter().collect();
        (!items.is_empty()).then(|| items.swap_remove(self.below(items.len())))
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn it_gives_the_published_sequence() {
        let random = super::Random::new(0);
        assert_eq!([random.next(), random.next()], [0xe220_a839_7b1d_cdaf, 0x6e78_9e6a_a1b9_65f4]);
    }
}
