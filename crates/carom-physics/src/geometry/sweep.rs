//! The last instant before a moving disc would overlap a shape.
//!
//! Every answer is the floor of the true time, so it is the same from whichever instant it is asked.

use core::cmp::Ordering;

use super::{Outline, Point, outline::Face};
use crate::number::wide;

/// A disc in straight flight, seen from the shape that it may meet.
#[derive(Clone, Copy)]
pub struct Sweep {
    pub from: Point,
    pub velocity: Point,
    pub radius: i64,
    /// Only contacts before this many instants count.
    pub span: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Landing {
    /// Instants from the start of the sweep.
    pub after: u32,
    pub feature: Feature,
    /// Points from the shape toward the disc, at any length.
    pub normal: Point,
    /// Which part of a group.
    pub part: u16,
}

/// What was met.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feature {
    /// With how far into the instant it is met, which keeps a fast point off the hidden side of
    /// the next tile.
    Face(u64),
    /// The inside of an arc.
    Hollow,
    Corner,
}

impl Feature {
    /// Faces come first, so that abutting tiles act as one surface.
    #[inline]
    pub fn rank(self) -> u64 {
        match self {
            Self::Face(into_instant) => into_instant,
            Self::Hollow => u64::MAX - 1,
            Self::Corner => u64::MAX,
        }
    }
}

impl Ord for Landing {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        let rank = |it: &Self| (it.after, it.feature.rank(), it.normal.rank(), it.part);
        rank(self).cmp(&rank(other))
    }
}

impl PartialOrd for Landing {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Sweep {
    /// The first contact with a shape that the disc does not overlap at the start.
    pub fn against(&self, outline: &Outline) -> Option<Landing> {
        let swollen = Self { radius: self.radius + outline.radius(), ..*self };
        // A path enters a convex shape once, so a face that is hit is the answer.
        outline.faces.iter().find_map(|face| swollen.against_face(face)).or_else(|| {
            outline.faces.iter().filter_map(|face| swollen.against_disc(face.start, 0)).min()
        })
    }

    /// The first contact with a disc.
    #[inline]
    pub fn against_disc(&self, centre: Point, radius: i64) -> Option<Landing> {
        if self.may_reach(centre, radius) { self.lands_on_disc(centre, radius) } else { None }
    }

    /// Whether it is closing on a disc fast enough to meet it in time, if it kept closing as fast.
    #[inline(always)]
    pub fn may_reach(&self, centre: Point, radius: i64) -> bool {
        let (offset, reach) = (self.from - centre, self.radius + radius);
        let gap = offset.length_squared().wrapping_sub(wide::mul(reach, reach)).max(0);
        gap < (offset.dot(self.velocity).wrapping_neg() << 1).wrapping_mul(self.span.into())
    }

    /// The squared distance is convex in time, so Newton's method never steps past the contact.
    /// A few steps and a look at the next instant find the floor of the root without taking one.
    fn lands_on_disc(&self, centre: Point, radius: i64) -> Option<Landing> {
        let (start, velocity) = (self.from - centre, self.velocity);
        let reach_squared = wide::mul(self.radius + radius, self.radius + radius);
        let mut after = 0;
        loop {
            let offset = start.after(velocity, after);
            let gap = offset.length_squared().wrapping_sub(reach_squared).max(0);
            let closing = offset.dot(velocity).wrapping_neg() << 1;
            // This is also true of a disc that is not closing.
            if gap >= closing.wrapping_mul((self.span - after).into()) {
                return None;
            }
            if gap >= closing {
                after += quotient_or_less(gap, closing).max(1);
            } else if dips_inside(offset, velocity, reach_squared) {
                return Some(Landing { after, feature: Feature::Corner, normal: offset, part: 0 });
            } else {
                after += 1;
            }
        }
    }

    /// A rate is below 2^106, and times the span below 2^126.
    #[inline]
    fn against_face(&self, face: &Face) -> Option<Landing> {
        let rate = face.edge.cross(self.velocity);
        if rate <= 0 {
            return None;
        }
        let height = face.height(self.from);
        let [low, high] = face.clearance_range(self.radius);
        if height < low || height - high >= rate.wrapping_mul(self.span.into()) {
            return None;
        }
        let mut after = (height - low) / rate;
        if height - rate * after < high {
            after = (height - face.clearance(self.radius)).div_euclid(rate);
        }
        let after = u32::try_from(after).ok().filter(|&after| after < self.span)?;
        self.lands_on(face, after).then(|| {
            let left = (height - low - rate * i128::from(after)).min(rate);
            let feature = Feature::Face(wide::fraction(left, rate));
            Landing { after, feature, normal: face.normal(), part: 0 }
        })
    }

    /// Whether the disc is over the face, ends included, when it touches the face's line.
    fn lands_on(&self, face: &Face, after: u32) -> bool {
        let square = face.edge.length_squared();
        let side = |instants| {
            let along = face.along(self.from.after(self.velocity, instants));
            i8::from(along > square) - i8::from(along < 0)
        };
        if side(after) == side(after + 1) {
            return side(after) == 0;
        }
        // It crosses an end in this very instant. Touching at the end itself means
        // length * ((from - end) x velocity) = radius * (edge . velocity).
        let level = wide::mul_wide(self.radius.into(), face.edge.dot(self.velocity));
        let past = |end: Point| {
            wide::compare_root(
                (self.from - end).cross(self.velocity),
                (square as u128).into(),
                level,
            )
        };
        past(face.start).is_ge() && past(face.start + face.edge).is_le()
    }
}

/// Whether a closing point comes nearer than the reach during the next instant.
#[inline]
fn dips_inside(offset: Point, velocity: Point, reach_squared: i128) -> bool {
    let next = offset + velocity;
    next.length_squared() < reach_squared
        || (next.dot(velocity) > 0
            && wide::square(offset.cross(velocity)).as_i256()
                < wide::mul_wide(reach_squared, velocity.length_squared()))
}

/// A quotient below 2^20, or one less, from a single machine division.
#[inline]
fn quotient_or_less(dividend: i128, divisor: i128) -> u32 {
    let shift = 88u32.saturating_sub(divisor.leading_zeros());
    let divisor = (divisor >> shift) as u64 + u64::from(shift > 0);
    ((dividend >> shift) as u64 / divisor) as u32
}
