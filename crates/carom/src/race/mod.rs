//! The screens of live races.

use crate::shell::Shell;

/// Enters the races from the title screen.
pub fn open(shell: &mut Shell) {
    shell.notify("Races are not built yet");
}
