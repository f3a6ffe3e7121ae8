//! Meetings that are too gentle to rebound.
//!
//! The pair stops closing, and each ball takes the travel nearest to its own that is safe against
//! all that it touches. So nothing is passed on within the tick: what a pile has been given, the
//! next tick's contacts share out.

use super::{Change, FUTILE, Pair, Plane, STUCK, Scratch, nearest_safe, slowest_rebound};
use crate::{
    Event, HoldCause, Scalar,
    geometry::{GAP_ERROR, INSTANTS, Point, per_tick, to_steps},
    number::wide,
    predict::{BallFinder, Near},
    respond::impulse::Impulse,
    state::State,
};

/// A ball makes way for what is within 2^-5 of its radius, which is four skins.
const CLOSE: u32 = 5;
/// Inside an arc a ball rides chords that leave the surface at 2^-8 radians.
const CHORD: u32 = 8;

/// What a ball must keep clear of, besides solids.
#[derive(Clone, Copy, PartialEq)]
enum Heed {
    /// All balls but the one that it met.
    Others,
    All,
    /// Only the one that it met.
    Partner,
}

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

    fn come_to_rest(
        &mut self,
        pair: &Pair,
        impulse: Impulse,
        mut changes: [Change; 2],
        weight: u32,
        finder: &dyn BallFinder,
        scratch: &mut Scratch,
    ) -> Option<Event> {
        let travels = self.make_way(pair, &changes, finder, scratch);
        if travels.is_none() && pair.near.other.moves() && advances(&pair.near) {
            return Some(self.hold(pair.near.other, HoldCause::Crush));
        }
        for (side, index) in pair.balls().enumerate() {
            let travel = travels.map_or(Point::ZERO, |travels| travels[side]);
            changes[side].travel = travel - self.balls[index].motion.velocity;
        }
        let flight = &self.flights[pair.ball as usize];
        let known = flight.last.is_some_and(|(last, _)| last == pair.near.other)
            || self.contacts.find(pair.ball, pair.near.other, None).is_some();
        if !known {
            let radius = self.balls[pair.ball].radius;
            let loud = slowest_rebound(flight.half_pull.size(), radius, true, true);
            self.announce(pair, impulse, changes, weight == 1 || to_steps(impulse.along) <= loud);
        }
        for (index, change) in pair.balls().zip(changes) {
            self.count_meeting(index, pair.other_than(index), weight);
            self.change_flight(index, change);
            self.bodies.balls[index].rest.settled = true;
            let flight = &mut self.flights[index as usize];
            (flight.pinned, flight.borne) =
                (flight.pinned || travels.is_none(), weight > 1 || flight.borne);
        }
        None
    }

    /// Travels for the pair that keep it apart, or `None` if it has to stand still.
    fn make_way(
        &self,
        pair: &Pair,
        changes: &[Change; 2],
        finder: &dyn BallFinder,
        scratch: &mut Scratch,
    ) -> Option<[Point; 2]> {
        if pair.balls().any(|index| self.strain(index) > STUCK) {
            return None;
        }
        let balls = [pair.ball, pair.partner.unwrap_or(pair.ball)];
        let old = balls.map(|index| self.balls[index].motion.velocity);
        let pinned = balls.map(|index| self.flights[index as usize].pinned);
        let mut safe = |side: usize, heed: Heed, surface: Point| {
            // One that is pinned moves only for a solid, and only where nothing else must.
            if pinned[side] && (pair.partner.is_some() || heed != Heed::All) {
                return None;
            }
            let wanted = self.balls[balls[side]].cut(old[side] + changes[side].travel);
            self.safe_travel(pair, balls[side], wanted, (heed, surface), finder, scratch)
        };
        if pair.partner.is_none() {
            let surface = pair.near.surface;
            let travel = safe(0, Heed::All, surface).or_else(|| safe(0, Heed::Partner, surface))?;
            return Some([travel, surface]);
        }
        for heed in [Heed::All, Heed::Partner] {
            for (first, second) in [(1, 0), (0, 1)] {
                let mut travels = [safe(first, Heed::Others, Point::ZERO).unwrap_or(old[first]); 2];
                if let Some(travel) = safe(second, heed, travels[first]) {
                    travels[second] = travel;
                    return Some(travels);
                }
            }
        }
        None
    }

    /// `surface` is the travel of what the ball met.
    fn safe_travel(
        &self,
        pair: &Pair,
        index: u32,
        wanted: Point,
        (heed, surface): (Heed, Point),
        finder: &dyn BallFinder,
        Scratch { balls, near, planes, .. }: &mut Scratch,
    ) -> Option<Point> {
        let partner = Some(pair.other_than(index)).filter(|it| it.ball().is_some());
        self.near_all(index, CLOSE, partner, finder, (balls, near));
        let left = i64::from(INSTANTS - self.now).max(1);
        let plane = |near: &Near| {
            let other = near.other.ball().map_or(near.surface, |it| self.balls[it].motion.velocity);
            let slack = (near.gap - GAP_ERROR).max(0) / left;
            Plane { unit: near.unit, least: near.unit.dot(other) - slack }
        };
        planes.clear();
        if heed != Heed::Others {
            let unit = pair.unit_toward(index);
            let least = least_leaving(&pair.near, wanted - surface) + unit.dot(surface);
            planes.push(Plane { unit, least });
        }
        let heeded = |near: &&Near| heed != Heed::Partner || near.other.ball().is_none();
        planes.extend(near.iter().filter(heeded).map(plane));
        nearest_safe(wanted, planes, self.balls[index].speed_limit)
    }
}

/// Whether a ball that stood still might not be clear of a solid.
fn advances(near: &Near) -> bool {
    near.swing.is_some() || (near.surface != Point::ZERO && near.unit.reaches(near.surface, -1))
}

/// The speed at which a ball must leave what it has met, so as not to meet it again at once.
fn least_leaving(near: &Near, travel: Point) -> i64 {
    let riding = near.hollow.map_or(0, |_| chord_speed(near, near.unit.cross(travel).abs()));
    let turning = near.swing.map_or(0, |swing| swing.least_leaving());
    riding + turning + i64::from(!near.unit.is_axis())
}

/// The speed at which a ball leaves for its next chord. That must last for more than an instant.
fn chord_speed(near: &Near, speed: i64) -> i64 {
    let room = near.hollow.map_or(i64::MAX, |hollow| hollow.max(1));
    let for_an_instant = (wide::mul(speed, speed) / i128::from(room)).min(speed.into()) as i64;
    (speed >> CHORD).max(for_an_instant)
}
