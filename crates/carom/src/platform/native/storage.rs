//! Named blobs in the data folder.

use std::{
    fs,
    io::{self, ErrorKind},
    path::{Path, PathBuf},
};

use crate::{disk, platform::FILE_LIMIT};

/// Where saves are kept. A name is the app's own, such as `settings.json` or `ghosts/1f.ghost`.
pub struct Storage {
    pub(super) folder: PathBuf,
    /// Where exported files go.
    pub(super) exports: PathBuf,
}

impl Storage {
    /// `CAROM_DATA_DIR`, or else the platform's data folder.
    pub fn open() -> Self {
        let storage = Self::at(disk::data_folder());
        disk::sweep(&storage.folder);
        storage.list("").iter().for_each(|folder| disk::sweep(&storage.folder.join(folder)));
        let downloads = dirs::download_dir().filter(|_| disk::chosen_data_folder().is_none());
        Self { exports: downloads.unwrap_or(storage.exports), ..storage }
    }

    pub fn at(folder: PathBuf) -> Self {
        Self { exports: folder.join("exports"), folder }
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn whereabouts(&self) -> String {
        self.folder.display().to_string()
    }

    /// Nothing erases a folder unasked.
    pub fn risk(&self) -> Option<&'static str> {
        None
    }

    pub fn new_risk(&self) -> Option<&'static str> {
        None
    }

    pub fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        match disk::read(&self.folder.join(name), FILE_LIMIT) {
            Err(error)
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                Ok(None)
            }
            read => read.map(Some),
        }
    }

    /// Replaces a blob whole or not at all.
    pub fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let path = self.folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(&self.folder))?;
        disk::write(&path, bytes)
    }

    pub fn rename(&self, name: &str, to: &str) -> io::Result<()> {
        fs::rename(self.folder.join(name), self.folder.join(to))
    }

    pub fn remove(&self, name: &str) -> io::Result<()> {
        fs::remove_file(self.folder.join(name))
    }

    pub fn has(&self, name: &str) -> bool {
        self.folder.join(name).exists()
    }

    /// The names within a folder, sorted and without the folder.
    pub fn list(&self, folder: &str) -> Vec<String> {
        let paths = super::files::list(&self.folder.join(folder)).unwrap_or_default();
        paths.iter().map(|path| super::files::name_of(path)).collect()
    }
}
