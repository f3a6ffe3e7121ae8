//! The only floats in the crate: conversions for drawing and for reading input.

use super::{FRACTION_BITS, Scalar, Vec2};
use crate::Error;

const STEPS: f64 = (1u64 << FRACTION_BITS) as f64;
const NOT_A_NUMBER: Error = Error::OutOfRange { what: "number", limits: "within 2e24 of zero" };

impl Scalar {
    /// The nearest `f64`, for drawing.
    pub fn to_f64(self) -> f64 {
        self.to_bits() as f64 / STEPS
    }

    /// The nearest `f32`, for drawing.
    pub fn to_f32(self) -> f32 {
        self.to_bits() as f32 / STEPS as f32
    }

    /// The nearest number, or `None` if `value` is out of range or not a number.
    ///
    /// The conversion is the same everywhere, but the float that you computed may not be.
    pub fn from_f64(value: f64) -> Option<Self> {
        let steps = value * STEPS;
        if steps.is_nan() || steps.abs() >= i128::MAX as f64 {
            return None;
        }
        let whole = steps as i128;
        Some(Self::from_bits(whole + ((steps - whole as f64) * 2.0) as i128))
    }
}

macro_rules! convert {
    ($float:ident, $method:ident) => {
        impl From<Vec2> for [$float; 2] {
            fn from(vector: Vec2) -> Self {
                [vector.x.$method(), vector.y.$method()]
            }
        }

        impl TryFrom<[$float; 2]> for Vec2 {
            type Error = Error;

            fn try_from(parts: [$float; 2]) -> Result<Self, Error> {
                let [x, y] = parts.map(|part| Scalar::from_f64(part.into()).ok_or(NOT_A_NUMBER));
                Ok(Self::new(x?, y?))
            }
        }

        impl From<Vec2> for mint::Vector2<$float> {
            fn from(vector: Vec2) -> Self {
                <[$float; 2]>::from(vector).into()
            }
        }

        impl From<Vec2> for mint::Point2<$float> {
            fn from(vector: Vec2) -> Self {
                <[$float; 2]>::from(vector).into()
            }
        }
    };
}

convert!(f32, to_f32);
convert!(f64, to_f64);

macro_rules! convert_glam {
    ($feature:literal, $($Vector:ty: $float:ident),*) => {$(
        #[cfg(feature = $feature)]
        impl From<Vec2> for $Vector {
            fn from(vector: Vec2) -> Self {
                <[$float; 2]>::from(vector).into()
            }
        }

        #[cfg(feature = $feature)]
        impl TryFrom<$Vector> for Vec2 {
            type Error = Error;

            fn try_from(vector: $Vector) -> Result<Self, Error> {
                vector.to_array().try_into()
            }
        }
    )*};
}

convert_glam!("glam", glam::Vec2: f32, glam::DVec2: f64);
convert_glam!("glam032", glam032::Vec2: f32, glam032::DVec2: f64);
