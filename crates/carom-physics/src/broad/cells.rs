//! The lists of balls in a grid's cells.
//!
//! In a large world a step waits mostly on memory, so each list lies in one bucket of two cache
//! lines. Only a crowded cell chains on to more.

use alloc::vec::Vec;
use core::hint::black_box;

use super::block::{Mark, Probe};

const ROOM: usize = 10;

#[derive(Default)]
pub struct Cells {
    counts: Vec<u32>,
    /// One for each cell, and then those that crowded cells have added.
    buckets: Vec<Bucket>,
}

#[derive(Clone, Copy, Default)]
#[repr(align(128))]
struct Bucket {
    marks: [Mark; ROOM],
    balls: [u32; ROOM],
    /// The next bucket, or 0.
    more: u32,
    /// The cell that an added bucket follows, so that it can be unhooked.
    cell: u32,
}

impl Cells {
    /// Makes `count` empty cells.
    pub fn reset(&mut self, count: usize) {
        for added in self.counts.len()..self.buckets.len() {
            let cell = self.buckets[added].cell as usize;
            self.buckets[cell].more = 0;
        }
        self.buckets.truncate(self.counts.len());
        // Room for any likely tick, so that a steady step allocates nothing.
        self.buckets.reserve_exact((count + count / 8).saturating_sub(self.buckets.len()));
        self.buckets.resize(count, Bucket::default());
        self.counts.clear();
        self.counts.resize(count, 0);
    }

    /// Adds to `found` the balls in a cell that the probe finds.
    #[inline(always)]
    pub fn search(&self, cell: usize, probe: Probe, found: &mut Vec<u32>) {
        let (mut bucket, mut left) = (&self.buckets[cell], self.counts[cell] as usize);
        loop {
            // Trying every place costs less than a branch that the processor cannot predict.
            let finds = bucket
                .marks
                .iter()
                .rev()
                .fold(0u32, |finds, &mark| finds << 1 | u32::from(probe.finds(mark)));
            let mut finds = finds & !(u32::MAX << left.min(ROOM));
            while finds != 0 {
                found.push(bucket.balls[finds.trailing_zeros() as usize]);
                finds &= finds - 1;
            }
            if left <= ROOM {
                return;
            }
            (bucket, left) = (&self.buckets[bucket.more as usize], left - ROOM);
        }
    }

    #[inline(always)]
    pub fn push(&mut self, cell: usize, mark: Mark, ball: u32) {
        self.counts[cell] += 1;
        let (bucket, place) = self.locate(cell, self.counts[cell] as usize - 1);
        let bucket = &mut self.buckets[bucket];
        (bucket.marks[place], bucket.balls[place]) = (mark, ball);
    }

    /// Takes out a ball that is in the cell. The last takes its place.
    #[inline]
    pub fn remove(&mut self, cell: usize, ball: u32) {
        self.counts[cell] -= 1;
        let (last, place) = self.locate(cell, self.counts[cell] as usize);
        let moved = (self.buckets[last].marks[place], self.buckets[last].balls[place]);
        let mut at = cell;
        loop {
            let bucket = &mut self.buckets[at];
            // Places past the end may hold anything, but the ball itself comes before them.
            let matches = bucket
                .balls
                .iter()
                .rev()
                .fold(0u32, |found, &other| found << 1 | u32::from(other == ball));
            if matches != 0 {
                let place = matches.trailing_zeros() as usize;
                return (bucket.marks[place], bucket.balls[place]) = moved;
            }
            at = bucket.more as usize;
        }
    }

    #[inline]
    pub fn preload(&self, cell: usize) {
        black_box((self.counts[cell], self.buckets[cell].marks[0], self.buckets[cell].more));
    }

    /// The bucket and place of a cell's nth ball, adding a bucket if need be.
    #[inline(always)]
    fn locate(&mut self, cell: usize, nth: usize) -> (usize, usize) {
        if nth < ROOM { (cell, nth) } else { self.locate_in_chain(cell, nth) }
    }

    #[cold]
    fn locate_in_chain(&mut self, cell: usize, mut nth: usize) -> (usize, usize) {
        let mut at = cell;
        while nth >= ROOM {
            if self.buckets[at].more == 0 {
                self.buckets[at].more = self.buckets.len() as u32;
                self.buckets.push(Bucket { cell: cell as u32, ..Bucket::default() });
            }
            (at, nth) = (self.buckets[at].more as usize, nth - ROOM);
        }
        (at, nth)
    }
}
