//! Meetings that are too gentle to rebound.
//!
//! The pair stops closing, and each ball takes the travel nearest to its own that is safe against
//! all that it touches. So nothing is passed on within the tick: what a pile has been given, the
//! next tick's contacts share out.

use super::{Change, FUTILE, Footing, Pair, Scratch, slowest_rebound, way::chord_speed};
use crate::{
    Event, HoldCause, Scalar,
    geometry::{Point, Unit, per_tick, to_steps},
    number::wide,
    predict::{BallFinder, Near},
    respond::impulse::Impulse,
    state::State,
};

impl State {
    /// Returns the event of a hold.
    pub(super) fn settle(
        &mut self,
        pair: &Pair,
        finder: &dyn BallFinder,
        scratch: &mut Scratch,
    ) -> Option<Event> {
        pair.balls().for_each(|index| self.wake(index));
        let rims = pair.balls().map(|index| per_tick(self.balls[index].spin.rim)).sum();
        let surface = self.partner_velocity(pair, Self::end_velocity).to_velocity();
        let (contact, end) =
            (pair.contact(surface, rims), self.end_velocity(pair.ball).to_velocity());
        let impulse = contact.impulse(end, contact.rebound(end, Scalar::ZERO));

        let travel = |state: &Self, index: u32| state.balls[index].motion.velocity;
        let closing =
            -pair.near.unit.dot(travel(self, pair.ball) - self.partner_velocity(pair, travel));
        let for_travel = pair.changes(Impulse { along: per_tick(closing.max(0)), ..impulse });
        let mut changes = pair.changes(impulse);
        (changes[0].travel, changes[1].travel) = (for_travel[0].travel, for_travel[1].travel);
        self.come_to_rest(pair, impulse, changes, FUTILE, finder, scratch)
    }

    /// Turns a ball to run along the inside of an arc.
    pub(super) fn ride(
        &mut self,
        pair: &Pair,
        velocity: Point,
        finder: &dyn BallFinder,
        scratch: &mut Scratch,
    ) -> Option<Event> {
        self.wake(pair.ball);
        let (unit, speed) = (pair.near.unit, velocity.length());
        let (before, slip) = (unit.dot(velocity), unit.cross(velocity));
        let leaving = before.max(chord_speed(&pair.near, speed));
        let along = (wide::mul(speed, speed) - wide::mul(leaving, leaving)).max(0).isqrt() as i64;
        let turned = unit
            .turn(Point::new(leaving, if leaving > before { along * slip.signum() } else { slip }));

        let contact = pair.contact(Default::default(), per_tick(self.balls[pair.ball].spin.rim));
        let push = Impulse { along: per_tick(leaving - before), ..Impulse::default() };
        let impulse = contact.with_friction(turned.to_velocity(), push);
        let mut changes = pair.changes(Impulse { along: Scalar::ZERO, ..impulse });
        changes[0].end = changes[0].end + turned - velocity;
        changes[0].travel = changes[0].end;
        self.come_to_rest(pair, impulse, changes, 1, finder, scratch)
    }

    /// A ball whose travel is held back does not fall as far as its speed was reckoned on. That
    /// much energy is taken from its end velocity.
    fn pay_for_height(&self, index: u32, change: &mut Change) {
        let owed = 2 * self.pull_to_come(index).dot(change.end - change.travel);
        if owed > 0 {
            let end = self.end_velocity(index) + change.end;
            let speed = (end.length_squared() - owed).max(0).isqrt() as i64;
            change.end = change.end + Unit::of(end).times(speed) - end;
        }
    }

    fn come_to_rest(
        &mut self,
        pair: &Pair,
        impulse: Impulse,
        mut changes: [Change; 2],
        weight: u32,
        finder: &dyn BallFinder,
        scratch: &mut Scratch,
    ) -> Option<Event> {
        let mut wanted = [Point::ZERO; 2];
        for (side, ball) in pair.balls().map(|index| &self.balls[index]).enumerate() {
            wanted[side] = ball.cut(ball.motion.velocity + changes[side].travel);
        }
        let ways = (self.make_way(pair, wanted, finder, scratch))
            .or_else(|| self.shove(pair, wanted, finder, scratch));
        if ways.is_none() && pair.near.other.moves() && advances(&pair.near) {
            return Some(self.hold(pair.near.other, HoldCause::Crush));
        }
        for (side, index) in pair.balls().enumerate() {
            let travel = ways.map_or(Point::ZERO, |ways| ways[side].travel);
            changes[side].travel = travel - self.balls[index].motion.velocity;
            if ways.is_none_or(|ways| ways[side].footing == Footing::Loose) {
                self.pay_for_height(index, &mut changes[side]);
            }
        }
        let flight = &self.flights[pair.ball as usize];
        let known = flight.last.is_some_and(|(last, _)| last == pair.near.other)
            || self.contacts.find(pair.ball, pair.near.other, None).is_some();
        if !known {
            let radius = self.balls[pair.ball].radius;
            let loud = slowest_rebound(flight.half_pull.size(), radius, true, true);
            self.announce(pair, impulse, changes, weight == 1 || to_steps(impulse.along) <= loud);
        }
        for (side, (index, change)) in pair.balls().zip(changes).enumerate() {
            self.count_meeting(index, pair.other_than(index), weight);
            self.change_flight(index, change);
            self.bodies.balls[index].rest.settled = true;
            let flight = &mut self.flights[index as usize];
            flight.footing = ways.map_or(Footing::Pinned, |ways| ways[side].footing);
            flight.borne |= weight > 1;
        }
        None
    }
}

/// Whether a ball that stood still might not be clear of a solid.
fn advances(near: &Near) -> bool {
    near.swing.is_some() || (near.surface != Point::ZERO && near.unit.reaches(near.surface, -1))
}
