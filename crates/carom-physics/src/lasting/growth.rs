//! Balls that change size. Each takes the room that there is at the start of a tick, and its links
//! then push its neighbours away to make room for the next.

use alloc::vec::Vec;

use super::Stage;
use crate::{
    bodies::Swell,
    broad::Neighbours,
    geometry::{Bounds, GAP_ERROR, Gap},
    state::State,
};

/// A ball that can grow no more, this near to its size, has got there. So it can fill a gap exactly.
const NEAR_ENOUGH: i64 = 1 << 12;

impl Stage {
    pub(super) fn grow(&mut self, state: &mut State, neighbours: Option<&Neighbours>) {
        let growing = state.balls.iter().filter_map(|(index, ball)| Some((index, ball.growth?)));
        // All are measured before any changes, so that their order does not show.
        let sizes: Vec<_> = growing
            .map(|(index, Swell { to, by })| {
                let radius = state.balls[index].radius;
                let grown = radius + self.room_around(state, index, neighbours);
                (index, if to < radius { to.max(radius - by) } else { grown }, to)
            })
            .collect();
        for (index, radius, to) in sizes {
            let ball = &mut state.bodies.balls[index];
            let is_wedged = radius == ball.radius && to - radius <= NEAR_ENOUGH;
            ball.growth = ball.growth.filter(|_| radius != to && !is_wedged);
            ball.resize(radius, false);
        }
    }

    /// How much of the growth that it wants a ball has room for.
    fn room_around(&mut self, state: &State, index: u32, neighbours: Option<&Neighbours>) -> i64 {
        let ball = &state.balls[index];
        let (at, wanted) = (ball.motion.at(0), ball.growth_wanted());
        let reach = wanted + GAP_ERROR;
        self.near.clear();
        state.visit_solids(&Bounds::around(at, at, ball.radius + reach), |key| {
            state.near_solid(index, key, reach, &mut self.near);
        });
        let others = neighbours.map_or(&[][..], |neighbours| neighbours.of(index));
        let to_balls =
            others.iter().filter(|&&other| state.balls_meet(index, other)).map(|&other| {
                let other = &state.balls[other];
                let gap = Gap::of_discs(at - other.motion.at(0), ball.radius + other.radius).width;
                (gap - GAP_ERROR) / if other.growth_wanted() > 0 { 2 } else { 1 }
            });
        let to_solids = self.near.iter().map(|near| near.gap - GAP_ERROR);
        to_solids.chain(to_balls).fold(wanted, i64::min).max(0)
    }
}
