//! Filling the screen, which on a phone also hides the browser's bars.

use eframe::egui::Context;

use super::dom;

/// Whether the app fills the screen, unless this browser cannot do that, as on an iPhone.
pub fn is_fullscreen(_: &Context) -> Option<bool> {
    let document = dom::document();
    document.fullscreen_enabled().then(|| document.fullscreen_element().is_some())
}

pub fn set_fullscreen(_: &Context, on: bool) {
    let document = dom::document();
    match document.document_element().filter(|_| on) {
        Some(page) => _ = page.request_fullscreen(),
        None => document.exit_fullscreen(),
    }
}
