//! Balls: serving, speed, and where they go after a hit.

use carom_physics::{self as physics, BallId, Hit, Layers, Scalar, Vec2, World};

use super::{
    Event, Part, State, aim,
    bodies::{LIVE, radians},
    layer,
};
use crate::{BALL_RADIUS, Bonus, Brick, FIELD_WIDTH, PADDLE_HEIGHT, PADDLE_TOP, TICKS_PER_SECOND};

const MAX_BALLS: usize = 12;
/// After this long with nothing changing, each bounce is bent a little, which breaks any loop.
const NUDGE_AFTER: u32 = 4 * TICKS_PER_SECOND;
const NUDGE_DEGREES: i32 = 5;
/// A ball that has met neither the paddle nor a brick to break for this long is served again.
const RETURN_AFTER: u32 = 15 * TICKS_PER_SECOND;
/// How far from the surface's normal a chaotic bounce may go.
const CHAOS_DEGREES: i32 = 70;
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
    /// `useful_at` is the tick when it last met the paddle or broke a needed brick.
    Flying { body: BallId, useful_at: u32 },
}

/// The direction, made at least one in four steep so that no ball dawdles from wall to wall.
pub(crate) fn steepened(direction: Vec2) -> Vec2 {
    let rise = direction.y.abs().max(direction.x.abs() / 4);
    Vec2::new(direction.x, if direction.y < Scalar::ZERO { -rise } else { rise })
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
        let ball = physics::Ball::new(at, BALL_RADIUS)
            .velocity(velocity)
            .speed_limit(SPEED_LIMIT)
            .layers(Layers { member: layer::OTHERS, mask: u32::MAX });
        let body = world.add_ball(ball).expect("no piece reaches the paddle's top");
        self.events.push(Event::Launched { at });
        Place::Flying { body, useful_at: self.tick }
    }

    pub(super) fn is_serving(&self) -> bool {
        self.balls.iter().all(|ball| matches!(ball.place, Place::Resting { .. }))
    }

    fn pixels_a_tick(&self) -> Scalar {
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
                Place::Flying { body, useful_at } if self.tick - useful_at >= RETURN_AFTER => {
                    world.remove(body).expect(LIVE);
                    self.balls[index].place = self.serving_place();
                    self.events.push(Event::BallReturned);
                }
                _ => {}
            }
        }
    }

    pub(super) fn answer_hit(&mut self, world: &mut World, hit: &Hit) {
        self.bounces += 1;
        let found = self.balls.iter().enumerate().find_map(|(index, ball)| match ball.place {
            Place::Flying { body, useful_at } if body == hit.ball() => Some((index, useful_at)),
            _ => None,
        });
        let (Some((index, useful_at)), Some(part)) = (found, Part::of(hit.other())) else { return };
        let idle = self.tick - useful_at >= NUDGE_AFTER || self.paddle.rest >= NUDGE_AFTER;
        let at = hit.point();
        match part {
            Part::Paddle => self.meet_paddle(world, hit, index),
            Part::Wall => {
                self.events.push(Event::WallHit { at });
                self.rebound(world, hit, Brick::Steel, Vec2::ZERO, idle);
            }
            Part::Pit => {
                world.remove(hit.ball()).expect(LIVE);
                self.balls.remove(index);
                self.events.push(Event::BallLost { at });
            }
            Part::Brick(slot) => {
                let Some(brick) = self.bricks.kind(slot) else { return };
                if self.is_active(Bonus::EnergyBall)
                    && !matches!(brick, Brick::Steel | Brick::Bumper)
                {
                    world.let_pass();
                    self.break_brick(world, slot, false);
                } else {
                    self.rebound(world, hit, brick, self.mover_velocity(slot), idle);
                    self.strike_with_ball(world, slot, at);
                }
                if brick.is_needed() && self.bricks.kind(slot).is_none() {
                    self.balls[index].place =
                        Place::Flying { body: hit.ball(), useful_at: self.tick };
                }
            }
        }
    }

    fn meet_paddle(&mut self, world: &mut World, hit: &Hit, index: usize) {
        let ball = world.ball(hit.ball()).expect(LIVE);
        let offset = ball.at.x - self.paddle.centre(world);
        self.events.push(Event::PaddleHit { at: hit.point() });
        // A paddle that went on would strike the same ball again and again in this tick.
        if hit.normal().x != Scalar::ZERO {
            self.paddle.set_velocity(world, Scalar::ZERO);
        }
        if ball.at.y > Scalar::from(PADDLE_TOP + PADDLE_HEIGHT / 2) {
            send(world, hit, ball.velocity, self.pixels_a_tick(), Vec2::ZERO);
        } else if self.is_active(Bonus::Sticky) {
            world.remove(hit.ball()).expect(LIVE);
            self.balls[index].place = Place::Resting { offset, serve: false };
        } else {
            send(world, hit, aim(offset, self.paddle.width), self.pixels_a_tick(), Vec2::ZERO);
            self.balls[index].place = Place::Flying { body: hit.ball(), useful_at: self.tick };
        }
    }

    fn rebound(&mut self, world: &mut World, hit: &Hit, from: Brick, surface: Vec2, idle: bool) {
        let mut direction = world.ball(hit.ball()).expect(LIVE).velocity;
        if from == Brick::Chaos || self.is_active(Bonus::Chaos) {
            direction = hit.normal().rotated(radians(self.random.within(CHAOS_DEGREES)));
        } else if idle {
            direction = direction.rotated(radians(self.random.within(NUDGE_DEGREES)));
        }
        let speed = self.pixels_a_tick();
        send(
            world,
            hit,
            direction,
            if from == Brick::Bumper { speed * 4 / 3 } else { speed },
            surface,
        );
    }
}

/// Sends the ball in the first of these directions that takes it away from the surface it hit.
/// If the surface outruns them all, the bounce stands as the physics made it.
fn send(world: &mut World, hit: &Hit, direction: Vec2, speed: Scalar, surface: Vec2) {
    let normal = hit.normal();
    let velocity = [steepened(direction), direction, direction + normal * (speed / 4), normal]
        .into_iter()
        .map(|direction| direction.with_length(speed))
        .find(|&velocity| {
            velocity != Vec2::ZERO && (velocity - surface).dot(normal) > speed / 1024
        });
    if let Some(velocity) = velocity {
        world.set_velocity(hit.ball(), velocity).expect(LIVE);
    }
}
