//! What a game needs in order to draw a world. Nothing here can change a result.

mod figure;
mod outline;
mod preview;
mod tween;

pub use figure::{Figure, Look};
pub use outline::Outline;
pub use preview::{Preview, Waypoint};
pub use tween::{Place, Tween};
