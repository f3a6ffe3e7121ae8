//! A mover that pushes a crowd of balls.
//!
//! One ball at a time cannot find its way out of a wedge that is closing. So the travels of all
//! that are in the way are pushed apart together, a little too far, until none takes a ball into
//! another. That gives no ball any speed. If it does not end, the mover is crushing them.

use alloc::vec::Vec;

use super::{
    Change, Footing, Pair, Plane, STUCK, Scratch,
    way::{CLOSE, Way, least_leaving},
};
use crate::{
    bodies::{Key, cut},
    geometry::{Point, VELOCITY_SHIFT},
    predict::{BallFinder, Near, skin},
    state::State,
};

/// A ball under more strain than this is shoved no more.
const CRUSHED: u32 = STUCK + 1024;
/// Balls beyond these are met later in the tick, and shoved then.
const MOST_BALLS: usize = 256;
/// There may be no room to push too far, so that halves after each stretch of rounds, and the last
/// does without.
const STRETCH: u32 = 64;
const STRETCHES: u32 = 9;
/// No ball is squirted from a wedge at more than this many times the speed of anything around it.
const SQUIRT: i64 = 4;

#[derive(Default)]
pub struct Crowd {
    members: Vec<Member>,
    links: Vec<Link>,
    /// The greatest speed among the members and the surfaces, as they were found.
    pace: i64,
    is_driven: bool,
}

#[derive(Clone, Copy)]
struct Member {
    index: u32,
    travel: Point,
    /// Whether all that is close to it has been linked, as it is once it moves.
    searched: bool,
}

#[derive(Clone, Copy)]
struct Link {
    member: usize,
    /// Another member, or else a surface with this velocity.
    other: Result<usize, Point>,
    plane: Plane,
    /// The most by which it is pushed too far.
    spare: i64,
}

impl State {
    /// Moves other balls out of a pair's way, and gives the pair's own ways. It does nothing unless
    /// a mover is at work there.
    pub(super) fn shove(
        &mut self,
        pair: &Pair,
        wanted: [Point; 2],
        finder: &dyn BallFinder,
        scratch: &mut Scratch,
    ) -> Option<[Way; 2]> {
        if pair.balls().any(|index| self.strain(index) > CRUSHED) {
            return None;
        }
        let (count, crowd) = (pair.balls().count(), &mut scratch.crowd);
        crowd.clear();
        let relative = wanted[0] - if count > 1 { wanted[1] } else { pair.near.surface };
        let first = crowd.member(self, pair.ball);
        crowd.link(self, first, &pair.near, least_leaving(&pair.near, relative));
        crowd.members.iter_mut().zip(wanted).for_each(|(member, travel)| member.travel = travel);
        (0..count).for_each(|member| self.link_close(member, finder, scratch));
        if !scratch.crowd.is_driven {
            return None;
        }
        let clear =
            (0..STRETCHES * STRETCH).any(|round| self.push_crowd(round / STRETCH, finder, scratch));
        let moved = scratch.crowd.members.iter().filter(|member| member.searched);
        if !clear {
            // So that no other ball of this crowd tries again.
            for &Member { index, .. } in moved {
                let at = self.balls[index].motion.at(self.now);
                let flight = &mut self.flights[index as usize];
                (flight.strain, flight.strained_at) = (CRUSHED + 1, at);
            }
            return None;
        }
        for &Member { index, travel, .. } in moved.skip(count) {
            self.wake(index);
            let travel = travel - self.balls[index].motion.velocity;
            self.change_flight(index, Change { travel, ..Change::default() });
            self.bodies.balls[index].rest.settled = true;
            self.flights[index as usize].footing = Footing::Driven;
        }
        let travels = [0, count - 1].map(|member| scratch.crowd.members[member].travel);
        Some(travels.map(|travel| Way { travel, footing: Footing::Driven }))
    }

    /// Pushes apart each link that is not safe, and says whether all were.
    fn push_crowd(&self, stretch: u32, finder: &dyn BallFinder, scratch: &mut Scratch) -> bool {
        let (mut at, mut clear) = (0, true);
        while let Some(&Link { member, other, plane, spare }) = scratch.crowd.links.get(at) {
            at += 1;
            let members = &scratch.crowd.members;
            let relative = members[member].travel
                - other.map_or_else(|surface| surface, |it| members[it].travel);
            if plane.holds(relative) {
                continue;
            }
            clear = false;
            let shortfall = plane.shortfall(relative).max(1);
            let excess = shortfall * 7 / 8 + (spare >> stretch).min(32 * shortfall);
            let push = shortfall + if stretch + 1 < STRETCHES { excess } else { 0 };
            let share = if other.is_ok() { push / 2 } else { 0 };
            self.push_member(member, plane.unit.times(push - share), finder, scratch);
            if let Ok(other) = other {
                self.push_member(other, plane.unit.times(-share), finder, scratch);
            }
        }
        clear
    }

    fn push_member(&self, at: usize, push: Point, finder: &dyn BallFinder, scratch: &mut Scratch) {
        if !scratch.crowd.members[at].searched {
            self.link_close(at, finder, scratch);
        }
        let (fastest, member) = (SQUIRT * scratch.crowd.pace + 16, &mut scratch.crowd.members[at]);
        member.travel =
            cut(member.travel + push, fastest.min(self.balls[member.index].speed_limit));
    }

    fn link_close(&self, at: usize, finder: &dyn BallFinder, scratch: &mut Scratch) {
        let Scratch { balls, near, crowd, .. } = scratch;
        crowd.members[at].searched = true;
        self.near_all(crowd.members[at].index, CLOSE, None, finder, (balls, near));
        for near in near.iter() {
            let known = crowd.members.iter().find(|member| Key::Ball(member.index) == near.other);
            let fits = near.other.ball().is_none() || crowd.members.len() < MOST_BALLS;
            if known.map_or(fits, |member| !member.searched) {
                crowd.link(self, at, near, -self.slack(near));
            }
        }
    }
}

impl Crowd {
    fn clear(&mut self) {
        self.members.clear();
        self.links.clear();
        (self.pace, self.is_driven) = (0, false);
    }

    fn member(&mut self, state: &State, index: u32) -> usize {
        self.members.iter().position(|member| member.index == index).unwrap_or_else(|| {
            let travel = state.balls[index].motion.velocity;
            self.pace = self.pace.max(travel.size());
            self.is_driven |= state.flights[index as usize].footing == Footing::Driven;
            self.members.push(Member { index, travel, searched: false });
            self.members.len() - 1
        })
    }

    fn link(&mut self, state: &State, member: usize, near: &Near, least: i64) {
        let ball = near.other.ball().filter(|&other| !state.is_held(other));
        let other = ball.map(|other| self.member(state, other)).ok_or(near.surface);
        self.pace = self.pace.max(near.surface.size() + least);
        self.is_driven |= near.surface != Point::ZERO || near.swing.is_some();
        let spare = (2 * skin(state.balls[self.members[member].index].radius)) >> VELOCITY_SHIFT;
        self.links.push(Link { member, other, plane: Plane { unit: near.unit, least }, spare });
    }
}
