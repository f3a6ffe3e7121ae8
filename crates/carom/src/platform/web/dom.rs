//! Short ways to the page.

use std::io;

use js_sys::Promise;
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use web_sys::{Document, DomException, EventTarget, HtmlCanvasElement, Window};

pub fn window() -> Window {
    web_sys::window().expect("the app runs in a page")
}

pub fn document() -> Document {
    window().document().expect("a page has a document")
}

/// An element of `index.html`.
pub fn element<T: JsCast>(id: &str) -> T {
    document().get_element_by_id(id).expect("index.html has the element").unchecked_into()
}

pub fn canvas() -> HtmlCanvasElement {
    element("game")
}

/// Handles an event for as long as the page lives, before egui can swallow it.
pub fn listen<E: JsCast>(target: &EventTarget, name: &str, mut handle: impl FnMut(E) + 'static) {
    let handler = Closure::<dyn FnMut(JsValue)>::new(move |event: JsValue| {
        handle(event.unchecked_into());
    });
    let handler = handler.into_js_value();
    let _ = target.add_event_listener_with_callback_and_bool(name, handler.unchecked_ref(), true);
}

/// Lets the browser draw and take input for at least this long.
pub async fn sleep(milliseconds: i32) {
    let timer = Promise::new(&mut |wake, _| {
        let _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(&wake, milliseconds);
    });
    let _ = timer.await;
}

/// What the browser threw, in words for the player.
pub fn error(thrown: JsValue) -> io::Error {
    io::Error::other(match thrown.dyn_ref::<DomException>() {
        Some(thrown) if thrown.name() == "QuotaExceededError" => {
            "the browser's storage for this site is full".into()
        }
        Some(thrown) => thrown.message(),
        None => format!("{thrown:?}"),
    })
}
