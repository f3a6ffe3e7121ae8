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
    bodies::Key,
    broad::{Clearing, Grid, Neighbours},
    geometry::{Bounds, INSTANTS, Point, Sweep},
    predict::{BallFinder, Impact},
    state::{Change, State},
};

#[derive(Default)]
pub struct Planner {
    queue: Queue,
    plans: Vec<Plan>,
    grid: Grid,
    /// How many balls the grid was sized for, if it has every ball where it now is.
    indexed: Option<usize>,
    /// Whether the pairs of balls have been planned in this tick.
    paired: bool,
    clearings_hold: bool,
    /// These two are kept only to save allocating.
    dirty: Vec<u32>,
    near: Vec<u32>,
    /// The flight of each ball that its list of neighbours confines.
    confined: Vec<Option<Sweep>>,
}

#[derive(Clone, Copy)]
struct Plan {
    version: u32,
    /// The instant after the ball's first impact with a solid, or the end of the tick.
    until: u32,
    path: Bounds,
    /// It spares most balls a search in most ticks.
    clearing: Clearing,
}

const NO_PLAN: Plan = Plan { version: 0, until: 0, path: Bounds::EMPTY, clearing: Clearing::NONE };

impl Planner {
    /// Balls that their lists of neighbours confine need no grid, until something happens.
    pub fn begin_tick(&mut self, state: &State, neighbours: Option<&Neighbours>) {
        self.prepare(state);
        self.queue.reset(self.plans.len());
        self.near.reserve(64);
        for index in state.movers.indices() {
            self.push(state.mover_halts(index));
        }
        for index in 0..self.plans.len() as u32 {
            self.plan_solids(state, index);
        }
        self.indexed = None;
        self.paired = state.balls_may_meet() && self.plans.len() > 1;
        match neighbours {
            _ if !self.paired => {}
            Some(neighbours) => self.plan_neighbours(state, neighbours),
            None => self.plan_all_pairs(state),
        }
    }

    #[inline]
    pub fn next(&mut self, state: &mut State) -> Option<Impact> {
        if !state.changes.is_empty() {
            self.replan(state);
            state.changes.clear();
        }
        self.preload(state);
        let impact = self.queue.pop(state, |entry| is_current(entry, &self.plans, state))?;
        if self.paired && self.indexed.is_none() {
            self.file_all(|_| true);
        }
        Some(impact)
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
        self.grid.reset(&spots, |(_, spot)| *spot);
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
        let mut found = Vec::new();
        self.find(state, bounds, &mut found);
        found.into_iter().for_each(visit);
    }

    #[inline]
    fn prepare(&mut self, state: &State) {
        self.plans.resize(state.balls.places(), NO_PLAN);
        if !mem::replace(&mut self.clearings_hold, true) {
            self.plans.iter_mut().for_each(|plan| plan.clearing = Clearing::NONE);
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
                    self.push(halt_of(state, key));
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
        if self.paired && self.indexed.is_none() {
            self.file_all(|index| dirty.binary_search(&index).is_err());
        }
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
    #[inline(always)]
    fn plan_solids(&mut self, state: &State, index: u32) {
        let plan = &mut self.plans[index as usize];
        let Some(ball) = state.balls.get(index) else { return plan.path = Bounds::EMPTY };
        (plan.until, plan.path) = (INSTANTS, ball.path(state.now, INSTANTS));
        if !plan.clearing.is_clear(&plan.path)
            || state.mover_index.may_touch(&plan.path)
            || state.passages.of(index).next().is_some()
        {
            self.search_solids(state, index);
        }
    }

    #[inline(never)]
    fn search_solids(&mut self, state: &State, index: u32) {
        let mut search = Search::new(state, index);
        for passage in state.passages.of(index) {
            match passage.other {
                // This one goes stale with the other ball too, so it cannot end this ball's plan.
                Key::Ball(_) => self.push(state.passage_ends(passage)),
                _ => search.offer(state.passage_ends(passage)),
            }
        }
        let plan = &mut self.plans[index as usize];
        let path = plan.path;
        if !plan.clearing.is_clear(&path) {
            search.offer(state.ball_reaches_edge(index));
            search.fixed(&path, &mut plan.clearing);
        }
        state.mover_index.visit(&path, |mover| search.try_solid(Key::Mover(mover)));
        if search.first.is_some() {
            (plan.until, plan.path) =
                (search.until, state.balls[index].path(state.now, search.until));
            self.push(search.first);
        }
    }

    fn plan_neighbours(&mut self, state: &State, neighbours: &Neighbours) {
        let mut confined = mem::take(&mut self.confined);
        confined.clear();
        confined.resize(self.plans.len(), None);
        let mut loose = 0;
        for (index, ball) in state.balls.iter() {
            let (from, velocity, radius) = (ball.motion.at(0), ball.motion.velocity, ball.radius);
            let sweep = Sweep { from, velocity, radius, span: INSTANTS };
            confined[index as usize] = neighbours.confines(index, ball).then_some(sweep);
            loose += usize::from(confined[index as usize].is_none());
        }
        for &[a, b] in neighbours.pairs() {
            if let (Some(first), Some(second)) = (&confined[a as usize], &confined[b as usize]) {
                let sweep = Sweep { velocity: first.velocity - second.velocity, ..*first };
                if sweep.velocity != Point::ZERO && sweep.may_reach(second.from, second.radius) {
                    self.push(state.ball_meets_ball(a, b, INSTANTS));
                }
            }
        }
        if loose > 0 {
            self.file_all(|index| confined[index as usize].is_some());
            let loose = (0..).zip(&confined).filter(|(_, sweep)| sweep.is_none());
            loose.for_each(|(index, _)| self.plan_pairs(state, index));
        }
        self.confined = confined;
    }

    /// Makes the grid anew, with the balls whose pairs are planned already.
    fn file_all(&mut self, is_planned: impl Fn(u32) -> bool) {
        self.grid.reset(&self.plans, |plan| plan.path);
        self.indexed = Some(self.plans.len());
        for (index, plan) in (0..).zip(&self.plans) {
            if plan.path != Bounds::EMPTY && is_planned(index) {
                self.grid.file(index, plan.path);
            }
        }
    }

    fn plan_all_pairs(&mut self, state: &State) {
        self.file_all(|_| false);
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
        mover => halt_of(state, mover) == Some(entry.impact),
    }
}

fn halt_of(state: &State, key: Key) -> Option<Impact> {
    state.mover_halts(key.moves().then(|| key.index())?)
}

impl BallFinder for Planner {
    fn clearing(&self, ball: u32) -> &Clearing {
        if self.clearings_hold { &self.plans[ball as usize].clearing } else { &Clearing::NONE }
    }

    fn find(&self, state: &State, bounds: &Bounds, found: &mut Vec<u32>) {
        if self.indexed.is_some() {
            return self.grid.list(bounds, found);
        }
        let near =
            state.balls.iter().filter(|(_, ball)| ball.path(state.now, state.now).touches(bounds));
        found.extend(near.map(|(index, _)| index));
    }
}
