//! The physics gallery.

use crate::shell::Shell;

/// Enters the gallery from the title screen.
pub fn open(shell: &mut Shell) {
    shell.notify("The gallery is not built yet");
}
