//! Everything that differs between a desktop and a browser. Each half exports the same names.

mod gamepad;
#[cfg(not(target_arch = "wasm32"))]
mod native;
#[cfg(target_arch = "wasm32")]
mod web;

use eframe::egui::{Context, Ui};

pub use gamepad::{PaddleKeys, by_pad, stick};
#[cfg(not(target_arch = "wasm32"))]
pub use native::*;
#[cfg(target_arch = "wasm32")]
pub use web::*;

/// The most bytes that the app reads from one file.
pub const FILE_LIMIT: usize = 16 << 20;

/// Whether a text has reached the clipboard, or why not. A browser takes its time to say.
pub type Copying = std::sync::mpsc::Receiver<Result<(), String>>;

/// What a window or a page shows.
pub trait Program: 'static {
    /// Called before the first frame.
    fn start(&mut self, ctx: &Context);

    /// Runs one frame.
    fn show(&mut self, ui: &mut Ui);

    /// Saves what would be lost if it ended now, and pauses: it can no longer be seen.
    fn save(&mut self);
}

/// A file that the player gave to the app.
pub struct File {
    /// Its name, without a folder.
    pub name: String,
    /// Its content, or why that could not be read.
    pub bytes: Result<Vec<u8>, String>,
}

impl File {
    /// The level that a code in `message` holds, if there is a code.
    pub fn shared_in(message: &str) -> Option<Self> {
        let bytes = crate::share::unpack(message)?.map(String::into_bytes);
        Some(Self { name: "Shared level".into(), bytes })
    }
}
