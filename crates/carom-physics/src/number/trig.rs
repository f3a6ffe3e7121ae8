//! Sines and angles from power series, in integers.

use ethnum::I256;

use super::{FRACTION_BITS, Scalar, wide};

/// Fraction bits of the series. Terms stay below 4, so products stay below 2^124.
const BITS: u32 = 60;
const ONE: i128 = 1 << BITS;
/// π/2 with 124 fraction bits, enough to reduce the largest angle.
const QUARTER_TURN: i128 = 0x1921_fb54_442d_1846_9898_cc51_701b_839a;
const QUARTER_BITS: u32 = 124;
const QUARTER: i128 = QUARTER_TURN >> (QUARTER_BITS - BITS);

impl Scalar {
    /// Half a turn, in radians.
    pub const PI: Self = narrow(2 * QUARTER);
    /// A whole turn, in radians.
    pub const TAU: Self = narrow(4 * QUARTER);

    /// The sine of an angle in radians, correct to one step up to a trillion turns.
    pub fn sin(self) -> Self {
        sine(self, 0)
    }

    /// The cosine of an angle in radians, correct to one step up to a trillion turns.
    pub fn cos(self) -> Self {
        sine(self, 1)
    }

    /// This many degrees, in radians.
    pub fn to_radians(self) -> Self {
        let bits = wide::mul_div(self.to_bits(), QUARTER, 90 * ONE);
        Self::from_bits(bits.expect("radians are fewer than degrees"))
    }

    /// This many radians, in degrees. [`Scalar::PI`] is exactly 180.
    ///
    /// # Panics
    /// On overflow.
    #[track_caller]
    pub fn to_degrees(self) -> Self {
        let bits = wide::mul_div(self.to_bits(), Self::from_int(180).to_bits(), Self::PI.to_bits());
        Self::from_bits(bits.expect("Scalar angle out of range"))
    }
}

const fn narrow(value: i128) -> Scalar {
    Scalar::from_bits(wide::shift_rounded(value, BITS - FRACTION_BITS))
}

/// The sine of `angle` plus some quarter turns.
fn sine(angle: Scalar, quarters: i128) -> Scalar {
    let angle = I256::new(angle.to_bits()) << (QUARTER_BITS - FRACTION_BITS);
    let (quadrant, rest) = angle.div_rem_euclid(I256::new(QUARTER_TURN));
    let quadrant = quadrant.as_i128() + quarters;
    let rest = rest.as_i128() >> (QUARTER_BITS - BITS);
    let x = if quadrant & 1 == 0 { rest } else { QUARTER - rest };

    let square = (x * x) >> BITS;
    let (mut sum, mut term, mut power) = (0, x, 1);
    while term != 0 {
        sum += term;
        term = i128::from(-(((term * square) >> BITS) as i64) / ((power + 1) * (power + 2)));
        power += 2;
    }
    narrow(if quadrant & 2 == 0 { sum } else { -sum })
}

/// The angle of `(x, y)` from the x axis, from -π to π.
pub(super) fn angle(x: i128, y: i128) -> Scalar {
    let steep = y.unsigned_abs() > x.unsigned_abs();
    let (rise, run) = if steep { (x, y) } else { (y, x) };
    let slope = wide::mul_div(rise, ONE, run).unwrap_or(0).abs();
    let octant = arctangent(slope);
    let quadrant = if steep { QUARTER - octant } else { octant };
    let half = if x < 0 { 2 * QUARTER - quadrant } else { quadrant };
    narrow(if y < 0 { -half } else { half })
}

/// Euler's series, which gains at least a bit a term for slopes from 0 to 1.
fn arctangent(slope: i128) -> i128 {
    let square = (slope * slope) >> BITS;
    let ratio = (square << BITS) / (ONE + square);
    let (mut sum, mut term, mut odd) = (0, (slope << BITS) / (ONE + square), 1);
    while term != 0 {
        sum += term;
        odd += 2;
        let scaled = ((term * ratio) >> BITS) as i64;
        term = i128::from(scaled - scaled / odd);
    }
    sum
}
