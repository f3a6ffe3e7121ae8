//! What a ball has met in this tick, and how that bears on its motion.

use crate::{
    Body, Scalar, Vec2,
    geometry::{Point, VELOCITY_SHIFT},
    respond::impulse::Contact,
};

/// One step of velocity.
pub const STEP: Scalar = Scalar::from_bits(1 << VELOCITY_SHIFT);

/// Something that a ball cannot move: a solid, or a held ball.
#[derive(Clone, Copy)]
pub struct Surface {
    /// Toward the ball, at any length.
    pub normal: Point,
    pub velocity: Point,
}

/// A ball's last hit in this tick, if that was on a surface.
#[derive(Clone, Copy)]
pub struct Touch {
    pub body: Body,
    /// What it hit before that.
    pub earlier: Option<Body>,
    pub surface: Surface,
    pub instant: u32,
    /// The hits in a row that came before it in that instant.
    pub streak: u32,
}

/// What has borne a ball's weight so far in this tick.
#[derive(Clone, Copy, Default)]
pub enum Support {
    #[default]
    None,
    /// A surface, and the friction on it.
    Sliding(Surface, i64),
    /// Two surfaces that cradle it.
    Wedged,
}

/// What a bounce depends on besides the two bodies.
pub struct Moment {
    pub now: u32,
    pub gravity: Vec2,
    pub lead: Vec2,
    pub hit_limit: u32,
}

impl Surface {
    #[inline]
    pub fn is_met_by(&self, velocity: Point) -> bool {
        (velocity - self.velocity).dot(self.normal) < 0
    }

    pub fn advances(&self) -> bool {
        self.velocity.dot(self.normal) > 0
    }

    /// Undoes a rounding into the surface, which takes a step or two.
    #[inline]
    pub fn clear(&self, mut velocity: Point) -> Point {
        let Point { x, y } = self.normal;
        let out =
            if x.abs() > y.abs() { Point::new(x.signum(), 0) } else { Point::new(0, y.signum()) };
        while self.is_met_by(velocity) {
            velocity = velocity + out;
        }
        velocity
    }

    /// A velocity with its part along the normal replaced, and the friction of that change.
    #[inline]
    pub fn deflect(&self, unit: Vec2, velocity: Vec2, leaving: Scalar, friction: Scalar) -> Vec2 {
        let contact = Contact::immovable(unit, self.velocity.to_velocity(), friction);
        let slip = contact.slip(velocity) + contact.impulse(velocity, leaving).across;
        contact.surface + unit * leaving + unit.perpendicular() * slip
    }

    #[inline]
    pub fn leaving(&self, unit: Vec2, velocity: Vec2) -> Scalar {
        (velocity - self.velocity.to_velocity()).dot(unit)
    }

    fn part_along(&self, change: Vec2) -> Vec2 {
        let along = self.normal.to_unit().perpendicular();
        along * change.dot(along)
    }

    /// Whether a ball with this velocity cannot leave it against gravity.
    fn keeps(&self, velocity: Vec2, gravity: Vec2) -> bool {
        let unit = self.normal.to_unit();
        self.leaving(unit, velocity) * 2 <= -gravity.dot(unit)
    }
}

impl Support {
    /// What is left of a change by gravity once this has borne its share.
    #[inline(always)]
    pub fn bear(&self, change: Vec2) -> Vec2 {
        match self {
            Self::None => change,
            Self::Sliding(surface, _) => surface.part_along(change),
            Self::Wedged => Vec2::ZERO,
        }
    }

    /// A velocity after the tick's closing half of gravity. This is why a ball at rest reads as still.
    #[inline]
    pub fn pulled(&self, velocity: Point, half_pull: Point) -> Point {
        match *self {
            Self::Wedged => velocity,
            Self::Sliding(surface, friction) if surface.is_met_by(velocity + half_pull) => {
                let (unit, friction) =
                    (surface.normal.to_unit(), Scalar::from_bits(friction.into()));
                let pulled = (velocity + half_pull).to_velocity();
                surface.clear(Point::velocity(surface.deflect(
                    unit,
                    pulled,
                    Scalar::ZERO,
                    friction,
                )))
            }
            _ => velocity + half_pull,
        }
    }

    /// The mean velocity for a new true one, and the support that remains.
    #[inline(always)]
    pub fn carry(self, velocity: Vec2, moment: &Moment) -> (Vec2, Self) {
        match self {
            Self::Sliding(surface, _) if surface.keeps(velocity, moment.gravity) => {
                (velocity - self.bear(moment.lead), self)
            }
            _ => (velocity - moment.lead, Self::None),
        }
    }
}

/// Counts the hits of a ball that has more than two things to rattle between.
///
/// Two surfaces throw a ball back out in the end, however many hits that takes. A third, or another
/// ball, can box it in with no room at all, and then no number of hits will move time on.
#[derive(Clone, Copy, Default)]
pub struct Rattle {
    since: u32,
    score: u32,
}

impl Rattle {
    /// A crowd needs many hits to pass a blow along, so those between balls count for less.
    pub const BY_BALL: u32 = 1;
    pub const BY_SURFACE: u32 = 8;
    /// A score above this, within this many instants, is a jam.
    const JAM: u32 = 1024;

    /// Counts a hit, and says whether the ball has jammed.
    #[inline]
    pub fn jams(&mut self, score: u32, now: u32) -> bool {
        if now - self.since > Self::JAM {
            *self = Self { since: now, score: 0 };
        }
        self.score += score;
        self.score > Self::JAM
    }
}
