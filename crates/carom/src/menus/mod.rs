//! The screens that belong to no one game.

mod settings;
mod shelf;
#[cfg(test)]
mod tests;
mod title;

pub use settings::{SettingsScreen, choose_difficulty};
pub use shelf::{Doomed, Listing, Shelf};
pub use title::Title;
