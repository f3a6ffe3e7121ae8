//! Coarse stand-ins for shapes and paths. They may say "perhaps" wrongly, but never "no".

use super::{Point, RANGE};

/// The top half of a coordinate: units of 2^-14, below 2^30 even with a radius added.
#[inline]
const fn coarse(steps: i64) -> i32 {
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
        self.overlap(other) >= 0
    }

    /// Negative exactly if the two are apart. Its sign bit is found without a branch.
    #[inline]
    fn overlap(&self, other: &Self) -> i64 {
        let room =
            |a: &Self, b: &Self, axis: usize| i64::from(a.max[axis]) - i64::from(b.min[axis]);
        room(self, other, 0) | room(other, self, 0) | room(self, other, 1) | room(other, self, 1)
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
        if !self.touches(obstacle) {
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
#[derive(Clone, Copy)]
pub struct Beam {
    /// Shrinks as hits are found.
    pub bounds: Bounds,
    /// Twice the start, to go with [`Bounds::middle`].
    start: [i64; 2],
    direction: [i64; 2],
    lengths: [i64; 2],
    width: i64,
}

impl Beam {
    #[inline]
    pub fn new(from: Point, to: Point, radius: i64) -> Self {
        let [x, y, end_x, end_y] = [from.x, from.y, to.x, to.y].map(|part| i64::from(coarse(part)));
        Self {
            bounds: Bounds::around(from, to, radius),
            start: [2 * x, 2 * y],
            direction: [end_x - x, end_y - y],
            lengths: [(end_x - x).abs(), (end_y - y).abs()],
            // The path, the radius and a box each lost less than a unit to rounding.
            width: 2 * (i64::from(coarse(radius)) + 3),
        }
    }

    /// Whether the middle of `a` comes no later along the path than that of `b`.
    #[inline]
    pub fn reaches_first(&self, a: &Bounds, b: &Bounds) -> bool {
        let ahead = |axis| (b.middle(axis) - a.middle(axis)) * self.direction[axis];
        ahead(0) >= -ahead(1)
    }

    /// Directions are below 2^30 and offsets below 2^32, so nothing reaches 2^63. This is the inner
    /// loop of every cast, so it goes without overflow checks and branches.
    #[inline]
    pub fn touches(&self, other: &Bounds) -> bool {
        let [dx, dy] = self.direction;
        let [x, y] = [0, 1].map(|axis| other.middle(axis).wrapping_sub(self.start[axis]));
        let [width, height] = [0, 1].map(|axis| other.size(axis).wrapping_add(self.width));
        let aside = dx.wrapping_mul(y).wrapping_sub(dy.wrapping_mul(x));
        let reach =
            self.lengths[0].wrapping_mul(height).wrapping_add(self.lengths[1].wrapping_mul(width));
        self.bounds.overlap(other) | reach.wrapping_sub(aside.wrapping_abs()) >= 0
    }
}
