//! Reads ahead what the next few impacts will need.
//!
//! In a world too large for the processor's caches, each impact waits on memory a dozen times in a
//! row. Reads made together wait together.

use core::hint::black_box;

use super::{Planner, versions};
use crate::{
    bodies::{BallState, Key},
    geometry::{Bounds, INSTANTS},
    state::State,
};

/// Smaller worlds gain nothing. The property tests have only small ones, and must try both ways.
const LARGE: usize = if cfg!(test) { 6 } else { 20_000 };
const BATCH: usize = if cfg!(test) { 3 } else { 32 };

impl Planner {
    #[inline]
    pub(super) fn preload(&mut self, state: &State) {
        if self.plans.len() >= LARGE && self.indexed.is_some() {
            self.preload_batch(state);
        }
    }

    /// For the pass that files every ball in turn, which has come to the one at `first`.
    #[inline]
    pub(super) fn preload_pairs(&self, state: &State, first: u32) {
        if self.plans.len() >= LARGE && (first as usize).is_multiple_of(BATCH) {
            let batch = (first..).zip(&self.plans[first as usize..]).take(BATCH);
            for (index, _) in batch.clone() {
                black_box(state.balls.get(index).map(|ball| ball.layers));
            }
            let paths = batch.map(|(_, plan)| &plan.path).filter(|path| **path != Bounds::EMPTY);
            paths.for_each(|path| self.grid.preload(path));
        }
    }

    /// Each loop needs what the last one read, and is short so that many of its reads overlap.
    #[inline(never)]
    fn preload_batch(&mut self, state: &State) {
        let Some(entries) = self.queue.draw(BATCH) else { return };
        let (plans, grid) = (&self.plans, &self.grid);
        entries.clone().for_each(|entry| _ = black_box((entry.impact.instant, entry.versions)));
        entries.clone().for_each(|entry| _ = black_box(versions(&entry.impact, plans)));

        let (mut balls, mut count) = ([(0, 0); 2 * BATCH], 0);
        for entry in entries.filter(|entry| entry.versions == versions(&entry.impact, plans)) {
            for key in [entry.impact.subject, entry.impact.other] {
                balls[count] = (key.index(), entry.impact.instant);
                count += usize::from(matches!(key, Key::Ball(_)));
            }
        }
        for &(index, _) in &balls[..count] {
            black_box((
                state.balls[index].sample(),
                state.balls.slot(index),
                state.trails.sample(index),
            ));
            black_box((plans[index as usize], grid.filed(index)));
        }

        let mut spots = [Bounds::EMPTY; 2 * BATCH];
        for (spot, &(index, instant)) in spots.iter_mut().zip(&balls[..count]) {
            *spot = reach(&state.balls[index], instant).union(&grid.filed(index));
        }
        spots[..count].iter().for_each(|spot| grid.preload(spot));
        self.near.clear();
        spots[..count].iter().for_each(|spot| _ = grid.list_in_cells(spot, &mut self.near));
        for &index in &self.near {
            black_box(state.balls.get(index).map(|neighbour| neighbour.layers));
            black_box(plans[index as usize].version);
        }
    }
}

/// Roughly where a ball can get to after an instant, whichever way it turns then.
fn reach(ball: &BallState, instant: u32) -> Bounds {
    let at = ball.motion.at(instant);
    let travel = (ball.motion.at(INSTANTS) - at).extent();
    Bounds::around(at, at, ball.radius + travel.min(ball.radius))
}
