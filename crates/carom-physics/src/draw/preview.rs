//! Where a ball would go.

use crate::{BallId, Body, Error, Event, Hit, Scalar, Vec2, World};

/// A point on a ball's path. It goes straight from each to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Waypoint {
    /// In ticks from the start of the preview's first.
    pub time: Scalar,
    /// The ball's centre.
    pub at: Vec2,
    /// The hit that turns it here. At the start, and at the end of a tick, there is none.
    pub hit: Option<Hit>,
}

/// The path from [`World::preview`], which is worked out as it is read.
#[derive(Clone, Debug)]
pub struct Preview {
    world: World,
    ball: BallId,
    ticks_done: u32,
    ticks: u32,
    has_begun: bool,
}

impl World {
    /// The path that a ball would take if given a velocity now, for an aiming line: its start, each
    /// hit and the end of each tick, until it sleeps or the ticks are up.
    ///
    /// It steps a clone of the whole world, so it is exactly what will happen if the game changes
    /// nothing else. For a ball that is not yet added, or a shot with spin, edit a clone and ask that.
    ///
    /// ```
    /// # use carom_physics::{Ball, Solid, World, vec2};
    /// let mut world = World::new();
    /// world.add_solid(Solid::wall(vec2!(10, -50), vec2!(10, 50)))?;
    /// let ball = world.add_ball(Ball::new(vec2!(0, 0), 1))?;
    /// let bounce = world.preview(ball, vec2!(2, 2), 60)?.find(|point| point.hit.is_some());
    /// assert_eq!(bounce.unwrap().at, vec2!(9, 9));
    /// # Ok::<(), carom_physics::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the velocity is out of range, or the ball has been removed.
    #[doc(alias = "trajectory", alias = "predict", alias = "aim")]
    pub fn preview(&self, ball: BallId, velocity: Vec2, ticks: u32) -> Result<Preview, Error> {
        let mut world = self.clone();
        world.set_velocity(ball, velocity)?;
        Ok(Preview { world, ball, ticks_done: 0, ticks, has_begun: false })
    }
}

impl Preview {
    /// Steps to the ball's next hit, or else to the end of the tick.
    fn next_hit(&mut self) -> Option<Hit> {
        while let Some(event) = self.world.next_event() {
            if let Event::Hit(hit) = event
                && (hit.ball() == self.ball || hit.other() == Body::Ball(self.ball))
            {
                return Some(hit);
            }
        }
        self.ticks_done += 1;
        None
    }
}

impl Iterator for Preview {
    type Item = Waypoint;

    fn next(&mut self) -> Option<Waypoint> {
        let is_over = self.ticks_done == self.ticks || self.world.ball(self.ball).ok()?.asleep;
        let hit = match core::mem::replace(&mut self.has_begun, true) {
            false => None,
            true if is_over => return None,
            true => self.next_hit(),
        };
        let time = Scalar::from_int(self.ticks_done.into()) + self.world.time_in_tick();
        Some(Waypoint { time, at: self.world.ball(self.ball).ok()?.at, hit })
    }
}
