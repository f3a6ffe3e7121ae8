//! Named blobs in the browser's local storage.
//!
//! It answers at once and is shared between tabs, as a folder is. The key is `carom/NAME`, and the
//! value has one character, from U+0000 to U+00FF, for each byte.

use std::io::{self, ErrorKind};

use super::dom;

const PREFIX: &str = "carom/";

/// Where saves are kept. A name is the app's own, such as `settings.json` or `ghosts/1f.ghost`.
pub struct Storage(Option<web_sys::Storage>);

impl Storage {
    pub fn open() -> Self {
        Self(dom::window().local_storage().ok().flatten())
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
        let Some(items) = &self.0 else { return Vec::new() };
        let folder = key(folder) + "/";
        let keys = (0..items.length().unwrap_or(0)).filter_map(|index| items.key(index).ok()?);
        let paths =
            keys.filter_map(|key| key.strip_prefix(&folder)?.split('/').next().map(Into::into));
        let mut names: Vec<String> = paths.collect();
        names.sort_by_cached_key(|name| name.to_lowercase());
        names.dedup();
        names
    }

    fn value(&self, name: &str) -> Option<String> {
        self.0.as_ref()?.get_item(&key(name)).ok()?
    }

    fn set(&self, name: &str, value: &str) -> io::Result<()> {
        self.items()?.set_item(&key(name), value).map_err(dom::error)
    }

    fn items(&self) -> io::Result<&web_sys::Storage> {
        self.0.as_ref().ok_or_else(|| io::Error::other("the browser lets this site store nothing"))
    }
}

fn key(name: &str) -> String {
    format!("{PREFIX}{name}")
}
