//! The look of the app, and the parts that screens are made of.

mod button;
mod camera;
mod controls;
mod dialog;
mod gestures;
mod glow;
mod icon;
pub mod icons;
mod keys;
mod layout;
mod particles;
mod text;
pub mod theme;
mod tile;

pub use button::{Button, Touch, by_keys, feedback, focus_first, touch};
pub use camera::Camera;
pub use controls::{choice, scrub_bar, slider, text_field, toggle};
pub use dialog::{beneath, confirm, dialog};
pub use gestures::by_touch;
pub use glow::{Glow, draw_spinner, light};
pub use icon::Icon;
pub use keys::{history_keys, is_menu_key, pressed, shortcut};
pub use layout::{Cells, Cut, Page, grid, is_narrow, is_upright, panel, scroll, split};
pub use particles::Particles;
pub use text::Text;
pub use tile::{is_tile_wide, tile};

/// Gives a context the app's look and its way with input. Call it before the first frame.
pub fn install(ctx: &eframe::egui::Context) {
    theme::install(ctx);
    ctx.add_plugin(gestures::Gestures::default());
}

/// Eases from 0 to 1, fast at first. `t` is clamped.
pub fn ease(t: f32) -> f32 {
    1.0 - (1.0 - t.clamp(0.0, 1.0)).powi(3)
}
