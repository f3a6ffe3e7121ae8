//! What happens during a tick.

use core::fmt;

use crate::{BallId, Body, Scalar, SolidId, Vec2, geometry::Point};

/// Something that happened during a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[doc(alias("CollisionEvent", "b2ContactEvents", "b2SensorEvents"))]
pub enum Event {
    /// A ball hit something, and has bounced.
    Hit(Hit),
    /// A ball began to overlap a sensor, however briefly.
    #[non_exhaustive]
    Enter {
        /// The ball.
        ball: BallId,
        /// The sensor.
        sensor: SolidId,
    },
    /// A ball no longer overlaps a sensor. Removing either of them reports nothing.
    #[non_exhaustive]
    Leave {
        /// The ball.
        ball: BallId,
        /// The sensor.
        sensor: SolidId,
    },
    /// A ball or mover cannot go on. It stands still for the rest of this tick, and keeps its
    /// velocity for the next unless it has jammed.
    #[non_exhaustive]
    Held {
        /// What is held.
        body: Body,
        /// Why.
        cause: HoldCause,
    },
    /// Under rules 2, a ball has begun to lie against something. It is told at the start of the
    /// tick in which they first press on each other.
    #[non_exhaustive]
    Touch {
        /// The ball. Of two balls it may be either.
        ball: BallId,
        /// What it touches.
        other: Body,
        /// How fast they were closing.
        speed: Scalar,
    },
    /// A pair that was in [touch](Event::Touch) has come apart. Removing either reports nothing.
    #[non_exhaustive]
    Part {
        /// The ball. Of two balls it may be either.
        ball: BallId,
        /// What it touched.
        other: Body,
    },
    /// Under rules 2, a ball has fallen asleep. It keeps every bit until it wakes.
    #[non_exhaustive]
    Sleep {
        /// The ball.
        ball: BallId,
    },
    /// A sleeping ball was hit, pushed or changed, or lost its support.
    #[non_exhaustive]
    Wake {
        /// The ball.
        ball: BallId,
    },
}

/// Why a body is [held](Event::Held).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum HoldCause {
    /// A mover met a ball that cannot get out of its way: one that is pinned, held, or too slow.
    Crush,
    /// A ball is boxed in with no room to move. It is stopped, and loses its velocity.
    Jam,
    /// A ball has used up the [hit limit](crate::Settings::hit_limit).
    HitLimit,
    /// A ball's centre, or a mover's corner, has reached ±32,000.
    WorldEdge,
}

/// A ball meeting a solid or another ball. Two balls that meet make one hit.
#[derive(Clone, Copy, PartialEq, Eq)]
#[doc(alias("b2ContactHitEvent", "collision"))]
pub struct Hit {
    pub(crate) ball: BallId,
    pub(crate) other: Body,
    pub(crate) instant: u32,
    pub(crate) centre: Point,
    pub(crate) radius: i64,
    pub(crate) normal: Point,
    /// The ball's velocity before the hit, less the other's.
    pub(crate) approach: Point,
    pub(crate) resting: bool,
    /// The change in the ball's speed along the normal.
    pub(crate) push: Scalar,
    pub(crate) mass: Scalar,
}

impl Hit {
    /// The ball. Of two balls, it may be either: which one goes by their positions, and not by
    /// which one struck.
    pub fn ball(&self) -> BallId {
        self.ball
    }

    /// What it hit.
    pub fn other(&self) -> Body {
        self.other
    }

    /// How far into the tick it happened, from 0 up to but not including 1.
    pub fn time(&self) -> Scalar {
        crate::state::share_of_tick(self.instant)
    }

    /// Where the ball's centre was.
    pub fn centre(&self) -> Vec2 {
        self.centre.to_position()
    }

    /// Where they touched, on the ball's rim.
    pub fn point(&self) -> Vec2 {
        self.centre() - self.normal() * Scalar::from_bits(self.radius.into())
    }

    /// The direction from the other body toward the ball, of length 1.
    pub fn normal(&self) -> Vec2 {
        self.normal.to_unit()
    }

    /// How fast they were closing along the normal, in units a tick.
    pub fn speed(&self) -> Scalar {
        (-self.approach.to_velocity().dot(self.normal())).max(Scalar::ZERO)
    }

    /// What the hit did to the ball along the normal: its mass times the change in its speed.
    pub fn impulse(&self) -> Scalar {
        self.push * self.mass
    }

    /// Whether this is too gentle for a game to make a sound. Under rules 1 a ball makes such hits
    /// every tick as it lies or slides on something, or sits in a pile. Under rules 2 it makes one
    /// as it comes to rest.
    pub fn is_resting(&self) -> bool {
        self.resting
    }
}

impl fmt::Debug for Hit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Hit")
            .field("ball", &self.ball)
            .field("other", &self.other)
            .field("time", &self.time())
            .field("centre", &self.centre())
            .field("normal", &self.normal())
            .field("speed", &self.speed())
            .finish_non_exhaustive()
    }
}
