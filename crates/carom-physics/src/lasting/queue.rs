//! The links that are not safe, in the order in which they became so.

use alloc::vec::Vec;

use super::Link;
use crate::geometry::Point;

/// A link is in it at most once, so a ring with a place to spare is never full.
#[derive(Default)]
pub struct Queue {
    /// Its length is a power of two.
    ring: Vec<u32>,
    head: usize,
    tail: usize,
    queued: Vec<bool>,
}

impl Queue {
    /// Needs an empty queue. It never gives up room, so a steady step allocates nothing.
    pub fn reserve(&mut self, links: usize) {
        self.ring.resize(self.ring.len().max((links + 1).next_power_of_two()), 0);
        self.queued.resize(self.queued.len().max(links), false);
    }

    pub fn is_empty(&self) -> bool {
        self.head == self.tail
    }

    /// Whether a link is safe cannot be guessed, so this has no branch on it.
    #[inline(always)]
    pub fn add_unsafe(
        &mut self,
        places: impl Iterator<Item = u32>,
        links: &[Link],
        travels: &[Point],
    ) {
        let (ring, queued) = (&mut self.ring[..], &mut self.queued[..links.len()]);
        let mut tail = self.tail;
        for at in places {
            let is_unsafe = !links[at as usize].is_safe(travels);
            let queued = &mut queued[at as usize];
            ring[tail] = at;
            tail = (tail + usize::from(is_unsafe & !*queued)) & (ring.len() - 1);
            *queued |= is_unsafe;
        }
        self.tail = tail;
    }
}

impl Iterator for Queue {
    type Item = u32;

    #[inline]
    fn next(&mut self) -> Option<u32> {
        let at = (!self.is_empty()).then(|| self.ring[self.head])?;
        self.head = (self.head + 1) & (self.ring.len() - 1);
        self.queued[at as usize] = false;
        Some(at)
    }
}
