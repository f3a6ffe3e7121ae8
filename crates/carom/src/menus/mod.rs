//! The screens that belong to no one game.

#[cfg(not(target_arch = "wasm32"))]
mod files;
mod settings;
#[cfg(test)]
mod tests;
mod title;

#[cfg(not(target_arch = "wasm32"))]
pub use files::Files;
pub use settings::SettingsScreen;
pub use title::Title;
