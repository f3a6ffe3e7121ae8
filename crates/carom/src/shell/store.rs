//! Versioned saves. One that cannot be understood is set aside, never overwritten.

use std::{collections::BTreeSet, fmt::Display};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{platform::Storage, text};

/// A struct that is kept between runs, as `NAME.json` with a `format` field beside its own.
///
/// Old saves must load for ever: mark it `#[serde(default)]`, and only ever add fields.
pub trait Saved: Serialize + DeserializeOwned + Default {
    const NAME: &str;
    /// Raise this with each new field, so that an older Carom leaves the save alone.
    const FORMAT: u32;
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
    failures: Vec<String>,
}

impl Store {
    pub(super) fn new(storage: Storage) -> Self {
        Self { storage, guarded: BTreeSet::new(), failures: Vec::new() }
    }

    /// The saved value, or else the default.
    pub fn load<T: Saved>(&mut self) -> T {
        self.read(&format!("{}.json", T::NAME), parse).unwrap_or_default()
    }

    pub fn save<T: Saved>(&mut self, value: &T) {
        match serde_json::to_vec_pretty(&Stamped { format: T::FORMAT, value }) {
            Ok(json) => self.write(&format!("{}.json", T::NAME), &json),
            Err(error) => self.failures.push(format!("Cannot save {}: {error}", T::NAME)),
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
        let cause = match self.storage.read(name).transpose()?.map(|bytes| parse(&bytes)) {
            Ok(Ok(value)) => return Some(value),
            Ok(Err(cause)) => cause.to_string(),
            Err(cause) => cause.to_string(),
        };
        self.set_aside(name, &cause);
        None
    }

    /// Writes a save in a format of the caller's own. Read it first, in case it is damaged.
    pub fn write(&mut self, name: &str, bytes: &[u8]) {
        if self.guarded.contains(name) {
            self.failures.push(format!("Cannot save {name}: the old one is in the way"));
        } else if let Err(error) = self.storage.write(name, bytes) {
            self.failures.push(format!("Cannot save {name}: {error}"));
        }
    }

    pub fn remove(&mut self, name: &str) {
        if self.storage.has(name)
            && !self.guarded.contains(name)
            && let Err(error) = self.storage.remove(name)
        {
            self.failures.push(format!("Cannot remove {name}: {error}"));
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

    pub(super) fn take_failures(&mut self) -> Vec<String> {
        std::mem::take(&mut self.failures)
    }

    fn set_aside(&mut self, name: &str, cause: &str) {
        let mut names = (1..).map(|copy| format!("{name}.set-aside-{copy}"));
        let aside = names.find(|aside| !self.storage.has(aside)).unwrap_or_default();
        if self.storage.rename(name, &aside).is_ok() {
            self.failures.push(format!("Cannot read {name}: {cause}. It is kept as {aside}."));
        } else if self.guarded.insert(name.to_owned()) {
            self.failures.push(format!("Cannot read {name}: {cause}. It is left as it is."));
        }
    }
}

fn with_changes<T: Saved>(saved: &T, old: &T, new: &T) -> Option<T> {
    let [saved, old, new] = [saved, old, new].map(|value| serde_json::to_value(value).ok());
    let (mut saved, old) = (saved?, old?);
    for (field, value) in new?.as_object()?.iter().filter(|(field, value)| old[field] != **value) {
        saved[field] = value.clone();
    }
    serde_json::from_value(saved).ok()
}

fn parse<T: Saved>(bytes: &[u8]) -> Result<T, String> {
    let json = text::decode(bytes)?;
    let Stamp { format } = serde_json::from_str(&json).map_err(|error| error.to_string())?;
    if format > T::FORMAT {
        return Err(format!("format {format} is from a newer Carom"));
    }
    serde_json::from_str(&json).map_err(|error| error.to_string())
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
        let settings: Settings = parse(json.as_bytes()).unwrap();
        assert_eq!((settings.volume, settings.key(Action::Left)), (0.25, Key::A));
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

    #[test]
    fn a_failed_save_is_reported() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let mut store = Store::new(Storage::at(file.path().into()));
        store.save(&Settings::default());
        assert!(store.take_failures()[0].starts_with("Cannot save settings.json"));
    }
}
