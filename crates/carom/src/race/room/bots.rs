//! Bots that a player brings into a room. Each has a connection of its own, as anyone would.

use carom_breakout::Bot;
use carom_race::{Client, Link};

use crate::net::Session;

pub struct Bots {
    link: Link,
    seats: Vec<Seat>,
    /// How many there have been, so that no two play alike.
    added: u64,
}

struct Seat {
    session: Session,
    /// What it last told the room.
    is_ready: bool,
}

impl Seat {
    fn is(&self, member: u32) -> bool {
        self.session.with(|client, _| client.me().is_some_and(|me| me.id == member))
    }
}

impl Bots {
    pub fn new(link: Link) -> Self {
        Self { link, seats: Vec::new(), added: 0 }
    }

    pub fn count(&self) -> usize {
        self.seats.len()
    }

    pub fn add(&mut self) {
        self.added += 1;
        let session = Session::open(&self.link, Client::new("Bot"));
        session.hand_over(Bot::casual(self.added));
        self.seats.push(Seat { session, is_ready: false });
    }

    pub fn has(&self, member: u32) -> bool {
        self.seats.iter().any(|seat| seat.is(member))
    }

    pub fn remove(&mut self, member: u32) {
        self.seats.retain(|seat| !seat.is(member));
    }

    /// They are ready when their player is, or else they would race each other without end.
    pub fn follow(&mut self, is_ready: bool) {
        for seat in self.seats.iter_mut().filter(|seat| seat.is_ready != is_ready) {
            seat.session.with(|client, _| {
                if client.me().is_some() {
                    if is_ready {
                        client.ready(2)
                    } else {
                        client.wait()
                    }
                    seat.is_ready = is_ready;
                }
            });
        }
    }
}
