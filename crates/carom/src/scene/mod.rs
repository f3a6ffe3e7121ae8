//! Scenes in floats, as `carom sim` prints them and the gallery draws them.

mod figure;
mod watch;

pub use figure::{Bounds, Figure, Figures, Form, Point, point};
pub use watch::{Happening, Note, Watch};
