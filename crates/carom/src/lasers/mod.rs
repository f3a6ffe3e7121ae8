//! The screens of Lasers.

use crate::shell::Shell;

/// Enters the game from the title screen, or plays a board file given as its name and text.
pub fn open(shell: &mut Shell, _board: Option<(&str, &str)>) -> Result<(), String> {
    shell.notify("Lasers is not built yet");
    Ok(())
}
