//! Segments: a moving point into one, and distances from one.

use crate::{Rational, Vector, int::Int};

/// The straight line between two points, both included. It has no thickness and two sides.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Segment {
    /// One end.
    pub from: Vector,
    /// The other end.
    pub to: Vector,
}

/// Where and when a moving point meets a [`Segment`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hit {
    /// The point of impact.
    pub point: Vector,
    /// The share of the motion made before the impact: above 0, and at most 1.
    pub time: Rational,
    /// Minus the part of the motion that is perpendicular to the segment. It faces the side that
    /// the point came from and is not of unit length: the motion plus twice this is the bounce.
    pub normal: Vector,
}

impl Segment {
    /// The segment between two points, which may be the same.
    pub fn new(from: Vector, to: Vector) -> Self {
        Self { from, to }
    }

    /// The impact of a point that moves from `start` to `start + motion`, if there is one.
    ///
    /// | Case | Answer |
    /// | --- | --- |
    /// | The path passes through an end of the segment | a hit |
    /// | The path ends on the segment | a hit at time 1 |
    /// | The path starts on the segment | none: it is leaving, as after a bounce |
    /// | The path is parallel to the segment, or runs along it | none |
    /// | The motion is zero | none |
    /// | The segment has no length | none: it has no face to hit |
    pub fn hit_by(&self, start: &Vector, motion: &Vector) -> Option<Hit> {
        // Reducing a fraction costs far more than multiplying, so only the answers are reduced.
        let edge = Unreduced::between(&self.from, &self.to);
        let gap = Unreduced::between(start, &self.from);
        let step = Unreduced::of(motion);
        let closing = step.cross(&edge);
        let whole = &closing * &gap.denominator;
        let time = gap.cross(&edge) * &step.denominator;
        if time.is_zero() || !is_share(&time, &whole) {
            return None;
        }
        if !is_share(&(gap.cross(&step) * &edge.denominator), &whole) {
            return None;
        }
        let time = Rational::reduced(&time, &whole);
        let length_squared = &edge.x * &edge.x + &edge.y * &edge.y;
        let across = Rational::reduced(&closing, &(length_squared * &step.denominator));
        let perpendicular = Vector::new(Rational::whole(-&edge.y), Rational::whole(edge.x));
        Some(Hit { point: start + motion * &time, time, normal: perpendicular * across })
    }

    /// Whether `point` lies on the segment.
    pub fn contains(&self, point: &Vector) -> bool {
        let (back, on) = (&self.from - point, &self.to - point);
        back.cross(&on).is_zero() && !back.dot(&on).is_positive()
    }

    /// The point of the segment that is nearest to `point`.
    pub fn closest_point(&self, point: &Vector) -> Vector {
        let edge = &self.to - &self.from;
        let share = (point - &self.from).dot(&edge).checked_div(&edge.length_squared());
        &self.from + edge * share.unwrap_or_default().clamp(Rational::ZERO, Rational::ONE)
    }

    /// The square of the distance to `point`.
    pub fn distance_squared_to_point(&self, point: &Vector) -> Rational {
        let (edge, offset) = (&self.to - &self.from, point - &self.from);
        let (along, length_squared) = (offset.dot(&edge), edge.length_squared());
        if !along.is_positive() {
            offset.length_squared()
        } else if along >= length_squared {
            (point - &self.to).length_squared()
        } else {
            let across = edge.cross(&offset);
            &across * &across / length_squared
        }
    }

    /// The square of the least distance between the two segments: zero if they touch or cross.
    ///
    /// A disc whose centre moves along `other` overlaps this segment on the way exactly when the
    /// answer is less than the square of its radius.
    pub fn distance_squared_to_segment(&self, other: &Self) -> Rational {
        if self.separates_ends_of(other) && other.separates_ends_of(self) {
            return Rational::ZERO;
        }
        let from_ends = |ends: &Self, to: &Self| {
            to.distance_squared_to_point(&ends.from).min(to.distance_squared_to_point(&ends.to))
        };
        from_ends(self, other).min(from_ends(other, self))
    }

    /// Whether the ends of `other` lie strictly on opposite sides of this segment's line.
    fn separates_ends_of(&self, other: &Self) -> bool {
        let edge = &self.to - &self.from;
        let side = |end: &Vector| edge.cross(&(end - &self.from)).cmp(&Rational::ZERO) as i8;
        side(&other.from) * side(&other.to) < 0
    }
}

/// Whether `part / whole` exists and lies from 0 to 1.
#[inline]
fn is_share(part: &Int, whole: &Int) -> bool {
    if whole.is_negative() {
        whole <= part && *part <= Int::ZERO
    } else {
        !whole.is_zero() && !part.is_negative() && part <= whole
    }
}

/// A vector as two integers over one positive denominator, not in lowest terms.
struct Unreduced {
    x: Int,
    y: Int,
    denominator: Int,
}

impl Unreduced {
    #[inline]
    fn of(Vector { x, y }: &Vector) -> Self {
        if x.denominator == y.denominator {
            let denominator = x.denominator.clone();
            return Self { x: x.numerator.clone(), y: y.numerator.clone(), denominator };
        }
        Self {
            x: &x.numerator * &y.denominator,
            y: &y.numerator * &x.denominator,
            denominator: &x.denominator * &y.denominator,
        }
    }

    #[inline]
    fn between(from: &Vector, to: &Vector) -> Self {
        let (from, to) = (Self::of(from), Self::of(to));
        if from.denominator == to.denominator {
            return Self { x: to.x - from.x, y: to.y - from.y, denominator: to.denominator };
        }
        Self {
            x: to.x * &from.denominator - from.x * &to.denominator,
            y: to.y * &from.denominator - from.y * &to.denominator,
            denominator: from.denominator * to.denominator,
        }
    }

    /// The numerator of the cross product.
    #[inline]
    fn cross(&self, other: &Self) -> Int {
        &self.x * &other.y - &self.y * &other.x
    }
}
