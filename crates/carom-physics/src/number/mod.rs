//! The numbers that games see, and the wide arithmetic behind them.

mod decimal;
mod float;
mod rate;
mod scalar;
mod trig;
mod vec2;
pub(crate) mod wide;

pub use decimal::ParseScalarError;
pub use rate::TickRate;
pub use scalar::Scalar;
pub use vec2::Vec2;

pub(crate) use scalar::FRACTION_BITS;
