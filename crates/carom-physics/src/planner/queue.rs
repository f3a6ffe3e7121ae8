//! Impacts in order of time, some of which have gone stale.

use alloc::{collections::BinaryHeap, vec::Vec};
use core::cmp::Reverse;

use crate::state::Impact;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Entry {
    pub impact: Impact,
    /// Of the two bodies' plans, when it was predicted.
    pub versions: [u32; 2],
}

/// Entries are large and slow to compare, so only those of the earliest instant ever are.
#[derive(Default)]
pub struct Queue {
    entries: Vec<Entry>,
    /// An instant in the high half and a place in `entries` in the low half.
    later: BinaryHeap<Reverse<u64>>,
    /// Some of the earliest of those, last first, once they have been [drawn](Self::draw).
    drawn: Vec<u64>,
    due: BinaryHeap<Reverse<Entry>>,
    /// How many entries there may be before the stale ones are cleared out.
    room: usize,
}

impl Queue {
    /// Starts a tick, with room enough that a steady step allocates nothing.
    #[inline]
    pub fn reset(&mut self, balls: usize) {
        self.room = 4 * balls + 256;
        self.entries.clear();
        self.entries.reserve(balls + 16);
        self.later.reserve(balls + 16);
        self.due.reserve(16);
    }

    #[inline]
    pub fn push(&mut self, entry: Entry) {
        self.later.push(Reverse(u64::from(entry.impact.instant) << 32 | self.entries.len() as u64));
        self.entries.push(entry);
    }

    #[inline]
    pub fn pop(&mut self, is_current: impl Fn(&Entry) -> bool) -> Option<Impact> {
        if self.entries.len() > self.room {
            self.clear_out(&is_current);
        }
        loop {
            while let Some(key) = self.take_due() {
                let entry = &self.entries[key as u32 as usize];
                if is_current(entry) {
                    self.due.push(Reverse(*entry));
                }
            }
            let Reverse(entry) = self.due.pop()?;
            if is_current(&entry) {
                return Some(entry.impact);
            }
        }
    }

    /// The first key, unless it is for a later instant than the entries that are due.
    #[inline]
    fn take_due(&mut self) -> Option<u64> {
        let queued = self.later.peek().map_or(u64::MAX, |key| key.0);
        let drawn = self.drawn.last().map_or(u64::MAX, |key| *key);
        if self.due.peek().is_some_and(|due| queued.min(drawn) >> 32 > due.0.impact.instant.into())
        {
            return None;
        }
        if drawn < queued { self.drawn.pop() } else { self.later.pop().map(|key| key.0) }
    }

    /// Shows the next entries, stale or not, once all that it showed last time have been taken.
    #[inline]
    pub fn draw(&mut self, count: usize) -> Option<impl Iterator<Item = &Entry> + Clone> {
        if !self.drawn.is_empty() {
            return None;
        }
        self.drawn.extend((0..count).map_while(|_| self.later.pop()).map(|key| key.0));
        self.drawn.reverse();
        Some(self.drawn.iter().map(|&key| &self.entries[key as u32 as usize]))
    }

    #[cold]
    fn clear_out(&mut self, is_current: &dyn Fn(&Entry) -> bool) {
        // Whatever is current among the due entries is queued again with the rest.
        self.due.clear();
        self.drawn.clear();
        self.entries.retain(is_current);
        let keys =
            (0..).zip(&self.entries).map(|(at, entry)| u64::from(entry.impact.instant) << 32 | at);
        self.later.clear();
        self.later.extend(keys.map(Reverse));
        self.room = self.room.max(2 * self.entries.len());
    }
}
