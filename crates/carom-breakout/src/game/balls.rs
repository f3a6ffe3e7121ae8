//! Balls: serving, and their speed.

use carom_physics::{self as physics, BallId, Layers, Scalar, Vec2, World};

use super::{Event, State, aim, bodies::LIVE, layer};
use crate::{BALL_RADIUS, Bonus, FIELD_WIDTH, PADDLE_TOP, TICKS_PER_SECOND, level::heading};

const MAX_BALLS: usize = 12;
/// A ball that has met neither the paddle nor a brick to break for this long is served again.
const RETURN_AFTER: u32 = 15 * TICKS_PER_SECOND;
/// The rules set the speed after each hit, so this only has to allow the fastest swipe of the paddle.
const SPEED_LIMIT: i32 = 2 * FIELD_WIDTH + 100;

#[derive(Clone, Copy, Debug)]
pub(super) struct Ball {
    pub id: u32,
    pub place: Place,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Place {
    /// On the paddle, and outside the physics world. A serve waits for the player for ever.
    Resting { offset: Scalar, serve: bool },
    /// `useful_at` is the tick when it last met the paddle or broke a needed brick, and `charge` is
    /// how many bricks it will go through.
    Flying { body: BallId, useful_at: u32, charge: u8 },
}

impl State {
    pub(super) fn serve(&mut self) {
        let ball = Ball { id: self.next_id(), place: self.serving_place() };
        self.balls.push(ball);
    }

    /// Off centre, so that a serve is never straight up.
    fn serving_place(&mut self) -> Place {
        let offset = self.tuning.width / 6 * self.random.pick(&[-1, 1]);
        Place::Resting { offset: offset.into(), serve: true }
    }

    pub(super) fn add_extra_ball(&mut self, world: &mut World) {
        if self.balls.len() < MAX_BALLS {
            let offset = self.random.within(self.paddle.width / 2).into();
            let ball = Ball { id: self.next_id(), place: self.launch(world, offset) };
            self.balls.push(ball);
        }
    }

    /// The centre and the velocity that a resting ball would leave with.
    pub(super) fn launch_from(&self, offset: Scalar) -> (Vec2, Vec2) {
        let half = Scalar::from(self.paddle.width / 2);
        let offset = offset.clamp(-half, half);
        let x =
            (self.paddle.x + offset).clamp(BALL_RADIUS.into(), (FIELD_WIDTH - BALL_RADIUS).into());
        let at = Vec2::new(x, PADDLE_TOP - BALL_RADIUS);
        (at, aim(offset, self.paddle.width) * self.pixels_a_tick())
    }

    fn launch(&mut self, world: &mut World, offset: Scalar) -> Place {
        let (at, velocity) = self.launch_from(offset);
        let ball =
            physics::Ball::new(at, BALL_RADIUS).velocity(velocity).speed_limit(SPEED_LIMIT).layers(
                Layers { member: layer::BALLS, mask: layer::BRICKS | layer::WALLS | layer::OTHERS },
            );
        let body = world.add_ball(ball).expect("no piece reaches the paddle's top");
        self.events.push(Event::Launched { at });
        Place::Flying { body, useful_at: self.tick, charge: 0 }
    }

    pub(super) fn is_serving(&self) -> bool {
        self.balls.iter().all(|ball| matches!(ball.place, Place::Resting { .. }))
    }

    pub(super) fn pixels_a_tick(&self) -> Scalar {
        Scalar::from(self.speed as i32) / (10 * TICKS_PER_SECOND as i32)
    }

    pub(super) fn pace_balls(&mut self, world: &mut World, turbo: bool) {
        if !self.is_serving() {
            self.rally += 1;
            self.lull += 1;
        }
        let tuning = self.tuning;
        let gained = self.rally / tuning.speed_ticks * tuning.speed_step;
        let speed = match (self.is_active(Bonus::Slow), self.is_active(Bonus::Fast)) {
            (true, _) => tuning.min_speed,
            (_, true) => tuning.max_speed,
            _ => (tuning.min_speed + gained).min(tuning.max_speed),
        } * if turbo { 2 } else { 1 };
        if std::mem::replace(&mut self.speed, speed) == speed {
            return;
        }
        for ball in &self.balls {
            if let Place::Flying { body, .. } = ball.place {
                let velocity = world.ball(body).expect(LIVE).velocity;
                world.set_velocity(body, velocity.with_length(self.pixels_a_tick())).expect(LIVE);
            }
        }
    }

    /// Launches the balls that are let go, and brings back the idle ones.
    pub(super) fn tend_balls(&mut self, world: &mut World, fire: bool) {
        for index in 0..self.balls.len() {
            match self.balls[index].place {
                Place::Resting { offset, serve }
                    if fire || !(serve || self.is_active(Bonus::Sticky)) =>
                {
                    self.balls[index].place = self.launch(world, offset);
                }
                Place::Flying { body, useful_at, .. } if self.tick - useful_at >= RETURN_AFTER => {
                    world.remove(body).expect(LIVE);
                    self.balls[index].place = self.serving_place();
                    self.events.push(Event::BallReturned);
                }
                _ => {}
            }
        }
    }

    /// Under rules 2, bends the balls in wells and winds, and brings any that a squeeze or a loose
    /// ball has slowed back up to speed.
    pub(super) fn steer_balls(&mut self, world: &mut World) {
        let pace = self.pixels_a_tick();
        for index in 0..self.balls.len() {
            let Place::Flying { body, .. } = self.balls[index].place else { continue };
            let physics::Ball { at, velocity, .. } = world.ball(body).expect(LIVE);
            let is_slow = velocity.dot(velocity) < pace * pace * 7 / 8;
            if !is_slow && self.air.is_empty() {
                continue;
            }
            let direction = match velocity == Vec2::ZERO {
                true => heading(self.random.within(180)),
                false => velocity.normalized(),
            };
            let speed = if is_slow { pace } else { velocity.length().min(pace * 4) };
            let bent = self.bent(at, direction, speed);
            if is_slow || bent != direction {
                world.set_velocity(body, bent.with_length(speed)).expect(LIVE);
            }
        }
    }
}
