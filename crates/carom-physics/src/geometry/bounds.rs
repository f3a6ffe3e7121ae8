//! Coarse stand-ins for shapes and paths. They may say "perhaps" wrongly, but never "no".

use core::hint::select_unpredictable;

use super::{Point, RANGE};
use crate::number::wide;

/// The top half of a coordinate: units of 2^-14, below 2^30 even with a radius added.
#[inline]
pub const fn coarse(steps: i64) -> i32 {
    (steps >> 32) as i32
}

/// An upright box in coarse units, with both ends included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub min: [i32; 2],
    pub max: [i32; 2],
}

impl Bounds {
    /// Touches nothing, contains nothing and adds nothing to a union.
    pub const EMPTY: Self = Self { min: [i32::MAX; 2], max: [i32::MIN; 2] };
    pub const ALL: Self = Self { min: Self::EMPTY.max, max: Self::EMPTY.min };
    /// Holds only points that are within range.
    pub const INLAND: Self = Self { min: [-coarse(RANGE); 2], max: [coarse(RANGE) - 1; 2] };

    /// Holds all that is within `radius` of the box with these opposite corners.
    #[inline]
    pub fn around(a: Point, b: Point, radius: i64) -> Self {
        let (min, max) = (a.least(b), a.greatest(b));
        Self {
            min: [coarse(min.x - radius), coarse(min.y - radius)],
            max: [coarse(max.x + radius), coarse(max.y + radius)],
        }
    }

    #[inline]
    pub fn touches(&self, other: &Self) -> bool {
        // One sign bit answers for all four sides, with no branch.
        let room =
            |a: &Self, b: &Self, axis: usize| i64::from(a.max[axis]) - i64::from(b.min[axis]);
        (room(self, other, 0) | room(other, self, 0) | room(self, other, 1) | room(other, self, 1))
            >= 0
    }

    #[inline]
    pub fn contains(&self, other: &Self) -> bool {
        (0..2).all(|axis| self.min[axis] <= other.min[axis] && other.max[axis] <= self.max[axis])
    }

    #[inline]
    pub fn union(&self, other: &Self) -> Self {
        Self {
            min: [self.min[0].min(other.min[0]), self.min[1].min(other.min[1])],
            max: [self.max[0].max(other.max[0]), self.max[1].max(other.max[1])],
        }
    }

    #[inline]
    pub fn size(&self, axis: usize) -> i64 {
        i64::from(self.max[axis]) - i64::from(self.min[axis])
    }

    /// Twice the middle, which is a whole number.
    #[inline]
    pub fn middle(&self, axis: usize) -> i64 {
        i64::from(self.max[axis]) + i64::from(self.min[axis])
    }

    /// Shrinks to leave out `obstacle` and keep `core`, which must not touch each other.
    #[inline]
    pub fn exclude(&mut self, obstacle: &Self, core: &Self) {
        if self.min[0] > self.max[0] || !self.touches(obstacle) {
            return;
        }
        let above = |axis: usize| i64::from(obstacle.min[axis]) - i64::from(core.max[axis]);
        let below = |axis: usize| i64::from(core.min[axis]) - i64::from(obstacle.max[axis]);
        let axis = usize::from(above(1).max(below(1)) > above(0).max(below(0)));
        if above(axis) > 0 {
            self.max[axis] = obstacle.min[axis] - 1;
        } else {
            self.min[axis] = obstacle.max[axis] + 1;
        }
    }
}

/// A straight path with a thickness: far tighter than its bounds when it is long and slanted.
///
/// Distance along it runs from 0 to `dx * dy`. Then the distance at which it reaches a given x is
/// a multiple of `dy`, and needs no division.
#[derive(Clone, Copy)]
pub struct Beam {
    /// Distance per coarse unit on each axis, with the sign of the direction. Below 2^30.
    rates: [i64; 2],
    /// What to add to a side times its rate, on the way in and on the way out. Below 2^61.
    offsets: [[i64; 2]; 2],
    length: i64,
    /// Shrinks as hits are found.
    reach: i64,
    /// Its ends, and how far it stands out from the line between them.
    ends: [[i64; 2]; 2],
    pub margin: i64,
}

impl Beam {
    #[inline]
    pub fn new(from: Point, to: Point, radius: i64) -> Self {
        let [x, y, end_x, end_y] = [from.x, from.y, to.x, to.y].map(|part| i64::from(coarse(part)));
        // An odd number is never zero.
        let (dx, dy) = ((end_x - x) | 1, (end_y - y) | 1);
        // That, the path, the radius and a box each lost at most a unit.
        let margin = i64::from(coarse(radius)) + 4;
        let rates = [dy.abs() * dx.signum(), dx.abs() * dy.signum()];
        let offsets = [(x, rates[0]), (y, rates[1])].map(|(start, rate)| {
            [-start * rate - margin * rate.abs(), -start * rate + margin * rate.abs()]
        });
        let length = dx.abs() * dy.abs();
        Self { rates, offsets, length, reach: length, ends: [[x, y], [end_x, end_y]], margin }
    }

    /// The distance at which the beam enters some bounds, and whether it does so within its reach.
    ///
    /// Nothing here reaches 2^63. It is the inner loop of every cast, so it goes without overflow
    /// checks and branches.
    #[inline]
    pub fn enters(&self, bounds: &Bounds) -> (i64, bool) {
        let [[in_x, out_x], [in_y, out_y]] = [0, 1].map(|axis| {
            let (rate, [min, max]) = (self.rates[axis], [bounds.min[axis], bounds.max[axis]]);
            let sides = select_unpredictable(rate > 0, (min, max), (max, min));
            let distance =
                |side: i32, offset| i64::from(side).wrapping_mul(rate).wrapping_add(offset);
            [distance(sides.0, self.offsets[axis][0]), distance(sides.1, self.offsets[axis][1])]
        });
        let enters = in_x.max(in_y).max(0);
        (enters, enters <= out_x.min(out_y).min(self.reach))
    }

    #[inline]
    pub fn reaches(&self, distance: i64) -> bool {
        distance <= self.reach
    }

    /// Where it starts, and where its reach now ends.
    pub fn ends(&self) -> [[i64; 2]; 2] {
        let [from, to] = self.ends;
        let part =
            |axis: usize| wide::mul(to[axis] - from[axis], self.reach) / i128::from(self.length);
        [from, [0, 1].map(|axis| from[axis] + part(axis) as i64)]
    }

    /// Ends the beam no sooner than `part / whole` of its way.
    #[inline]
    pub fn shorten(&mut self, part: i128, whole: i128) {
        let shift = 96u32.saturating_sub(whole.leading_zeros());
        let share = (((part >> shift) as u64 + 1) << 30) / (whole >> shift) as u64 + 1;
        self.reach = self.reach.min((wide::mul(self.length, share as i64) >> 30) as i64 + 1);
    }
}
