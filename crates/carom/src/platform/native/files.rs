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
        .map(|stem| storage.exports.join(stem).with_extension(extension))
        .find(|path| !path.exists())
        .unwrap_or_default();
    disk::write(&path, bytes)?;
    Ok(path.display().to_string())
}

/// The level sets of LBreakout2 and LBreakoutHD, where those games are installed.
pub fn installed_sets() -> Vec<PathBuf> {
    let roots = ["/usr/share", "/usr/share/games", "/usr/local/share", "/opt/homebrew/share"];
    let games = ["lbreakouthd/levels", "lbreakout2/levels"];
    let shared = roots.iter().flat_map(|root| games.map(|game| Path::new(root).join(game)));
    let own = [".lbreakouthd/levels", ".lgames/lbreakout2-levels"];
    let own = dirs::home_dir().into_iter().flat_map(|home| own.map(|folder| home.join(folder)));
    let folders = own.chain(shared).filter_map(|folder| list(&folder).ok());
    folders.flatten().filter(|path| path.is_file()).collect()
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
    fn a_link_opens_in_place_of_a_file() {
        let link =
            format!("https://host/carom/#{}", crate::share::pack(&"level ".repeat(99)).unwrap());
        assert_eq!(read_file(Path::new(&link)).bytes.unwrap(), "level ".repeat(99).as_bytes());
        assert!(read_file(Path::new("no-such-file")).bytes.is_err());
    }
}
