//! Keyboard shortcuts that puzzles and editors share.

use eframe::egui::{Event, Key, Modifiers, Ui};

/// Whether a key has just gone down by itself: not held since earlier, and not in a shortcut.
pub fn pressed(ui: &Ui, wanted: Key) -> bool {
    let is_it = |event: &Event| match *event {
        Event::Key { key, pressed: true, repeat: false, modifiers, .. } => {
            key == wanted && !(modifiers.command && key.name().len() == 1)
        }
        _ => false,
    };
    ui.input(|input| input.events.iter().any(is_it))
}

/// Whether a key works the buttons of a menu, and so must do nothing else while one is up.
pub fn is_menu_key(key: Key) -> bool {
    use Key::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Enter, Space, Tab};
    [ArrowUp, ArrowDown, ArrowLeft, ArrowRight, Tab, Enter, Space].contains(&key)
}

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
