//! The Carom app. This library exists for its own binary and web page, and promises no API.

mod app;
mod breakout;
#[cfg(not(target_arch = "wasm32"))]
mod cli;
#[cfg(not(target_arch = "wasm32"))]
mod disk;
mod gallery;
mod lasers;
mod menus;
#[cfg(not(target_arch = "wasm32"))]
mod page;
mod platform;
mod race;
mod scene;
mod share;
mod shell;
#[cfg(not(target_arch = "wasm32"))]
mod signal;
mod text;
mod ui;
mod workshop;

#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
pub use app::main;
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub use cli::main;
