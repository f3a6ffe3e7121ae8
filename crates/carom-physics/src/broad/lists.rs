//! A short list of numbers for each of many keys, all in one allocation.

use alloc::vec::Vec;

#[derive(Default)]
pub struct Lists {
    /// Each key's stretch of `items` runs from its own start to the next key's.
    starts: Vec<u32>,
    items: Vec<u32>,
}

impl Lists {
    /// Leaves room for a steady step to allocate nothing.
    pub fn reserve(&mut self, keys: usize, items: usize) {
        self.starts.reserve((keys + 1).saturating_sub(self.starts.len()));
        self.items.reserve(items.saturating_sub(self.items.len()));
    }

    /// Makes the lists anew from pairs of a key and an item. Each list keeps their order.
    #[inline]
    pub fn fill(&mut self, keys: usize, pairs: impl DoubleEndedIterator<Item = [u32; 2]> + Clone) {
        self.starts.clear();
        self.starts.resize(keys + 1, 0);
        let (starts, mut count) = (&mut self.starts[..], 0);
        pairs.clone().for_each(|[key, _]| starts[key as usize] += 1);
        for start in starts.iter_mut() {
            count += *start;
            *start = count;
        }
        self.items.resize(count as usize, 0);
        let items = &mut self.items[..];
        pairs.rev().for_each(|[key, item]| {
            let start = &mut starts[key as usize];
            *start -= 1;
            items[*start as usize] = item;
        });
    }

    #[inline]
    pub fn of(&self, key: u32) -> &[u32] {
        let key = key as usize;
        &self.items[self.starts[key] as usize..self.starts[key + 1] as usize]
    }

    /// Every item, in the order of the keys.
    #[inline]
    pub fn all(&self) -> &[u32] {
        &self.items
    }
}

/// As [`Vec::retain`], with no branch for the processor to guess.
#[inline]
pub fn keep_if<T: Copy>(list: &mut Vec<T>, keeps: impl Fn(T) -> bool) {
    let (items, mut count) = (&mut list[..], 0);
    for at in 0..items.len() {
        let item = items[at];
        items[count] = item;
        count += usize::from(keeps(item));
    }
    list.truncate(count);
}
