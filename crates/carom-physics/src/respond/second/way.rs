//! The travels that two bodies take once they have met gently.
//!
//! A ball holds back for what is ahead of it, but owes nothing to a ball that is running into it:
//! that one will hold back in its turn. So standing still is always a way, and no travel grows.
//! Only a solid, or a ball that a mover drives, makes another get out of its way. Where that takes
//! more than the two, it is a [shove](super::shove).

use super::{Footing, Pair, Plane, STUCK, Scratch, nearest_safe};
use crate::{
    geometry::{GAP_ERROR, INSTANTS, Point, Unit, scale},
    number::wide,
    predict::{BallFinder, Near},
    state::State,
};

/// A ball makes way for what is within 2^-5 of its radius, which is two skins.
pub const CLOSE: u32 = 5;
/// Inside an arc a ball rides chords that leave the surface at 2^-8 radians.
const CHORD: u32 = 8;

#[derive(Clone, Copy)]
pub struct Way {
    pub travel: Point,
    pub footing: Footing,
}

impl State {
    /// Ways that keep a pair apart and need no other ball to move, given the travels that they want.
    pub(super) fn make_way(
        &self,
        pair: &Pair,
        wanted: [Point; 2],
        finder: &dyn BallFinder,
        scratch: &mut Scratch,
    ) -> Option<[Way; 2]> {
        if pair.balls().any(|index| self.strain(index) > STUCK) {
            return None;
        }
        let balls = [pair.ball, pair.partner.unwrap_or(pair.ball)];
        let mut ways = balls.map(|index| self.way_of(index));
        let mut give_way = |side: usize, met: Option<Way>| {
            let (way, limit) = (self.way_of(balls[side]), self.balls[balls[side]].speed_limit);
            if way.footing == Footing::Pinned && pair.partner.is_some() {
                return None;
            }
            self.fence(pair, balls[side], wanted[side], met, finder, scratch);
            Some(Way { travel: nearest_safe(wanted[side], &scratch.planes, limit)?, ..way })
        };
        if pair.partner.is_none() {
            let met = Way { travel: pair.near.surface, footing: Footing::Driven };
            return give_way(0, Some(met)).map(|way| [way; 2]);
        }
        let lead =
            usize::from(ways[0].footing == Footing::Loose || ways[1].footing == Footing::Pinned);
        ways[lead] = give_way(lead, None).unwrap_or(ways[lead]);
        for side in [1 - lead, lead] {
            ways[side] = give_way(side, Some(ways[1 - side])).unwrap_or(ways[side]);
            if pair.near.unit.reaches(ways[0].travel - ways[1].travel, 0) {
                return Some(ways);
            }
        }
        None
    }

    /// How fast a ball may close on what is near it, and not meet it in this tick.
    pub(super) fn slack(&self, near: &Near) -> i64 {
        (near.gap - GAP_ERROR).max(0) / i64::from(INSTANTS - self.now).max(1)
    }

    fn way_of(&self, index: u32) -> Way {
        Way {
            travel: self.balls[index].motion.velocity,
            footing: self.flights[index as usize].footing,
        }
    }

    /// Lists the planes that a ball's travel must keep to.
    fn fence(
        &self,
        pair: &Pair,
        index: u32,
        wanted: Point,
        met: Option<Way>,
        finder: &dyn BallFinder,
        Scratch { balls, near, planes, .. }: &mut Scratch,
    ) {
        let plane = |unit: Unit, Way { travel, footing }, leaving: i64| {
            let least = unit.dot(travel) + leaving;
            Plane { unit, least: if footing == Footing::Driven { least } else { least.min(0) } }
        };
        planes.clear();
        planes.extend(met.map(|met| {
            plane(pair.unit_toward(index), met, least_leaving(&pair.near, wanted - met.travel))
        }));
        let partner = Some(pair.other_than(index)).filter(|it| it.ball().is_some());
        self.near_all(index, CLOSE, partner, finder, (balls, near));
        for near in near.iter() {
            let solid = Way { travel: near.surface, footing: Footing::Driven };
            let way = near.other.ball().map_or(solid, |other| self.way_of(other));
            planes.push(plane(near.unit, way, -self.slack(near)));
        }
    }
}

/// The speed at which a ball must leave what it has met, so as not to meet it again at once.
pub fn least_leaving(near: &Near, travel: Point) -> i64 {
    let riding = near.hollow.map_or(0, |_| chord_speed(near, near.unit.cross(travel).abs()));
    let turning = near.swing.map_or(0, |swing| swing.least_leaving());
    riding + turning + i64::from(!near.unit.is_axis())
}

/// The speed at which a ball leaves for its next chord. That must last for more than an instant.
/// The last runs parallel to the end of the arc, so that the ball stays on a wall that goes on from there.
pub fn chord_speed(near: &Near, speed: i64) -> i64 {
    let room = near.hollow.map_or(i64::MAX, |hollow| hollow.max(1));
    let for_an_instant = (wide::mul(speed, speed) / i128::from(room)).min(speed.into()) as i64;
    let is_last = near.to_end < 1 << (63 - CHORD);
    for_an_instant.max(if is_last { scale(near.to_end, speed) } else { speed >> CHORD })
}
