//! Tells a mouse from a finger, and locks the mouse so that it steers without leaving the page.

use std::cell::Cell;

use eframe::egui::{Context, Event, Key, vec2};
use js_sys::{Function, Promise, Reflect, futures::spawn_local};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{MouseEvent, PointerEvent};

use super::{dom, input::send};
use crate::platform::gamepad::key_event;

thread_local! {
    static WANTED: Cell<bool> = const { Cell::new(false) };
    /// A finger must not lock the pointer, which would freeze every later tap in one place.
    static BY_MOUSE: Cell<bool> = const { Cell::new(true) };
}

/// Keeps the pointer in the page, or lets it go.
pub fn capture_pointer(_: &Context, captured: bool) {
    WANTED.set(captured);
    follow_wish();
}

pub(super) fn set_free() {
    WANTED.set(false);
    follow_wish();
}

/// Reports the moves of a locked mouse, and the loss of the lock.
pub(super) fn watch(ctx: &Context) {
    watch_presses();
    let mover = ctx.clone();
    dom::listen(&dom::window(), "mousemove", move |moved: MouseEvent| {
        if is_locked() {
            let by = vec2(moved.movement_x() as f32, moved.movement_y() as f32);
            // A window reports these in the screen's own pixels.
            send(&mover, Event::MouseMoved(by * dom::window().device_pixel_ratio() as f32));
        }
    });
    let ctx = ctx.clone();
    dom::listen(&dom::document(), "pointerlockchange", move |_: JsValue| {
        if is_locked() {
            follow_wish();
        } else if WANTED.get() && BY_MOUSE.get() {
            // The browser keeps to itself the Escape that ended the lock.
            send(&ctx, key_event(Key::Escape, true));
            send(&ctx, key_event(Key::Escape, false));
        }
    });
}

/// eframe takes every `pointerdown` for a mouse's. But a finger sends one too, a frame ahead of its
/// `touchstart`, and a second button sends none. So it is shown only those made here, from
/// `mousedown`, which comes for each button and never for a finger.
fn watch_presses() {
    dom::listen(&dom::canvas(), "pointerdown", |press: PointerEvent| {
        if press.is_trusted() {
            press.stop_immediate_propagation();
        }
    });
    dom::listen(&dom::canvas(), "touchstart", |_: JsValue| {
        BY_MOUSE.set(false);
        follow_wish();
    });
    dom::listen(&dom::canvas(), "mousedown", |press: MouseEvent| {
        BY_MOUSE.set(true);
        // Browsers refuse the lock at times, and grant it on the next click.
        follow_wish();
        repeat_as("pointerdown", &press);
    });
    dom::listen(&dom::window(), "mouseup", |release: MouseEvent| {
        // The last button up has had its own.
        if release.buttons() != 0 {
            repeat_as("pointerup", &release);
        }
    });
}

fn repeat_as(name: &str, event: &MouseEvent) {
    // An event has all the fields that describe a new one.
    if let Ok(copy) = PointerEvent::new_with_event_init_dict(name, event.unchecked_ref()) {
        let _ = dom::canvas().dispatch_event(&copy);
    }
}

fn follow_wish() {
    let wanted = WANTED.get() && BY_MOUSE.get();
    if is_locked() && !wanted {
        dom::document().exit_pointer_lock();
    } else if wanted && !is_locked() {
        request_lock();
    }
}

fn is_locked() -> bool {
    dom::document().pointer_lock_element().is_some()
}

/// Asks by name, since an iPhone has no such call and only some browsers answer with a promise.
fn request_lock() -> Option<()> {
    let request: Function =
        Reflect::get(&dom::canvas(), &"requestPointerLock".into()).ok()?.dyn_into().ok()?;
    let answer: Promise = request.call0(&dom::canvas()).ok()?.dyn_into().ok()?;
    spawn_local(async { drop(answer.await) });
    Some(())
}
