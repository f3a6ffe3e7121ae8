//! Impacts in order of time, some of which have gone stale.

use alloc::{collections::BinaryHeap, vec::Vec};
use core::cmp::Reverse;

use crate::{
    bodies::Bodies,
    predict::{Impact, Rank},
};

#[derive(Clone, Copy)]
pub struct Entry {
    pub impact: Impact,
    /// Of the two bodies' plans, when it was predicted.
    pub versions: [u32; 2],
}

/// Ranks are slow to make and to compare, so only entries that tie on the earliest instant get one.
#[derive(Default)]
pub struct Queue {
    entries: Vec<Entry>,
    /// An instant in the high half and a place in `entries` in the low half.
    later: BinaryHeap<Reverse<u64>>,
    /// Some of the earliest of those, last first, once they have been [drawn](Self::draw).
    drawn: Vec<u64>,
    /// Those that tie, each with its place.
    due: BinaryHeap<Reverse<(Rank, u32)>>,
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
    pub fn pop(&mut self, bodies: &Bodies, is_current: impl Fn(&Entry) -> bool) -> Option<Impact> {
        if self.entries.len() > self.room {
            self.clear_out(&is_current);
        }
        loop {
            let mut instant =
                self.due.peek().map(|due| self.entries[due.0.1 as usize].impact.instant);
            while let Some(key) = self.take_up_to(instant) {
                let entry = &self.entries[key as u32 as usize];
                if !is_current(entry) {
                    continue;
                }
                if instant.is_none() && self.first() >> 32 > key >> 32 {
                    return Some(entry.impact);
                }
                self.due.push(Reverse((entry.impact.rank(bodies), key as u32)));
                instant = Some(entry.impact.instant);
            }
            let entry = &self.entries[self.due.pop()?.0.1 as usize];
            if is_current(entry) {
                return Some(entry.impact);
            }
        }
    }

    #[inline]
    fn first(&self) -> u64 {
        let queued = self.later.peek().map_or(u64::MAX, |key| key.0);
        queued.min(self.drawn.last().map_or(u64::MAX, |key| *key))
    }

    /// Takes the first key, unless it is for a later instant than this.
    #[inline]
    fn take_up_to(&mut self, instant: Option<u32>) -> Option<u64> {
        let first = self.first();
        if instant.is_some_and(|instant| first >> 32 > instant.into()) {
            return None;
        }
        if self.drawn.last() == Some(&first) {
            self.drawn.pop()
        } else {
            self.later.pop().map(|key| key.0)
        }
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
