//! The screens that belong to no one game.

mod settings;
#[cfg(test)]
mod tests;
mod title;

pub use settings::{SettingsScreen, choose_difficulty};
pub use title::Title;
