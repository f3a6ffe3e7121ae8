//! The velocity that a hit on a surface leaves.
//!
//! It is worked out in `Scalar`s, which are 2^20 times finer, and rounded once at the end: to
//! the nearest step, then outward if that would point into the surface.

use super::{
    Trail,
    surface::{Moment, STEP, Support, Surface, Touch},
};
use crate::{
    Scalar, Vec2,
    bodies::BallState,
    geometry::{INSTANTS, Point},
};

/// Faces whose unit normals are this near to opposite form a corridor: about 1e-6 radians.
const PARALLEL: Scalar = Scalar::from_bits(1 << 26);
/// Hits in a row within one instant, after which a ball that is losing speed has jammed.
const JAM: u32 = 64;

/// How a hit on a surface turns out.
pub enum Outcome {
    Rebound(Rebound),
    /// The ball cannot get out of the way of the surface that it hit, or else of its last one.
    Crush {
        by_last: bool,
    },
}

pub struct Rebound {
    pub velocity: Point,
    pub support: Support,
    pub resting: bool,
    /// The ball fits a slanted corridor so exactly that no whole velocity runs along it.
    pub needs_room: bool,
}

/// A ball meeting a surface.
pub struct SurfaceHit<'a> {
    pub ball: &'a BallState,
    pub trail: &'a Trail,
    pub surface: Surface,
    /// The ball's last hit, if that surface is still as it was.
    pub last: Option<Touch>,
    pub bounce: Scalar,
    pub friction: Scalar,
    pub moment: &'a Moment,
}

impl SurfaceHit<'_> {
    pub fn outcome(&self, unit: Vec2) -> Outcome {
        if let Some(outcome) = self.settle(unit) {
            return outcome;
        }
        let Some(rebound) = self.rebound(unit) else { return Outcome::Crush { by_last: false } };
        match self.last {
            Some(last) if self.is_pinch(&last) && last.surface.is_met_by(rebound.velocity) => {
                self.pinch(unit, &last, rebound)
            }
            _ => Outcome::Rebound(rebound),
        }
    }

    /// The plain bounce. It reflects the true velocity, which keeps the energy under gravity.
    fn rebound(&self, unit: Vec2) -> Option<Rebound> {
        let Self { ball, surface, moment, .. } = *self;
        let velocity = self.trail.true_velocity(ball, moment.lead);
        let before = surface.leaving(unit, velocity);
        let leaving = before.max(-before * self.bounce);
        let (mean, support) = self
            .trail
            .support
            .carry(surface.deflect(unit, velocity, leaving, self.friction), moment);
        // A hop that would be over within two ticks is not worth making, unless nothing is lost.
        let spent = self.bounce < Scalar::ONE && leaving <= -moment.gravity.dot(unit);
        if spent || surface.leaving(unit, mean) <= Scalar::ZERO {
            return self.slide(unit);
        }
        Some(Rebound {
            velocity: self.round(unit, mean)?,
            support,
            resting: false,
            needs_room: false,
        })
    }

    /// Takes away all of the motion toward the surface.
    fn slide(&self, unit: Vec2) -> Option<Rebound> {
        let Self { ball, surface, moment, friction, .. } = *self;
        let (mut mean, mut support) = (ball.motion.velocity.to_velocity(), self.trail.support);
        if moment.gravity.dot(unit) < Scalar::ZERO {
            // A change of slope must keep the true speed, or a ball could rock in a V for ever.
            let along = unit.perpendicular();
            mean += along * along.dot(support.bear(moment.lead) - moment.lead);
            support = Support::Sliding(surface, friction.to_bits() as i64);
        } else if matches!(support, Support::Wedged) {
            support = Support::None;
        }
        let velocity = self.round(unit, surface.deflect(unit, mean, Scalar::ZERO, friction))?;
        Some(Rebound { velocity, support, resting: true, needs_room: false })
    }

    /// Rounds and limits a velocity, unless the ball can do no more to get out of the way.
    fn round(&self, unit: Vec2, velocity: Vec2) -> Option<Point> {
        let Self { ball, surface, last, .. } = *self;
        let limited = ball.limited(velocity);
        if limited == Point::velocity(velocity) || !surface.advances() {
            return Some(surface.clear(limited));
        }
        // The limit takes back what the surface added. If it cut the motion along the surface as
        // well, a squeeze would drain that bounce by bounce, and leave the ball dead.
        let limit = Point::new(ball.speed_limit, 0).to_velocity().x;
        let spare = |part: Scalar| (limit * limit - part * part).checked_sqrt().unwrap_or_default();
        let ahead = surface.velocity.to_velocity().dot(unit);
        let least = ahead.min(limit / 2);
        let along = unit.cross(velocity).clamp(-spare(least), spare(least));
        let across = velocity.dot(unit).min(spare(along)).max(least);
        let flight = ball.limited(unit * across + unit.perpendicular() * along);
        if across >= ahead {
            return Some(surface.clear(flight));
        }
        // The surface outruns the ball. It strikes once, and is held when they meet again.
        let struck = last.is_some_and(|last| last.surface.velocity == surface.velocity);
        let gain = (flight - ball.motion.velocity).to_velocity().dot(unit);
        (!struck && gain > STEP * 8).then_some(flight)
    }

    /// Stops a ball that has crept down one side of a V to the other, where it would shiver.
    fn settle(&self, unit: Vec2) -> Option<Outcome> {
        let Support::Sliding(floor, _) = self.trail.support else { return None };
        let creep = floor.normal.to_unit().cross(self.moment.gravity).abs() + STEP * 4;
        let speed = (self.ball.motion.velocity - floor.velocity).to_velocity().length();
        (speed <= creep && self.cradles(&floor) && floor.velocity == self.surface.velocity)
            .then(|| self.wedge(unit, &floor))
    }

    /// Whether this surface and another can bear the ball's weight between them.
    fn cradles(&self, other: &Surface) -> bool {
        let up = -Point::velocity(self.moment.gravity);
        let (a, b) = (other.normal, self.surface.normal);
        let turn = a.cross(b).signum();
        up != Point::ZERO
            && turn != 0
            && a.cross(up).signum() != -turn
            && up.cross(b).signum() != -turn
    }

    /// Whether the last hit was so recent that the ball is caught between the two surfaces:
    /// in this instant, or at a rate that is about to use up the hit limit.
    fn is_pinch(&self, last: &Touch) -> bool {
        let Moment { now, hit_limit, .. } = *self.moment;
        let reach = u64::from(now - last.instant) * u64::from(hit_limit - self.trail.hits);
        now == last.instant
            || (self.trail.hits > hit_limit / 2 && reach < u64::from(INSTANTS - now))
    }

    fn pinch(&self, unit: Vec2, last: &Touch, rebound: Rebound) -> Outcome {
        let other = last.surface.normal.to_unit();
        let jammed = last.streak >= JAM;
        if unit.dot(other) < Scalar::ZERO && unit.cross(other).abs() <= PARALLEL {
            self.corridor(unit, &last.surface, jammed)
        } else if rebound.resting
            || (jammed && (self.bounce < Scalar::ONE || self.friction > Scalar::ZERO))
        {
            self.wedge(unit, &last.surface)
        } else {
            Outcome::Rebound(rebound)
        }
    }

    /// Between opposite faces, a ball gives up its motion across them and runs on.
    fn corridor(&self, unit: Vec2, other: &Surface, jammed: bool) -> Outcome {
        if other.is_met_by(self.surface.velocity) && (self.surface.advances() || other.advances()) {
            return Outcome::Crush { by_last: !self.surface.advances() };
        }
        let Some(mut rebound) = self.slide(unit) else { return Outcome::Crush { by_last: false } };
        rebound.needs_room = other.is_met_by(rebound.velocity);
        if rebound.needs_room && jammed {
            rebound.velocity = self.ball.limited(self.surface.velocity.to_velocity());
        }
        Outcome::Rebound(rebound)
    }

    /// Between faces at an angle, a ball that cannot bounce moves with the point where they meet.
    fn wedge(&self, unit: Vec2, other: &Surface) -> Outcome {
        let support = if self.cradles(other) { Support::Wedged } else { Support::None };
        match self.apex(unit, other).filter(|&apex| self.ball.limited(apex.to_velocity()) == apex) {
            Some(velocity) => {
                Outcome::Rebound(Rebound { velocity, support, resting: true, needs_room: false })
            }
            None if self.surface.advances() => Outcome::Crush { by_last: false },
            None if other.advances() => Outcome::Crush { by_last: true },
            // Neither comes toward the ball, so it can stand still.
            None => Outcome::Rebound(Rebound {
                velocity: Point::ZERO,
                support,
                resting: true,
                needs_room: false,
            }),
        }
    }

    /// The velocity that keeps touch with both surfaces, rounded clear of both.
    fn apex(&self, unit: Vec2, other: &Surface) -> Option<Point> {
        if other.velocity == self.surface.velocity {
            return Some(other.velocity);
        }
        let (facing, base) = (other.normal.to_unit(), self.surface.velocity.to_velocity());
        let along = (-other.leaving(facing, base)).checked_div(unit.cross(facing))?;
        let apex =
            (along.abs() <= Scalar::from(8_000)).then(|| base + unit.perpendicular() * along)?;
        let outward = (unit + facing).normalized() * STEP;
        let rounded =
            (0..24).map(|doublings| Point::velocity(apex + outward * ((1 << doublings) - 1)));
        rounded.into_iter().find(|&apex| !self.surface.is_met_by(apex) && !other.is_met_by(apex))
    }
}
