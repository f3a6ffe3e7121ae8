//! What happens during a tick.

use core::fmt;

use crate::{BallId, Body, Scalar, SolidId, Vec2, geometry::Point};

/// Something that happened during a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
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
}

/// Why a body is [held](Event::Held).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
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

    /// Whether this is one of the gentle hits that a ball makes every tick as it lies or slides on
    /// something, or sits in a pile. A game will not want to make a sound for those.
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
