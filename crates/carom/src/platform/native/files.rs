//! The player's own files.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use eframe::egui::Context;

use super::Storage;
use crate::{
    disk,
    platform::{FILE_LIMIT, File},
};

/// Reads a file, or unpacks a share code or link that is given in place of one.
pub fn read_file(path: &Path) -> File {
    if let Some(shared) = path.to_str().filter(|_| !path.exists()).and_then(File::shared_in) {
        return shared;
    }
    let bytes = disk::read(path, FILE_LIMIT).map_err(|error| error.to_string());
    File { name: name_of(path), bytes }
}

/// The files dropped on the window since the last frame.
pub fn dropped_files(ctx: &Context) -> Vec<File> {
    let dropped = ctx.input(|input| input.raw.dropped_files.clone());
    dropped.iter().map(|file| read_file(file.path())).collect()
}

/// Hands the player a file, never replacing one, and says where it went.
pub fn export(storage: &Storage, stem: &str, extension: &str, bytes: &[u8]) -> io::Result<String> {
    fs::create_dir_all(&storage.exports)?;
    let path = (1..)
        .map(|copy| if copy == 1 { stem.to_owned() } else { format!("{stem}-{copy}") })
        .filter(|stem| !is_device(stem))
        .map(|stem| storage.exports.join(stem).with_extension(extension))
        .find(|path| !path.exists())
        .unwrap_or_default();
    disk::write(&path, bytes)?;
    Ok(path.display().to_string())
}

/// Whether Windows keeps this name for a device, whatever follows it. Files travel, so none gets one.
fn is_device(stem: &str) -> bool {
    let stem = stem.to_uppercase();
    let port = stem.strip_prefix("COM").or(stem.strip_prefix("LPT"));
    ["CON", "PRN", "AUX", "NUL"].contains(&&*stem)
        || port.is_some_and(|port| port.parse().is_ok_and(char::is_numeric))
}

/// What a folder holds, by name, without hidden files.
pub fn list(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?.flatten().map(|entry| entry.path());
    let mut paths: Vec<_> = paths.filter(|path| !name_of(path).starts_with('.')).collect();
    paths.sort_by_cached_key(|path| name_of(path).to_lowercase());
    Ok(paths)
}

pub fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_export_has_the_name_of_a_device() {
        let folder = tempfile::tempdir().unwrap();
        let storage = Storage::at(folder.path().into());
        for (title, name) in [("Con", "Con-2"), ("lpt¹", "lpt¹-2"), ("Comet", "Comet")] {
            let place = export(&storage, title, "ghost", b"").unwrap();
            assert_eq!(name_of(Path::new(&place)), format!("{name}.ghost"));
        }
    }

    #[test]
    fn a_link_opens_in_place_of_a_file() {
        let link =
            format!("https://host/carom/#{}", crate::share::pack(&"level ".repeat(99)).unwrap());
        assert_eq!(read_file(Path::new(&link)).bytes.unwrap(), "level ".repeat(99).as_bytes());
        assert!(read_file(Path::new("no-such-file")).bytes.is_err());
    }
}
