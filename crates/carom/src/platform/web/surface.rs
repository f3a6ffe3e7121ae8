//! Sets up the canvas before egui takes it.

use js_sys::{Array, Object, Reflect};
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use web_sys::{ResizeObserver, ResizeObserverSize};

use super::dom;

const DEVICE_SIZE: &str = "devicePixelContentBoxSize";

pub fn prepare() {
    choose_plain_surface();
    watch_device_size();
}

/// The first request for a context decides its kind. Left to itself the browser would multisample
/// each frame and blend it with the page, which costs a phone much and changes nothing.
fn choose_plain_surface() {
    let options = Object::new();
    for unwanted in ["alpha", "antialias", "depth"] {
        let _ = Reflect::set(&options, &unwanted.into(), &JsValue::FALSE);
    }
    let _ = dom::canvas().get_context_with_context_options("webgl2", &options);
}

/// In Chromium's device mode the canvas's size in device pixels ignores the emulated density, which
/// would put every tap in the wrong place. Where it is missing, egui works the size out for itself.
fn watch_device_size() {
    let check = Closure::<dyn Fn(Array)>::new(|entries: Array| {
        let (entry, name) = (entries.at(0), JsValue::from(DEVICE_SIZE));
        let sizes = Reflect::get(&entry, &name).ok().filter(JsValue::is_object);
        let size = sizes.map(|it| it.unchecked_into::<Array>().at(0).unchecked_into());
        let expected = f64::from(dom::canvas().client_width()) * dom::window().device_pixel_ratio();
        if size.is_some_and(|size: ResizeObserverSize| (size.inline_size() - expected).abs() > 4.0)
        {
            let _ = Reflect::delete_property(&Object::get_prototype_of(&entry), &name);
        }
    });
    if let Ok(observer) = ResizeObserver::new(check.into_js_value().unchecked_ref()) {
        observer.observe(&dom::canvas());
    }
}
