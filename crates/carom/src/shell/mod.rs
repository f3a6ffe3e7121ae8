//! What every screen stands on: navigation, settings, saves, sound and messages.

mod app;
pub mod daily;
#[cfg(test)]
pub mod harness;
mod history;
mod open;
mod route;
mod screen;
mod series;
mod settings;
mod shelf;
mod sound;
mod stack;
mod store;
mod toasts;

use eframe::egui::Context;

pub use app::App;
pub use carom_sound::{Tone, Wave};
pub use history::History;
pub use open::{SAVES_MARK, parse_set};
pub use route::{
    BreakoutRoute, Course, GalleryRoute, LasersRoute, LevelWanted, Listed, RaceRoute, Route, Venue,
    WorkshopRoute,
    written::{as_file, by_name},
};
pub use screen::{Built, Screen};
pub use series::{Save, Series};
pub use settings::{Action, Opponent, Settings};
pub use shelf::{Doomed, Listing, Shelf};
pub use sound::Sound;
pub use store::{Saved, Store};

use crate::{
    platform::{self, Copying, File, Speaker, Storage},
    share,
};
use screen::Move;
use toasts::Toasts;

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
    screens: fn(Route, &mut Self) -> Built,
    moves: Vec<Move>,
    level_wanted: Option<LevelWanted>,
    level_given: Option<Listed>,
    /// A text on its way to the clipboard, and what to say once it is there.
    copying: Option<(Copying, String, String)>,
    wants_pointer: bool,
}

impl Shell {
    pub fn new(storage: Storage, speaker: Speaker, screens: fn(Route, &mut Self) -> Built) -> Self {
        let mut store = Store::new(storage);
        Self {
            settings: store.load::<Settings>().within_limits(),
            store,
            dt: 0.0,
            focused: true,
            speaker,
            toasts: Toasts::default(),
            screens,
            moves: Vec::new(),
            level_wanted: None,
            level_given: None,
            copying: None,
            wants_pointer: false,
        }
    }

    /// Opens the screens of an [`App::bookmark`], as far as they still open.
    #[cfg(any(test, target_arch = "wasm32"))]
    pub fn return_to(&mut self, bookmark: &str) {
        let routes: Vec<Route> = serde_json::from_str(bookmark).unwrap_or_default();
        _ = routes.into_iter().try_for_each(|route| self.try_push(route));
    }

    /// Shows a passing message.
    pub fn notify(&mut self, message: impl AsRef<str>) {
        self.toasts.add(message.as_ref(), false);
    }

    /// Shows that something failed.
    pub fn warn(&mut self, message: impl AsRef<str>) {
        self.toasts.add(message.as_ref(), true);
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

    /// Lets the player choose a file, which goes to [`Self::open`].
    pub fn pick_file(&mut self) {
        #[cfg(not(target_arch = "wasm32"))]
        self.push(Route::Files);
        #[cfg(target_arch = "wasm32")]
        platform::pick_file();
    }

    /// Puts a file's text on the clipboard, as a link in a browser and as a code on a desktop.
    pub fn share(&mut self, ctx: &Context, text: &str) {
        match (share::pack(text), platform::page_address()) {
            (Ok(code), Some(address)) => {
                self.copy(
                    ctx,
                    share::link(&address, &code),
                    "Link copied. It holds the whole level.",
                );
            }
            (Ok(code), None) => self.copy(ctx, code, "Code copied. Paste it into Carom to play."),
            (Err(cause), _) => self.warn(format!("Cannot share this: {cause}")),
        }
    }

    /// Puts a link or a code on the clipboard, and says `done` once it is there.
    pub fn copy(&mut self, ctx: &Context, text: String, done: &str) {
        self.copying = Some((platform::copy(ctx, &text), text, done.into()));
    }

    fn finish_copying(&mut self) {
        let Some(Ok(answer)) = self.copying.as_ref().map(|it| it.0.try_recv()) else { return };
        let Some((_, text, done)) = self.copying.take() else { return };
        let Err(cause) = answer else { return self.notify(done) };
        let way_out = platform::offer_text(self.store.storage(), &text);
        self.warn(format!("Cannot copy: {cause}. {}.", way_out.unwrap_or(text)));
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
