//! The browser's Back and reload. Each screen above the first has an entry in the tab's history.
//!
//! One entry that was put back after each Back would not do: Chromium skips those made without a tap.

use std::cell::RefCell;

use eframe::egui::Context;
use wasm_bindgen::JsValue;

use super::dom;

/// The key of the place in the tab's own storage, which can still be written as the page goes.
const PLACE: &str = "carom-place";

thread_local! {
    static TRAIL: RefCell<Trail> = RefCell::default();
}

/// The entry that the tab is on.
#[derive(Default)]
struct Trail {
    /// Also the entry's state.
    depth: usize,
    /// The page's address, which is the app's to choose, whichever entry the tab is on.
    address: String,
    /// Whether the tab has been sent to another entry, and has not arrived.
    travelling: bool,
    steps_back: usize,
}

/// How many times the player has pressed Back since this was last asked.
pub fn steps_back(_: &Context) -> usize {
    TRAIL.with_borrow_mut(|trail| std::mem::take(&mut trail.steps_back))
}

/// Says how many screens lie above the first. Call it on every frame, after obeying [`steps_back`].
pub fn mark_depth(depth: usize) {
    TRAIL.with_borrow_mut(|trail| {
        trail.address = address();
        if !trail.travelling {
            let _ = trail.go_to(depth);
        }
    });
}

/// Says what [`marked_place`] is to give after a reload. It is enough to call it when saving.
pub fn mark_place(place: impl FnOnce() -> String) {
    if let Ok(Some(storage)) = dom::window().session_storage() {
        let _ = storage.set_item(PLACE, &place()).or_else(|_| storage.remove_item(PLACE));
    }
}

/// Where the player was, if the page has been reloaded or come back to. It is given once.
pub fn marked_place() -> Option<String> {
    let storage = dom::window().session_storage().ok()??;
    let place = storage.get_item(PLACE).ok()?;
    storage.remove_item(PLACE).ok()?;
    place.filter(|_| entry_depth().is_some_and(|depth| depth > 0))
}

/// Follows the tab. A link's fragment goes to `open` once, and is then taken out of the address.
pub(super) fn watch(ctx: &Context, open: impl Fn(&str) + 'static) {
    let fragment = || dom::window().location().hash().unwrap_or_default();
    open(&fragment());
    TRAIL.set(Trail { depth: entry_depth().unwrap_or(0), address: address(), ..Trail::default() });
    TRAIL.with_borrow(Trail::stamp);
    let ctx = ctx.clone();
    dom::listen(&dom::window(), "popstate", move |_: JsValue| {
        open(&fragment());
        TRAIL.with_borrow_mut(Trail::arrive);
        ctx.request_repaint();
    });
}

impl Trail {
    fn go_to(&mut self, depth: usize) -> Result<(), JsValue> {
        let history = dom::window().history()?;
        if depth < self.depth {
            history.go_with_delta(-((self.depth - depth) as i32))?;
            self.travelling = true;
        }
        while self.depth < depth {
            history.push_state(&(self.depth + 1).into(), "")?;
            self.depth += 1;
        }
        Ok(())
    }

    fn arrive(&mut self) {
        // A link that is followed within the page makes an entry with no state.
        let depth = entry_depth().unwrap_or(self.depth + 1);
        if !std::mem::take(&mut self.travelling) {
            self.steps_back += self.depth.saturating_sub(depth);
        }
        self.depth = depth;
        self.stamp();
    }

    fn stamp(&self) {
        if let Ok(history) = dom::window().history() {
            let _ = history.replace_state_with_url(&self.depth.into(), "", Some(&self.address));
        }
    }
}

fn entry_depth() -> Option<usize> {
    Some(dom::window().history().ok()?.state().ok()?.as_f64()? as usize)
}

fn address() -> String {
    let whole = dom::window().location().href().unwrap_or_default();
    whole.split('#').next().unwrap_or_default().into()
}
