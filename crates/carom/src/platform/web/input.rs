//! Input that egui does not gather by itself.

use std::cell::RefCell;

use eframe::egui::{Context, Event};

thread_local! {
    static EVENTS: RefCell<Vec<Event>> = RefCell::default();
}

/// Adds an event to the next frame's input.
pub fn send(ctx: &Context, event: Event) {
    EVENTS.with_borrow_mut(|events| events.push(event));
    ctx.request_repaint();
}

/// The events sent since the last frame.
pub fn take() -> Vec<Event> {
    EVENTS.take()
}
