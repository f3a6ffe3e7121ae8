//! Saves that are numbered in the order that they were made, as an editor's drafts are.

use std::cmp::Reverse;

use super::Store;

/// The saves `FOLDER/1.EXTENSION`, `FOLDER/2.EXTENSION` and so on.
pub struct Series {
    pub folder: &'static str,
    pub extension: &'static str,
}

impl Series {
    /// Their names, newest first, and then any files of the kind that the player has put there.
    pub fn names(&self, store: &Store) -> Vec<String> {
        let mut names = store.list(self.folder);
        names.retain(|name| self.stem(name).is_some());
        names.sort_by_key(|name| Reverse(self.number(name)));
        names.iter().map(|name| format!("{}/{name}", self.folder)).collect()
    }

    pub fn next_name(&self, store: &Store) -> String {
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::Storage;

    #[test]
    fn saves_are_ordered_by_number_and_other_files_are_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        let mut store = Store::new(Storage::at(folder.path().into()));
        let series = Series { folder: "d", extension: "toml" };
        assert_eq!(series.next_name(&store), "d/1.toml");
        for name in ["9.toml", "10.toml", "mine.TOML", "notes.txt", "11.toml.set-aside-1"] {
            store.write(&format!("d/{name}"), b"");
        }
        assert_eq!(series.names(&store), ["d/10.toml", "d/9.toml", "d/mine.TOML"]);
        assert_eq!(series.next_name(&store), "d/11.toml");
    }
}
