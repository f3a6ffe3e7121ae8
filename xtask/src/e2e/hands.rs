//! Input, which goes through the browser as a real mouse's, finger's or keyboard's does.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde_json::json;

use super::tab::{Device, Point, Tab};

#[derive(Clone, Copy, PartialEq)]
pub enum Gesture {
    Hover,
    Press,
    Slide,
    Lift,
}

impl Tab {
    /// Uses the mouse on a desktop and a finger on a phone.
    ///
    /// Nothing waits between gestures, so that a slow machine cannot turn a tap into a long press.
    pub fn point(&mut self, gesture: Gesture, [x, y]: Point) -> Result<()> {
        let (mouse, touch, buttons) = match gesture {
            Gesture::Hover => ("mouseMoved", None, 0),
            Gesture::Press => ("mousePressed", Some("touchStart"), 1),
            Gesture::Slide => ("mouseMoved", Some("touchMove"), 1),
            Gesture::Lift => ("mouseReleased", Some("touchEnd"), 0),
        };
        match (self.device, touch) {
            (Device::Desktop, _) => {
                let button = if gesture == Gesture::Hover { "none" } else { "left" };
                let event = json!({ "type": mouse, "x": x, "y": y, "button": button, "buttons": buttons, "clickCount": 1 });
                self.browser.send("Input.dispatchMouseEvent", event)
            }
            (Device::Phone, Some(touch)) => {
                let event = json!({ "type": touch, "touchPoints": [{ "x": x, "y": y }] });
                self.browser.send("Input.dispatchTouchEvent", event)
            }
            (Device::Phone, None) => Ok(()),
        }
    }

    /// Waits for a widget, and clicks or taps it.
    pub fn click(&mut self, name: &str) -> Result<()> {
        self.find(name)?;
        // Any sooner, and it could count as the second half of a double tap.
        std::thread::sleep(std::time::Duration::from_millis(400));
        let at = self.find(name)?.centre();
        self.click_at(at)
    }

    pub fn click_at(&mut self, at: Point) -> Result<()> {
        [Gesture::Hover, Gesture::Press, Gesture::Lift]
            .into_iter()
            .try_for_each(|gesture| self.point(gesture, at))?;
        self.screen().map(drop)
    }

    pub fn drag(&mut self, from: Point, to: Point) -> Result<()> {
        self.point(Gesture::Hover, from)?;
        self.point(Gesture::Press, from)?;
        for share in [0.4, 0.8, 1.0] {
            self.point(
                Gesture::Slide,
                [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * share),
            )?;
            self.screen()?;
        }
        self.point(Gesture::Lift, to)?;
        self.screen().map(drop)
    }

    /// Presses or releases a key, named as `KeyboardEvent.key` names it.
    pub fn hold(&mut self, key: &str, down: bool) -> Result<()> {
        let event = json!({ "type": if down { "keyDown" } else { "keyUp" }, "key": key });
        self.browser.call("Input.dispatchKeyEvent", event).map(drop)
    }

    /// Types into a field as a phone's keyboard does, with no key events.
    pub fn type_into(&mut self, field: &str, text: &str) -> Result<()> {
        self.click(field)?;
        self.await_true("document.activeElement.type == 'text'")?;
        self.browser.call("Input.insertText", json!({ "text": text }))?;
        self.expect(text).map(drop)
    }

    /// Clicks a button that opens the browser's file picker, and picks `file`.
    pub fn choose_file(&mut self, button: &str, file: &Path) -> Result<()> {
        self.click(button)?;
        let picker = self.browser.take_event("Page.fileChooserOpened")?;
        let choice = json!({ "files": [file], "backendNodeId": picker["backendNodeId"] });
        self.browser.call("DOM.setFileInputFiles", choice).map(drop)
    }

    pub fn drop_file(&mut self, file: &Path) -> Result<()> {
        let data = json!({ "items": [], "files": [file], "dragOperationsMask": 1 });
        for stage in ["dragEnter", "dragOver", "drop"] {
            let event = json!({ "type": stage, "x": 200, "y": 200, "data": data });
            self.browser.call("Input.dispatchDragEvent", event)?;
        }
        Ok(())
    }

    /// Clicks a button that downloads a file, and says where that is once it is whole.
    pub fn download(&mut self, button: &str) -> Result<PathBuf> {
        self.click(button)?;
        loop {
            let progress = self.browser.take_event("Browser.downloadProgress")?;
            if progress["state"] == "completed" {
                return Ok(self.downloads.join(progress["guid"].as_str().context("no name")?));
            }
        }
    }

    /// Presses Ctrl+V.
    pub fn paste(&mut self) -> Result<()> {
        let event = json!({ "type": "keyDown", "key": "v", "modifiers": 2, "commands": ["paste"] });
        self.browser.call("Input.dispatchKeyEvent", event)?;
        self.hold("v", false)
    }
}
