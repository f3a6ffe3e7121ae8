//! A ball as the engine keeps it, and how gravity and drag act on it.

use super::{
    Digest, limits,
    motion::Motion,
    surface::{Rattle, Support, Touch},
};
use crate::{
    Ball, Error, Layers, Scalar, Vec2,
    geometry::{Bounds, Point},
    number::{FRACTION_BITS, wide},
};

/// What a ball gives up of its radius, once, to fit where rounding has left it too little room:
/// 2^-34, about 6e-11.
const SKIN: i64 = 1 << 12;

/// The steps by which rounding may take a velocity over its limit without its being cut again.
const GRACE: i64 = 4;

/// What a neighbour needs to know comes first, so that it takes one read from memory.
#[derive(Clone)]
#[repr(C, align(64))]
pub struct BallState {
    /// Within a tick, its velocity is the mean for the tick.
    pub motion: Motion,
    pub radius: i64,
    pub layers: Layers,
    /// A hash of all that stays the same from tick to tick.
    traits: u64,
    pub shaved: bool,
    /// In this tick.
    pub hits: u32,
    pub tag: u64,
    pub speed_limit: i64,
    pub drag: i64,
    pub mass: Scalar,
    pub bounce: Scalar,
    pub friction: Scalar,
    /// The rest is about this tick alone. These are its hits with other balls.
    pub jostles: u32,
    pub rattle: Rattle,
    pub support: Support,
    pub touch: Option<Touch>,
}

impl BallState {
    /// A ball at rest. The velocity is only checked, since its meaning depends on the instant.
    pub fn new(ball: &Ball, shaved: bool) -> Result<Self, Error> {
        limits::check_velocity(ball.velocity, "velocity")?;
        let mut state = Self {
            motion: Motion::new(limits::check_position(ball.at)?, Point::ZERO, 0),
            radius: limits::check_radius(ball.radius)?.max(1),
            shaved,
            layers: ball.layers,
            tag: ball.tag,
            speed_limit: limits::check_speed_limit(ball.speed_limit)?,
            drag: limits::check_share(ball.drag, "drag")?.to_bits() as i64,
            mass: limits::check_mass(ball.mass)?,
            bounce: limits::check_share(ball.bounce, "bounce")?,
            friction: limits::check_friction(ball.friction)?,
            traits: 0,
            hits: 0,
            jostles: 0,
            rattle: Rattle::default(),
            support: Support::None,
            touch: None,
        };
        state.hash_traits();
        Ok(state)
    }

    #[inline]
    pub fn describe(&self, lead: Vec2, now: u32) -> Ball {
        Ball {
            at: self.motion.at(now).to_position(),
            radius: Scalar::from_bits(self.radius.into()),
            velocity: self.limited(self.true_velocity(lead)).to_velocity(),
            mass: self.mass,
            bounce: self.bounce,
            friction: self.friction,
            drag: Scalar::from_bits(self.drag.into()),
            speed_limit: Point::new(self.speed_limit, 0).to_velocity().x,
            layers: self.layers,
            tag: self.tag,
        }
    }

    fn hash_traits(&mut self) {
        let words = [self.radius, self.shaved.into(), self.speed_limit, self.drag, self.tag as i64];
        let digest = words.into_iter().fold(Digest::new(), |digest, word| digest.word(word as u64));
        let digest = digest.scalar(self.mass).scalar(self.bounce).scalar(self.friction);
        self.traits = digest.layers(self.layers).finish();
    }

    #[inline]
    pub fn print(&self, now: u32) -> u64 {
        self.motion.print(self.traits, Point::ZERO, now)
    }

    /// A field from each part of the ball in memory that a hit on a ball reads, for reading ahead.
    #[inline]
    pub fn sample(&self) -> impl Copy {
        (self.traits, self.friction, self.jostles, matches!(self.support, Support::None))
    }

    /// The radius that the game asked for.
    pub fn full_radius(&self) -> i64 {
        if self.shaved { self.radius + SKIN } else { self.radius }
    }

    /// The radius once shaved. A tiny ball has nothing to spare.
    pub fn least_radius(&self) -> i64 {
        if self.shaved || self.radius <= 2 * SKIN { self.radius } else { self.radius - SKIN }
    }

    pub fn shave(&mut self) {
        if self.least_radius() < self.radius {
            (self.radius, self.shaved) = (self.least_radius(), true);
            self.hash_traits();
        }
    }

    /// Holds the ball from one instant to another.
    #[inline]
    pub fn path(&self, from: u32, to: u32) -> Bounds {
        Bounds::around(self.motion.at(from), self.motion.at(to), self.radius)
    }

    /// Rounds a velocity, and cuts it to the speed limit.
    #[inline]
    pub fn limited(&self, velocity: Vec2) -> Point {
        self.cut(Point::velocity(velocity))
    }

    #[inline]
    fn cut(&self, velocity: Point) -> Point {
        let most = self.speed_limit + GRACE;
        if velocity.length_squared() <= wide::mul(most, most) {
            return velocity;
        }
        let speed = velocity.length_squared().isqrt() + 1;
        let scale = |part| (wide::mul(part, self.speed_limit) / speed) as i64;
        Point::new(scale(velocity.x), scale(velocity.y))
    }

    /// The velocity at this instant. See [`State::lead`](super::State::lead).
    #[inline]
    pub fn true_velocity(&self, lead: Vec2) -> Vec2 {
        self.motion.intent().to_velocity() + self.support.bear(lead)
    }

    /// Gives the ball a true velocity that the game chose.
    pub fn launch(&mut self, velocity: Vec2, lead: Vec2, now: u32) {
        (self.support, self.touch) = (Support::None, None);
        self.motion.steer(self.limited(velocity - lead), now);
    }

    #[inline]
    pub fn begin_tick(&mut self, kick: Point) {
        if self.drag != 0 {
            // Rounding toward zero lets drag bring a ball to a full stop.
            let keep = (1 << FRACTION_BITS) - self.drag;
            let slow = |part| (wide::mul(part, keep) / (1 << FRACTION_BITS)) as i64;
            let Point { x, y } = self.motion.velocity;
            self.motion.velocity = Point::new(slow(x), slow(y));
        }
        if kick != Point::ZERO {
            self.motion.velocity = self.cut(self.motion.velocity + kick);
        }
    }

    #[inline]
    pub fn end_tick(&mut self, kick: Point) {
        self.motion.end_tick();
        if kick != Point::ZERO {
            self.motion.velocity = self.cut(self.support.kicked(self.motion.velocity, kick));
        }
        if self.hits > 0 {
            (self.hits, self.jostles, self.rattle) = (0, 0, Rattle::default());
            (self.support, self.touch) = (Support::None, None);
        }
    }
}
