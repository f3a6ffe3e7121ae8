//! Rules 1, in which every contact is a hit on its own.
//!
//! A ball that rests, slides or sits in a pile makes many small hits, and most of what is here
//! keeps those from going on for ever. All of it is released, so not a bit of it may change, and
//! nothing else in the engine needs to know it.

mod bounce;
mod exchange;
mod surface;
mod trail;

pub use trail::Trails;

use bounce::{Outcome, SurfaceHit};
use surface::{Moment, Rattle, STEP, Support, Surface, Touch};
use trail::Trail;

use super::{Reversal, Undo};
use crate::{
    Event, Hit, HoldCause, Scalar, Vec2,
    bodies::Key,
    geometry::{Point, VELOCITY_SHIFT, to_steps},
    number::wide,
    predict::{BallFinder, Impact, Kind},
    state::State,
};

/// A ball's mean velocity, and what bears it.
pub type Course = (Point, Support);

impl State {
    #[inline]
    pub(super) fn hit_alone(
        &mut self,
        impact: &Impact,
        finder: &dyn BallFinder,
        undo: &mut Option<Undo>,
    ) -> Event {
        let Impact { subject, other, normal, .. } = *impact;
        let index = subject.index();
        let mut event = if impact.kind != Kind::Ball || self.is_held(other.index()) {
            self.hit_surface(index, other, normal, undo)
        } else if self.is_held(index) {
            self.hit_surface(other.index(), subject, -normal, undo)
        } else {
            self.hit_ball([index, other.index()], normal, undo)
        };
        if self.half_pull(index) != Point::ZERO
            && let Event::Hit(hit) = &mut event
        {
            hit.resting = hit.resting || self.shivers(hit, finder);
        }
        event
    }

    #[inline]
    fn moment(&self, index: u32) -> Moment {
        let half = self.half_pull(index);
        let gravity = (half + half).to_velocity();
        Moment { now: self.now, gravity, lead: self.lead(index), hit_limit: self.hit_limit }
    }

    fn velocity_of_surface(&self, key: Key) -> Point {
        key.ball()
            .map_or_else(|| self.solid(key).motion.velocity, |it| self.balls[it].motion.velocity)
    }

    /// A ball's last hit, if the game or a hold has not changed that surface since.
    fn last_touch(&self, index: u32) -> Option<(Touch, Key)> {
        let touch = self.trails.touch(index)?;
        let key = self.key(touch.body).ok()?;
        (self.velocity_of_surface(key) == touch.surface.velocity).then_some((touch, key))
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
        let (body, before) = (self.body(other), self.trails.touch(index));
        // Between this and one other surface there is a way out, and hits on balls count themselves.
        let alternates =
            before.map_or(self.trails[index].meetings > 0, |touch| touch.earlier == Some(body));
        if let Some(held) =
            self.hold_if_spent(index, if alternates { 0 } else { Rattle::BY_SURFACE })
        {
            return held;
        }
        let (ball, trail, last) = (&self.balls[index], &self.trails[index], self.last_touch(index));
        let surface = Surface { normal, velocity: self.velocity_of_surface(other) };
        let [bounce, friction] = self.material(index, other).map(|it| Scalar::from_bits(it.into()));
        let (moment, touch) = (&self.moment(index), last.map(|(touch, _)| touch));
        let hit = SurfaceHit { ball, trail, surface, last: touch, bounce, friction, moment };
        let unit = normal.to_unit();
        let rebound = match (hit.outcome(unit), last) {
            (Outcome::Rebound(rebound), _) => rebound,
            (Outcome::Crush { by_last: true }, Some((_, key))) => {
                return self.hold(key, HoldCause::Crush);
            }
            (Outcome::Crush { .. }, _) => return self.hold(other, HoldCause::Crush),
        };

        let push = (rebound.velocity - ball.motion.velocity).to_velocity().dot(unit);
        let mut hit = self.report(index, other, normal, surface.velocity, push.max(Scalar::ZERO));
        hit.resting = rebound.resting && is_gentle(&hit, moment);
        let course = Reversal::First((ball.motion.velocity, trail.support));
        *undo = Some(Undo { bodies: [hit.ball.into(), hit.other], sides: [Some(course), None] });
        let again = before.filter(|touch| touch.instant == self.now);
        let streak = again.map_or(0, |touch| touch.streak + 1);
        let earlier = before.map(|touch| touch.body);
        let touch = Touch { body, earlier, surface, instant: self.now, streak };
        self.set_course(index, (rebound.velocity, rebound.support), Some(touch));
        self.trails.count_hit(index, false);
        if rebound.needs_room {
            self.bodies.balls[index].shave();
        }
        Event::Hit(hit)
    }

    #[inline]
    fn hit_ball(&mut self, pair: [u32; 2], normal: Point, undo: &mut Option<Undo>) -> Event {
        let spent = |index| self.hold_if_spent(index, Rattle::BY_BALL);
        if let Some(held) = pair.into_iter().find_map(spent) {
            return held;
        }
        let (balls, trails) = (pair.map(|it| &self.balls[it]), pair.map(|it| &self.trails[it]));
        let moment = self.moment(pair[0]);
        let after = exchange::exchange(balls, trails, normal, &moment);
        let (other, surface) = (Key::Ball(pair[1]), balls[1].motion.velocity);
        let mut hit = self.report(pair[0], other, normal, surface, after.push);
        hit.resting = moment.gravity != Vec2::ZERO && is_gentle(&hit, &moment);
        let course = |side: usize| {
            Some(Reversal::First((balls[side].motion.velocity, trails[side].support)))
        };
        *undo = Some(Undo { bodies: [hit.ball.into(), hit.other], sides: [0, 1].map(course) });
        for (index, course) in pair.into_iter().zip(after.courses) {
            self.set_course(index, course, None);
            self.trails.count_hit(index, true);
        }
        Event::Hit(hit)
    }

    /// Holds a ball in place of one more hit, if it has jammed or is out of hits.
    #[inline]
    fn hold_if_spent(&mut self, index: u32, rattle: u32) -> Option<Event> {
        let trail = &mut self.trails[index];
        if trail.hits >= self.bodies.hit_limit {
            Some(self.hold(Key::Ball(index), HoldCause::HitLimit))
        } else if trail.hits > 0 && trail.rattle.jams(rattle, self.now) {
            // Any speed that it kept would build up under gravity, tick after tick.
            self.set_course(index, (Point::ZERO, Support::Wedged), None);
            Some(self.hold(Key::Ball(index), HoldCause::Jam))
        } else {
            None
        }
    }

    #[inline]
    pub(super) fn set_course(&mut self, index: u32, course: Course, touch: Option<Touch>) {
        self.bodies.balls[index].motion.steer(course.0, self.now);
        self.trails.set(index, course.1, touch);
    }

    /// Whether a lossy ball in a pile makes this hit by shivering: it is no harder than a fall of a
    /// quarter of a radius makes it, and another ball is no further off than that.
    #[inline]
    fn shivers(&self, hit: &Hit, finder: &dyn BallFinder) -> bool {
        let (index, other) =
            (hit.ball.slot.index, self.key(hit.other).expect("it has just been hit"));
        let (pull, speed) = (self.half_pull(index).size(), to_steps(hit.speed()));
        let in_pile = || {
            let (mut balls, mut near) = Default::default();
            self.near_all(index, 2, None, finder, (&mut balls, &mut near));
            near.iter().any(|near| near.other.ball().is_some())
        };
        Scalar::from_bits(self.material(index, other)[0].into()) < Scalar::ONE
            && wide::mul(speed, speed) <= wide::mul(pull, hit.radius) >> VELOCITY_SHIFT
            && (other.ball().is_some() || in_pile())
    }
}

/// Whether a hit is no harder than gravity, or rounding, makes those of a ball that lies still.
fn is_gentle(hit: &Hit, Moment { gravity, .. }: &Moment) -> bool {
    hit.speed() <= (gravity.x.abs() + gravity.y.abs()) * 2 + STEP * 8
}
