//! The page that stands in for a window.

use std::{
    cell::{Cell, RefCell},
    panic,
    rc::Rc,
};

use eframe::egui::{Context, FullOutput, RawInput, Ui};
use js_sys::futures::spawn_local;
use wasm_bindgen::JsValue;

use super::{clipboard, dom, files, input, inspect, pointer, surface};
use crate::platform::{Program, gamepad::Gamepad};

/// Whether the app can close its own window.
pub const CAN_QUIT: bool = false;

thread_local! {
    static BLIND: Cell<bool> = const { Cell::new(false) };
}

/// Starts the app on the page's canvas.
pub fn run<P: Program>(make: fn() -> P) {
    // The runner adds a hook of its own, which logs the panic and then calls this one.
    panic::set_hook(Box::new(|_| set_state("stopped")));
    surface::prepare();
    spawn_local(async move {
        let start: eframe::AppCreator =
            Box::new(move |creation| Ok(Box::new(Tab::new(&creation.egui_ctx, make()))));
        let options = eframe::WebOptions::default();
        let started = eframe::WebRunner::new().start(dom::canvas(), options, start).await;
        set_state(if started.is_ok() { "running" } else { "no-webgl" });
        let _ = dom::canvas().focus();
    });
}

/// The page's address, without its query and fragment.
pub fn page_address() -> Option<String> {
    dom::window().location().href().ok()?.split(['?', '#']).next().map(Into::into)
}

/// Chooses which of the messages in `index.html` is shown, if any.
fn set_state(state: &str) {
    if let Some(body) = dom::document().body() {
        body.set_class_name(state);
    }
}

struct Tab<P> {
    app: Rc<RefCell<P>>,
    gamepad: Gamepad,
    inspected: bool,
}

impl<P: Program> Tab<P> {
    fn new(ctx: &Context, mut app: P) -> Self {
        app.start(ctx);
        files::watch(ctx);
        pointer::watch(ctx);
        let inspected = inspect::is_asked_for();
        if inspected {
            ctx.enable_accesskit();
        }
        let app = Rc::new(RefCell::new(app));
        save_when_hidden(&app);
        stop_when_blind(&app);
        Self { app, gamepad: Gamepad::open(ctx), inspected }
    }
}

/// Being hidden is the last that a page is sure to hear, before a reload or a phone's closing it.
fn save_when_hidden(app: &Rc<RefCell<impl Program>>) {
    for name in ["visibilitychange", "pagehide"] {
        let app = app.clone();
        dom::listen(&dom::window(), name, move |_: JsValue| {
            if (name == "pagehide" || dom::document().hidden())
                && let Ok(mut app) = app.try_borrow_mut()
            {
                app.save();
            }
        });
    }
}

/// A browser may take its graphics away, as a phone does for want of memory. The app then stands
/// still, and when they are given back a reload finds it where it was.
fn stop_when_blind(app: &Rc<RefCell<impl Program>>) {
    let app = app.clone();
    dom::listen(&dom::canvas(), "webglcontextlost", move |loss: web_sys::Event| {
        // This asks to have them back.
        loss.prevent_default();
        BLIND.set(true);
        set_state("stopped");
        pointer::set_free();
        app.borrow_mut().save();
    });
    dom::listen(&dom::canvas(), "webglcontextrestored", |_: JsValue| {
        let _ = dom::window().location().reload();
    });
}

impl<P: Program> eframe::App for Tab<P> {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        if !BLIND.get() {
            self.app.borrow_mut().show(ui);
        }
    }

    fn raw_input_hook(&mut self, ctx: &Context, raw: &mut RawInput) {
        self.gamepad.feed(ctx, raw);
        raw.events.extend(input::take());
    }

    fn output_hook(&mut self, ctx: &Context, output: &mut FullOutput) {
        clipboard::copy_on_plain_http(&output.platform_output.commands);
        if self.inspected {
            inspect::publish(ctx, output);
        }
    }
}
