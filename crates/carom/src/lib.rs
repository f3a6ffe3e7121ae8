//! The Carom app. This library exists for its own binary and web page, and promises no API.

#[cfg(not(target_arch = "wasm32"))]
mod cli;
#[cfg(not(target_arch = "wasm32"))]
mod disk;
mod scene;
mod text;

#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub use cli::main;
