//! How a ball spins and rolls.

use super::{Digest, limits};
use crate::{
    Ball, Error, Scalar,
    geometry::{Point, TOP_SPEED, per_tick},
    number::{FRACTION_BITS, wide},
};

const DISC: i64 = 1 << (FRACTION_BITS - 1);
/// A turn is 2^32 steps of an angle.
const TURN: i128 = 1 << 32;

#[derive(Clone, Copy)]
pub struct Spin {
    /// The speed of the rim, anticlockwise, in steps per instant.
    pub rim: i64,
    pub roll: Point,
    /// The bits of a [`Scalar`].
    pub inertia: i64,
    /// One over the inertia, with 22 fraction bits: how readily the rim gives way.
    pub give: i32,
    pub angle: u32,
    /// The 2^64ths of a turn that one step of rim speed makes in a tick. Whole turns are left out.
    turns: u64,
}

impl Spin {
    pub fn new(ball: &Ball, radius: i64) -> Result<Self, Error> {
        let inertia = limits::check_inertia(ball.inertia)?;
        let angle = ball.angle.to_bits().rem_euclid(Scalar::TAU.to_bits());
        let mut spin = Self {
            rim: limits::check_spin(ball.spin, radius)?,
            roll: limits::check_velocity(ball.roll, "roll")?,
            inertia,
            give: ((1 << 62) / (inertia >> 6)) as i32,
            angle: wide::mul_div(angle, TURN, Scalar::TAU.to_bits()).unwrap_or(0) as u32,
            turns: 0,
        };
        spin.fit(radius);
        Ok(spin)
    }

    pub fn fit(&mut self, radius: i64) {
        self.turns =
            ((1 << 126) / ((Scalar::TAU.to_bits() * i128::from(radius)) >> 4).max(1)) as u64;
    }

    pub fn novelty(&self) -> Option<&'static str> {
        let differs =
            [self.rim != 0, self.angle != 0, self.inertia != DISC, self.roll != Point::ZERO];
        differs.into_iter().position(|new| new).map(|at| ["spin", "angle", "inertia", "roll"][at])
    }

    pub fn add_to(&self, digest: Digest) -> Digest {
        (digest.added(1, [self.rim, self.angle.into()], [0; 2]))
            .added(2, [self.inertia], [DISC])
            .added(3, [self.roll.x, self.roll.y], [0; 2])
    }

    #[inline]
    pub fn set_rim(&mut self, rim: i64) {
        self.rim = rim.clamp(-TOP_SPEED, TOP_SPEED);
    }

    /// In radians a tick.
    #[inline]
    pub fn rate(&self, radius: i64) -> Scalar {
        match self.rim {
            0 => Scalar::ZERO,
            rim => per_tick(rim) / Scalar::from_bits(radius.into()),
        }
    }

    #[inline]
    pub fn angle(&self) -> Scalar {
        Scalar::from_bits(wide::shift_rounded(i128::from(self.angle) * Scalar::TAU.to_bits(), 32))
    }

    /// An angle is meant to wrap, at a whole turn.
    #[inline]
    pub fn end_tick(&mut self) {
        if self.rim == 0 {
            return;
        }
        let turned = (self.rim as u64).wrapping_mul(self.turns).wrapping_add(1 << 31) >> 32;
        self.angle = self.angle.wrapping_add(turned as u32);
    }
}
