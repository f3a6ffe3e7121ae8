//! Named blobs in the browser's local storage.
//!
//! It answers at once and is shared between tabs, as a folder is. The key is `carom/NAME`, and the
//! value has one character, from U+0000 to U+00FF, for each byte.

use std::io::{self, ErrorKind};

use super::{dom, tenure::Tenure};

const PREFIX: &str = "carom/";

/// Where saves are kept. A name is the app's own, such as `settings.json` or `ghosts/1f.ghost`.
pub struct Storage {
    items: Option<web_sys::Storage>,
    tenure: Tenure,
}

impl Storage {
    pub fn open() -> Self {
        Self { items: dom::window().local_storage().ok().flatten(), tenure: Tenure::default() }
    }

    pub fn whereabouts(&self) -> String {
        "this browser, until its data for this site is cleared".into()
    }

    /// What threatens the saves, in words for the player.
    pub fn risk(&self) -> Option<&'static str> {
        let none = "This browser lets the site store nothing, so nothing is saved.";
        self.items.as_ref().map_or(Some(none), |items| self.tenure.risk(items))
    }

    /// A risk of which the player has not been told. Call it after each write.
    pub fn new_risk(&self) -> Option<&'static str> {
        self.tenure.new_risk(self.items.as_ref()?)
    }

    pub fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        let bytes = |value: String| value.chars().map(u8::try_from).collect::<Result<_, _>>();
        let read = self.value(name).map(bytes).transpose();
        read.map_err(|_| io::Error::new(ErrorKind::InvalidData, "this is not a save of Carom's"))
    }

    /// Replaces a blob whole or not at all.
    pub fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.set(name, &bytes.iter().copied().map(char::from).collect::<String>())
    }

    pub fn rename(&self, name: &str, to: &str) -> io::Result<()> {
        self.set(to, &self.value(name).ok_or(ErrorKind::NotFound)?)?;
        self.remove(name)
    }

    pub fn remove(&self, name: &str) -> io::Result<()> {
        self.items()?.remove_item(&key(name)).map_err(dom::error)
    }

    pub fn has(&self, name: &str) -> bool {
        self.value(name).is_some()
    }

    /// The names within a folder, sorted and without the folder.
    pub fn list(&self, folder: &str) -> Vec<String> {
        let Some(items) = &self.items else { return Vec::new() };
        let folder = key(folder) + if folder.is_empty() { "" } else { "/" };
        let keys = (0..items.length().unwrap_or(0)).filter_map(|index| items.key(index).ok()?);
        let paths =
            keys.filter_map(|key| key.strip_prefix(&folder)?.split('/').next().map(Into::into));
        let mut names: Vec<String> = paths.collect();
        names.sort_by_cached_key(|name| name.to_lowercase());
        names.dedup();
        names
    }

    fn value(&self, name: &str) -> Option<String> {
        self.items.as_ref()?.get_item(&key(name)).ok()?
    }

    fn set(&self, name: &str, value: &str) -> io::Result<()> {
        self.items()?.set_item(&key(name), value).map_err(dom::error)
    }

    fn items(&self) -> io::Result<&web_sys::Storage> {
        self.items
            .as_ref()
            .ok_or_else(|| io::Error::other("the browser lets this site store nothing"))
    }
}

fn key(name: &str) -> String {
    format!("{PREFIX}{name}")
}
