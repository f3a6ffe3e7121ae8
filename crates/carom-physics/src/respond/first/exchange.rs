//! The velocities that a hit between two balls leaves.
//!
//! Balls that lose speed would hit each other without end. So the more often they have met in a
//! tick, the less they lose, and under gravity they part at a small least speed.

use super::{
    Trail,
    surface::{Moment, STEP, Support, Surface},
};
use crate::{
    Scalar, Vec2,
    bodies::BallState,
    geometry::Point,
    respond::impulse::{Contact, share_of},
};

/// Hits with other balls that each may make in a tick before they are eased apart.
const FREE_MEETINGS: u32 = 4;
/// After this many more, nothing is lost.
const LOSSLESS_MEETINGS: i64 = 512;

pub struct Exchange {
    pub courses: [(Point, Support); 2],
    /// The change in the first ball's speed along the normal.
    pub push: Scalar,
}

/// The normal points toward the first ball.
pub fn exchange(
    balls: [&BallState; 2],
    trails: [&Trail; 2],
    normal: Point,
    moment: &Moment,
) -> Exchange {
    let ([a, b], unit) = (balls, normal.to_unit());
    let share = share_of(a.mass, b.mass);
    let push = |[a, b]: [Vec2; 2], change: Vec2| {
        let first = change * share;
        [a + first, b + first - change]
    };
    let weight = moment.gravity.x.abs().max(moment.gravity.y.abs());
    let (bounce, least) = easing(balls, trails, weight);

    let velocities = [0, 1].map(|side| trails[side].true_velocity(balls[side], moment.lead));
    let friction = Scalar::from_bits(a.friction.max(b.friction).into());
    let contact = Contact { share, ..Contact::immovable(unit, velocities[1], friction) };
    let mut parting = contact.rebound(velocities[0], bounce);
    if bounce < Scalar::ONE {
        parting = parting.max(least);
    }
    let impulse = contact.impulse(velocities[0], parting);
    let [first, second] = push(velocities, contact.change(impulse));

    // If only one is supported, their straight paths can still close although they truly part.
    let (first, second) =
        (trails[0].support.carry(first, moment), trails[1].support.carry(second, moment));
    let mut means = [first.0, second.0];
    let apart = (means[0] - means[1]).dot(unit);
    if apart < Scalar::ZERO {
        means = push(means, unit * (least - apart));
    }
    let [one, other] = round(balls, means, normal);
    Exchange { courses: [(one, first.1), (other, second.1)], push: impulse.along * share }
}

/// The bounce and the least parting speed.
fn easing([a, b]: [&BallState; 2], trails: [&Trail; 2], weight: Scalar) -> (Scalar, Scalar) {
    let bounce = Scalar::from_bits(a.bounce.min(b.bounce).into());
    let meetings =
        i64::from(trails[0].meetings.max(trails[1].meetings).saturating_sub(FREE_MEETINGS));
    if meetings == 0 {
        return (bounce, Scalar::ZERO);
    }
    let ramp = Scalar::ratio(meetings.min(LOSSLESS_MEETINGS), LOSSLESS_MEETINGS);
    // The least speed adds energy, so it stops at what gravity gives in a tick. Balls that are
    // wedged from wall to wall cannot part, and would store up any more and then burst.
    let most = weight.min(Scalar::from_bits((a.radius.min(b.radius) / 64).into())).max(STEP * 64);
    (bounce.max(ramp * ramp), most * Scalar::ratio(meetings.min(64), 64))
}

/// Rounding can leave the two closing by a step or two, which the lighter one makes up. If a speed
/// limit has left more, they hit again and the faster one gives up more.
fn round([a, b]: [&BallState; 2], means: [Vec2; 2], normal: Point) -> [Point; 2] {
    let mut velocities = [a.limited(means[0]), b.limited(means[1])];
    if velocities == means.map(Point::velocity) {
        let (light, normal) = if a.mass <= b.mass { (0, normal) } else { (1, -normal) };
        let heavy = Surface { normal, velocity: velocities[1 - light] };
        velocities[light] = heavy.clear(velocities[light]);
    }
    velocities
}
