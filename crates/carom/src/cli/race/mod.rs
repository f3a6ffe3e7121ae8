//! `carom serve` and `carom race`.

mod join;
mod serve;

pub use join::{RaceArgs, race};
pub use serve::{ServeArgs, serve};
