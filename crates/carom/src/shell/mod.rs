//! What every screen stands on: navigation, settings, saves, sound and messages.

mod app;
#[cfg(test)]
pub mod harness;
mod open;
mod series;
mod settings;
mod sound;
mod store;
mod toasts;

use eframe::egui::Ui;

pub use app::App;
pub use series::{Save, Series};
pub use settings::{Action, Opponent, Settings};
pub use sound::{Sound, Tone, Wave};
pub use store::{Saved, Store};

use crate::platform::{self, File, Speaker, Storage};
use toasts::Toasts;

/// One screen of the app. Screens form a stack, and only the top one is shown.
pub trait Screen {
    /// Reads input and draws one frame in `ui.max_rect()`.
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell);

    /// Called when the screen is covered or closed, or the app quits: the time to save.
    fn leave(&mut self, _shell: &mut Shell) {}

    /// Called when the screen above this one closes.
    fn resume(&mut self, _shell: &mut Shell) {}
}

enum Move {
    Push(Box<dyn Screen>),
    Replace(Box<dyn Screen>),
    Pop,
}

/// The services that a screen can use.
pub struct Shell {
    /// Changes are saved without being asked.
    pub settings: Settings,
    pub store: Store,
    /// Seconds since the last frame, at most a quarter. A rest counts as one frame.
    pub dt: f32,
    /// Whether the window has the player's attention.
    pub focused: bool,
    speaker: Speaker,
    toasts: Toasts,
    moves: Vec<Move>,
    wants_pointer: bool,
}

impl Shell {
    pub fn new(storage: Storage, speaker: Speaker) -> Self {
        let mut store = Store::new(storage);
        Self {
            settings: store.load::<Settings>().within_limits(),
            store,
            dt: 0.0,
            focused: true,
            speaker,
            toasts: Toasts::default(),
            moves: Vec::new(),
            wants_pointer: false,
        }
    }

    /// Shows a screen above this one, from the next frame.
    pub fn push(&mut self, screen: impl Screen + 'static) {
        self.moves.push(Move::Push(Box::new(screen)));
    }

    /// Shows a screen in place of this one.
    pub fn replace(&mut self, screen: impl Screen + 'static) {
        self.moves.push(Move::Replace(Box::new(screen)));
    }

    /// Goes back to the screen beneath.
    pub fn pop(&mut self) {
        self.moves.push(Move::Pop);
    }

    /// Shows a passing message.
    pub fn notify(&mut self, message: impl AsRef<str>) {
        self.toasts.add(message.as_ref(), false);
    }

    /// Shows that something failed.
    pub fn warn(&mut self, message: impl AsRef<str>) {
        self.toasts.add(message.as_ref(), true);
    }

    pub fn play(&self, sound: Sound) {
        self.play_tones(&sound.tones());
    }

    /// Plays a sound of the caller's own making.
    pub fn play_tones(&self, tones: &[Tone]) {
        if self.settings.volume > 0.0 {
            self.speaker.play(&sound::render(tones, self.settings.volume));
        }
    }

    /// Keeps the pointer in the window, for as long as this is called every frame.
    pub fn capture_pointer(&mut self) {
        self.wants_pointer = true;
    }

    /// Opens a file in the screen that suits its content, or says why not.
    pub fn open(&mut self, file: File) {
        let name = file.name.clone();
        if let Err(cause) = self.try_open(file) {
            self.warn(format!("{name}: {cause}"));
        }
    }

    /// Hands the player a file named after `title`, which may be anyone's text.
    pub fn export(&mut self, title: &str, extension: &str, bytes: &[u8]) {
        match platform::export(self.store.storage(), &file_stem(title), extension, bytes) {
            Ok(place) => self.notify(format!("Saved {place}")),
            Err(error) => self.warn(format!("Cannot save the file: {error}")),
        }
    }
}

/// Anyone's text as a part of a file name that is safe on every system.
pub fn file_stem(text: &str) -> String {
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let stem: String = words.collect::<Vec<_>>().join("-").chars().take(48).collect();
    if stem.is_empty() { "carom".into() } else { stem }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_title_cannot_leave_its_folder() {
        assert_eq!(file_stem("../../etc/pass wd\n"), "etc-pass-wd");
        assert_eq!(file_stem("..."), "carom");
    }
}
