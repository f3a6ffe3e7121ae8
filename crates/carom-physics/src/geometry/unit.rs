//! Directions of length 1, and rotations, with 62 fraction bits.

use core::{array, hint::select_unpredictable, ops::Neg};

use super::Point;
use crate::{
    Scalar, Vec2,
    number::{FRACTION_BITS, wide},
};

const BITS: u32 = 62;
const ONE: i64 = 1 << BITS;
/// An angle counts steps of 2^-46 degrees, so that quarter turns and whole turns are exact.
pub const FULL_TURN: i64 = 360 << FRACTION_BITS;
const QUARTER_TURN: i64 = FULL_TURN / 4;
/// The radians in a degree, with 68 fraction bits.
const DEGREE: i64 = 0x477d_1a89_4a74_e457;

/// A direction, or the rotation that takes the x axis to it. Each part is good to 2^-58.
///
/// Mirror images give mirror images, and the axes are exact.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Unit {
    pub x: i64,
    pub y: i64,
}

impl Unit {
    pub const X: Self = Self { x: ONE, y: 0 };

    /// The direction of a vector. That of zero is the x axis.
    #[inline]
    pub fn of(vector: Point) -> Self {
        Self::on_axis(vector).unwrap_or_else(|| Self::of_each([vector])[0])
    }

    /// The same, and quicker for several vectors than one at a time.
    #[inline(always)]
    pub fn of_each<const N: usize>(vectors: [Point; N]) -> [Self; N] {
        let sizes = vectors.map(|Point { x, y }| {
            let (a, b) = (x.unsigned_abs(), y.unsigned_abs());
            let spare = (a | b | 1).leading_zeros();
            Point::new((a << spare >> 2) as i64, (b << spare >> 2) as i64)
        });
        let scales = wide::inverse_roots(sizes.map(|size| (size.length_squared() >> BITS) as i64));
        array::from_fn(|at| {
            let (vector, size) = (vectors[at], sizes[at]);
            let part = |size, sign: i64| {
                let part = (wide::mul(size, scales[at]) >> (BITS - 1)) as i64;
                select_unpredictable(sign < 0, part.wrapping_neg(), part)
            };
            Self::on_axis(vector)
                .unwrap_or(Self { x: part(size.x, vector.x), y: part(size.y, vector.y) })
        })
    }

    #[inline(always)]
    fn on_axis(Point { x, y }: Point) -> Option<Self> {
        match (x, y) {
            (_, 0) => Some(Self { x: if x < 0 { -ONE } else { ONE }, y: 0 }),
            (0, _) => Some(Self { x: 0, y: y.signum() * ONE }),
            _ => None,
        }
    }

    /// The direction at an angle. It is a pure function of the angle, less whole turns.
    pub fn at_angle(angle: i64) -> Self {
        let angle = angle.rem_euclid(FULL_TURN);
        let rest = angle % QUARTER_TURN;
        let Self { x, y } = Self::in_octant(rest.min(QUARTER_TURN - rest));
        let (x, y) = if 2 * rest > QUARTER_TURN { (y, x) } else { (x, y) };
        (0..angle / QUARTER_TURN).fold(Self { x, y }, |unit, _| unit.perpendicular())
    }

    /// Taylor's series to the 19th power, which below 45° leaves out less than 2^-63.
    fn in_octant(angle: i64) -> Self {
        const INVERSE_FACTORIALS: [i64; 20] = {
            let (mut table, mut n) = ([ONE; 20], 1);
            while n < 20 {
                table[n] = table[n - 1] / n as i64;
                n += 1;
            }
            table
        };
        let x = radians(angle);
        let square = scale(x, x);
        let series = |first: usize| {
            let terms = INVERSE_FACTORIALS[first..].iter().step_by(2);
            // Each round shrinks the error of the last, so they need no rounding.
            terms.rev().fold(0, |sum, term| term - (wide::mul(sum, square) >> BITS) as i64)
        };
        Self { x: series(0), y: scale(series(1), x) }
    }

    #[inline]
    pub fn perpendicular(self) -> Self {
        Self { x: -self.y, y: self.x }
    }

    /// The part of a vector along this direction, to the nearest.
    #[inline]
    pub fn dot(self, vector: Point) -> i64 {
        wide::shift_rounded(self.as_point().dot(vector), BITS) as i64
    }

    /// The part of a vector across this direction, anticlockwise.
    #[inline]
    pub fn cross(self, vector: Point) -> i64 {
        self.perpendicular().dot(vector)
    }

    /// Whether a vector's part along this direction is at least `least`, with nothing rounded.
    #[inline]
    pub fn reaches(self, vector: Point, least: i64) -> bool {
        self.as_point().dot(vector) >= i128::from(least) << BITS
    }

    #[inline]
    pub fn times(self, length: i64) -> Point {
        Point::new(scale(self.x, length), scale(self.y, length))
    }

    /// A vector turned by this rotation.
    #[inline]
    pub fn turn(self, vector: Point) -> Point {
        Self { x: self.x, y: -self.y }.turn_back(vector)
    }

    #[inline]
    pub fn turn_back(self, vector: Point) -> Point {
        Point::new(self.dot(vector), self.cross(vector))
    }

    /// Another direction turned by this rotation.
    #[inline]
    pub fn turn_unit(self, other: Self) -> Self {
        let Point { x, y } = self.turn(other.as_point());
        Self { x, y }
    }

    #[inline]
    pub fn is_axis(self) -> bool {
        self.x == 0 || self.y == 0
    }

    #[inline]
    pub fn as_point(self) -> Point {
        Point::new(self.x, self.y)
    }

    #[inline]
    pub fn to_vec2(self) -> Vec2 {
        let part = |part: i64| wide::shift_rounded(part.into(), BITS - FRACTION_BITS);
        Vec2::new(Scalar::from_bits(part(self.x)), Scalar::from_bits(part(self.y)))
    }
}

impl Neg for Unit {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self { x: -self.x, y: -self.y }
    }
}

/// An angle of under 114° in radians, with 62 fraction bits.
#[inline]
pub fn radians(angle: i64) -> i64 {
    wide::shift_rounded(wide::mul(angle, DEGREE), 68 + FRACTION_BITS - BITS) as i64
}

/// A value times a fraction of 62 bits, to the nearest.
#[inline]
pub fn scale(fraction: i64, value: i64) -> i64 {
    wide::shift_rounded(wide::mul(fraction, value), BITS) as i64
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bodies::Digest;

    fn assert_unit(unit: Unit) {
        let error = unit.as_point().length_squared() - (1 << 124);
        assert!(error.abs() < 1 << (124 - 57), "{unit:?} is not of length 1");
    }

    #[test]
    fn directions_are_good_to_58_bits() {
        for seed in 0..20_000 {
            let word = |salt| Digest::new().word(seed).word(salt).finish() as i64;
            let vector = Point::new(word(0) >> (1 + seed % 63), word(1) >> (1 + seed / 63 % 63));
            let unit = Unit::of(vector);
            assert_unit(unit);
            assert!(unit.cross(vector).abs() <= vector.extent() >> 58, "{vector:?}");
            let [across, down] = [Point::new(-7, 0), Point::new(0, -7)];
            let axes = [Unit::X, -Unit::X, -Unit::X.perpendicular()];
            let each = Unit::of_each([Point::ZERO, across, down, vector]);
            assert_eq!((&each[..3], each[3]), (&axes[..], unit));
        }
    }

    #[test]
    fn angles_agree_with_the_sine_of_a_scalar() {
        for degrees in (-4000..4000).map(|tenth| Scalar::ratio(tenth, 10)) {
            let unit = Unit::at_angle(degrees.to_bits() as i64);
            assert_unit(unit);
            let error = unit.to_vec2() - Vec2::from_angle(degrees.to_radians());
            assert!(error.length() <= Scalar::from_bits(3), "{degrees}");
        }
        assert_eq!(Unit::at_angle(-3 * QUARTER_TURN), Unit::X.perpendicular());
        assert!((Unit::at_angle(FULL_TURN / 12).y - ONE / 2).abs() <= 8);
    }
}
