//! Reads ahead what the next few impacts will need.
//!
//! In a world too large for the processor's caches, each impact waits on memory a dozen times in a
//! row. Reads made together wait together.

use core::hint::black_box;

use super::Planner;
use crate::state::{Key, State};

/// Smaller worlds gain nothing.
const LARGE: usize = 20_000;
const BATCH: usize = 16;

impl Planner {
    #[inline]
    pub(super) fn preload(&mut self, state: &State) {
        if self.plans.len() >= LARGE {
            self.preloaded =
                self.preloaded.checked_sub(1).unwrap_or_else(|| self.preload_batch(state));
        }
    }

    /// Returns how many impacts the batch is good for, given that some will have gone stale.
    fn preload_batch(&mut self, state: &State) -> usize {
        let (mut balls, mut count) = ([0; 2 * BATCH], 0);
        self.queue.peek::<BATCH>(|impact| {
            for key in [impact.subject, impact.other] {
                balls[count] = key.index();
                count += usize::from(matches!(key, Key::Ball(_)));
            }
        });
        // Each loop needs what the last one read, and is short so that many of its reads overlap.
        for &index in &balls[..count] {
            black_box((self.plans[index as usize].version, state.balls.slot(index)));
            black_box(state.balls.get(index).map(|ball| ball.sample()));
        }
        balls[..count].iter().for_each(|&index| self.grid.preload(index));
        BATCH / 2
    }
}
