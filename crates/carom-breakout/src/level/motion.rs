//! How pieces travel and turn.

use super::Point;

/// How a piece travels. That alone does not [turn](Turn) it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Motion {
    /// Along a line and back, at a steady speed.
    Slide {
        /// The step from its start to the far end.
        by: Point,
        /// The time there and back.
        seconds: i32,
    },
    /// Around a circle.
    Orbit {
        /// The circle's centre.
        around: Point,
        /// The time for one turn.
        seconds: i32,
        /// Which way it goes.
        clockwise: bool,
    },
}

/// How a piece turns, as an arm or a gear does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Turn {
    /// The pivot, which travels with the piece.
    pub about: Point,
    /// Clockwise. At ±360 it goes round and round; at less, it swings that far and back.
    pub degrees: i32,
    /// The time for one turn, or for a swing there and back.
    pub seconds: i32,
}

impl Turn {
    /// A turn, or a swing, with these fields.
    pub const fn new(about: Point, degrees: i32, seconds: i32) -> Self {
        Self { about, degrees, seconds }
    }

    /// Whether it goes round and round.
    pub fn is_whole(self) -> bool {
        matches!(self.degrees, 360 | -360)
    }

    /// How far a point at this radius would go in a lap, were it always at its fastest.
    pub(super) fn lap_at(self, radius: i32) -> i32 {
        // A swing's middle is π times as fast as a steady turn through the same degrees.
        let degrees = self.degrees.abs() * if self.is_whole() { 7 } else { 22 } / 7;
        radius * degrees * 22 / (7 * 180)
    }
}
