//! The velocities that a hit between two balls leaves.
//!
//! Balls that lose speed would hit each other without end. So the more often they have met in a
//! tick, the less they lose, and under gravity they part at a small least speed.

use super::{
    BallState,
    surface::{Moment, STEP, Support, Surface},
};
use crate::{Scalar, Vec2, geometry::Point, num};

/// Hits with other balls that each may make in a tick before they are helped apart.
const FREE_JOSTLES: u32 = 4;
/// After this many more, nothing is lost.
const LOSSLESS_JOSTLES: i64 = 512;

pub struct Exchange {
    pub courses: [(Point, Support); 2],
    /// They met no faster than gravity makes the balls of a pile meet.
    pub resting: bool,
}

/// The normal points toward the first ball.
pub fn exchange(balls: [&BallState; 2], normal: Point, moment: &Moment) -> Exchange {
    let ([a, b], unit) = (balls, normal.to_unit());
    let share = if a.mass == b.mass { num!(0.5) } else { b.mass / (a.mass + b.mass) };
    let push = |[a, b]: [Vec2; 2], change: Vec2| {
        let first = change * share;
        [a + first, b + first - change]
    };
    let weight = moment.gravity.x.abs().max(moment.gravity.y.abs());
    let (bounce, least) = help(balls, weight);

    let velocities = balls.map(|ball| ball.true_velocity(moment.lead));
    let relative = velocities[0] - velocities[1];
    let before = relative.dot(unit);
    let mut parting = before.max(-before * bounce);
    if bounce < Scalar::ONE {
        parting = parting.max(least);
    }
    let mut change = unit * (parting - before);
    let grip = a.friction.max(b.friction) * (parting - before);
    if grip > Scalar::ZERO {
        change -= unit.perpendicular() * unit.cross(relative).clamp(-grip, grip);
    }
    let [first, second] = push(velocities, change);

    // If only one is supported, their straight paths can still close although they truly part.
    let (first, second) = (a.support.carry(first, moment), b.support.carry(second, moment));
    let mut means = [first.0, second.0];
    let apart = (means[0] - means[1]).dot(unit);
    if apart < Scalar::ZERO {
        means = push(means, unit * (least - apart));
    }
    let [one, other] = round(balls, means, normal);
    Exchange { courses: [(one, first.1), (other, second.1)], resting: -before <= weight + weight }
}

/// The bounce and the least parting speed.
fn help([a, b]: [&BallState; 2], weight: Scalar) -> (Scalar, Scalar) {
    let bounce = a.bounce.min(b.bounce);
    let jostles = i64::from(a.jostles.max(b.jostles).saturating_sub(FREE_JOSTLES));
    if jostles == 0 {
        return (bounce, Scalar::ZERO);
    }
    let ramp = Scalar::ratio(jostles.min(LOSSLESS_JOSTLES), LOSSLESS_JOSTLES);
    // The least speed adds energy, so it stops at what gravity gives in a tick. Balls that are
    // wedged from wall to wall cannot part, and would store up any more and then burst.
    let most = weight.min(Scalar::from_bits((a.radius.min(b.radius) / 64).into())).max(STEP * 64);
    (bounce.max(ramp * ramp), most * Scalar::ratio(jostles.min(64), 64))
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
