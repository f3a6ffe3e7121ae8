//! Hits at one instant, solved together.
//!
//! Of all the pairs that touch, take those that are closing. Find the least impulses that stop them
//! all, and apply those times one plus the bounce. Repeat with the pairs that now close. This is
//! "generalised reflections" (Smith, Kaufman, Vouga, Tamstorf and Grinspun, 2012): it keeps energy
//! and symmetry, and a cradle still sends out one ball.

use alloc::vec::Vec;

use super::{Change, Meeting, Pair, Scratch, TOUCHING};
use crate::{
    Scalar, Vec2,
    bodies::Key,
    geometry::{Point, per_tick},
    predict::BallFinder,
    respond::impulse::{Contact, Impulse},
    state::State,
};

/// Past these bounds, what is still closing meets again as a new impact.
const MOST_BALLS: usize = 64;
const MOST_ROUNDS: usize = 64;
const MOST_UPDATES: usize = 1 << 14;

#[derive(Default)]
pub struct Cluster {
    balls: Vec<Member>,
    links: Vec<Link>,
    /// The links of this round.
    closing: Vec<usize>,
    updates: usize,
}

#[derive(Clone, Copy)]
struct Member {
    index: u32,
    /// What the instant has added to its velocity and its rim speed so far.
    change: (Vec2, Scalar),
    start: (Vec2, Scalar),
    struck: bool,
    /// Whether all that it touches has been linked.
    searched: bool,
}

#[derive(Clone, Copy)]
struct Link {
    pair: Pair,
    members: [Option<usize>; 2],
    /// What kind of meeting it last made.
    meeting: Meeting,
    round: Impulse,
    total: Impulse,
}

impl State {
    #[inline]
    pub(super) fn hit_together(
        &mut self,
        first: Pair,
        finder: &dyn BallFinder,
        scratch: &mut Scratch,
    ) {
        scratch.cluster.clear();
        scratch.cluster.link(self, first);
        scratch.cluster.balls.iter_mut().for_each(|member| member.struck = true);
        for _ in 0..MOST_ROUNDS {
            self.link_struck(finder, scratch);
            if !scratch.cluster.choose_closing(self) {
                break;
            }
            scratch.cluster.reflect();
            if scratch.cluster.links.len() == 1 {
                break;
            }
        }
        self.apply_cluster(&scratch.cluster);
    }

    #[inline]
    fn link_struck(&self, finder: &dyn BallFinder, scratch: &mut Scratch) {
        let Scratch { balls, near, cluster, .. } = scratch;
        for at in 0..cluster.balls.len() {
            let Member { index, struck, searched, .. } = cluster.balls[at];
            if searched || !struck {
                continue;
            }
            cluster.balls[at].searched = true;
            let first = cluster.links[0].pair;
            let known = first.balls().any(|it| it == index).then(|| first.other_than(index));
            self.near_all(
                index,
                TOUCHING,
                known.filter(|it| it.ball().is_some()),
                finder,
                (balls, near),
            );
            for near in near.iter() {
                // The impact has its own normal, and that hides a corner as any face does.
                let is_first = known == Some(near.other)
                    && near.feature / 2 == first.near.feature / 2
                    && (self.is_convex(near.other)
                        || near.unit.dot(first.near.unit.as_point()) > 0);
                let linked = |it: &Member| it.searched && Key::Ball(it.index) == near.other;
                let spent = |it: u32| self.flights[it as usize].hits >= self.hit_limit;
                if !is_first
                    && !cluster.balls.iter().any(linked)
                    && cluster.balls.len() < MOST_BALLS
                    && !near.other.ball().is_some_and(spent)
                {
                    cluster.link(self, self.pair(index, *near));
                }
            }
        }
    }

    #[inline]
    fn apply_cluster(&mut self, cluster: &Cluster) {
        for link in cluster.links.iter().filter(|link| link.total.along > Scalar::ZERO) {
            self.announce(&link.pair, link.total, link.pair.changes(link.total), false);
        }
        for (at, member) in cluster.balls.iter().enumerate().filter(|(_, member)| member.struck) {
            let mut links = cluster.links.iter().filter(|link| link.members.contains(&Some(at)));
            let pair = &links.next().expect("a ball joins by a link").pair;
            self.strike(member.index, pair, Change::of(member.change.0, member.change.1));
        }
    }
}

impl Pair {
    #[inline]
    pub(super) fn other_than(&self, index: u32) -> Key {
        if index == self.ball { self.near.other } else { Key::Ball(self.ball) }
    }
}

impl Cluster {
    #[inline]
    fn clear(&mut self) {
        self.balls.clear();
        self.links.clear();
        self.updates = 0;
    }

    #[inline]
    fn link(&mut self, state: &State, pair: Pair) {
        let members = [Some(pair.ball), pair.partner].map(|index| Some(self.member(state, index?)));
        let (round, total) = Default::default();
        self.links.push(Link { pair, members, meeting: Meeting::Gentle, round, total });
    }

    #[inline]
    fn member(&mut self, state: &State, index: u32) -> usize {
        self.balls.iter().position(|member| member.index == index).unwrap_or_else(|| {
            let velocity = state.present_velocity(index).to_velocity();
            let (start, change) =
                ((velocity, per_tick(state.balls[index].spin.rim)), Default::default());
            self.balls.push(Member { index, start, change, struck: false, searched: false });
            self.balls.len() - 1
        })
    }

    /// A link's contact, and the velocity of its ball.
    #[inline]
    fn contact(&self, at: usize) -> (Contact, Vec2) {
        let Link { pair, members, .. } = &self.links[at];
        let [ball, other] = members.map(|member| {
            let Member { start, change, .. } = &self.balls[member?];
            Some((start.0 + change.0, start.1 + change.1))
        });
        let (ball, other) = (
            ball.unwrap_or_default(),
            other.unwrap_or((pair.near.surface.to_velocity(), Scalar::ZERO)),
        );
        (pair.contact(other.0, ball.1 + other.1), ball.0)
    }

    /// Picks the links of a round, and says whether there are any. One that thudded stays in, so
    /// that a dead row moves off as one.
    #[inline]
    fn choose_closing(&mut self, state: &State) -> bool {
        self.closing.clear();
        let mut any = false;
        for at in 0..self.links.len() {
            let (contact, velocity) = self.contact(at);
            let link = &mut self.links[at];
            match state.classify(&link.pair, Point::velocity(velocity - contact.surface)) {
                meeting @ (Meeting::Rebound | Meeting::Thud) => {
                    (link.meeting, any) = (meeting, true)
                }
                _ if link.meeting == Meeting::Thud => {}
                _ => continue,
            }
            link.round = Impulse::default();
            self.closing.push(at);
        }
        any
    }

    #[inline]
    fn reflect(&mut self) {
        if self.closing.len() > 1 && !self.stop_all() {
            // Impulses that have not settled could add energy. One hit alone cannot.
            (0..self.closing.len()).for_each(|at| self.set(self.closing[at], Impulse::default()));
            self.closing.retain(|&at| self.links[at].meeting == Meeting::Rebound);
            self.closing.truncate(1);
        }
        if let [at] = self.closing[..] {
            let ((contact, velocity), link) = (self.contact(at), &self.links[at]);
            self.set(at, link.pair.lone_impulse(link.meeting, &contact, velocity));
        } else {
            self.bounce_all();
        }
        for &at in &self.closing {
            let Link { members, round, total, .. } = &mut self.links[at];
            *total =
                Impulse { along: total.along + round.along, across: total.across + round.across };
            for &member in members.iter().flatten() {
                self.balls[member].struck |= round.along > Scalar::ZERO;
            }
        }
    }

    fn stop_all(&mut self) -> bool {
        self.relax(|contact, velocity, so_far| Impulse {
            along: (so_far.along - contact.leaving(velocity)).max(Scalar::ZERO),
            ..so_far
        })
    }

    /// Different bounces in one round could add energy, so all take the least.
    fn bounce_all(&mut self) {
        let links = self.closing.iter().map(|&at| &self.links[at]);
        let pressed = links.filter(|link| link.round.along > Scalar::ZERO);
        let bounce =
            pressed.map(|link| link.pair.bounce_in(link.meeting)).min().unwrap_or_default();
        for at in 0..self.closing.len() {
            let Link { pair, round, .. } = &self.links[self.closing[at]];
            let along = round.along * (bounce + 1) + per_tick(pair.kick);
            self.set(self.closing[at], Impulse { along, ..*round });
        }
        self.relax(Contact::with_friction);
    }

    /// Improves each link's impulse in turn until none changes by more than rounding, and says
    /// whether it got there. The answer is then the same in any order, so mirror images stay so.
    fn relax(&mut self, improve: impl Fn(&Contact, Vec2, Impulse) -> Impulse) -> bool {
        while self.updates < MOST_UPDATES {
            let (mut change, mut size) = (Scalar::ZERO, Scalar::ZERO);
            for at in 0..self.closing.len() {
                let at = self.closing[at];
                let ((contact, velocity), old) = (self.contact(at), self.links[at].round);
                let new = improve(&contact, velocity, old);
                change =
                    change.max((new.along - old.along).abs() + (new.across - old.across).abs());
                size = size.max(new.along);
                self.set(at, new);
            }
            self.updates += self.closing.len();
            if change.to_bits() <= 16 + (size.to_bits() >> 40) {
                return true;
            }
        }
        false
    }

    /// Replaces a link's impulse for this round.
    #[inline]
    fn set(&mut self, at: usize, new: Impulse) {
        let Link { pair, members, round, .. } = &mut self.links[at];
        let step = Impulse { along: new.along - round.along, across: new.across - round.across };
        *round = new;
        for (member, (velocity, rim)) in members.iter().zip(pair.effects(step)) {
            if let Some(member) = member {
                let change = &mut self.balls[*member].change;
                *change = (change.0 + velocity, change.1 + rim);
            }
        }
    }
}
