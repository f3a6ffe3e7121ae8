//! Finds rooms by their code, and runs each as a task that shares nothing but the leaderboard.

use std::{
    collections::HashMap,
    future::pending,
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use tokio::{
    sync::{mpsc, oneshot},
    time::{MissedTickBehavior, interval_at, sleep_until},
};
use tracing::Instrument;

use super::{
    Hub, Limits,
    gate::{Address, Quota, Ticket},
    lock,
    room::{Arrival, Room, Said},
    seats::{Line, LineId},
};
use crate::{Code, wire::Refusal};

/// Events waiting for a room. When it is full, the room's sockets are not read.
const INBOX: usize = 64;
/// How often a room looks at the clock.
const PULSE: Duration = Duration::from_millis(250);
const TURN: Duration = Duration::from_millis(1);

enum Event {
    Arrived(Box<Arrival>, Line, oneshot::Sender<()>),
    Said(LineId, Said),
}

pub(super) struct Rooms {
    quota: Quota,
    inboxes: Mutex<HashMap<Code, mpsc::Sender<Event>>>,
}

/// A connection's way to speak to its room.
pub(super) struct Door {
    line: LineId,
    inbox: mpsc::Sender<Event>,
}

impl Door {
    pub async fn tell(&self, said: Said) {
        // A room that has closed has said so in the connection's outbox.
        let _ = self.inbox.send(Event::Said(self.line, said)).await;
    }
}

impl Rooms {
    pub fn new(limits: &Limits) -> Self {
        Self {
            quota: Quota::new(limits.rooms, limits.rooms_per_address),
            inboxes: Mutex::default(),
        }
    }

    pub fn count(&self) -> u32 {
        self.quota.held()
    }

    /// Hands a newcomer to a room, making the room if need be.
    pub async fn enter(
        &self,
        hub: &Arc<Hub>,
        code: &Code,
        address: Address,
        arrival: Arrival,
        line: Line,
    ) -> Result<Door, Refusal> {
        loop {
            let inbox = self.find_or_make(hub, code, address)?;
            let (taken, was_taken) = oneshot::channel();
            let _ =
                inbox.send(Event::Arrived(Box::new(arrival.clone()), line.clone(), taken)).await;
            // Otherwise the room closed at that very moment.
            if was_taken.await.is_ok() {
                return Ok(Door { line: line.id, inbox });
            }
        }
    }

    fn find_or_make(
        &self,
        hub: &Arc<Hub>,
        code: &Code,
        address: Address,
    ) -> Result<mpsc::Sender<Event>, Refusal> {
        let mut inboxes = lock(&self.inboxes);
        if let Some(inbox) = inboxes.get(code) {
            return Ok(inbox.clone());
        }
        let ticket = self.quota.take(Some(address));
        let ticket = ticket.map_err(|full| Refusal::new("full", full.reason("rooms")))?;
        let (inbox, events) = mpsc::channel(INBOX);
        let lease = Lease { hub: hub.clone(), code: code.clone(), events, _ticket: ticket };
        // A code is its room's only key, so the log has no more than its start.
        let span = tracing::info_span!("room", code = format!("{code:.3}"));
        tokio::spawn(run(lease).instrument(span));
        inboxes.insert(code.clone(), inbox.clone());
        Ok(inbox)
    }
}

/// A room's hold on its code, which ends with its task, however that ends.
struct Lease {
    hub: Arc<Hub>,
    code: Code,
    events: mpsc::Receiver<Event>,
    _ticket: Ticket,
}

impl Drop for Lease {
    fn drop(&mut self) {
        lock(&self.hub.rooms.inboxes).remove(&self.code);
    }
}

async fn run(mut lease: Lease) {
    let hub = lease.hub.clone();
    let mut room = Room::new(&hub.config, Instant::now());
    let mut pulse = interval_at((Instant::now() + PULSE).into(), PULSE);
    pulse.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let mut turn = Instant::now();
    tracing::info!("opened");
    loop {
        tokio::select! {
            Some(event) = lease.events.recv() => match event {
                Event::Arrived(arrival, line, taken) => {
                    room.admit(*arrival, line, Instant::now());
                    let _ = taken.send(());
                }
                Event::Said(line, said) => room.hear(line, said, Instant::now()),
            },
            () = wait_until(room.relay_at()) => room.relay(),
            _ = pulse.tick() => room.pulse(Instant::now()),
        }
        if let Some(ghosts) = room.finished_ghosts() {
            // Stored first, so that whoever sees the results finds them on the leaderboard.
            hub.store.add_live(ghosts).await;
            room.conclude(Instant::now());
        }
        room.settle(Instant::now());
        if room.is_empty() {
            return tracing::info!("closed");
        }
        // A room with a heavy level and a full inbox must not keep others from this thread.
        if !lease.events.is_empty() && turn.elapsed() > TURN {
            tokio::task::yield_now().await;
            turn = Instant::now();
        }
    }
}

async fn wait_until(moment: Option<Instant>) {
    match moment {
        Some(moment) => sleep_until(moment.into()).await,
        None => pending().await,
    }
}
