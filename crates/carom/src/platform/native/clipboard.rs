//! Copying that says when it fails, as egui's does not.

use std::{cell::RefCell, io, sync::mpsc};

use arboard::Clipboard;
use eframe::egui::Context;

use super::{Storage, export};
use crate::platform::Copying;

thread_local! {
    /// It lives as long as the window, since X11 asks the owner for the text at each paste.
    static SYSTEM: RefCell<Option<Result<Clipboard, arboard::Error>>> = RefCell::default();
}

/// Until this is called, copying is left to egui. Wayland needs that, and reports no failure.
pub(super) fn open() {
    SYSTEM.set(Some(Clipboard::new()));
}

pub(super) fn close() {
    SYSTEM.take();
}

pub fn copy(ctx: &Context, text: &str) -> Copying {
    let (answer, copying) = mpsc::channel();
    let _ = answer.send(SYSTEM.with_borrow_mut(|system| match system {
        Some(Ok(clipboard)) => clipboard.set_text(text).map_err(|error| error.to_string()),
        Some(Err(error)) => Err(error.to_string()),
        None => {
            ctx.copy_text(text.into());
            Ok(())
        }
    }));
    copying
}

/// Gives the player a text that could not be copied, and says how.
pub fn offer_text(storage: &Storage, text: &str) -> io::Result<String> {
    export(storage, "carom-link", "txt", text.as_bytes()).map(|place| format!("It is in {place}"))
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::shell::harness::{DESKTOP, Harness};

    #[test]
    fn a_refused_copy_is_not_called_done_and_the_text_is_handed_over() {
        let mut app = Harness::new(DESKTOP);
        SYSTEM.set(Some(Err(arboard::Error::ClipboardOccupied)));
        app.app.shell.copy(&app.ctx, "http://host/r/FRIDAY".into(), "Link copied");
        app.wait(0.5);
        close();
        app.expect("Cannot copy");
        assert!(!app.sees("Link copied"));
        let text = fs::read_to_string(app.folder.path().join("exports/carom-link.txt"));
        assert_eq!(text.unwrap(), "http://host/r/FRIDAY");
    }
}
