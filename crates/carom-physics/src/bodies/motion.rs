//! Straight flight within a tick.

use super::Digest;
use crate::geometry::{INSTANTS, Point, RANGE};

#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Motion {
    /// Where the present flight would have been at instant 0, so that no position is ever rounded.
    origin: Point,
    /// Zero while held.
    pub velocity: Point,
    /// The velocity for the next tick, while held.
    kept: Point,
    held: bool,
    /// The instant at which the present flight began.
    pub since: u32,
}

impl Motion {
    pub fn new(at: Point, velocity: Point, now: u32) -> Self {
        Self { origin: at.after(-velocity, now), velocity, since: now, ..Self::default() }
    }

    #[inline]
    pub fn at(&self, instant: u32) -> Point {
        self.origin.after(self.velocity, instant)
    }

    #[inline]
    pub fn is_held(&self) -> bool {
        self.held
    }

    /// The velocity that it has, or would have if it were not held.
    #[inline]
    pub fn intent(&self) -> Point {
        if self.held { self.kept } else { self.velocity }
    }

    /// Changes course. A hold lasts for the tick all the same.
    #[inline]
    pub fn steer(&mut self, velocity: Point, now: u32) {
        match self.held {
            true => (self.kept, self.since) = (velocity, now),
            false => *self = Self::new(self.at(now), velocity, now),
        }
    }

    /// Needs a body that stands still.
    pub fn place(&mut self, at: Point) {
        self.origin = at;
    }

    pub fn hold(&mut self, now: u32) {
        *self =
            Self { kept: self.intent(), held: true, ..Self::new(self.at(now), Point::ZERO, now) };
    }

    #[inline]
    pub fn end_tick(&mut self) {
        (self.origin, self.since) = (self.at(INSTANTS), 0);
        if self.held {
            (self.velocity, self.held) = (self.kept, false);
        }
    }

    /// The last instant at which the box from `min` to `max`, carried along, is within range,
    /// if that is before the end of the tick.
    #[inline]
    pub fn last_in_range(&self, min: Point, max: Point, now: u32) -> Option<u32> {
        let end = self.at(INSTANTS);
        if (min + end).extent().max((max + end).extent()) <= RANGE {
            return None;
        }
        let (min, max) = (min + self.at(now), max + self.at(now));
        let left = |min: i64, max: i64, speed: i64| {
            let room = if speed > 0 { RANGE - max } else { RANGE + min };
            room.checked_div(speed.abs()).unwrap_or(i64::MAX)
        };
        Some(
            now + left(min.x, max.x, self.velocity.x).min(left(min.y, max.y, self.velocity.y))
                as u32,
        )
    }

    /// Adds to a hash where the point `anchor` of the body is, and how it moves.
    #[inline]
    pub fn fingerprint(&self, constants: u64, anchor: Point, now: u32) -> u64 {
        Digest::new().word(constants).point(anchor + self.at(now)).point(self.intent()).finish()
    }
}
