//! Which balls take part in a tick's contacts, and in what order.

use alloc::vec::Vec;

use super::{Member, Stage};
use crate::{
    Event,
    bodies::{BallState, Key, Sleep},
    broad::{Clearing, Neighbours},
    geometry::{GAP_ERROR, Point, VELOCITY_SHIFT, discs_overlap},
    predict::skin,
    state::State,
};

impl Stage {
    pub(super) fn gather(&mut self, state: &mut State, neighbours: Option<&Neighbours>) {
        self.clearings.resize(state.balls.places(), Clearing::NONE);
        let sleepers = state.balls.iter().any(|(_, ball)| ball.is_asleep());
        if sleepers {
            self.wake_groups(state, neighbours);
        }
        self.grow(state, neighbours);
        self.sort(state);
        self.members.clear();
        for (rank, &(_, index)) in (0..).zip(&self.order) {
            self.ranks[index as usize] = rank;
            self.members.push(Member::new(state, index));
            let sleep = &mut state.bodies.balls[index].rest.sleep;
            if core::mem::take(sleep) == Sleep::Roused {
                state.notify(Event::Wake { ball: state.ball_id(index) });
            }
        }
        self.link_all(state, neighbours);
    }

    /// Wakes each ball that was in contact with one that is awake, or that one may now press on.
    fn wake_groups(&mut self, state: &mut State, neighbours: Option<&Neighbours>) {
        let Some(neighbours) = neighbours else { return };
        let waking = &mut self.indices;
        waking.clear();
        for contact in state.contacts.iter() {
            let Key::Ball(other) = contact.other else { continue };
            match [contact.ball, other].map(|index| state.balls[index].is_asleep()) {
                [true, false] => waking.push(contact.ball),
                [false, true] => waking.push(other),
                _ => {}
            }
        }
        let find_sleepers = |state: &State, index: u32, waking: &mut Vec<u32>| {
            let member = Member::new(state, index);
            waking.extend(neighbours.of(index).iter().filter(|&&other| {
                state.balls[other].is_asleep()
                    && member.may_press_on(&Member::new(state, other))
                    && state.balls_meet(index, other)
            }));
        };
        for (index, _) in state.balls.iter().filter(|(_, ball)| !ball.is_asleep()) {
            find_sleepers(state, index, waking);
        }
        while let Some(index) = waking.pop() {
            if state.balls[index].is_asleep() {
                state.rouse_before_flight(index);
                find_sleepers(state, index, waking);
            }
        }
    }

    /// Puts the balls that are awake in rows from the bottom up. A row is a band of a power of two
    /// in height, so that a ball that only trembles keeps its place.
    fn sort(&mut self, state: &State) {
        let is_awake = |index: u32| state.balls.get(index).is_some_and(|ball| !ball.is_asleep());
        self.ranks.clear();
        self.ranks.resize(state.balls.places(), u32::MAX);
        self.order.retain(|&(_, index)| is_awake(index));
        self.order.iter().for_each(|&(_, index)| self.ranks[index as usize] = 0);
        let mut least = i64::MAX;
        for (index, ball) in state.balls.iter().filter(|(_, ball)| !ball.is_asleep()) {
            least = least.min(ball.radius);
            if self.ranks[index as usize] != 0 {
                self.order.push((0, index));
            }
        }
        let (down, band) = (state.half_gravity, (least.ilog2() + 1).max(31));
        let place = |index: u32| upright(state.balls[index].motion.at(0), down);
        for (key, index) in &mut self.order {
            let Point { x, y } = place(*index);
            *key = (((y >> band) + (1 << 31)) as u64) << 32 | ((x >> 31) + (1 << 31)) as u64;
        }
        let identity = |index: u32| (place(index).rank(), state.rank(Key::Ball(index), 0));
        self.order.sort_unstable_by_key(|&(key, _)| key);
        for tied in self.order.chunk_by_mut(|a, b| a.0 == b.0).filter(|run| run.len() > 1) {
            tied.sort_unstable_by_key(|&(_, index)| identity(index));
        }
    }
}

/// A vector turned by quarter turns, so that `down` comes as near as it can to the negative y axis.
#[inline]
pub fn upright(at: Point, down: Point) -> Point {
    match (down.x.abs() > down.y.abs(), down.x > 0, down.y > 0) {
        (false, _, false) => at,
        (false, _, true) => -at,
        (true, true, _) => at.outward(),
        (true, false, _) => -at.outward(),
    }
}

impl Member {
    #[inline(always)]
    fn new(state: &State, index: u32) -> Self {
        let ball: &BallState = &state.balls[index];
        let half_pull = if ball.is_asleep() { Point::ZERO } else { state.half_pull(index) };
        let (travel, growth) = (ball.motion.velocity, ball.growth_wanted());
        Self {
            index,
            at: ball.motion.at(0),
            radius: ball.radius,
            reach: ((travel.size() + half_pull.size()) << VELOCITY_SHIFT) + growth,
            growth,
            start: travel - half_pull,
            rim: ball.spin.rim,
            half_pull,
            pull: half_pull.size(),
            mass: ball.mass,
            bounce: ball.bounce,
            friction: ball.friction,
            speed_limit: ball.speed_limit,
            inertia: ball.spin.inertia,
            give: ball.spin.give,
            calm: ball.rest.calm,
            may_settle: ball.may_settle(),
            settled: ball.rest.settled,
            pressed: (0, 0),
            stopped: false,
        }
    }

    /// The greatest gap across which it may press on something. Further than half a radius is left
    /// to the exact layer.
    #[inline]
    pub(super) fn range(radius: i64, reach: i64, growth: i64) -> i64 {
        (2 * skin(radius) + reach).min(radius / 2 + growth) + GAP_ERROR
    }

    #[inline]
    pub(super) fn may_press_on(&self, other: &Self) -> bool {
        let radius = self.radius.min(other.radius);
        let range = Self::range(radius, self.reach + other.reach, self.growth + other.growth);
        (self.may_settle | other.may_settle)
            & discs_overlap(self.at - other.at, self.radius + other.radius + range)
    }
}
