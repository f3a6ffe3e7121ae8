//! Carries out an impact. What a hit does depends on the rules.

mod first;
mod impulse;
mod second;

pub use first::Trails;
pub use impulse::share_of;
pub use second::{
    CALM_TICKS, Census, Flight, Footing, Plane, Scratch, nearest_safe, slowest_rebound,
};

use crate::{
    Body, Event, Hit, HoldCause, Role, Rules, Scalar, SolidId,
    bodies::Key,
    geometry::Point,
    predict::{BallFinder, Impact, Kind},
    state::State,
};

/// An event, and for a hit how to take it back.
#[derive(Clone, Copy)]
pub struct Notice {
    pub event: Event,
    pub undo: Option<Undo>,
}

/// What it takes to turn a hit into a passage, for each ball that it changed.
#[derive(Clone, Copy)]
pub struct Undo {
    bodies: [Body; 2],
    sides: [Option<Reversal>; 2],
}

#[derive(Clone, Copy)]
enum Reversal {
    First(first::Course),
    Second(second::Change),
}

impl State {
    /// Moves on to an impact and applies it. Returns the first of its events; others are notices.
    #[inline]
    pub fn resolve(
        &mut self,
        impact: &Impact,
        (finder, scratch): (&dyn BallFinder, &mut Scratch),
        undo: &mut Option<Undo>,
    ) -> Option<Event> {
        let Impact { subject, other, .. } = *impact;
        self.now = impact.instant;
        for index in [subject, other].into_iter().filter_map(Key::ball) {
            self.ball_changed(index);
        }
        let index = subject.index();
        match (impact.kind, self.rules) {
            (Kind::Edge, _) => Some(self.hold(subject, HoldCause::WorldEdge)),
            (Kind::Stop, _) => {
                self.steer_mover(index, |_, _| {});
                None
            }
            (Kind::Enter, _) => {
                self.bodies.passages.begin(index, other, self.now + 1);
                self.sensor(other).map(|sensor| Event::Enter { ball: self.ball_id(index), sensor })
            }
            (Kind::Leave, _) => {
                self.bodies.passages.end(index, other);
                self.bodies.balls[index].motion.since = self.now;
                self.sensor(other).map(|sensor| Event::Leave { ball: self.ball_id(index), sensor })
            }
            (Kind::Solid(_) | Kind::Ball, Rules::One) => Some(self.hit_alone(impact, finder, undo)),
            (Kind::Solid(_) | Kind::Ball, Rules::Two) => self.meet(impact, finder, scratch, undo),
        }
    }

    /// The next event that is waiting, but none about a body that an answer has removed.
    #[inline]
    pub fn next_notice(&mut self) -> Option<Notice> {
        while let Some(notice) = self.notices.pop_front() {
            let (ball, other) = match notice.event {
                Event::Hit(hit) => (hit.ball, hit.other),
                Event::Touch { ball, other, .. } | Event::Part { ball, other } => (ball, other),
                Event::Sleep { ball } | Event::Wake { ball } => (ball, ball.into()),
                _ => return Some(notice),
            };
            if self.key(ball.into()).and(self.key(other)).is_ok() {
                return Some(notice);
            }
        }
        None
    }

    pub fn notify(&mut self, event: Event) {
        self.notices.push_back(Notice { event, undo: None });
    }

    /// Takes back the bounce of this instant, and lets the pair pass through each other.
    pub fn let_pass(&mut self, undo: &Undo) {
        let keys = undo.bodies.map(|body| self.key(body));
        for (key, reversal) in keys.into_iter().zip(undo.sides) {
            let Ok(Key::Ball(index)) = key else { continue };
            match reversal {
                Some(Reversal::First(course)) => self.set_course(index, course, None),
                Some(Reversal::Second(change)) => self.change_flight(index, -change),
                None => {}
            }
        }
        if let [Ok(ball), Ok(other)] = keys {
            self.bodies.passages.begin(ball.index(), other, self.now + 1);
        }
    }

    fn sensor(&self, key: Key) -> Option<SolidId> {
        let is_sensor = key.ball().is_none() && self.solid(key).role == Role::Sensor;
        is_sensor.then(|| self.solid_id(key))
    }

    #[inline]
    fn is_held(&self, ball: u32) -> bool {
        self.balls[ball].motion.is_held()
    }

    fn hold(&mut self, key: Key, cause: HoldCause) -> Event {
        match key {
            Key::Ball(index) => self.bodies.balls[index].motion.hold(self.now),
            _ => self.steer_mover(key.index(), |mover, now| mover.motion.hold(now)),
        }
        Event::Held { body: self.body(key), cause }
    }

    /// The bounce and friction of a ball on another body.
    #[inline]
    pub fn material(&self, index: u32, other: Key) -> [i64; 2] {
        let [bounce, friction] = match other {
            Key::Ball(other) => [self.balls[other].bounce, self.balls[other].friction],
            _ => [self.solid(other).bounce, self.solid(other).friction],
        };
        [bounce.min(self.balls[index].bounce), friction.max(self.balls[index].friction)]
    }

    /// A hit that is not resting, given the velocity of the other body there.
    #[inline]
    fn report(&self, index: u32, other: Key, normal: Point, surface: Point, push: Scalar) -> Hit {
        let ball = &self.balls[index];
        Hit {
            ball: self.ball_id(index),
            other: self.body(other),
            instant: self.now,
            centre: ball.motion.at(self.now),
            radius: ball.radius,
            normal,
            approach: ball.motion.velocity - surface,
            resting: false,
            push,
            mass: ball.mass,
        }
    }
}
