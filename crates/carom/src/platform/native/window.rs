//! The desktop window.

use std::{env, process, thread, time::Duration};

use eframe::egui::{
    Context, CursorGrab, Event, Key, RawInput, Ui, ViewportBuilder, ViewportCommand,
};
use web_time::Instant;

use super::clipboard;
use crate::{
    platform::{Program, gamepad::Gamepad},
    signal,
};

/// Whether the app can close its own window.
pub const CAN_QUIT: bool = true;

const ICON: &[u8] = include_bytes!("../../../page/icon.png");

/// The cap where nothing waits for the display. `CAROM_FPS` sets another.
const FRAMES_A_SECOND: u32 = 360;

/// Whether there is a display to try.
pub fn has_display() -> bool {
    !on_x11() || is_set("DISPLAY")
}

/// Whether a file can be dropped on the window. The window library has no drops on Wayland.
pub fn can_drop_files() -> bool {
    !on_wayland()
}

fn on_x11() -> bool {
    !cfg!(any(windows, target_os = "macos")) && !on_wayland()
}

fn on_wayland() -> bool {
    !cfg!(any(windows, target_os = "macos"))
        && (is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET"))
}

fn is_set(variable: &str) -> bool {
    env::var_os(variable).is_some_and(|value| !value.is_empty())
}

/// Shows the app until its window closes.
pub fn run(mut app: impl Program) -> Result<(), String> {
    let viewport = ViewportBuilder::default()
        .with_app_id("carom")
        .with_icon(eframe::icon_data::from_png_bytes(ICON).unwrap_or_default())
        .with_inner_size([1280.0, 800.0])
        .with_min_inner_size([320.0, 320.0]);
    let cap = env::var("CAROM_FPS").ok().and_then(|cap| cap.parse().ok());
    let interval = Duration::from_secs(1) / cap.unwrap_or(FRAMES_A_SECOND).max(10);
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    let start: eframe::AppCreator = Box::new(move |creation| {
        app.start(&creation.egui_ctx);
        if !on_wayland() {
            clipboard::open();
        }
        close_on_signal(creation.egui_ctx.clone());
        let gamepad = Gamepad::open(&creation.egui_ctx);
        Ok(Box::new(Window { app, gamepad, interval, shown: Instant::now(), hidden: false }))
    });
    eframe::run_native("Carom", options, start).map_err(|error| error.to_string())
}

/// Makes Ctrl+C in the terminal close the window, which saves the game.
fn close_on_signal(ctx: Context) {
    let Ok(wait_for_signal) = signal::listen() else { return };
    thread::spawn(move || {
        wait_for_signal();
        ctx.send_viewport_cmd(ViewportCommand::Close);
        ctx.request_repaint();
        // A hidden window may run no frames, and must end all the same.
        thread::sleep(Duration::from_secs(5));
        process::exit(1);
    });
}

/// Keeps the pointer in the window, or lets it go.
pub fn capture_pointer(ctx: &Context, captured: bool) {
    // macOS can only lock the pointer, and X11 can only confine it.
    let grab = if cfg!(target_os = "macos") { CursorGrab::Locked } else { CursorGrab::Confined };
    let grab = if captured { grab } else { CursorGrab::None };
    ctx.send_viewport_cmd(ViewportCommand::CursorGrab(grab));
}

/// Whether the app fills the screen. Any window can.
pub fn is_fullscreen(ctx: &Context) -> Option<bool> {
    Some(ctx.input(|input| input.viewport().fullscreen == Some(true)))
}

pub fn set_fullscreen(ctx: &Context, on: bool) {
    ctx.send_viewport_cmd(ViewportCommand::Fullscreen(on));
}

/// Brings text from the clipboard as a paste event, as Ctrl+V does.
pub fn request_paste(ctx: &Context) {
    ctx.send_viewport_cmd(ViewportCommand::RequestPaste);
}

/// A window has no address.
pub fn page_address() -> Option<String> {
    None
}

struct Window<P> {
    app: P,
    gamepad: Gamepad,
    interval: Duration,
    shown: Instant,
    hidden: bool,
}

impl<P: Program> eframe::App for Window<P> {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        if ui.input(|input| input.key_pressed(Key::F11)) {
            set_fullscreen(ui.ctx(), is_fullscreen(ui.ctx()) == Some(false));
        }
        self.app.show(ui);
    }

    fn raw_input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        thread::sleep(self.interval.saturating_sub(self.shown.elapsed()));
        self.shown = Instant::now();
        // A covered window gets no frames, and must not come back in the middle of a rally.
        let hidden = input.viewport().visible() == Some(false);
        if hidden && !self.hidden {
            self.app.save();
        }
        self.hidden = hidden;
        let density = input.viewport().native_pixels_per_point.unwrap_or(1.0);
        for event in &mut input.events {
            if let Event::MouseMoved(by) = event {
                *by *= motion_scale(env::consts::OS, on_x11(), density);
            }
        }
        self.gamepad.feed(ctx, input);
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.app.save();
        clipboard::close();
    }
}

/// The screen's pixels in each unit by which the system says that a mouse has moved.
fn motion_scale(system: &str, on_x11: bool, density: f32) -> f32 {
    match system {
        // A Mac counts in points.
        "macos" => density,
        // X11 reports each move of a captured mouse twice.
        _ if on_x11 => 0.5,
        _ => 1.0,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mouse_moves_as_many_pixels_as_its_pointer_would_on_a_retina_screen() {
        assert_eq!(motion_scale("macos", false, 2.0), 2.0);
        assert_eq!(motion_scale("windows", false, 2.0), 1.0);
    }
}
