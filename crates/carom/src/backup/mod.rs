//! One file that carries all saves to another browser or machine.

mod file;
mod merge;
mod screen;
#[cfg(test)]
mod tests;

pub use merge::import;
pub use screen::SavesScreen;

use crate::shell::Store;

const KINDS: [&str; 6] = ["json", "run", "ghost", "levels", "toml", "txt"];
/// Folders beside the saves that are not the player's progress.
const NOT_SAVES: [&str; 2] = ["exports", "server"];

/// The file of all that is saved, and how many saves it holds.
pub fn export(store: &Store) -> Result<(Vec<u8>, usize), String> {
    let mut saves = file::Saves::new();
    for name in names(store) {
        let bytes = store.storage().read(&name).map_err(|error| format!("{name}: {error}"))?;
        saves.extend(bytes.map(|bytes| (name, bytes)));
    }
    Ok((file::pack(&saves)?, saves.len()))
}

fn names(store: &Store) -> Vec<String> {
    let with_inside = |top: String| {
        let inside = store.list(&top).into_iter().map(|name| format!("{top}/{name}"));
        inside.chain([top.clone()]).collect::<Vec<_>>()
    };
    store.list("").into_iter().flat_map(with_inside).filter(|name| is_save(name)).collect()
}

/// Whether a name, which may be a stranger's, is that of a save and stays inside the data folder.
fn is_save(name: &str) -> bool {
    let (folder, file) = name.split_once('/').unwrap_or(("top", name));
    let is_plain = |letter: char| !letter.is_control() && !r#"/\:*?"<>|"#.contains(letter);
    folder.starts_with(|letter: char| letter.is_ascii_lowercase())
        && folder.bytes().all(|letter| letter.is_ascii_lowercase() || letter == b'-')
        && !NOT_SAVES.contains(&folder)
        && !file.starts_with('.')
        && file.chars().all(is_plain)
        && file.rsplit_once('.').is_some_and(|(_, kind)| KINDS.contains(&&*kind.to_lowercase()))
}
