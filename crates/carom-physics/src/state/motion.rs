//! Straight flight within a tick.

use super::Digest;
use crate::geometry::{INSTANTS, Point, RANGE};

#[derive(Clone, Copy, Default)]
pub struct Motion {
    /// Where the present flight would have been at instant 0, so that no position is ever rounded.
    origin: Point,
    /// Zero while held.
    pub velocity: Point,
    /// The velocity for the next tick, while held.
    kept: Option<Point>,
}

impl Motion {
    pub fn new(at: Point, velocity: Point, now: u32) -> Self {
        Self { origin: at.after(-velocity, now), velocity, kept: None }
    }

    #[inline]
    pub fn at(&self, instant: u32) -> Point {
        self.origin.after(self.velocity, instant)
    }

    #[inline]
    pub fn is_held(&self) -> bool {
        self.kept.is_some()
    }

    /// The velocity that it has, or would have if it were not held.
    #[inline]
    pub fn intent(&self) -> Point {
        self.kept.unwrap_or(self.velocity)
    }

    /// Changes course. A hold lasts for the tick all the same.
    #[inline]
    pub fn steer(&mut self, velocity: Point, now: u32) {
        match &mut self.kept {
            Some(kept) => *kept = velocity,
            None => *self = Self::new(self.at(now), velocity, now),
        }
    }

    pub fn hold(&mut self, now: u32) {
        *self = Self { origin: self.at(now), velocity: Point::ZERO, kept: Some(self.intent()) };
    }

    #[inline]
    pub fn end_tick(&mut self) {
        *self = Self { origin: self.at(INSTANTS), velocity: self.intent(), kept: None };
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
    pub fn print(&self, traits: u64, anchor: Point, now: u32) -> u64 {
        Digest::new().word(traits).point(anchor + self.at(now)).point(self.intent()).finish()
    }
}
