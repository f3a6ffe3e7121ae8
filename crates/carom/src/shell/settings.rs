//! The player's choices.

use std::{collections::BTreeMap, ops::RangeInclusive};

use carom_breakout::Difficulty;
use eframe::egui::Key;
use serde::{Deserialize, Serialize, de::IgnoredAny};

use super::{Saved, route::written::by_name};
use crate::platform::PaddleKeys;

/// Something that a key does in Breakout.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Left,
    Right,
    Fire,
    Turbo,
    Restart,
    Pause,
}

impl Action {
    pub const ALL: [Self; 6] =
        [Self::Left, Self::Right, Self::Fire, Self::Turbo, Self::Restart, Self::Pause];

    pub fn label(self) -> &'static str {
        match self {
            Self::Left => "Move left",
            Self::Right => "Move right",
            Self::Fire => "Launch and fire",
            Self::Turbo => "Turbo",
            Self::Restart => "Restart level",
            Self::Pause => "Pause",
        }
    }

    fn default_key(self) -> Key {
        match self {
            Self::Left => Key::ArrowLeft,
            Self::Right => Key::ArrowRight,
            Self::Fire => Key::Space,
            Self::Turbo => Key::ArrowUp,
            Self::Restart => Key::R,
            Self::Pause => Key::P,
        }
    }
}

/// Whose ghost to race in Breakout.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Opponent {
    /// The slowest ghost that the player has not beaten, and in the end their own best.
    #[serde(rename = "best")]
    Next,
    #[serde(rename = "bot")]
    Medals,
    Own,
    Nobody,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// The store's own field. Any other unknown one is a slip in an edited file.
    #[serde(rename = "format", skip_serializing)]
    _format: IgnoredAny,
    /// As typed. [`Self::player`] is the name to show and record.
    pub name: String,
    /// From 0 to 1.
    pub volume: f32,
    /// The share of that volume at which music plays.
    pub music: f32,
    /// No shaking, sparks, sliding screens or moving backgrounds.
    pub reduced_motion: bool,
    pub capture_mouse: bool,
    /// How far the paddle goes for a move of a captured mouse.
    pub sensitivity: f32,
    /// How fast the keys and a stick move the paddle.
    pub key_speed: f32,
    /// Whether a press turns the turbo on until the next, so that nothing need be held.
    pub turbo_toggles: bool,
    #[serde(with = "by_name")]
    pub difficulty: Difficulty,
    pub opponent: Opponent,
    /// The names of the keys that the player has chosen.
    keys: BTreeMap<Action, String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            _format: IgnoredAny,
            name: String::new(),
            volume: 0.7,
            music: 0.8,
            reduced_motion: false,
            capture_mouse: true,
            sensitivity: 1.0,
            key_speed: 1.0,
            turbo_toggles: false,
            difficulty: Difficulty::default(),
            opponent: Opponent::Next,
            keys: BTreeMap::new(),
        }
    }
}

impl Saved for Settings {
    const NAME: &str = "settings";
    const FORMAT: u32 = 2;
}

impl Settings {
    pub const NAME_LENGTH: usize = 16;
    pub const SENSITIVITY: RangeInclusive<f32> = 0.2..=3.0;
    pub const KEY_SPEED: RangeInclusive<f32> = 0.5..=2.0;

    /// The player's name: never empty, and free of control characters.
    pub fn player(&self) -> String {
        let name = crate::text::printable(self.name.trim());
        if name.is_empty() { "Player".into() } else { name }
    }

    pub fn key(&self, action: Action) -> Key {
        let chosen = self.keys.get(&action).and_then(|name| Key::from_name(name));
        chosen.unwrap_or(action.default_key())
    }

    /// Gives `key` to `action`. An action that had it takes the freed key in exchange.
    pub fn bind(&mut self, action: Action, key: Key) {
        if let Some(other) = Action::ALL.into_iter().find(|&other| self.key(other) == key) {
            self.keys.insert(other, self.key(action).name().into());
        }
        self.keys.insert(action, key.name().into());
    }

    /// The keys for a gamepad to press while it steers.
    pub fn paddle_keys(&self) -> PaddleKeys {
        let [left, right, fire, turbo, restart, _] = Action::ALL.map(|action| self.key(action));
        PaddleKeys { left, right, fire, turbo, restart }
    }

    pub fn reset_keys(&mut self) {
        self.keys.clear();
    }

    /// Brings values from an edited file into range.
    pub fn within_limits(self) -> Self {
        let (least, most) = Self::SENSITIVITY.into_inner();
        Self {
            name: self.name.chars().take(Self::NAME_LENGTH).collect(),
            volume: self.volume.clamp(0.0, 1.0),
            music: self.music.clamp(0.0, 1.0),
            sensitivity: self.sensitivity.clamp(least, most),
            key_speed: self.key_speed.clamp(*Self::KEY_SPEED.start(), *Self::KEY_SPEED.end()),
            ..self
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn binding_a_taken_key_swaps_the_two() {
        let mut settings = Settings::default();
        settings.bind(Action::Left, Key::Space);
        assert_eq!(settings.key(Action::Left), Key::Space);
        assert_eq!(settings.key(Action::Fire), Key::ArrowLeft);
    }
}
