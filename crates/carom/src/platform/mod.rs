//! Everything that differs between a desktop and a browser. Each half exports the same names.

mod gamepad;
#[cfg(not(target_arch = "wasm32"))]
mod native;
#[cfg(target_arch = "wasm32")]
mod web;

pub use gamepad::stick;
#[cfg(not(target_arch = "wasm32"))]
pub use native::*;
#[cfg(target_arch = "wasm32")]
pub use web::*;

/// The most bytes that the app reads from one file.
pub const FILE_LIMIT: usize = 16 << 20;

/// Samples a second, of all sound.
pub const SAMPLE_RATE: f32 = 44_100.0;

/// A file that the player gave to the app.
pub struct File {
    /// Its name, without a folder.
    pub name: String,
    /// Its content, or why that could not be read.
    pub bytes: Result<Vec<u8>, String>,
}
