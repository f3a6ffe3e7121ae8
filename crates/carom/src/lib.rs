//! The Carom app. This library exists for its own binary and web page, and promises no API.

// What only the screens use is idle without them. The default build finds what is truly dead.
#![cfg_attr(not(feature = "window"), allow(dead_code, unused_imports))]

#[cfg(feature = "window")]
mod app;
#[cfg(feature = "window")]
mod backup;
#[cfg(feature = "window")]
mod breakout;
#[cfg(not(target_arch = "wasm32"))]
mod cli;
#[cfg(not(target_arch = "wasm32"))]
mod disk;
#[cfg(feature = "window")]
mod gallery;
#[cfg(feature = "window")]
mod lasers;
#[cfg(feature = "window")]
mod menus;
mod net;
#[cfg(not(target_arch = "wasm32"))]
mod page;
#[cfg(feature = "window")]
mod platform;
#[cfg(feature = "window")]
mod race;
mod scene;
#[cfg(not(target_arch = "wasm32"))]
mod server;
#[cfg(feature = "window")]
mod share;
#[cfg(feature = "window")]
mod shell;
#[cfg(not(target_arch = "wasm32"))]
mod signal;
#[cfg(feature = "window")]
mod ui;
#[cfg(feature = "window")]
mod workshop;

use carom_text as text;

#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
pub use app::main;
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub use cli::main;
