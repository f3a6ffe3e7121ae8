//! What a player does with a mouse or a finger.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::Result;

use super::{
    browser::{Digit, Gesture, Point},
    tab::Tab,
};
use crate::tools::{self, wait_for};

impl Tab {
    /// Makes one gesture with the left button or the first finger, and lets the app see it.
    pub fn point(&mut self, gesture: Gesture, at: Point) -> Result<()> {
        self.point_with(Digit::First, gesture, at)
    }

    pub fn point_with(&mut self, digit: Digit, gesture: Gesture, at: Point) -> Result<()> {
        self.browser.point(digit, &[gesture], at)?;
        self.screen().map(drop)
    }

    /// Waits for a widget, and clicks or taps it.
    pub fn click(&mut self, name: &str) -> Result<()> {
        self.find(name)?;
        // Any sooner, and it could count as the second half of a double tap.
        std::thread::sleep(std::time::Duration::from_millis(400));
        let at = self.find(name)?.centre();
        self.click_at(at)
    }

    pub fn click_each(&mut self, names: &[&str]) -> Result<()> {
        names.iter().try_for_each(|name| self.click(name))
    }

    pub fn click_at(&mut self, at: Point) -> Result<()> {
        self.browser.point(Digit::First, &[Gesture::Hover, Gesture::Press, Gesture::Lift], at)?;
        self.screen().map(drop)
    }

    pub fn drag(&mut self, from: Point, to: Point) -> Result<()> {
        self.browser.point(Digit::First, &[Gesture::Hover, Gesture::Press], from)?;
        for share in [0.4, 0.8, 1.0] {
            let at = [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * share);
            self.point(Gesture::Slide, at)?;
        }
        self.point(Gesture::Lift, to)
    }

    pub fn type_into(&mut self, field: &str, text: &str) -> Result<()> {
        self.click(field)?;
        self.await_true("document.activeElement.type == 'text'")?;
        self.browser.write(text)?;
        self.expect(text).map(drop)
    }

    /// Clicks a button that opens the browser's file picker, and picks `file`.
    pub fn choose_file(&mut self, button: &str, file: &Path) -> Result<()> {
        self.click(button)?;
        self.browser.pick_file(file)
    }

    /// Clicks a button that downloads a file, and says where that is once it is whole.
    pub fn download(&mut self, button: &str) -> Result<PathBuf> {
        tools::list(self.downloads.path())?.iter().try_for_each(fs::remove_file)?;
        self.click(button)?;
        // Until then it has a name that is hidden or ends so, and an empty file may hold its place.
        let is_whole = |path: &PathBuf| {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            !(name.starts_with('.') || name.ends_with(".part") || name.ends_with(".crdownload"))
                && path.metadata().is_ok_and(|file| file.len() > 0)
        };
        wait_for("a download", || {
            Ok(tools::list(self.downloads.path())?.into_iter().find(is_whole))
        })
    }
}
