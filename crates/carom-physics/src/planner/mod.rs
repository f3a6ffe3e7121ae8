//! Finds the next impact without trying every pair.
//!
//! Each ball has a plan: its first impact with a solid, and the stretch of path up to it. Balls
//! whose paths cross are tried against each other. All of that waits in one queue, and when a ball
//! or something near it changes, the ball is planned again and its old entries go stale.
//!
//! This is only a cache. It finds exactly what trying every pair would.

mod preload;
mod queue;
mod search;

use alloc::vec::Vec;
use core::mem;

use queue::{Entry, Queue};
use search::Search;

use crate::{
    broad::Grid,
    geometry::{Bounds, INSTANTS},
    state::{Change, Impact, Key, State},
};

#[derive(Default)]
pub struct Planner {
    queue: Queue,
    plans: Vec<Plan>,
    grid: Grid,
    /// How many balls the grid was sized for, if it has every ball where it now is.
    indexed: Option<usize>,
    clearings_hold: bool,
    /// These two are kept only to save allocating.
    dirty: Vec<u32>,
    near: Vec<u32>,
}

#[derive(Clone, Copy)]
struct Plan {
    version: u32,
    /// The instant after the ball's first impact with a solid, or the end of the tick.
    until: u32,
    path: Bounds,
    /// A region with no fixed solid or edge in it, which spares most balls a search in most ticks.
    clearing: Bounds,
}

const NO_PLAN: Plan = Plan { version: 0, until: 0, path: Bounds::EMPTY, clearing: Bounds::EMPTY };

impl Planner {
    pub fn begin_tick(&mut self, state: &State) {
        self.prepare(state);
        self.queue.reset(self.plans.len());
        self.near.reserve(64);
        for index in state.movers.solids.indices() {
            self.push(state.reaches_edge(Key::Mover(index)));
        }
        for index in 0..self.plans.len() as u32 {
            self.plan_solids(state, index);
        }
        self.indexed = None;
        if state.balls_may_meet() && self.plans.len() > 1 {
            self.plan_all_pairs(state);
        }
    }

    #[inline]
    pub fn next(&mut self, state: &mut State) -> Option<Impact> {
        if !state.changes.is_empty() {
            self.replan(state);
            state.changes.clear();
        }
        self.preload(state);
        self.queue.pop(|entry| is_current(entry, &self.plans, state))
    }

    /// A fixed solid has appeared, perhaps in a clearing.
    pub fn forget_clearings(&mut self) {
        self.clearings_hold = false;
    }

    /// Between ticks, makes [`Self::visit_balls`] quick where that will be needed for each new ball.
    pub fn index_balls(&mut self, state: &State) {
        let count = state.balls.places();
        if state.in_tick
            || !state.balls_may_meet()
            || self.indexed.is_some_and(|sized| count <= 2 * sized)
        {
            return;
        }
        let spots = state.balls.iter().map(|(index, ball)| (index, ball.path(0, 0)));
        let spots: Vec<_> = spots.collect();
        self.grid.reset(spots.iter().map(|(_, spot)| *spot));
        spots.into_iter().for_each(|(index, spot)| self.grid.insert(index, spot, &mut self.near));
        self.indexed = Some(count);
    }

    /// A ball has been added, moved or removed by the game.
    pub fn refile(&mut self, state: &State, index: u32) {
        if self.indexed.is_some() {
            self.grid.remove(index);
            if let Some(ball) = state.balls.get(index) {
                self.grid.insert(index, ball.path(state.now, state.now), &mut self.near);
            }
        }
    }

    /// Visits every ball that may touch `bounds` now.
    pub fn visit_balls(&self, state: &State, bounds: &Bounds, visit: impl FnMut(u32)) {
        if self.indexed.is_some() {
            return self.grid.near(bounds).into_iter().for_each(visit);
        }
        let near =
            state.balls.iter().filter(|(_, ball)| ball.path(state.now, state.now).touches(bounds));
        near.map(|(index, _)| index).for_each(visit);
    }

    #[inline]
    fn prepare(&mut self, state: &State) {
        self.plans.resize(state.balls.places(), NO_PLAN);
        if !mem::replace(&mut self.clearings_hold, true) {
            self.plans.iter_mut().for_each(|plan| plan.clearing = Bounds::EMPTY);
        }
    }

    fn replan(&mut self, state: &State) {
        self.prepare(state);
        let mut dirty = mem::take(&mut self.dirty);
        for change in &state.changes {
            match *change {
                Change::Ball(index) => dirty.push(index),
                Change::Solid(key, bounds) => {
                    let near =
                        (0..).zip(&self.plans).filter(|(_, plan)| plan.path.touches(&bounds));
                    dirty.extend(near.map(|(index, _)| index));
                    self.push(mover_at_edge(state, key));
                }
            }
        }
        dirty.sort_unstable();
        dirty.dedup();
        for &index in &dirty {
            let plan = &mut self.plans[index as usize];
            plan.version = plan.version.wrapping_add(1);
        }
        dirty.iter().for_each(|&index| self.plan_solids(state, index));
        if self.indexed.is_some() {
            dirty.iter().for_each(|&index| self.grid.remove(index));
            dirty.iter().for_each(|&index| self.plan_pairs(state, index));
        } else if state.balls_may_meet() && self.plans.len() > 1 {
            self.plan_all_pairs(state);
        }
        dirty.clear();
        self.dirty = dirty;
    }

    /// Finds a ball's first impact with anything but a ball.
    #[inline]
    fn plan_solids(&mut self, state: &State, index: u32) {
        let Some(ball) = state.balls.get(index) else {
            self.plans[index as usize].path = Bounds::EMPTY;
            return;
        };
        let mut search = Search::new(state, index);
        for passage in state.passages.of(index) {
            match passage.other {
                // This one goes stale with the other ball too, so it cannot end this ball's plan.
                Key::Ball(_) => self.push(state.passage_ends(passage)),
                _ => search.offer(state.passage_ends(passage)),
            }
        }
        let plan = &mut self.plans[index as usize];
        let mut path = ball.path(state.now, INSTANTS);
        if !plan.clearing.contains(&path) {
            search.offer(state.reaches_edge(Key::Ball(index)));
            search.fixed(&path, &mut plan.clearing);
        }
        state.movers.tree.visit(&path, |mover| search.try_solid(Key::Mover(mover)));
        if search.first.is_some() {
            path = ball.path(state.now, search.until);
        }
        (plan.until, plan.path) = (search.until, path);
        self.push(search.first);
    }

    fn plan_all_pairs(&mut self, state: &State) {
        self.grid.reset(self.plans.iter().map(|plan| plan.path));
        self.indexed = Some(self.plans.len());
        for index in 0..self.plans.len() as u32 {
            self.preload_pairs(state, index);
            self.plan_pairs(state, index);
        }
    }

    /// Tries a ball against those in the grid, and then joins them.
    #[inline]
    fn plan_pairs(&mut self, state: &State, index: u32) {
        let Plan { until, path, .. } = self.plans[index as usize];
        if path == Bounds::EMPTY {
            return;
        }
        self.grid.insert(index, path, &mut self.near);
        for &other in &self.near {
            if let Some(impact) = state.ball_meets_ball(index, other, until) {
                self.queue.push(Entry { versions: versions(&impact, &self.plans), impact });
            }
        }
    }

    #[inline]
    fn push(&mut self, impact: Option<Impact>) {
        if let Some(impact) = impact {
            self.queue.push(Entry { versions: versions(&impact, &self.plans), impact });
        }
    }
}

#[inline]
fn versions(impact: &Impact, plans: &[Plan]) -> [u32; 2] {
    [impact.subject, impact.other].map(|key| match key {
        Key::Ball(index) => plans[index as usize].version,
        _ => 0,
    })
}

#[inline]
fn is_current(entry: &Entry, plans: &[Plan], state: &State) -> bool {
    match entry.impact.subject {
        Key::Ball(_) => entry.versions == versions(&entry.impact, plans),
        mover => mover_at_edge(state, mover) == Some(entry.impact),
    }
}

fn mover_at_edge(state: &State, key: Key) -> Option<Impact> {
    let Key::Mover(index) = key else { return None };
    state.movers.solids.get(index).and_then(|_| state.reaches_edge(key))
}
