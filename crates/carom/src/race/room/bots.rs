//! Bots that a player brings into a room. Each has a connection of its own, as anyone would.

use std::time::Duration;

use carom_breakout::Bot;
use carom_race::{Client, Key, Link, Member, Status};

use crate::net::Session;

/// How long a bot waits for the room to show what it said, before it says it again.
const REMINDER: Duration = Duration::from_millis(500);

pub struct Bots {
    link: Link,
    /// The player's own, by which the server gives a bot its seat back.
    key: Key,
    seats: Vec<Seat>,
    /// How many there have been, so that no two play alike.
    added: u64,
    /// The members whose seats a bot has been sent to take back.
    recalled: Vec<u32>,
    /// Whether they have had the one race that they run unasked for a player who only watches.
    pub have_raced: bool,
}

struct Seat {
    session: Session,
    /// Whether it last said that it is ready, and when.
    said: Option<(bool, Duration)>,
}

impl Seat {
    fn is(&self, member: u32) -> bool {
        self.session.with(|client, _| client.me().is_some_and(|me| me.id == member))
    }

    /// Says whether it is still in the room, or on its way there.
    fn follow(&mut self, wanted: bool) -> bool {
        self.session.with(|client, now| {
            let is_said = self.said.is_some_and(|(said, at)| said == wanted && now < at + REMINDER);
            if client.me().is_some_and(|me| me.ready != wanted) && !is_said {
                if wanted {
                    client.ready(2)
                } else {
                    client.wait()
                }
                self.said = Some((wanted, now));
            }
            !matches!(client.status(), Status::Closed(_))
        })
    }
}

impl Bots {
    pub fn new(link: Link, key: Key) -> Self {
        Self { link, key, seats: Vec::new(), added: 0, recalled: Vec::new(), have_raced: false }
    }

    pub fn count(&self) -> usize {
        self.seats.len()
    }

    pub fn add(&mut self) {
        self.added += 1;
        let session = Session::open(&self.link, Client::new("Bot").by_bot().with_key(&self.key));
        session.hand_over(Bot::casual(self.added));
        self.seats.push(Seat { session, said: None });
    }

    pub fn has(&self, member: u32) -> bool {
        self.seats.iter().any(|seat| seat.is(member))
    }

    pub fn remove(&mut self, member: u32) {
        self.seats.retain(|seat| !seat.is(member));
    }

    /// They get ready only when somebody else is, or else they would race each other without end.
    pub fn follow(&mut self, client: &Client) {
        let Some(me) = client.me() else { return };
        self.recall(me, client.members());
        let is_racing = client.race().is_some_and(|race| !race.is_over());
        self.have_raced = me.watching && (self.have_raced || is_racing);
        let is_awaited = client.members().iter().any(|it| it.ready && !it.away && !self.has(it.id));
        let wanted = !is_racing && (me.ready || me.watching && (is_awaited || !self.have_raced));
        self.seats.retain_mut(|seat| seat.follow(wanted));
    }

    /// Brings back the bots that were cut off with the page that ran them.
    fn recall(&mut self, me: &Member, members: &[Member]) {
        let is_own = |it: &&Member| it.bot && it.player.is_some() && it.player == me.player;
        for bot in members.iter().filter(is_own).filter(|bot| bot.away) {
            if !self.recalled.contains(&bot.id) && !self.has(bot.id) {
                self.recalled.push(bot.id);
                self.add();
            }
        }
    }
}
