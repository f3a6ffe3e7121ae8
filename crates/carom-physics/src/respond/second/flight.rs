//! What a ball is doing in this tick, and how gravity, fields and cloth act on it.
//!
//! A ball has two velocities here. Its *travel* is where it goes for the rest of the tick, and its
//! *end velocity* is what it starts the next with. Hits change both. Making way changes only the
//! travel, so it gives no ball any speed.

use core::ops::Neg;

use super::cloth;
use crate::{
    Event, Role, Vec2,
    bodies::{BallState, Key, Sleep, cut},
    geometry::{Bounds, INSTANTS, Point, TOP_SPEED, VELOCITY_SHIFT},
    number::wide,
    predict::skin,
    state::State,
};

#[derive(Clone, Copy, Default)]
pub struct Flight {
    /// Half of the acceleration by gravity and fields.
    pub half_pull: Point,
    /// The end velocity less the travel.
    pub carry: Point,
    /// Other bodies bear it, so that its velocity does not follow its pull.
    pub borne: bool,
    pub footing: Footing,
    /// It is gathering speed on a single contact, as off the top of a peg.
    pub slipping: bool,
    pub hits: u32,
    /// Rises with each meeting, until the ball gets clear of where it began to.
    pub strain: u32,
    pub strained_at: Point,
    /// What it last met, and when.
    pub last: Option<(Key, u32)>,
}

/// Who gives way when a ball meets another gently.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Footing {
    /// It would stop for another.
    #[default]
    Loose,
    /// A mover drives it, so others must keep out of its way.
    Driven,
    /// It has no way to go, and stands still unless something hits it.
    Pinned,
}

/// What a hit does to one ball.
#[derive(Clone, Copy, Default)]
pub struct Change {
    pub travel: Point,
    pub end: Point,
    pub rim: i64,
}

impl Neg for Change {
    type Output = Self;

    fn neg(self) -> Self {
        Self { travel: -self.travel, end: -self.end, rim: -self.rim }
    }
}

impl Flight {
    #[inline]
    fn pulled_by(half_pull: Point) -> Self {
        Self { half_pull, carry: half_pull, ..Self::default() }
    }
}

/// The balls at the start of a tick.
#[derive(Clone, Copy, Default)]
pub struct Census {
    pub awake: usize,
    /// Whether any is awake and might lie against something, grow, or be due to sleep.
    pub settling: bool,
}

/// The ticks for which a group must stay put before it sleeps.
pub const CALM_TICKS: u8 = 30;

impl State {
    /// The first loop waits on memory, so it is kept short.
    pub fn begin_flights(&mut self) -> Census {
        self.wake_in_moving_fields();
        let (mut census, cloth, gravity) = (Census::default(), self.cloth, self.half_gravity);
        let free = Flight::pulled_by(gravity);
        for (ball, flight) in self.bodies.balls.zip_mut(&mut self.flights) {
            if ball.is_asleep() {
                continue;
            }
            *flight = free;
            ball.apply_drag();
            census.awake += 1;
            census.settling = census.settling
                || ball.may_settle()
                || ball.rest.sleep == Sleep::Roused
                || ball.rest.calm == CALM_TICKS;
        }
        if self.fields > 0 {
            for (index, ball) in self.bodies.balls.iter().filter(|(_, ball)| !ball.is_asleep()) {
                self.flights[index as usize] = Flight::pulled_by(self.pull_in_fields(ball));
            }
        }
        if self.fields > 0 || cloth.is_some() || gravity != Point::ZERO {
            let all = self.bodies.balls.zip_mut(&self.flights);
            let awake = all.filter(|(ball, _)| !ball.is_asleep());
            awake.for_each(|(ball, flight)| take_off(ball, flight.half_pull, cloth));
        }
        census
    }

    /// Wakes a sleeping ball at the start of a tick, as if it had been awake.
    pub fn rouse_before_flight(&mut self, index: u32) {
        let (half_pull, cloth) = (self.pull_at(&self.balls[index]), self.cloth);
        let ball = &mut self.bodies.balls[index];
        (ball.rest.sleep, ball.rest.calm) = (Sleep::Roused, 0);
        self.flights[index as usize] = Flight::pulled_by(half_pull);
        ball.apply_drag();
        take_off(ball, half_pull, cloth);
    }

    pub fn end_flights(&mut self) {
        let (cloth, sleep) = (self.cloth, self.sleep);
        for (ball, flight) in self.bodies.balls.zip_mut(&mut self.flights) {
            if ball.is_asleep() {
                // A sensor may have left it, which starts a flight anew.
                ball.motion.since = 0;
                continue;
            }
            ball.motion.end_tick();
            if flight.carry != Point::ZERO {
                ball.motion.velocity = ball.cut(ball.motion.velocity + flight.carry);
            }
            ball.spin.end_tick();
            if let Some(losses) = cloth {
                cloth::slow(ball, losses.map(|loss| loss - loss / 2));
            }
            if sleep {
                count_calm(ball, flight);
            }
        }
    }

    /// Half of the acceleration of a ball where it is now.
    #[inline]
    fn pull_at(&self, ball: &BallState) -> Point {
        if self.fields == 0 { self.half_gravity } else { self.pull_in_fields(ball) }
    }

    fn pull_in_fields(&self, ball: &BallState) -> Point {
        let (at, mut half) = (ball.motion.at(self.now), self.half_gravity);
        self.visit_solids(&Bounds::around(at, at, 1), |key| {
            let field = self.solid(key);
            if field.role == Role::Field
                && field.layers.meets(ball.layers)
                && field.overlaps(at, 1, self.now)
            {
                half = half + field.half_push;
            }
        });
        cut(half, TOP_SPEED / 2)
    }

    fn wake_in_moving_fields(&mut self) {
        for index in 0..if self.fields > 0 { self.movers.places() as u32 } else { 0 } {
            if self.movers.get(index).is_some_and(|it| it.role == Role::Field && !it.is_still()) {
                self.rouse_within(&self.movers[index].path(0));
            }
        }
    }

    #[inline]
    pub(super) fn end_velocity(&self, index: u32) -> Point {
        self.balls[index].motion.intent() + self.flights[index as usize].carry
    }

    /// The end velocity less the pull that is still to come. A hit that reflects this, and changes
    /// the travel by as much, keeps the energy.
    #[inline]
    pub(super) fn present_velocity(&self, index: u32) -> Point {
        self.end_velocity(index) - self.pull_to_come(index)
    }

    #[inline]
    pub(super) fn pull_to_come(&self, index: u32) -> Point {
        let (Point { x, y }, left) = (self.half_pull(index), i64::from(INSTANTS - self.now));
        let share = |half| wide::shift_rounded(wide::mul(half, left), VELOCITY_SHIFT - 1) as i64;
        Point::new(share(x), share(y))
    }

    pub fn shown_velocity(&self, index: u32) -> Point {
        match self.flights[index as usize].borne {
            true => self.end_velocity(index),
            false => self.present_velocity(index),
        }
    }

    pub fn launch_in_flight(&mut self, index: u32, velocity: Vec2) {
        self.rouse(index);
        let mut travel = self.balls[index].limited(velocity);
        if self.in_tick {
            let half_pull = self.pull_at(&self.balls[index]);
            let flight = &mut self.flights[index as usize];
            *flight = Flight {
                half_pull,
                carry: half_pull,
                borne: false,
                footing: Footing::Loose,
                ..*flight
            };
            travel = self.balls[index].cut(travel + self.pull_to_come(index) - half_pull);
        }
        self.bodies.balls[index].motion.steer(travel, self.now);
    }

    #[inline]
    pub(in crate::respond) fn change_flight(&mut self, index: u32, change: Change) {
        let end = self.end_velocity(index) + change.end;
        let ball = &mut self.bodies.balls[index];
        let travel = ball.cut(ball.motion.intent() + change.travel);
        ball.motion.steer(travel, self.now);
        ball.spin.set_rim(ball.spin.rim + change.rim);
        self.flights[index as usize].carry = cut(end, 2 * TOP_SPEED) - travel;
        self.ball_changed(index);
    }

    /// Wakes a ball, if it sleeps. The game hears of that in the next tick, as the rest of the
    /// ball's group wakes.
    pub fn rouse(&mut self, index: u32) {
        let rest = &mut self.bodies.balls[index].rest;
        rest.calm = 0;
        if rest.sleep == Sleep::Asleep {
            rest.sleep = Sleep::Roused;
            let half_pull = self.pull_at(&self.balls[index]);
            self.flights[index as usize] = Flight { half_pull, borne: true, ..Flight::default() };
            self.ball_changed(index);
        }
    }

    /// Wakes a ball that is hit, and tells the game at once.
    #[inline]
    pub(super) fn wake(&mut self, index: u32) {
        if self.balls[index].rest.sleep != Sleep::Awake {
            self.rouse(index);
            self.bodies.balls[index].rest.sleep = Sleep::Awake;
            self.notify(Event::Wake { ball: self.ball_id(index) });
        }
    }

    /// Wakes the sleeping balls that may touch some bounds.
    pub fn rouse_within(&mut self, bounds: &Bounds) {
        for index in 0..self.balls.places() as u32 {
            let near = |ball: &BallState| ball.is_asleep() && ball.path(0, 0).touches(bounds);
            if self.balls.get(index).is_some_and(near) {
                self.rouse(index);
            }
        }
    }
}

/// Gives a ball that drag has slowed its travel for a tick, as if nothing were in its way.
#[inline(always)]
fn take_off(ball: &mut BallState, half_pull: Point, cloth: Option<[i64; 2]>) {
    if let Some(losses) = cloth {
        cloth::slow(ball, losses.map(|loss| loss / 2));
    }
    if half_pull != Point::ZERO {
        ball.motion.velocity = ball.cut(ball.motion.velocity + half_pull);
    }
}

/// A ball that lies against something is calm while it stays within two skins of one place. Any
/// other must be quite still, so that nothing sleeps in mid-air and no drift is lost.
#[inline]
fn count_calm(ball: &mut BallState, flight: &Flight) {
    let calm = if ball.rest.settled {
        let (at, room) = (ball.motion.at(0), 2 * skin(ball.radius));
        let stays = (at - ball.rest.anchor).extent() <= room;
        if !stays {
            ball.rest.anchor = at;
        }
        stays && !flight.slipping && ball.spin.rim.abs() << VELOCITY_SHIFT <= room / 8
    } else {
        ball.motion.velocity == Point::ZERO
            && [flight.half_pull, ball.spin.roll] == [Point::ZERO; 2]
            && ball.spin.rim == 0
    };
    let calm = calm && ball.growth.is_none();
    ball.rest.calm = if calm { CALM_TICKS.min(ball.rest.calm + 1) } else { 0 };
}
