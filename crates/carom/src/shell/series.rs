//! An editor's saves, which are text and are numbered in the order that they were made.

use std::cmp::Reverse;

use super::Store;

/// The saves `FOLDER/1.EXTENSION`, `FOLDER/2.EXTENSION` and so on.
pub struct Series<T> {
    pub folder: &'static str,
    pub extension: &'static str,
    pub read: fn(&mut Store, &str) -> Option<T>,
    pub text: fn(&T) -> String,
}

impl<T> Series<T> {
    /// Newest first, and then any files of the kind that the player has put there.
    pub fn names(&self, store: &Store) -> Vec<String> {
        let mut names = store.list(self.folder);
        names.retain(|name| self.stem(name).is_some());
        names.sort_by_key(|name| Reverse(self.number(name)));
        names.iter().map(|name| format!("{}/{name}", self.folder)).collect()
    }

    /// Each with its name, in the order of [`Self::names`].
    pub fn all(&self, store: &mut Store) -> Vec<(String, T)> {
        let saves = self.names(store).into_iter();
        saves.filter_map(|save| (self.read)(store, &save).map(|work| (save, work))).collect()
    }

    /// Where to keep the changes to `work`. Without a name, it gets a new one at the first.
    pub fn save(&'static self, name: Option<String>, work: &T) -> Save<T> {
        Save { series: self, name, held: (self.text)(work) }
    }

    fn next_name(&self, store: &Store) -> String {
        let last = store.list(self.folder).iter().filter_map(|name| self.number(name)).max();
        format!("{}/{}.{}", self.folder, u64::from(last.unwrap_or(0)) + 1, self.extension)
    }

    fn stem<'a>(&self, name: &'a str) -> Option<&'a str> {
        let (stem, extension) = name.rsplit_once('.')?;
        extension.eq_ignore_ascii_case(self.extension).then_some(stem)
    }

    fn number(&self, name: &str) -> Option<u32> {
        self.stem(name)?.parse().ok()
    }
}

pub struct Save<T: 'static> {
    series: &'static Series<T>,
    name: Option<String>,
    /// What it should hold.
    held: String,
}

impl<T> Save<T> {
    pub fn name(&self) -> Option<String> {
        self.name.clone()
    }

    /// If another copy of the app has changed the save, the work goes on in a new one.
    pub fn write(&mut self, store: &mut Store, text: String) {
        let Self { series, name, held } = self;
        let is_foreign = |found: T| (series.text)(&found) != *held;
        name.take_if(|name| (series.read)(store, name).is_some_and(is_foreign));
        store.write(name.get_or_insert_with(|| series.next_name(store)), text.as_bytes());
        *held = text;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::Storage;

    const NOTES: Series<String> = Series {
        folder: "d",
        extension: "toml",
        read: |store, name| store.read(name, |bytes| String::from_utf8(bytes.into())),
        text: String::clone,
    };

    #[test]
    fn saves_are_ordered_by_number_and_other_files_are_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        let mut store = Store::new(Storage::at(folder.path().into()));
        assert_eq!(NOTES.next_name(&store), "d/1.toml");
        for name in ["9.toml", "10.toml", "mine.TOML", "notes.txt", "11.toml.set-aside-1"] {
            store.write(&format!("d/{name}"), b"");
        }
        let names: Vec<_> = NOTES.all(&mut store).into_iter().map(|(name, _)| name).collect();
        assert_eq!(names, ["d/10.toml", "d/9.toml", "d/mine.TOML"]);
        assert_eq!(NOTES.next_name(&store), "d/11.toml");
    }
}
