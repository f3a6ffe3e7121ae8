//! Carries out an impact.

use super::{
    Impact, Key, Kind, State,
    bounce::{Outcome, SurfaceHit},
    exchange::exchange,
    motion::Motion,
    surface::{Moment, Rattle, STEP, Support, Surface, Touch},
};
use crate::{Body, Event, Hit, HoldCause, Role, Scalar, SolidId, geometry::Point};

/// What it takes to turn a hit into a passage: each ball's course before it.
#[derive(Clone, Copy)]
pub struct Undo {
    bodies: [Body; 2],
    courses: [Option<(Point, Support)>; 2],
}

impl State {
    /// Moves on to an impact and applies it. A hit also fills in how to undo it.
    pub fn resolve(&mut self, impact: &Impact, undo: &mut Option<Undo>) -> Option<Event> {
        let Impact { subject, other, normal, .. } = *impact;
        self.now = impact.instant;
        for key in [subject, other] {
            if let Key::Ball(index) = key {
                self.ball_changed(index);
            }
        }
        let index = subject.index();
        match impact.kind {
            Kind::Edge => Some(self.hold(subject, HoldCause::WorldEdge)),
            Kind::Enter => {
                self.passages.begin(index, other, self.now + 1);
                self.sensor(other).map(|sensor| Event::Enter { ball: self.ball_id(index), sensor })
            }
            Kind::Leave => {
                self.passages.end(index, other);
                self.sensor(other).map(|sensor| Event::Leave { ball: self.ball_id(index), sensor })
            }
            Kind::Solid(_) => Some(self.hit_surface(index, other, normal, undo)),
            Kind::Ball if self.is_held(other.index()) => {
                Some(self.hit_surface(index, other, normal, undo))
            }
            Kind::Ball if self.is_held(index) => {
                Some(self.hit_surface(other.index(), subject, -normal, undo))
            }
            Kind::Ball => Some(self.hit_ball([index, other.index()], normal, undo)),
        }
    }

    /// Takes back the bounce of this instant, and lets the pair pass through each other.
    pub fn let_pass(&mut self, undo: &Undo) {
        let keys = undo.bodies.map(|body| self.key(body));
        for (key, course) in keys.into_iter().zip(undo.courses) {
            if let (Ok(Key::Ball(index)), Some((velocity, support))) = (key, course) {
                self.set_course(index, velocity, support, None);
            }
        }
        if let [Ok(ball), Ok(other)] = keys {
            self.passages.begin(ball.index(), other, self.now + 1);
        }
    }

    fn sensor(&self, key: Key) -> Option<SolidId> {
        let is_sensor = !matches!(key, Key::Ball(_)) && self.solid(key).role == Role::Sensor;
        is_sensor.then(|| self.solid_id(key))
    }

    fn is_held(&self, ball: u32) -> bool {
        self.balls[ball].motion.is_held()
    }

    fn hold(&mut self, key: Key, cause: HoldCause) -> Event {
        match key {
            Key::Ball(index) => self.balls[index].motion.hold(self.now),
            _ => self.steer_mover(key.index(), Motion::hold),
        }
        Event::Held { body: self.body(key), cause }
    }

    fn moment(&self) -> Moment {
        Moment {
            now: self.now,
            gravity: self.gravity(),
            lead: self.lead(),
            hit_limit: self.hit_limit,
        }
    }

    /// The velocity, bounce and friction of a solid or a ball.
    fn material(&self, key: Key) -> (Point, Scalar, Scalar) {
        match key {
            Key::Ball(index) => {
                let ball = &self.balls[index];
                (ball.motion.velocity, ball.bounce, ball.friction)
            }
            _ => {
                let solid = self.solid(key);
                (solid.motion.velocity, solid.bounce, solid.friction)
            }
        }
    }

    /// A ball's last hit, if the game or a hold has not changed that surface since.
    fn last_touch(&self, index: u32) -> Option<(Touch, Key)> {
        let touch = self.balls[index].touch?;
        let key = self.key(touch.body).ok()?;
        (self.material(key).0 == touch.surface.velocity).then_some((touch, key))
    }

    fn hit_surface(
        &mut self,
        index: u32,
        other: Key,
        normal: Point,
        undo: &mut Option<Undo>,
    ) -> Event {
        if self.is_held(index) {
            return self.hold(other, HoldCause::Crush);
        }
        let (body, before) = (self.body(other), self.balls[index].touch);
        // Between this and one other surface there is a way out, and hits on balls count themselves.
        let alternates =
            before.map_or(self.balls[index].jostles > 0, |touch| touch.earlier == Some(body));
        if let Some(held) =
            self.hold_if_spent(index, if alternates { 0 } else { Rattle::BY_SURFACE })
        {
            return held;
        }
        let ball = &self.balls[index];
        let (velocity, bounce, friction) = self.material(other);
        let (surface, last) = (Surface { normal, velocity }, self.last_touch(index));
        let hit = SurfaceHit {
            ball,
            surface,
            last: last.map(|(touch, _)| touch),
            bounce: bounce.min(ball.bounce),
            friction: friction.max(ball.friction),
            moment: &self.moment(),
        };
        let rebound = match (hit.outcome(), last) {
            (Outcome::Rebound(rebound), _) => rebound,
            (Outcome::Crush { by_last: true }, Some((_, key))) => {
                return self.hold(key, HoldCause::Crush);
            }
            (Outcome::Crush { .. }, _) => return self.hold(other, HoldCause::Crush),
        };

        let mut hit = self.report(index, other, normal, rebound.resting);
        hit.resting = hit.resting && self.is_gentle(&hit);
        let courses = [Some((ball.motion.velocity, ball.support)), None];
        *undo = Some(Undo { bodies: [hit.ball.into(), hit.other], courses });
        let again = before.filter(|touch| touch.instant == self.now);
        let streak = again.map_or(0, |touch| touch.streak + 1);
        let touch = Touch {
            body,
            earlier: before.map(|touch| touch.body),
            surface,
            instant: self.now,
            streak,
        };
        self.set_course(index, rebound.velocity, rebound.support, Some(touch));
        self.balls[index].hits += 1;
        if rebound.needs_room {
            self.balls[index].shave();
        }
        Event::Hit(hit)
    }

    fn hit_ball(&mut self, pair: [u32; 2], normal: Point, undo: &mut Option<Undo>) -> Event {
        let spent = |index| self.hold_if_spent(index, Rattle::BY_BALL);
        if let Some(held) = pair.into_iter().find_map(spent) {
            return held;
        }
        let balls = pair.map(|index| &self.balls[index]);
        let after = exchange(balls, normal, &self.moment());
        let hit = self.report(pair[0], Key::Ball(pair[1]), normal, after.resting);
        let courses = balls.map(|ball| Some((ball.motion.velocity, ball.support)));
        *undo = Some(Undo { bodies: [hit.ball.into(), hit.other], courses });
        for (index, (velocity, support)) in pair.into_iter().zip(after.courses) {
            self.set_course(index, velocity, support, None);
            self.balls[index].hits += 1;
            self.balls[index].jostles += 1;
        }
        Event::Hit(hit)
    }

    /// Holds a ball in place of one more hit, if it has jammed or is out of hits.
    #[inline]
    fn hold_if_spent(&mut self, index: u32, rattle: u32) -> Option<Event> {
        let ball = &mut self.balls[index];
        if ball.hits >= self.hit_limit {
            Some(self.hold(Key::Ball(index), HoldCause::HitLimit))
        } else if ball.hits > 0 && ball.rattle.jams(rattle, self.now) {
            // Any speed that it kept would build up under gravity, tick after tick.
            self.set_course(index, Point::ZERO, Support::Wedged, None);
            Some(self.hold(Key::Ball(index), HoldCause::Jam))
        } else {
            None
        }
    }

    #[inline]
    fn set_course(&mut self, index: u32, velocity: Point, support: Support, touch: Option<Touch>) {
        let ball = &mut self.balls[index];
        ball.motion.steer(velocity, self.now);
        (ball.support, ball.touch) = (support, touch);
    }

    #[inline]
    fn report(&self, index: u32, other: Key, normal: Point, resting: bool) -> Hit {
        let ball = &self.balls[index];
        Hit {
            ball: self.ball_id(index),
            other: self.body(other),
            instant: self.now,
            centre: ball.motion.at(self.now),
            radius: ball.radius,
            normal,
            approach: ball.motion.velocity - self.material(other).0,
            resting,
        }
    }

    /// Whether a hit is no harder than gravity, or rounding, makes those of a ball that lies still.
    fn is_gentle(&self, hit: &Hit) -> bool {
        let gravity = self.gravity();
        hit.speed() <= (gravity.x.abs() + gravity.y.abs()) * 2 + STEP * 8
    }
}
