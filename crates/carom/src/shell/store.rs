//! Versioned saves. One that cannot be understood is set aside, never overwritten.
//!
//! Other tabs and copies of the app share them. Each copy knows what it last saw of every save, so it
//! writes only what is news, and never destroys what it has not seen.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt::Display,
    hash::{DefaultHasher, Hasher},
};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{platform::Storage, text};

/// A struct that is kept between runs, as `NAME.json` with a `format` field beside its own.
///
/// Old saves must load for ever: mark it `#[serde(default)]`, and only ever add fields.
pub trait Saved: Serialize + DeserializeOwned + Default {
    const NAME: &str;
    /// Raise this with each new field, so that an older Carom leaves the save alone.
    const FORMAT: u32;

    fn parse(bytes: &[u8]) -> Result<Self, String> {
        let json = text::decode(bytes)?;
        let Stamp { format } = serde_json::from_str(&json).map_err(|error| error.to_string())?;
        if format > Self::FORMAT {
            return Err(format!("format {format} is from a newer Carom"));
        }
        serde_json::from_str(&json).map_err(|error| error.to_string())
    }
}

#[derive(Serialize)]
struct Stamped<'a, T> {
    format: u32,
    #[serde(flatten)]
    value: &'a T,
}

#[derive(Deserialize)]
struct Stamp {
    format: u32,
}

/// The player's saves. No call fails: the player is told, and the game goes on.
pub struct Store {
    storage: Storage,
    /// Saves that could be neither read nor set aside, and so must not be written.
    guarded: BTreeSet<String>,
    /// A digest of each save as this copy last read or wrote it, or `None` if it was not there.
    seen: BTreeMap<String, Option<u64>>,
    failures: Vec<String>,
}

impl Store {
    pub fn new(storage: Storage) -> Self {
        Self { storage, guarded: BTreeSet::new(), seen: BTreeMap::new(), failures: Vec::new() }
    }

    /// The saved value, or else the default.
    pub fn load<T: Saved>(&mut self) -> T {
        self.read(&format!("{}.json", T::NAME), T::parse).unwrap_or_default()
    }

    /// Says whether the value is stored.
    pub fn save<T: Saved>(&mut self, value: &T) -> bool {
        self.save_as(&format!("{}.json", T::NAME), value)
    }

    /// As [`Self::save`], for one of many of its kind. [`Self::read`] reads it back.
    pub fn save_as<T: Saved>(&mut self, name: &str, value: &T) -> bool {
        match serde_json::to_vec_pretty(&Stamped { format: T::FORMAT, value }) {
            Ok(json) => self.put(name, &json),
            Err(error) => self.fail(format!("Cannot save {name}: {error}")),
        }
    }

    /// Changes what is saved right now, which keeps the work of another running copy of the app.
    pub fn update<T: Saved>(&mut self, change: impl FnOnce(&mut T)) -> T {
        // A file system without locks can still be saved to. A browser has none that answer at once.
        #[cfg(not(target_arch = "wasm32"))]
        let _lock = crate::disk::lock(self.storage.folder());
        let mut value = self.load();
        change(&mut value);
        self.save(&value);
        value
    }

    /// Saves only the fields in which `new` differs from `old`.
    pub fn save_changes<T: Saved + Clone>(&mut self, old: &T, new: &T) {
        self.update(|saved| *saved = with_changes(saved, old, new).unwrap_or_else(|| new.clone()));
    }

    /// Reads a save in a format of the caller's own, setting it aside if `parse` refuses it.
    pub fn read<T, E: Display>(
        &mut self,
        name: &str,
        parse: impl FnOnce(&[u8]) -> Result<T, E>,
    ) -> Option<T> {
        let stored = self.storage.read(name);
        self.see(name, stored.as_ref().ok().and_then(Option::as_deref));
        let cause = match stored.transpose()?.map(|bytes| parse(&bytes)) {
            Ok(Ok(value)) => return Some(value),
            Ok(Err(cause)) => cause.to_string(),
            Err(cause) => cause.to_string(),
        };
        self.set_aside(name, &format!("Cannot read {name}: {cause}"));
        None
    }

    /// Writes a save in a format of the caller's own. Read it first, in case it is damaged.
    pub fn write(&mut self, name: &str, bytes: &[u8]) {
        self.put(name, bytes);
    }

    /// As [`Self::write`], and says whether it worked. The player is told if not.
    pub fn put(&mut self, name: &str, bytes: &[u8]) -> bool {
        let new = Some(digest(bytes));
        // An idle copy has nothing to add to what another has done since.
        if self.seen.get(name) == Some(&new) && self.storage.has(name) {
            return true;
        }
        if self.is_outdated(name) && ![None, new].contains(&self.stored(name)) {
            self.set_aside(name, &format!("Another window has changed {name}"));
        }
        if self.guarded.contains(name) {
            return self.fail(format!("Cannot save {name}: the old one is in the way"));
        }
        if let Err(error) = self.storage.write(name, bytes) {
            return self.fail(format!("Cannot save {name}: {error}"));
        }
        self.see(name, Some(bytes));
        self.failures.extend(self.storage.new_risk().map(String::from));
        true
    }

    /// Whether another copy has changed a save since this one read or wrote it. A screen that holds
    /// the save should then read it again.
    pub fn is_outdated(&self, name: &str) -> bool {
        self.seen.get(name).is_some_and(|&seen| seen != self.stored(name))
    }

    /// Removes a save, unless another copy has changed it.
    pub fn remove(&mut self, name: &str) {
        if self.storage.has(name) && !self.guarded.contains(name) && !self.is_outdated(name) {
            match self.storage.remove(name) {
                Ok(()) => self.see(name, None),
                Err(error) => _ = self.fail(format!("Cannot remove {name}: {error}")),
            }
        }
    }

    /// The names within a folder, without those set aside.
    pub fn list(&self, folder: &str) -> Vec<String> {
        let mut names = self.storage.list(folder);
        names.retain(|name| !name.contains(".set-aside-"));
        names
    }

    pub fn storage(&self) -> &Storage {
        &self.storage
    }

    pub fn take_failures(&mut self) -> Vec<String> {
        std::mem::take(&mut self.failures)
    }

    fn fail(&mut self, message: String) -> bool {
        self.failures.push(message);
        false
    }

    fn see(&mut self, name: &str, bytes: Option<&[u8]>) {
        self.seen.insert(name.into(), bytes.map(digest));
    }

    fn stored(&self, name: &str) -> Option<u64> {
        self.storage.read(name).ok()?.as_deref().map(digest)
    }

    fn set_aside(&mut self, name: &str, why: &str) {
        let mut names = (1..).map(|copy| format!("{name}.set-aside-{copy}"));
        let aside = names.find(|aside| !self.storage.has(aside)).unwrap_or_default();
        if self.storage.rename(name, &aside).is_ok() {
            self.see(name, None);
            self.failures.push(format!("{why}. It is kept as {aside}."));
        } else if self.guarded.insert(name.to_owned()) {
            self.failures.push(format!("{why}. It is left as it is."));
        }
    }
}

fn digest(bytes: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(bytes);
    hasher.finish()
}

fn with_changes<T: Saved>(saved: &T, old: &T, new: &T) -> Option<T> {
    let [saved, old, new] = [saved, old, new].map(|value| serde_json::to_value(value).ok());
    let (mut saved, old) = (saved?, old?);
    for (field, value) in new?.as_object()?.iter().filter(|(field, value)| old[field] != **value) {
        saved[field] = value.clone();
    }
    serde_json::from_value(saved).ok()
}

#[cfg(test)]
mod tests {
    use std::{fs, thread};

    use eframe::egui::Key;

    use super::*;
    use crate::{
        platform::Speaker,
        shell::{
            Action, App, Settings,
            harness::{DESKTOP, Harness},
        },
    };

    #[test]
    fn the_first_format_of_settings_loads() {
        let json = "\u{feff}{\"format\": 1, \"volume\": 0.25,\r\n\"keys\": {\"left\": \"A\"}}";
        let settings = Settings::parse(json.as_bytes()).unwrap();
        assert_eq!((settings.volume, settings.key(Action::Left)), (0.25, Key::A));
    }

    #[test]
    fn the_volume_of_music_loads() {
        assert_eq!(Settings::parse(br#"{"format": 2, "music": 0.5}"#).unwrap().music, 0.5);
    }

    #[test]
    fn damaged_and_newer_saves_are_set_aside_and_reported() {
        let folder = tempfile::tempdir().unwrap();
        let mut store = Store::new(Storage::at(folder.path().into()));
        let cases = [
            ("{\"format\": 1, \"volum\": 1}", "unknown field `volum`"),
            ("{\"format\": 1, \"vol", "line 1"),
            ("{\"format\": 99}", "newer Carom"),
        ];
        for (json, cause) in cases {
            fs::write(folder.path().join("settings.json"), json).unwrap();
            store.update(|settings: &mut Settings| settings.volume = 0.5);
            assert!(store.take_failures()[0].contains(cause));
            assert_eq!(store.load::<Settings>().volume, 0.5);
        }
        for (copy, (json, _)) in (1..).zip(cases) {
            let aside = folder.path().join(format!("settings.json.set-aside-{copy}"));
            assert_eq!(fs::read_to_string(aside).unwrap(), json);
        }
    }

    #[test]
    fn two_copies_keep_each_others_settings() {
        let mut first = Harness::new(DESKTOP);
        let storage = || Storage::at(first.folder.path().into());
        let (mut second, mut third) =
            (App::new(crate::app::shell(storage(), Speaker::default())), Store::new(storage()));
        second.shell.settings.name = "Ada".into();
        second.save();
        first.app.shell.settings.volume = 0.1;
        first.app.save();
        let saved: Settings = third.load();
        assert_eq!((saved.name.as_str(), saved.volume), ("Ada", 0.1));
    }

    #[test]
    fn no_update_is_lost_to_another_at_the_same_moment() {
        let folder = tempfile::tempdir().unwrap();
        let store = || Store::new(Storage::at(folder.path().into()));
        let add_letters = || {
            for _ in 0..10 {
                store().update(|settings: &mut Settings| settings.name.push('a'));
            }
        };
        thread::scope(|scope| (0..4).for_each(|_| _ = scope.spawn(add_letters)));
        assert_eq!(store().load::<Settings>().name.len(), 40);
    }

    /// Two copies, of which the second has gone on from what the first saved.
    fn overtaken(folder: &tempfile::TempDir) -> Store {
        let [mut first, mut second] =
            [(); 2].map(|()| Store::new(Storage::at(folder.path().into())));
        first.write("run", b"old");
        second.read("run", |_| Ok::<_, String>(()));
        second.write("run", b"newer");
        assert!(first.is_outdated("run") && !second.is_outdated("run"));
        first
    }

    #[test]
    fn an_idle_copy_neither_replaces_nor_removes_what_another_has_saved() {
        let folder = tempfile::tempdir().unwrap();
        let mut idle = overtaken(&folder);
        idle.write("run", b"old");
        idle.remove("run");
        assert_eq!(fs::read(folder.path().join("run")).unwrap(), b"newer");
        assert!(idle.take_failures().is_empty());
    }

    #[test]
    fn when_both_copies_have_gone_on_both_saves_are_kept() {
        let folder = tempfile::tempdir().unwrap();
        let mut first = overtaken(&folder);
        first.write("run", b"other");
        assert_eq!(fs::read(folder.path().join("run")).unwrap(), b"other");
        assert_eq!(fs::read(folder.path().join("run.set-aside-1")).unwrap(), b"newer");
        let told = "Another window has changed run. It is kept as run.set-aside-1.";
        assert_eq!(first.take_failures(), [told]);
    }

    #[test]
    fn a_failed_save_is_reported() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let mut store = Store::new(Storage::at(file.path().into()));
        assert!(!store.save(&Settings::default()));
        assert!(store.take_failures()[0].starts_with("Cannot save settings.json"));
    }
}
