//! The screens of live races.

#[cfg(not(target_arch = "wasm32"))]
pub mod hosting;
#[cfg(not(target_arch = "wasm32"))]
mod net;

#[cfg(not(target_arch = "wasm32"))]
pub use net::Session;

use crate::shell::Shell;

/// Enters the races from the title screen.
pub fn open(shell: &mut Shell) {
    shell.notify("Races are not built yet");
}

/// Goes straight to a room.
pub fn join(shell: &mut Shell, _link: &str) {
    open(shell);
}
