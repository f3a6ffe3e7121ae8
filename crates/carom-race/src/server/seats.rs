//! Who is in a room, and how to reach them.

use std::{
    sync::atomic::{AtomicU64, Ordering},
    time::{Duration, Instant},
};

use axum::extract::ws::Message;
use carom_breakout::Ghost;
use tokio::sync::mpsc;

use super::names;
use crate::{
    Key, MAX_PLAYERS, Member,
    key::hex,
    wire::{Join, Refusal, ToClient, to_json},
};

/// What a room hands to a connection.
pub(super) enum Post {
    Message(Message),
    Goodbye(Option<Refusal>),
}

pub(super) fn text(message: &ToClient) -> Message {
    Message::text(to_json(message))
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct LineId(u64);

/// A room's way to speak to one connection. It never waits.
#[derive(Clone)]
pub(super) struct Line {
    pub id: LineId,
    outbox: mpsc::Sender<Post>,
}

impl Line {
    pub fn new(outbox: mpsc::Sender<Post>) -> Self {
        static OPENED: AtomicU64 = AtomicU64::new(0);
        Self { id: LineId(OPENED.fetch_add(1, Ordering::Relaxed)), outbox }
    }

    pub fn close(self, refusal: Option<Refusal>) {
        let _ = self.outbox.try_send(Post::Goodbye(refusal));
    }
}

pub(super) struct Seat {
    pub id: u32,
    pub name: String,
    pub token: String,
    pub key: Option<Key>,
    tag: Option<String>,
    pub bot: bool,
    pub watching: bool,
    /// If they are ready: the fewest players that they will race among.
    pub quorum: Option<u8>,
    pub line: Option<Line>,
    seen_at: Instant,
}

impl Seat {
    /// A reader so slow that its outbox is full is cut off, and may resume.
    pub fn send(&mut self, message: Message) {
        self.line.take_if(|line| line.outbox.try_send(Post::Message(message)).is_err());
    }

    /// Whether they are here, and not only to watch.
    pub fn is_player(&self) -> bool {
        self.line.is_some() && !self.watching
    }
}

/// The members of a room, in order of arrival.
#[derive(Default)]
pub(super) struct Seats {
    pub all: Vec<Seat>,
    issued: u32,
}

impl Seats {
    /// Seats a newcomer, as a spectator if the players' seats are taken.
    pub fn add(&mut self, join: &Join, now: Instant) -> usize {
        let mut secret = [0; 16];
        getrandom::fill(&mut secret).expect("the system has a source of randomness");
        self.issued += 1;
        self.all.push(Seat {
            id: self.issued,
            name: self.distinct(&join.name, self.issued),
            token: hex(&secret),
            key: join.key.clone(),
            tag: join.key.as_ref().map(Key::tag),
            bot: join.bot,
            watching: join.watching || !self.has_place_to_play(),
            quorum: None,
            line: None,
            seen_at: now,
        });
        self.all.len() - 1
    }

    pub fn has_place_to_play(&self) -> bool {
        self.all.iter().filter(|seat| !seat.watching).count() < MAX_PLAYERS.into()
    }

    pub fn by_line(&self, id: LineId) -> Option<usize> {
        self.all.iter().position(|seat| seat.line.as_ref().is_some_and(|line| line.id == id))
    }

    /// Every byte is compared, so that the time taken says nothing about the secret.
    pub fn by_token(&self, token: &str) -> Option<usize> {
        self.all.iter().position(|seat| {
            let pairs = seat.token.bytes().zip(token.bytes());
            seat.token.len() == token.len() && pairs.fold(0, |differ, (a, b)| differ | (a ^ b)) == 0
        })
    }

    /// A seat that is being held for this player, or for a bot of theirs.
    pub fn held_for(&self, key: &Key, bot: bool) -> Option<usize> {
        let is_theirs =
            |seat: &Seat| seat.key.as_ref().is_some_and(|it| it.digest() == key.digest());
        self.all.iter().position(|seat| seat.line.is_none() && seat.bot == bot && is_theirs(seat))
    }

    /// The earliest arrival who is here.
    pub fn host(&self) -> Option<usize> {
        self.all.iter().position(|seat| seat.line.is_some())
    }

    pub fn broadcast(&mut self, message: &Message) {
        self.all.iter_mut().for_each(|seat| seat.send(message.clone()));
    }

    /// Notices connections that have ended, and frees seats held for longer than `patience`.
    pub fn sweep(&mut self, patience: Duration, now: Instant) {
        self.all.retain_mut(|seat| {
            if seat.line.is_some() {
                seat.seen_at = now;
            }
            seat.line.take_if(|line| line.outbox.is_closed());
            now - seat.seen_at <= patience
        });
    }

    pub fn members(&self) -> Vec<Member> {
        let host = self.host();
        let member = |(index, seat): (usize, &Seat)| Member {
            id: seat.id,
            name: seat.name.clone(),
            host: host == Some(index),
            ready: seat.quorum.is_some(),
            watching: seat.watching,
            away: seat.line.is_none(),
            player: seat.tag.clone(),
            bot: seat.bot,
        };
        self.all.iter().enumerate().map(member).collect()
    }

    /// The name as one line of text, numbered if somebody other than `id` has it.
    pub fn distinct(&self, name: &str, id: u32) -> String {
        let is_free =
            |name: &String| self.all.iter().all(|seat| seat.id == id || seat.name != *name);
        let numbered =
            (2..).map(|number| format!("{} {number}", names::player(name, Ghost::MAX_NAME - 4)));
        let mut names = std::iter::once(names::player(name, Ghost::MAX_NAME)).chain(numbered);
        names.find(is_free).expect("there are more numbers than seats")
    }
}
