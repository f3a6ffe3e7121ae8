//! Pieces that turn and swing.
//!
//! As with travel, a lap is a few legs, each aimed from the angle that the piece truly has.

use carom_physics::{Scalar, SolidId, Vec2, World};

use super::{State, bodies::LIVE};
use crate::{TICKS_PER_SECOND, Turn, level::heading};

/// It divides both a second's ticks and a circle's degrees.
const LEGS: u32 = 30;

#[derive(Clone, Debug)]
pub(super) struct Turner {
    pub slot: usize,
    pub solid: SolidId,
    pub turn: Turn,
}

impl Turner {
    /// In degrees clockwise, from 0 up to 360.
    pub fn angle(&self, world: &World) -> Scalar {
        self.pivot(world).angle
    }

    fn pivot(&self, world: &World) -> carom_physics::Pivot {
        world.solid(self.solid).expect(LIVE).pivot.expect("it was given one")
    }

    /// The angle that it should have after this many legs. A swing eases at both ends.
    fn waypoint(&self, legs: u32) -> Scalar {
        let lap = (legs % LEGS * 360 / LEGS) as i32;
        match self.turn.is_whole() {
            true => (lap * self.turn.degrees.signum()).into(),
            false => (Scalar::ONE - heading(lap).x) * self.turn.degrees / 2,
        }
    }
}

impl State {
    pub(super) fn steer_turners(&self, world: &mut World) {
        for turner in &self.turners {
            let ticks = turner.turn.seconds as u32 * TICKS_PER_SECOND / LEGS;
            if self.tick.is_multiple_of(ticks) {
                let [last, next] = [0, 1].map(|leg| turner.waypoint(self.tick / ticks + leg));
                let step = shortest(next - last);
                // One that a ball has held up makes up at most half a leg in each.
                let most = step.abs() / 2;
                let lag = shortest(last - turner.angle(world)).clamp(-most, most);
                world.set_turn(turner.solid, (step + lag) / ticks as i32).expect(LIVE);
            }
        }
    }

    pub(super) fn turner_angle(&self, world: &World, slot: usize) -> Scalar {
        self.turner(slot).map_or(Scalar::ZERO, |turner| turner.angle(world))
    }

    /// The velocity that turning gives a piece's surface at a point, if it turns.
    pub(super) fn turner_velocity(&self, world: &World, slot: usize, at: Vec2) -> Option<Vec2> {
        let pivot = self.turner(slot)?.pivot(world);
        Some((at - pivot.at).perpendicular() * pivot.turn.to_radians())
    }

    fn turner(&self, slot: usize) -> Option<&Turner> {
        self.turners.iter().find(|turner| turner.slot == slot)
    }
}

/// The same angle, from -180 up to 180 degrees.
fn shortest(degrees: Scalar) -> Scalar {
    Scalar::from_bits((degrees + 180).to_bits().rem_euclid(Scalar::from(360).to_bits())) - 180
}
