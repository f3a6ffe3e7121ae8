//! `carom serve`, `carom admin` and `carom race`.

mod admin;
mod join;
mod place;
mod serve;

pub use admin::{AdminArgs, admin};
pub use join::{RaceArgs, race};
pub use serve::{ServeArgs, serve};
