//! Scenes in floats, as `carom sim` prints them and the gallery draws them.

mod bounds;
mod figure;
mod note;

use carom_physics::Vec2;

pub use bounds::Bounds;
pub use figure::{Figure, Form, Place};
pub use note::{Happening, Note};

pub type Point = [f64; 2];

pub fn point(vector: Vec2) -> Point {
    [vector.x.to_f64(), vector.y.to_f64()]
}

/// The point at a distance from another, at an angle in radians.
pub fn towards([x, y]: Point, distance: f64, angle: f64) -> Point {
    [x + distance * angle.cos(), y + distance * angle.sin()]
}
