//! How to play, in the terms of the device in hand.

use eframe::egui::Context;

use crate::{
    platform,
    shell::{Action, Settings},
    ui,
};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Device {
    #[default]
    Keys,
    Mouse,
    Finger,
    Pad,
}

impl Device {
    /// What the player has been working the menus with.
    pub fn in_menus(ctx: &Context) -> Self {
        match (ui::by_touch(ctx), ui::by_keys(ctx)) {
            (true, _) => Self::Finger,
            (_, true) => Self::with_keys(ctx),
            _ => Self::Mouse,
        }
    }

    /// A pad presses keys too.
    pub fn with_keys(ctx: &Context) -> Self {
        if platform::by_pad(ctx) { Self::Pad } else { Self::Keys }
    }
}

pub struct Advice<'a> {
    pub device: Device,
    pub settings: &'a Settings,
}

impl Advice<'_> {
    fn key(&self, action: Action) -> &'static str {
        self.settings.key(action).name()
    }

    pub fn launch(&self) -> String {
        match self.device {
            Device::Keys => format!("Press {} to launch", self.key(Action::Fire)),
            Device::Mouse => "Click to launch".into(),
            Device::Finger => "Slide to aim, and lift to launch".into(),
            Device::Pad => "Press the bottom button to launch".into(),
        }
    }

    pub fn turbo(&self) -> String {
        let verb = match (self.settings.turbo_toggles, self.device) {
            (false, _) => "Hold",
            (true, Device::Finger) => "Tap",
            (true, _) => "Press",
        };
        let what = match self.device {
            Device::Keys => self.key(Action::Turbo),
            Device::Mouse => "the right button",
            Device::Finger => "a second finger",
            Device::Pad => "a trigger",
        };
        format!("{verb} {what} for twice the speed.")
    }

    /// For the room beneath an upright field.
    pub fn summary(&self) -> String {
        match self.device {
            Device::Keys => format!("{} for turbo", self.key(Action::Turbo)),
            Device::Mouse => "Right button for turbo".into(),
            Device::Finger => "Slide to move · two fingers for turbo".into(),
            Device::Pad => "A trigger for turbo".into(),
        }
    }

    /// Each control to keep in view, with what it does.
    pub fn keys(&self, may_restart: bool) -> Vec<(&'static str, &'static str)> {
        let actions = [Action::Fire, Action::Turbo, Action::Restart];
        let controls = match self.device {
            Device::Keys => actions.map(|action| self.key(action)),
            Device::Mouse => ["Left button", "Right button", self.key(Action::Restart)],
            Device::Pad => ["Bottom button", "Trigger", "Select"],
            Device::Finger => return Vec::new(),
        };
        let lines = controls.into_iter().zip(actions.map(Action::label));
        lines.take(if may_restart { 3 } else { 2 }).collect()
    }
}
