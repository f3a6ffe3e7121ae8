//! Where a ball goes after a hit.

use carom_physics::{BallId, Body, Hit, Scalar, Vec2, World, num};

use super::{
    BrickView, Event, Part, State, aim,
    balls::Place,
    bodies::{LIVE, radians},
};
use crate::{Bonus, Brick, PADDLE_HEIGHT, PADDLE_TOP, Shape, TICKS_PER_SECOND};

/// After this long with nothing changing, each bounce is bent a little, which breaks any loop.
const NUDGE_AFTER: u32 = 4 * TICKS_PER_SECOND;
const NUDGE_DEGREES: i32 = 5;
/// How far from the surface's normal a chaotic bounce may go.
const CHAOS_DEGREES: i32 = 70;
/// The pixels a tick that a kicker adds, straight out from its face.
pub(super) const KICK: i32 = 3;
/// How many bricks a kicked ball goes through.
pub(crate) const CHARGE: u8 = 3;
/// A lane takes a ball that meets it at an angle whose sine is less than this: about 58°.
const LANE_CATCH: Scalar = num!(0.85);
/// It sends the ball on along a chord that leans in by this much.
const LANE_LEAN: Scalar = num!(0.08);

/// The direction, made at least one in four steep so that no ball dawdles from wall to wall.
pub(crate) fn steepened(direction: Vec2) -> Vec2 {
    let rise = direction.y.abs().max(direction.x.abs() / 4);
    Vec2::new(direction.x, if direction.y < Scalar::ZERO { -rise } else { rise })
}

/// A ball's next chord round the inside of a lane.
pub(crate) struct Ride {
    pub direction: Vec2,
    /// Whether the lane has only just caught it.
    is_new: bool,
}

impl Ride {
    /// What a lane does with a ball at a place, which would otherwise bounce off in `direction`.
    pub fn of(lane: &BrickView, at: Vec2, normal: Vec2, direction: Vec2) -> Option<Self> {
        let Shape::Arc { centre, .. } = lane.piece.shape else { return None };
        let inward = (lane.carried(centre.place()) - at).normalized();
        let direction = direction.normalized();
        let lean = direction.dot(normal);
        (lane.piece.is_lane() && inward.dot(normal) > num!(0.99) && lean < LANE_CATCH).then(|| {
            Self {
                direction: (direction - normal * lean).normalized() + normal * LANE_LEAN,
                is_new: lean > LANE_LEAN * 2,
            }
        })
    }
}

/// A hit as the player's ball sees it.
struct Meeting {
    /// The ball's place in the game's list, and its body.
    index: usize,
    body: BallId,
    at: Vec2,
    /// Toward the ball.
    normal: Vec2,
    is_idle: bool,
    charge: u8,
}

impl State {
    pub(super) fn answer_hit(&mut self, world: &mut World, hit: &Hit) {
        self.bounces += 1;
        if self.rules > 1 {
            self.effort.count_hit();
        }
        let Some((meeting, other)) = self.meeting(hit) else {
            return self.answer_tumble(world, hit);
        };
        let at = meeting.at;
        match Part::of(other) {
            Some(Part::Paddle) => self.meet_paddle(world, &meeting),
            Some(Part::Wall) => {
                self.events.push(Event::WallHit { at });
                let direction = world.ball(meeting.body).expect(LIVE).velocity;
                self.rebound(world, &meeting, direction, Brick::Steel, Vec2::ZERO);
            }
            Some(Part::Pit) => {
                world.remove(meeting.body).expect(LIVE);
                self.balls.remove(meeting.index);
                self.events.push(Event::BallLost { at });
            }
            Some(Part::Brick(slot)) => self.meet_brick(world, &meeting, slot, other, hit.speed()),
            None => {}
        }
    }

    fn meeting(&self, hit: &Hit) -> Option<(Meeting, Body)> {
        self.balls.iter().enumerate().find_map(|(index, ball)| {
            let Place::Flying { body, useful_at, charge } = ball.place else { return None };
            let (normal, other) = match (body == hit.ball(), hit.other() == body.into()) {
                (true, _) => (hit.normal(), hit.other()),
                (_, true) => (-hit.normal(), hit.ball().into()),
                _ => return None,
            };
            let is_idle = self.tick - useful_at >= NUDGE_AFTER || self.paddle.rest >= NUDGE_AFTER;
            Some((Meeting { index, body, at: hit.point(), normal, is_idle, charge }, other))
        })
    }

    fn fly_on(&mut self, meeting: &Meeting, was_useful: bool, left: u8) {
        if let Place::Flying { useful_at, charge, .. } = &mut self.balls[meeting.index].place {
            *charge = left;
            if was_useful {
                *useful_at = self.tick;
            }
        }
    }

    fn meet_brick(
        &mut self,
        world: &mut World,
        meeting: &Meeting,
        slot: usize,
        body: Body,
        closing: Scalar,
    ) {
        let Some(brick) = self.bricks.kind(slot) else { return };
        let gives_way =
            !matches!(brick, Brick::Steel | Brick::Bumper | Brick::Kicker | Brick::Core);
        let (mut charge, work) = (meeting.charge, self.bricks.work);
        if gives_way && (self.is_active(Bonus::EnergyBall) || charge > 0 && brick.is_needed()) {
            world.let_pass();
            self.break_brick(world, slot, false);
            charge = charge.saturating_sub(1);
        } else if !self.ride(world, meeting, slot, brick) {
            let (direction, surface) = self.bounce_off(world, meeting, slot, body, closing);
            self.rebound(world, meeting, direction, brick, surface);
            self.strike_with_ball(world, slot, meeting.at);
            charge = if brick == Brick::Kicker { CHARGE } else { 0 };
        }
        let is_gone = brick.is_needed() && self.bricks.kind(slot).is_none();
        self.fly_on(meeting, is_gone || brick == Brick::Core && self.bricks.work < work, charge);
    }

    /// The ball's velocity off a brick, and that of the surface which it must outrun.
    fn bounce_off(
        &self,
        world: &World,
        meeting: &Meeting,
        slot: usize,
        body: Body,
        closing: Scalar,
    ) -> (Vec2, Vec2) {
        let (velocity, normal) = (world.ball(meeting.body).expect(LIVE).velocity, meeting.normal);
        if let Body::Ball(loose) = body {
            // A loose ball is dead, but the player's bounces off it as off any brick.
            let mirrored = velocity + normal * (closing - velocity.dot(normal));
            return (mirrored, world.ball(loose).expect(LIVE).velocity);
        }
        // An arm swings after the ball, which needs a head start.
        let turning = self.turner_velocity(world, slot, meeting.at);
        let turning = turning.map_or(Vec2::ZERO, |it| it + normal * (self.pixels_a_tick() / 8));
        (velocity, self.mover_velocity(slot) + turning)
    }

    /// Sends the ball round the inside of a lane, and says whether it did.
    fn ride(&mut self, world: &mut World, meeting: &Meeting, slot: usize, brick: Brick) -> bool {
        if self.rules == 1 || brick != Brick::Steel {
            return false;
        }
        let ball = world.ball(meeting.body).expect(LIVE);
        let lane = self.brick(world, slot).filter(|it| it.piece.is_lane());
        let ride = lane.and_then(|lane| Ride::of(&lane, ball.at, meeting.normal, ball.velocity));
        let Some(Ride { direction, is_new }) = ride else { return false };
        let drift = self.mover_velocity(slot)
            + self.turner_velocity(world, slot, meeting.at).unwrap_or(Vec2::ZERO);
        let velocity = direction.with_length(self.pixels_a_tick())
            + meeting.normal * drift.dot(meeting.normal);
        world.set_velocity(meeting.body, velocity).expect(LIVE);
        if is_new {
            self.events.push(Event::BrickHit { id: slot as u32, brick, at: meeting.at });
        }
        true
    }

    fn meet_paddle(&mut self, world: &mut World, meeting: &Meeting) {
        let ball = world.ball(meeting.body).expect(LIVE);
        let offset = ball.at.x - self.paddle.centre(world);
        self.events.push(Event::PaddleHit { at: meeting.at });
        // A paddle that went on would strike the same ball again and again in this tick.
        if meeting.normal.x != Scalar::ZERO {
            self.paddle.set_velocity(world, Scalar::ZERO);
        }
        if ball.at.y > Scalar::from(PADDLE_TOP + PADDLE_HEIGHT / 2) {
            meeting.send(world, ball.velocity, self.pixels_a_tick(), Vec2::ZERO);
        } else if self.is_active(Bonus::Sticky) {
            world.remove(meeting.body).expect(LIVE);
            self.balls[meeting.index].place = Place::Resting { offset, serve: false };
        } else {
            meeting.send(world, aim(offset, self.paddle.width), self.pixels_a_tick(), Vec2::ZERO);
            self.fly_on(meeting, true, 0);
        }
    }

    fn rebound(
        &mut self,
        world: &mut World,
        meeting: &Meeting,
        mut direction: Vec2,
        from: Brick,
        surface: Vec2,
    ) {
        if from == Brick::Chaos || self.is_active(Bonus::Chaos) {
            direction = meeting.normal.rotated(radians(self.random.within(CHAOS_DEGREES)));
        } else if meeting.is_idle {
            direction = direction.rotated(radians(self.random.within(NUDGE_DEGREES)));
        }
        let speed = match from {
            Brick::Bumper => self.pixels_a_tick() * 4 / 3,
            Brick::Kicker => self.pixels_a_tick() * 3 / 2,
            _ => self.pixels_a_tick(),
        };
        meeting.send(world, direction, speed, surface);
    }
}

impl Meeting {
    /// Sends the ball in the first of these directions that takes it away from the surface it hit.
    /// If the surface outruns them all, the bounce stands as the physics made it.
    fn send(&self, world: &mut World, direction: Vec2, speed: Scalar, surface: Vec2) {
        let normal = self.normal;
        let velocity = [steepened(direction), direction, direction + normal * (speed / 4), normal]
            .into_iter()
            .map(|direction| direction.with_length(speed))
            .find(|&velocity| {
                velocity != Vec2::ZERO && (velocity - surface).dot(normal) > speed / 1024
            });
        if let Some(velocity) = velocity {
            world.set_velocity(self.body, velocity).expect(LIVE);
        }
    }
}
