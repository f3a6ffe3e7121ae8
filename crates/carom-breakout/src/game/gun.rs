//! The gun and its shots.

use carom_physics::World;

use super::{
    Event, Part, State,
    bodies::solid,
    items::{PARTS, in_pixels},
    layer,
};
use crate::{Bonus, PADDLE_TOP, Point, Shape};

const RELOAD_TICKS: u32 = 18;
const SHOT_SPEED: i32 = 200;
const SHOT_WIDTH: i32 = 4;
const SHOT_HEIGHT: i32 = 10;
/// Shots look for bricks once in this many ticks, in which they go less than their own length.
const LOOK_TICKS: u32 = 4;

#[derive(Clone, Debug, Default)]
pub(super) struct Gun {
    pub shots: Vec<Shot>,
    loaded_at: u32,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Shot {
    pub id: u32,
    /// Its centre, in [`PARTS`].
    pub at: Point,
}

impl State {
    pub(super) fn work_gun(&mut self, world: &mut World, fire: bool) {
        if fire && self.is_active(Bonus::Gun) && self.tick >= self.gun.loaded_at {
            let at =
                Point::new(self.paddle.pixel() * PARTS, (PADDLE_TOP - SHOT_HEIGHT / 2) * PARTS);
            let shot = Shot { id: self.next_id(), at };
            self.gun.shots.push(shot);
            self.gun.loaded_at = self.tick + RELOAD_TICKS;
            self.events.push(Event::Fired { at: in_pixels(at) });
        }
        let mut shots = std::mem::take(&mut self.gun.shots);
        shots.retain_mut(|shot| {
            shot.at.y -= SHOT_SPEED;
            shot.at.y > 0
                && !(self.tick.is_multiple_of(LOOK_TICKS) && self.land_shot(world, shot.at))
        });
        self.gun.shots = shots;
    }

    /// Strikes every brick that the shot overlaps, and says whether there was one.
    fn land_shot(&mut self, world: &mut World, at: Point) -> bool {
        let centre = Point::new(at.x / PARTS, at.y / PARTS);
        let shot = solid(Shape::Box { centre, width: SHOT_WIDTH, height: SHOT_HEIGHT, angle: 0 });
        let bodies = world.overlapping(&shot.shape, layer::BRICKS).unwrap_or_default();
        let mut slots: Vec<usize> = (bodies.into_iter())
            .filter_map(|body| match Part::of(body)? {
                Part::Brick(slot) => Some(slot),
                _ => None,
            })
            .collect();
        slots.sort_unstable();
        for &slot in &slots {
            self.strike(world, slot, in_pixels(at));
        }
        !slots.is_empty()
    }
}
