//! From a contact to an impulse, for a ball on a solid and a ball on a ball alike.
//!
//! An impulse is kept as the change that it makes to the pair's relative velocity, so no mass
//! appears in it. It is worked out in `Scalar`s, which are 2^20 times finer than a velocity.

use crate::{Scalar, Vec2, num};

#[derive(Clone, Copy)]
pub struct Contact {
    /// Toward the ball, of length 1.
    pub normal: Vec2,
    /// The velocity of the other body there.
    pub surface: Vec2,
    /// What spin and belts add to that across the normal, as the ball's rim feels it.
    pub run: Scalar,
    /// The ball's inverse mass over the sum of both: its share of any change.
    pub share: Scalar,
    /// The share of any change in slip that is a change of velocity. The rest is one of spin.
    pub traction: Scalar,
    pub friction: Scalar,
}

#[derive(Clone, Copy, Default)]
pub struct Impulse {
    pub along: Scalar,
    /// Anticlockwise from the normal.
    pub across: Scalar,
}

impl Contact {
    /// With something that a ball cannot move, and with no spin.
    #[inline]
    pub fn immovable(normal: Vec2, surface: Vec2, friction: Scalar) -> Self {
        Self {
            normal,
            surface,
            run: Scalar::ZERO,
            share: Scalar::ONE,
            traction: Scalar::ONE,
            friction,
        }
    }

    /// The speed at which a ball with this velocity leaves. It is negative if they are closing.
    #[inline]
    pub fn leaving(&self, velocity: Vec2) -> Scalar {
        (velocity - self.surface).dot(self.normal)
    }

    #[inline]
    pub fn slip(&self, velocity: Vec2) -> Scalar {
        self.normal.cross(velocity - self.surface) - self.run
    }

    /// The speed at which it leaves after a bounce.
    #[inline]
    pub fn rebound(&self, velocity: Vec2, bounce: Scalar) -> Scalar {
        let before = self.leaving(velocity);
        before.max(-before * bounce)
    }

    /// The impulse after which a ball leaves at a given speed, with Coulomb's friction.
    #[inline]
    pub fn impulse(&self, velocity: Vec2, leaving: Scalar) -> Impulse {
        self.with_friction(
            velocity,
            Impulse { along: leaving - self.leaving(velocity), ..Impulse::default() },
        )
    }

    /// Makes the part of an impulse across the normal stop the slip, as far as the part along it
    /// allows. The velocity has had the part across that there is so far.
    #[inline]
    pub fn with_friction(&self, velocity: Vec2, so_far: Impulse) -> Impulse {
        if self.friction == Scalar::ZERO {
            return so_far;
        }
        let grip = self.friction * so_far.along.max(Scalar::ZERO);
        let across = (so_far.across - self.slip(velocity) * self.traction).clamp(-grip, grip);
        Impulse { across, ..so_far }
    }

    /// The change in the ball's velocity, less that in the other's.
    #[inline]
    pub fn change(&self, Impulse { along, across }: Impulse) -> Vec2 {
        match across {
            Scalar::ZERO => self.normal * along,
            _ => self.normal * along + self.normal.perpendicular() * across,
        }
    }
}

/// The share of a change that falls to the first of two masses.
#[inline]
pub fn share_of(first: Scalar, second: Scalar) -> Scalar {
    if first == second { num!(0.5) } else { second / (first + second) }
}
