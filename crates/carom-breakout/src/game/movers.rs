//! Pieces that slide and orbit.
//!
//! A lap is a few straight legs. Each leg is aimed from where the piece truly is, so one that a
//! ball has held up catches up with its timetable.

use std::sync::LazyLock;

use carom_physics::{SolidId, Vec2, World};

use super::{
    State,
    bodies::{LIVE, anchor, radians},
};
use crate::{Motion, Point, TICKS_PER_SECOND};

/// It divides both a second's ticks and a circle's degrees.
const ORBIT_LEGS: u32 = 40;

static TURNS: LazyLock<[Vec2; ORBIT_LEGS as usize]> = LazyLock::new(|| {
    std::array::from_fn(|leg| Vec2::from_angle(radians(leg as i32 * 360 / ORBIT_LEGS as i32)))
});

#[derive(Clone, Debug)]
pub(super) struct Mover {
    pub slot: usize,
    solid: SolidId,
    motion: Motion,
    /// Its centre and its [`anchor`] when the level started.
    centre: Point,
    origin: Vec2,
    velocity: Vec2,
    next_leg_at: u32,
}

impl Mover {
    pub fn offset(&self, world: &World) -> Vec2 {
        anchor(world, self.solid) - self.origin
    }

    fn leg_ticks(&self) -> u32 {
        match self.motion {
            Motion::Slide { seconds, .. } => seconds as u32 * TICKS_PER_SECOND / 2,
            Motion::Orbit { seconds, .. } => seconds as u32 * TICKS_PER_SECOND / ORBIT_LEGS,
        }
    }

    /// Where it should be after this many legs, as an offset from its start.
    fn waypoint(&self, legs: u32) -> Vec2 {
        match self.motion {
            Motion::Slide { by, .. } => {
                if legs % 2 == 1 {
                    by.place()
                } else {
                    Vec2::ZERO
                }
            }
            Motion::Orbit { around, clockwise, .. } => {
                let Vec2 { x: cos, y: sin } = TURNS[(legs % ORBIT_LEGS) as usize];
                let sin = if clockwise { sin } else { -sin };
                let (x, y) = (self.centre.x - around.x, self.centre.y - around.y);
                Vec2::new(cos * x - sin * y - x, sin * x + cos * y - y)
            }
        }
    }
}

impl State {
    pub(super) fn add_mover(
        &mut self,
        world: &World,
        slot: usize,
        solid: SolidId,
        centre: Point,
        motion: Motion,
    ) {
        let (origin, velocity) = (anchor(world, solid), Vec2::ZERO);
        self.movers.push(Mover { slot, solid, motion, centre, origin, velocity, next_leg_at: 0 });
    }

    pub(super) fn steer_movers(&mut self, world: &mut World) {
        for mover in self.movers.iter_mut().filter(|mover| mover.next_leg_at == self.tick) {
            let ticks = mover.leg_ticks();
            mover.next_leg_at += ticks;
            let way = mover.waypoint(mover.next_leg_at / ticks) - mover.offset(world);
            mover.velocity = way / ticks as i32;
            world.set_velocity(mover.solid, mover.velocity).expect(LIVE);
        }
    }

    pub(super) fn mover_offset(&self, world: &World, slot: usize) -> Vec2 {
        self.mover(slot).map_or(Vec2::ZERO, |mover| mover.offset(world))
    }

    pub(super) fn mover_velocity(&self, slot: usize) -> Vec2 {
        self.mover(slot).map_or(Vec2::ZERO, |mover| mover.velocity)
    }

    fn mover(&self, slot: usize) -> Option<&Mover> {
        self.movers.iter().find(|mover| mover.slot == slot)
    }
}
