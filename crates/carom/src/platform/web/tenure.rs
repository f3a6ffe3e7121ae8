//! Whether the browser will go on keeping the saves, and has room for more.

use std::{cell::Cell, rc::Rc};

use js_sys::{Reflect, futures::spawn_local};
use web_sys::Storage;

use super::dom;

const UNPROMISED: &str = "This browser may erase your saves if you stay away, as Safari does \
    after a week. Keep a copy: Settings, Saves, Export all.";
const NEARLY_FULL: &str = "This browser's room for saves is nearly full. Export them under \
    Settings, Saves, and then remove sets or drafts that you do not need.";

/// Four fifths of the characters that browsers allow.
const ROOMY: usize = 4 << 20;
/// Some browsers ask the player, who should first have something to lose.
const WORTH_ASKING: u32 = 5;
const WRITES_PER_MEASURE: u32 = 16;
/// The key that is set once the player has heard of a refusal.
const TOLD: &str = "carom-told";

#[derive(Default)]
pub struct Tenure {
    asked: Cell<bool>,
    /// The browser's answer.
    promised: Rc<Cell<Option<bool>>>,
    writes: Cell<u32>,
    told_full: Cell<bool>,
}

impl Tenure {
    /// Until there is a promise, there is a risk.
    pub fn risk(&self, items: &Storage) -> Option<&'static str> {
        self.ask();
        let unpromised = (self.promised.get() != Some(true)).then_some(UNPROMISED);
        is_nearly_full(items).then_some(NEARLY_FULL).or(unpromised)
    }

    /// A refusal is told once, and want of room once in each visit.
    pub fn new_risk(&self, items: &Storage) -> Option<&'static str> {
        if items.length().ok()? >= WORTH_ASKING {
            self.ask();
        }
        let writes = self.writes.replace(self.writes.get().wrapping_add(1));
        if writes.is_multiple_of(WRITES_PER_MEASURE)
            && !self.told_full.get()
            && is_nearly_full(items)
        {
            self.told_full.set(true);
            return Some(NEARLY_FULL);
        }
        let is_news = self.promised.get() == Some(false) && items.get_item(TOLD).ok()?.is_none();
        (is_news && items.set_item(TOLD, "").is_ok()).then_some(UNPROMISED)
    }

    fn ask(&self) {
        if !self.asked.replace(true) {
            let promised = self.promised.clone();
            spawn_local(async move { promised.set(Some(persist().await.unwrap_or(false))) });
        }
    }
}

async fn persist() -> Option<bool> {
    let navigator = dom::window().navigator();
    // A page on plain HTTP has nobody to ask.
    Reflect::has(&navigator, &"storage".into()).ok().filter(|&has| has)?;
    navigator.storage().persist().ok()?.await.ok()?.as_bool()
}

/// Other pages of the site share the room.
fn is_nearly_full(items: &Storage) -> bool {
    let keys = (0..items.length().unwrap_or(0)).filter_map(|index| items.key(index).ok()?);
    let size = |key: String| Some(key.len() + items.get_item(&key).ok()??.chars().count());
    keys.filter_map(size).sum::<usize>() > ROOMY
}
