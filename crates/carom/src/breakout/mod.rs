//! The screens of Breakout, and the parts that races and the editor share with them.

pub mod art;
mod attract;
pub mod card;
mod controls;
pub mod hud;
mod legend;
mod metronome;
mod picker;
mod play;
pub mod saves;
mod sets;
mod sounds;
mod stage;
#[cfg(test)]
mod tests;
mod viewer;

use carom_breakout::{Ghost, LevelSet};

pub use attract::Attract;
pub use controls::Controls;
pub use metronome::Metronome;
pub use picker::Picker;
pub use play::{Play, verdict};
pub use stage::Stage;
pub use viewer::Viewer;

use crate::shell::Shell;

/// Enters the game from the title screen.
pub fn open(shell: &mut Shell) {
    let picker = Picker::new(LevelSet::built_in().clone(), shell);
    shell.push(picker);
}

/// Shows the levels of a set file, and keeps a copy among the player's sets.
pub fn open_set(shell: &mut Shell, file_name: &str, text: &str) -> Result<(), String> {
    let set = sets::parse(file_name, text)?;
    saves::keep_set(&mut shell.store, &set);
    let picker = Picker::new(set, shell);
    shell.push(picker);
    Ok(())
}

/// Shows a ghost file, to watch or race.
pub fn open_ghost(shell: &mut Shell, bytes: &[u8]) -> Result<(), String> {
    let viewer = Ghost::from_bytes(bytes).and_then(Viewer::new);
    shell.push(viewer.map_err(|error| error.to_string())?);
    Ok(())
}
