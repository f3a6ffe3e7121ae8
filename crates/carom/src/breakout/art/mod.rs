//! How the things on a field look.

mod backdrop;
mod bonuses;
mod bricks;
mod field;
mod fittings;
mod kit;
pub mod outline;
mod palette;

use carom_breakout::Point;
use eframe::egui::{Pos2, pos2};

pub use bonuses::{bonus_hue, draw_bonus};
pub use bricks::{Figure, Look, draw_piece};
pub use field::{FIELD, Field};
pub use kit::{PARTS, Part};
pub use palette::Palette;

/// A place in a level, in field pixels.
pub fn point(point: Point) -> Pos2 {
    pos2(point.x as f32, point.y as f32)
}

/// A place in a game, in field pixels.
pub fn place(at: carom_physics::Vec2) -> Pos2 {
    pos2(at.x.to_f32(), at.y.to_f32())
}
