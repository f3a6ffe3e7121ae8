//! A ball as the engine keeps it.

use super::{Digest, Spin, limits, motion::Motion};
use crate::{
    Ball, Error, Growth, Layers, Scalar, Vec2,
    geometry::{Bounds, Point, per_tick},
    number::{FRACTION_BITS, wide},
};

/// What a ball gives up of its radius, once, to fit where rounding has left it too little room:
/// 2^-34, about 6e-11.
const SHAVING: i64 = 1 << 12;

/// The steps by which rounding may take a velocity over its limit without its being cut again.
const GRACE: i64 = 4;

/// What a neighbour needs to know comes first, so that it takes one read from memory. What every
/// tick needs comes next, and what only a hit needs comes last.
#[derive(Clone)]
#[repr(C, align(64))]
pub struct BallState {
    pub radius: i64,
    pub layers: Layers,
    pub speed_limit: i64,
    pub drag: i64,
    /// Within a tick, its velocity is the mean for the tick.
    pub motion: Motion,
    pub growth: Option<Swell>,
    /// The bits of a [`Scalar`], as `drag` and `friction` are.
    pub bounce: i64,
    pub rest: Rest,
    pub spin: Spin,
    pub mass: Scalar,
    pub friction: i64,
    pub tag: u64,
    /// A hash of all that only the game, or growth, changes.
    constants: u64,
    pub shaved: bool,
}

/// How near a ball is to sleep.
#[derive(Clone, Copy, Default, PartialEq)]
#[repr(C)]
pub struct Rest {
    pub sleep: Sleep,
    /// It lies against something, or met something too gently to rebound in the last tick.
    pub settled: bool,
    /// The ticks for which it has stayed near `anchor`.
    pub calm: u8,
    pub anchor: Point,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Sleep {
    #[default]
    Awake,
    Asleep,
    /// Awake, and the game has yet to hear of it.
    Roused,
}

/// A change of radius, in steps.
#[derive(Clone, Copy)]
pub struct Swell {
    pub to: i64,
    pub by: i64,
}

impl BallState {
    /// A ball at rest. The velocity is only checked, since its meaning depends on the instant.
    pub fn new(ball: &Ball, shaved: bool) -> Result<Self, Error> {
        let bits = |number: Scalar| number.to_bits() as i64;
        let swell = |Growth { to, by }| {
            Ok(Swell { to: limits::check_radius(to)?.max(1), by: limits::check_growth(by)? })
        };
        limits::check_velocity(ball.velocity, "velocity")?;
        let at = limits::check_position(ball.at)?;
        let radius = limits::check_radius(ball.radius)?.max(1);
        let mut state = Self {
            motion: Motion::new(at, Point::ZERO, 0),
            radius,
            shaved,
            layers: ball.layers,
            tag: ball.tag,
            speed_limit: limits::check_speed(ball.speed_limit, "speed limit")?,
            drag: bits(limits::check_share(ball.drag, "drag")?),
            mass: limits::check_mass(ball.mass)?,
            bounce: bits(limits::check_share(ball.bounce, "bounce")?),
            friction: bits(limits::check_friction(ball.friction)?),
            constants: 0,
            rest: Rest::default(),
            spin: Spin::new(ball, radius)?,
            growth: ball.growth.map(swell).transpose()?,
        };
        state.hash_constants();
        Ok(state)
    }

    /// The first thing about it, if any, that rules 1 does not have.
    pub fn novelty(&self) -> Option<&'static str> {
        self.growth.map(|_| "growth").or(self.spin.novelty())
    }

    #[inline]
    pub fn describe(&self, velocity: Point, now: u32) -> Ball {
        let scalar = |bits: i64| Scalar::from_bits(bits.into());
        Ball {
            at: self.motion.at(now).to_position(),
            radius: scalar(self.radius),
            velocity: velocity.to_velocity(),
            mass: self.mass,
            bounce: scalar(self.bounce),
            friction: scalar(self.friction),
            drag: scalar(self.drag),
            speed_limit: per_tick(self.speed_limit),
            layers: self.layers,
            tag: self.tag,
            spin: self.spin.rate(self.radius),
            angle: self.spin.angle(),
            inertia: scalar(self.spin.inertia),
            roll: self.spin.roll.to_velocity(),
            growth: self.growth.map(|Swell { to, by }| Growth { to: scalar(to), by: scalar(by) }),
            asleep: self.is_asleep(),
        }
    }

    fn hash_constants(&mut self) {
        let numbers = [self.radius, self.shaved.into(), self.speed_limit, self.drag];
        let digest = Digest::new().numbers(numbers).word(self.tag).scalar(self.mass);
        // These two were hashed as whole scalars.
        let digest = digest.numbers([self.bounce, 0, self.friction, 0]).layers(self.layers);
        self.constants = digest.finish();
    }

    pub fn fingerprint(&self, now: u32) -> u64 {
        let Rest { sleep, settled, calm, anchor } = self.rest;
        let released = self.motion.fingerprint(self.constants, Point::ZERO, now);
        (self.spin.add_to(Digest::resume(released)))
            .added(4, [sleep as i64, settled.into(), calm.into(), anchor.x, anchor.y], [0; 5])
            .added(5, self.growth.map_or([0; 2], |Swell { to, by }| [to, by]), [0; 2])
            .finish()
    }

    /// A field from each part of the ball in memory that a hit on a ball reads, for reading ahead.
    #[inline]
    pub fn sample(&self) -> impl Copy {
        (self.radius, self.bounce, self.tag)
    }

    #[inline]
    pub fn is_asleep(&self) -> bool {
        self.rest.sleep == Sleep::Asleep
    }

    /// Whether it is one that the contact stage must look after.
    #[inline]
    pub fn may_settle(&self) -> bool {
        self.is_lossy() || self.rest.settled || self.growth.is_some()
    }

    /// What it would grow by in a tick, if it had room.
    #[inline]
    pub fn growth_wanted(&self) -> i64 {
        self.growth.map_or(0, |Swell { to, by }| (to - self.radius).clamp(0, by))
    }

    #[inline]
    pub fn is_lossy(&self) -> bool {
        self.bounce < 1 << FRACTION_BITS
    }

    /// The radius that the game asked for.
    pub fn full_radius(&self) -> i64 {
        if self.shaved { self.radius + SHAVING } else { self.radius }
    }

    /// The radius once shaved. A tiny ball has nothing to spare.
    pub fn least_radius(&self) -> i64 {
        if self.shaved || self.radius <= 2 * SHAVING { self.radius } else { self.radius - SHAVING }
    }

    pub fn shave(&mut self) {
        if self.least_radius() < self.radius {
            self.resize(self.least_radius(), true);
        }
    }

    pub fn resize(&mut self, radius: i64, shaved: bool) {
        (self.radius, self.shaved) = (radius, shaved);
        self.spin.fit(radius);
        self.hash_constants();
    }

    /// Holds the ball from one instant to another.
    #[inline(always)]
    pub fn path(&self, from: u32, to: u32) -> Bounds {
        Bounds::around(self.motion.at(from), self.motion.at(to), self.radius)
    }

    /// Rounds a velocity, and cuts it to the speed limit.
    #[inline]
    pub fn limited(&self, velocity: Vec2) -> Point {
        self.cut(Point::velocity(velocity))
    }

    #[inline]
    pub fn cut(&self, velocity: Point) -> Point {
        cut(velocity, self.speed_limit)
    }

    /// Rounding toward zero lets drag bring a ball to a full stop.
    #[inline]
    pub fn apply_drag(&mut self) {
        if self.drag != 0 {
            let keep = (1 << FRACTION_BITS) - self.drag;
            let slow = |part| (wide::mul(part, keep) / (1 << FRACTION_BITS)) as i64;
            let Point { x, y } = self.motion.velocity;
            self.motion.velocity = Point::new(slow(x), slow(y));
        }
    }
}

/// Cuts a velocity to a speed limit, toward zero.
#[inline]
pub fn cut(velocity: Point, limit: i64) -> Point {
    let size = velocity.x.unsigned_abs().saturating_add(velocity.y.unsigned_abs());
    if size <= limit as u64 { velocity } else { cut_near_limit(velocity, limit) }
}

fn cut_near_limit(velocity: Point, limit: i64) -> Point {
    if velocity.length_squared() <= wide::mul(limit + GRACE, limit + GRACE) {
        return velocity;
    }
    let speed = velocity.length_squared().isqrt() + 1;
    let scale = |part| (wide::mul(part, limit) / speed) as i64;
    Point::new(scale(velocity.x), scale(velocity.y))
}
