//! Finds the level sets of LBreakout2 and LBreakoutHD, wherever those games are installed.

use std::{
    env,
    path::{Path, PathBuf},
};

use super::files::list;

/// Folders that may hold a game's own, which is known by its name.
const SHARED: [&str; 5] = [
    "/usr/share",
    "/usr/share/games",
    "/usr/local/share",
    "/opt/homebrew/share",
    "/var/lib/flatpak/app",
];
/// The same, under the home folder. On Windows the games are archives, unpacked where they fell.
const OWN: [&str; 6] =
    ["", ".lgames", ".local/share", ".local/share/flatpak/app", ".var/app", "Games"];
const WINDOWS: [&str; 4] = ["ProgramFiles", "ProgramFiles(x86)", "APPDATA", "LOCALAPPDATA"];

/// Where a game's folder keeps its sets. The last four are Flatpak's.
const LEVELS: [&str; 5] = [
    "levels",
    "current/active/files/share/lbreakouthd/levels",
    "current/active/files/share/lbreakout2/levels",
    ".lbreakouthd/levels",
    ".lgames/lbreakout2-levels",
];

pub fn installed_sets() -> Vec<PathBuf> {
    let own = dirs::home_dir().into_iter().flat_map(|home| OWN.map(|folder| home.join(folder)));
    let windows = WINDOWS.iter().filter_map(env::var_os).map(PathBuf::from);
    // A Mac would ask leave to look in these.
    let unpacked = [dirs::download_dir(), dirs::desktop_dir()].into_iter().flatten();
    let roots = own.chain(SHARED.map(PathBuf::from)).chain(windows);
    roots.chain(unpacked.filter(|_| cfg!(windows))).flat_map(|root| sets_under(&root)).collect()
}

fn sets_under(root: &Path) -> Vec<PathBuf> {
    let name = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let entries = root.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
    let mut games: Vec<_> = entries.filter(|path| name(path).contains("lbreakout")).collect();
    games.sort();
    let folders = games.into_iter().flat_map(|game| match name(&game).ends_with("-levels") {
        true => vec![game],
        false => LEVELS.map(|levels| game.join(levels)).into(),
    });
    folders.flat_map(|folder| list(&folder).unwrap_or_default()).filter(|it| it.is_file()).collect()
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn sets_are_found_in_each_way_of_installing() {
        let root = tempfile::tempdir().unwrap();
        let sets = [
            ".lbreakouthd/levels/Mine",
            "LBreakoutHD-1.1-win64/levels/Arcade",
            "lbreakout2-levels/Old",
            "org.example.LBreakoutHD/current/active/files/share/lbreakouthd/levels/Classic",
            "org.example.LBreakoutHD/.lbreakouthd/levels/Sandboxed",
        ];
        let others = ["other-game/levels/One", ".lbreakouthd/hiscores"];
        for path in sets.iter().chain(&others).map(|path| root.path().join(path)) {
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, "").unwrap();
        }
        assert_eq!(sets_under(root.path()), sets.map(|set| root.path().join(set)));
    }
}
