//! What the app remembers of the last few rooms, through a reload or a closed tab.

use carom_race::Link;
use serde::{Deserialize, Serialize};

use crate::shell::{Saved, Store};

const KEPT: usize = 16;
/// This much of a seat's token tells it from others, and cannot take the seat.
const MARK_LENGTH: usize = 8;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Visits {
    /// The links of rooms that the player made or was in, oldest first.
    rooms: Vec<String>,
    /// For each seat, the last race whose results the player closed.
    closed: Vec<(String, u16)>,
}

impl Saved for Visits {
    const NAME: &str = "rooms";
    const FORMAT: u32 = 1;
}

/// Notes a room, and says whether it is new to the player.
pub fn enter(store: &mut Store, link: &Link) -> bool {
    let is_new = !store.load::<Visits>().rooms.contains(&link.to_string());
    if is_new {
        store.update(|visits: &mut Visits| push(&mut visits.rooms, link.to_string()));
    }
    is_new
}

pub fn close_results(store: &mut Store, token: &str, race: u16) {
    store.update(|visits: &mut Visits| push(&mut visits.closed, (mark(token), race)));
}

pub fn closed_results(store: &mut Store, token: &str) -> Option<u16> {
    let closed = store.load::<Visits>().closed;
    closed.into_iter().rfind(|(seat, _)| *seat == mark(token)).map(|(_, race)| race)
}

fn mark(token: &str) -> String {
    token.chars().take(MARK_LENGTH).collect()
}

fn push<T>(list: &mut Vec<T>, item: T) {
    list.push(item);
    list.drain(..list.len().saturating_sub(KEPT));
}
