//! Back, in a window. One is never reloaded, so it keeps no place.

use eframe::egui::{Context, Key, PointerButton};

/// How many times the player has pressed Back, on a mouse or a keyboard that has it.
pub fn steps_back(ctx: &Context) -> usize {
    ctx.input(|input| {
        input.num_presses(Key::BrowserBack)
            + usize::from(input.pointer.button_pressed(PointerButton::Extra1))
    })
}

pub fn mark_depth(_: usize) {}

pub fn mark_place(_: impl FnOnce() -> String) {}
