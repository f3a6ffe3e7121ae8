//! The time spent on a daily puzzle.

use std::time::Duration;

use eframe::egui::{Rect, Ui};

use crate::{
    lasers::{daily, parts::glyph, progress::Progress},
    shell::Shell,
    ui::{Button, Icon},
};

pub const WIDTH: f32 = 72.0;
const CLOCK: Icon = Icon("ring 0 0 8.5; line 0 -5 0 0 3.5 2.5");
/// A longer gap between frames means that the game was out of sight.
const LONGEST_FRAME: f64 = 3.0;

pub struct Timer {
    seconds: f64,
    /// When it last looked at the clock, while it runs.
    looked: Option<f64>,
    hidden: bool,
    /// It stops for good at the first solution.
    pub stopped: bool,
}

impl Timer {
    pub fn new(progress: &Progress, id: &str) -> Self {
        let record = progress.record(id);
        let seconds = record.and_then(|it| it.seconds).unwrap_or(progress.notes(id).seconds);
        Self {
            seconds: seconds.into(),
            looked: None,
            hidden: progress.hides_timer,
            stopped: record.is_some(),
        }
    }

    pub fn seconds(&self) -> u32 {
        self.seconds as u32
    }

    /// The time that the puzzle took, unless it is hidden or unknown.
    pub fn result(&self) -> Option<u32> {
        Some(self.seconds()).filter(|&seconds| self.stopped && !self.hidden && seconds > 0)
    }

    /// Runs on, and shows the time on a button that hides it.
    pub fn show(&mut self, ui: &Ui, shell: &mut Shell, area: Rect) {
        let now = (shell.focused && !self.stopped).then(|| ui.ctx().time());
        if let Some((now, before)) = now.zip(std::mem::replace(&mut self.looked, now)) {
            self.seconds += Some(now - before).filter(|&gap| gap < LONGEST_FRAME).unwrap_or(0.0);
        }
        if now.is_some() {
            ui.ctx().request_repaint_after(Duration::from_secs_f64(1.0 - self.seconds.fract()));
        }
        let time = daily::clock(self.seconds());
        let button =
            if self.hidden { glyph("Timer", CLOCK) } else { Button::new("Timer").showing(&time) };
        if button.show(ui, area) {
            self.hidden ^= true;
            shell.store.update(|saved: &mut Progress| saved.hides_timer = self.hidden);
        }
    }
}
