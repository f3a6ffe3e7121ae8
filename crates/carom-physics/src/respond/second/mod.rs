//! Rules 2: what happens when a ball meets something in the course of a tick.
//!
//! A pair that meets fast enough is a hit, which is solved [together](together) with all else that
//! touches them at that instant. Any other [settles](settle): it stops closing and makes way, and
//! from the next tick it is a lasting contact.

mod alone;
mod cloth;
mod flight;
mod safe;
mod settle;
mod shove;
mod together;
mod way;

use alloc::vec::Vec;

pub use flight::{CALM_TICKS, Census, Change, Flight, Footing};
pub use safe::{Plane, nearest_safe};

use super::{
    Notice, Reversal, Undo,
    impulse::{Contact, Impulse, share_of},
};
use crate::{
    Event, Hit, HoldCause, Scalar, Vec2,
    bodies::Key,
    geometry::{Point, Unit, VELOCITY_SHIFT, per_tick, to_steps},
    number::{FRACTION_BITS, wide},
    predict::{BallFinder, Impact, Near, skin},
    state::State,
};

/// A ball under more strain than this rebounds no more, and under [`STUCK`] it stands still.
const SPENT: u32 = 1024;
const STUCK: u32 = SPENT + 512;
/// The strain of a lossy hit, and of any other meeting that gets nowhere. A plain one adds 1.
const LOSSY: u32 = 128;
const FUTILE: u32 = 16;

/// Bodies within 2^-10 of the smaller radius touch, so that a rack may be typed in decimals.
const TOUCHING: u32 = 10;

/// Kept from one meeting to the next, only to save allocating.
#[derive(Default)]
pub struct Scratch {
    balls: Vec<u32>,
    near: Vec<Near>,
    planes: Vec<Plane>,
    cluster: together::Cluster,
    crowd: shove::Crowd,
}

/// A ball and a feature that it touches.
#[derive(Clone, Copy)]
struct Pair {
    ball: u32,
    near: Near,
    /// The other ball, unless it is held.
    partner: Option<u32>,
    bounce: Scalar,
    kick: i64,
    /// With the other body standing still.
    contact: Contact,
    /// How much of an impulse across the normal each rim takes.
    rims: [Scalar; 2],
}

#[derive(Clone, Copy, PartialEq)]
enum Meeting {
    Rebound,
    /// Hard, but with next to no bounce.
    Thud,
    /// A glancing meeting inside an arc, which turns the ball and takes no speed.
    Ride,
    Gentle,
}

/// The slowest speed at which a pair comes apart again, given its greatest pull, in steps per instant.
///
/// A hop of less than four ticks is not worth making. Lossy balls also need a floor, or they would
/// meet without end where nothing pulls; it is higher once either lies against something.
#[inline]
pub fn slowest_rebound(half_pull: i64, radius: i64, lossy: bool, settled: bool) -> i64 {
    let floor = skin(radius) >> (VELOCITY_SHIFT + if settled { 1 } else { 4 });
    4 * half_pull + 16 + if lossy { floor } else { 0 }
}

impl State {
    /// Returns the event of a hold, or of a hit on its own. All others are notices.
    #[inline]
    pub(super) fn meet(
        &mut self,
        impact: &Impact,
        finder: &dyn BallFinder,
        scratch: &mut Scratch,
        undo: &mut Option<Undo>,
    ) -> Option<Event> {
        let (mut ball, mut near) = (impact.subject.index(), self.near_of(impact));
        if self.is_held(ball) {
            let Key::Ball(other) = near.other else {
                return Some(self.hold(near.other, HoldCause::Crush));
            };
            (ball, near) = (other, Near::ball(ball, 0, -near.unit));
        }
        let pair = self.pair(ball, near);
        if let Some(spent) =
            pair.balls().find(|&it| self.flights[it as usize].hits >= self.hit_limit)
        {
            return Some(self.hold(Key::Ball(spent), HoldCause::HitLimit));
        }
        let velocity =
            self.present_velocity(ball) - self.partner_velocity(&pair, Self::present_velocity);
        match self.classify(&pair, velocity) {
            _ if self.flights[ball as usize].last == Some((near.other, self.now)) => {}
            Meeting::Gentle => {}
            Meeting::Ride => return self.ride(&pair, velocity, finder, scratch),
            meeting if self.is_alone(&pair, finder, &mut scratch.balls) => {
                return Some(self.hit_pair(&pair, meeting, velocity, undo));
            }
            Meeting::Rebound | Meeting::Thud => {
                self.hit_together(pair, finder, scratch);
                return None;
            }
        }
        self.settle(&pair, finder, scratch)
    }

    #[inline]
    fn pair(&self, ball: u32, near: Near) -> Pair {
        let [bounce, friction] =
            self.material(ball, near.other).map(|it| Scalar::from_bits(it.into()));
        let partner = near.other.ball().filter(|&other| !self.is_held(other));
        let mut contact = Contact::immovable(near.unit.to_vec2(), Vec2::ZERO, friction);
        if let Some(other) = partner {
            contact.share = share_of(self.balls[ball].mass, self.balls[other].mass);
        }
        let mut rims = [Scalar::ZERO; 2];
        if friction != Scalar::ZERO {
            let inertia = |index: u32| Scalar::from_bits(self.balls[index].spin.inertia.into());
            rims[0] = contact.share / inertia(ball);
            rims[1] =
                partner.map_or(Scalar::ZERO, |it| (Scalar::ONE - contact.share) / inertia(it));
            contact.traction = Scalar::ONE / (rims[0] + rims[1] + 1);
        }
        let kick = if near.other.ball().is_some() { 0 } else { self.solid(near.other).kick };
        Pair { ball, near, partner, bounce, kick, contact, rims }
    }

    /// The velocity of what a ball meets, with a ball's taken in some way.
    #[inline]
    fn partner_velocity(&self, pair: &Pair, of_ball: impl Fn(&Self, u32) -> Point) -> Point {
        pair.partner.map_or(pair.near.surface, |other| of_ball(self, other))
    }

    /// What kind of meeting a pair makes at some relative velocity.
    #[inline]
    fn classify(&self, pair: &Pair, velocity: Point) -> Meeting {
        let (closing, unit) = (-pair.near.unit.dot(velocity), pair.near.unit);
        let (mut pull, mut radius, mut settled, mut strain) = (0, i64::MAX, false, 0);
        for index in pair.balls() {
            let (ball, flight) = (&self.balls[index], &self.flights[index as usize]);
            (pull, radius) = (pull.max(flight.half_pull.size()), radius.min(ball.radius));
            (settled, strain) = (settled || ball.rest.settled, strain.max(self.strain(index)));
        }
        let lossy = pair.bounce < Scalar::ONE;
        let lasting = || settled && self.contacts.find(pair.ball, pair.near.other, None).is_some();
        let slowest =
            slowest_rebound(if lossy || lasting() { pull } else { 0 }, radius, lossy, settled);
        let rebound = (wide::mul(closing, pair.bounce.to_bits() as i64) >> FRACTION_BITS) as i64;
        let slip = || unit.cross(velocity).abs();
        match pair.near.hollow {
            _ if strain > SPENT => Meeting::Gentle,
            _ if pair.kick > 0 && closing >= 0 => Meeting::Rebound,
            Some(_) if closing < slip() >> if lossy { 4 } else { 8 } => Meeting::Ride,
            _ if rebound > slowest => Meeting::Rebound,
            _ if closing > slowest && !settled => Meeting::Thud,
            _ => Meeting::Gentle,
        }
    }

    #[inline]
    fn strain(&self, index: u32) -> u32 {
        let (ball, flight) = (&self.balls[index], &self.flights[index as usize]);
        let moved = || (ball.motion.at(self.now) - flight.strained_at).extent();
        if flight.strain > 0 && moved() <= 2 * skin(ball.radius) { flight.strain } else { 0 }
    }

    /// Counts a meeting against a ball's bounds.
    #[inline]
    fn count_meeting(&mut self, index: u32, other: Key, weight: u32) {
        let (strain, at, now) =
            (self.strain(index), self.balls[index].motion.at(self.now), self.now);
        let flight = &mut self.flights[index as usize];
        if strain == 0 {
            flight.strained_at = at;
        }
        let again = flight.last.is_some_and(|(_, instant)| instant == now);
        flight.strain = strain + if again { weight.max(FUTILE) } else { weight };
        (flight.hits, flight.last) = (flight.hits + 1, Some((other, now)));
    }

    /// Gives a ball what a hit has done to it.
    #[inline]
    fn strike(&mut self, index: u32, pair: &Pair, change: Change) {
        let weight = if pair.bounce < Scalar::ONE { LOSSY } else { 1 };
        self.wake(index);
        self.count_meeting(index, pair.other_than(index), weight);
        self.change_flight(index, change);
        let flight = &mut self.flights[index as usize];
        (flight.footing, flight.slipping) = (Footing::Loose, true);
    }

    /// Tells the game of a hit, before it is applied.
    fn announce(&mut self, pair: &Pair, impulse: Impulse, changes: [Change; 2], resting: bool) {
        let hit = Hit { resting, ..self.hit_of(pair, impulse) };
        let undo = Some(pair.undo(&hit, changes));
        self.notices.push_back(Notice { event: Event::Hit(hit), undo });
    }

    #[inline]
    fn hit_of(&self, pair: &Pair, impulse: Impulse) -> Hit {
        let surface = self.partner_velocity(pair, |state, it| state.balls[it].motion.velocity);
        let (normal, push) = (pair.near.unit.as_point(), impulse.along * pair.contact.share);
        self.report(pair.ball, pair.near.other, normal, surface, push)
    }
}

impl Pair {
    #[inline]
    fn balls(&self) -> impl Iterator<Item = u32> + use<> {
        [self.ball].into_iter().chain(self.partner)
    }

    /// The contact, given the other body's velocity and the sum of the balls' rim speeds.
    #[inline]
    fn contact(&self, surface: Vec2, rims: Scalar) -> Contact {
        Contact { surface, run: rims + per_tick(self.near.run), ..self.contact }
    }

    /// What an impulse does to the velocity and the rim of each ball.
    #[inline]
    fn effects(&self, impulse: Impulse) -> [(Vec2, Scalar); 2] {
        let change = self.contact.change(impulse);
        let rim = |side: usize| match impulse.across {
            Scalar::ZERO => Scalar::ZERO,
            across => -across * self.rims[side],
        };
        match self.partner {
            Some(_) => {
                let share = self.contact.share;
                [(change * share, rim(0)), (change * (share - 1), rim(1))]
            }
            None => [(change, rim(0)), (Vec2::ZERO, Scalar::ZERO)],
        }
    }

    #[inline]
    fn changes(&self, impulse: Impulse) -> [Change; 2] {
        self.effects(impulse).map(|(velocity, rim)| Change::of(velocity, rim))
    }

    #[inline]
    fn undo(&self, hit: &Hit, [first, second]: [Change; 2]) -> Undo {
        let sides = [Some(Reversal::Second(first)), self.partner.map(|_| Reversal::Second(second))];
        Undo { bodies: [hit.ball.into(), hit.other], sides }
    }

    /// The bounce with which it makes some kind of meeting.
    #[inline]
    fn bounce_in(&self, meeting: Meeting) -> Scalar {
        if meeting == Meeting::Rebound { self.bounce } else { Scalar::ZERO }
    }

    /// The impulse of a hit that nothing else takes part in.
    #[inline]
    fn lone_impulse(&self, meeting: Meeting, contact: &Contact, velocity: Vec2) -> Impulse {
        let leaving = contact.rebound(velocity, self.bounce_in(meeting)) + per_tick(self.kick);
        contact.impulse(velocity, leaving)
    }

    #[inline]
    fn unit_toward(&self, index: u32) -> Unit {
        if index == self.ball { self.near.unit } else { -self.near.unit }
    }
}

impl Change {
    #[inline]
    fn of(velocity: Vec2, rim: Scalar) -> Self {
        let change = Point::velocity(velocity);
        Self { travel: change, end: change, rim: to_steps(rim) }
    }
}
