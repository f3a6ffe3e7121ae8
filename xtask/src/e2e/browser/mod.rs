//! A browser with one tab. Each is driven over its own protocol.

mod chromium;
mod firefox;
mod remote;

use std::path::Path;

use anyhow::Result;
use serde_json::Value;

pub use chromium::Chromium;
use firefox::Firefox;

/// A name for loopback that is not a secure context, just as an address on a LAN is not.
pub const LAN_HOST: &str = "carom.test";

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
pub enum Make {
    Chromium,
    Firefox,
}

impl Make {
    /// Starts with an empty profile, and with no way to any host but this one.
    pub fn start(self, device: Device, downloads: &Path) -> Result<Box<dyn Browser>> {
        Ok(match self {
            Self::Chromium => Box::new(Chromium::start(device, downloads, &[])?),
            Self::Firefox => Box::new(Firefox::start(device, downloads)?),
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Device {
    Desktop,
    Phone,
}

impl Device {
    /// The width and height in CSS pixels, and the density.
    fn screen(self) -> [u32; 3] {
        if self == Self::Phone { [390, 720, 2] } else { [1280, 800, 1] }
    }
}

pub type Point = [f64; 2];

#[derive(Clone, Copy, PartialEq)]
pub enum Gesture {
    Hover,
    Press,
    Slide,
    Lift,
}

/// The left button or the first finger, and the right button or a second finger.
#[derive(Clone, Copy, PartialEq)]
pub enum Digit {
    First,
    Second,
}

/// Input goes through the browser as a real mouse's, finger's or keyboard's does.
pub trait Browser {
    /// Loads an address, or with none reloads, and waits for the page but not for the app.
    fn load(&mut self, address: Option<&str>) -> Result<()>;

    /// The value of a JavaScript expression in the page: text, a number, a truth or null.
    fn run(&mut self, expression: &str) -> Result<Value>;

    /// Runs a script in each page from now on, before the app.
    fn prepare(&mut self, source: &str) -> Result<()>;

    /// Uses the mouse on a desktop and a finger on a phone.
    ///
    /// Nothing waits between gestures, so that a slow machine cannot turn a tap into a long press.
    fn point(&mut self, digit: Digit, gestures: &[Gesture], at: Point) -> Result<()>;

    /// Presses or releases a key, named as `KeyboardEvent.key` names it.
    fn hold(&mut self, key: &str, down: bool) -> Result<()>;

    /// Types into the field that has the focus.
    fn write(&mut self, text: &str) -> Result<()>;

    /// Presses Ctrl+V.
    fn paste(&mut self) -> Result<()>;

    /// Lets the page read the clipboard without asking.
    fn trust_with_clipboard(&mut self) -> Result<()>;

    /// Answers the file picker that the page has opened.
    fn pick_file(&mut self, file: &Path) -> Result<()>;

    fn drop_file(&mut self, file: &Path) -> Result<()>;

    /// A PNG, in Base64.
    fn screenshot(&mut self) -> Result<Value>;

    /// The first error that the page has thrown or logged, as it does on a panic.
    fn error(&self) -> Option<&Value>;
}
