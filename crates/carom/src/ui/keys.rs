//! Keyboard shortcuts that puzzles and editors share.

use eframe::egui::{Key, Modifiers, Ui};

/// Whether a key was pressed, other than to type in a field. Control may be held too.
pub fn shortcut(ui: &Ui, modifiers: Modifiers, key: Key) -> bool {
    !ui.ctx().text_edit_focused()
        && ui.input_mut(|input| {
            input.consume_key(modifiers | Modifiers::COMMAND, key)
                || input.consume_key(modifiers, key)
        })
}

/// Whether the keys ask for an undo, and for a redo.
pub fn history_keys(ui: &Ui) -> [bool; 2] {
    let redo = shortcut(ui, Modifiers::SHIFT, Key::Z) || shortcut(ui, Modifiers::NONE, Key::Y);
    [shortcut(ui, Modifiers::NONE, Key::Z), redo]
}
