//! Finds rooms by their code, and runs each as a task that shares nothing but the leaderboard.

use std::{
    collections::HashMap,
    future::pending,
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use prometheus::IntCounter;
use tokio::{
    sync::{mpsc, oneshot, watch},
    task::JoinHandle,
    time::{MissedTickBehavior, interval_at, sleep_until, timeout},
};
use tracing::Instrument;

use super::{
    archive::Archive,
    config::Config,
    directory::Directory,
    gate::{Address, Quota, Ticket},
    lock::lock,
    phase::Phase,
    room::{Arrival, Room, Said},
    seats::{Line, LineId},
    store::{ghosts::Added, sql::Fault},
};
use crate::{Code, wire::Refusal};

/// Events waiting for a room. When it is full, the room's sockets are not read.
const INBOX: usize = 64;
/// How often a room looks at the clock.
const PULSE: Duration = Duration::from_millis(250);
const TURN: Duration = Duration::from_millis(1);
/// How long results wait for their games to be stored.
const STORING_TIME: Duration = Duration::from_secs(3);

enum Event {
    Arrived(Box<Arrival>, Line, oneshot::Sender<()>),
    Said(LineId, Said),
}

pub(super) struct Rooms {
    quota: Quota,
    inboxes: Mutex<HashMap<Code, mpsc::Sender<Event>>>,
    config: Arc<Config>,
    archive: Arc<Archive>,
    directory: Option<Arc<Directory>>,
    phase: watch::Sender<Phase>,
    races: IntCounter,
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
    pub fn new(
        config: &Arc<Config>,
        archive: &Arc<Archive>,
        directory: Option<Arc<Directory>>,
        phase: &watch::Sender<Phase>,
        races: IntCounter,
    ) -> Self {
        Self {
            quota: Quota::new(config.limits.rooms, config.limits.rooms_per_address),
            inboxes: Mutex::default(),
            config: config.clone(),
            archive: archive.clone(),
            directory,
            phase: phase.clone(),
            races,
        }
    }

    /// Whether this process has the room or may make it, and otherwise why not.
    pub async fn can_have(&self, code: &Code) -> Result<(), &'static str> {
        if lock(&self.inboxes).contains_key(code) {
            return Ok(());
        }
        let is_leaving = *self.phase.borrow() != Phase::Serving;
        match &self.directory {
            _ if is_leaving => Err("the server is shutting down"),
            Some(it) if it.is_elsewhere(code).await => Err("the room is on another process"),
            _ => Ok(()),
        }
    }

    pub fn count(&self) -> u32 {
        self.quota.held()
    }

    /// Hands a newcomer to a room, making the room if need be.
    pub async fn enter(
        self: &Arc<Self>,
        code: &Code,
        address: Address,
        arrival: Arrival,
        line: Line,
    ) -> Result<Door, Refusal> {
        loop {
            let inbox = self.find_or_make(code, address)?;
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
        self: &Arc<Self>,
        code: &Code,
        address: Address,
    ) -> Result<mpsc::Sender<Event>, Refusal> {
        let mut inboxes = lock(&self.inboxes);
        if let Some(inbox) = inboxes.get(code) {
            return Ok(inbox.clone());
        } else if *self.phase.borrow() != Phase::Serving {
            return Err(self.farewell());
        }
        let ticket = self.quota.take(Some(address));
        let ticket = ticket.map_err(|full| Refusal::new("full", full.reason("rooms")))?;
        let (inbox, events) = mpsc::channel(INBOX);
        let lease = Lease { rooms: self.clone(), code: code.clone(), events, _ticket: ticket };
        // A code is its room's only key, so the log has no more than its start.
        let span = tracing::info_span!("room", code = format!("{code:.3}"));
        tokio::spawn(keep(lease).instrument(span));
        inboxes.insert(code.clone(), inbox.clone());
        Ok(inbox)
    }

    /// Where there are other processes, the client is invited to try one.
    fn farewell(&self) -> Refusal {
        Refusal { retry: self.directory.is_some(), ..Refusal::shutdown() }
    }
}

/// A room's hold on its code, which ends with its task, however that ends.
struct Lease {
    rooms: Arc<Rooms>,
    code: Code,
    events: mpsc::Receiver<Event>,
    _ticket: Ticket,
}

impl Drop for Lease {
    fn drop(&mut self) {
        lock(&self.rooms.inboxes).remove(&self.code);
    }
}

async fn keep(mut lease: Lease) {
    let directory = lease.rooms.directory.clone();
    if let Some(directory) = &directory {
        directory.sign_in(&lease.code).await;
    }
    tracing::info!("opened");
    run(&lease.rooms, &mut lease.events).await;
    tracing::info!("closed");
    if let Some(directory) = &directory {
        directory.sign_out(&lease.code).await;
    }
}

async fn run(rooms: &Rooms, events: &mut mpsc::Receiver<Event>) {
    let mut room = Room::new(&rooms.config, Instant::now());
    let (mut phase, mut storing) = (rooms.phase.subscribe(), Vec::new());
    let mut pulse = interval_at((Instant::now() + PULSE).into(), PULSE);
    pulse.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let mut turn = Instant::now();
    loop {
        tokio::select! {
            Some(event) = events.recv() => match event {
                Event::Arrived(arrival, line, taken) => {
                    room.admit(*arrival, line, Instant::now());
                    let _ = taken.send(());
                }
                Event::Said(line, said) => room.hear(line, said, Instant::now()),
            },
            () = wait_until(room.relay_at()) => room.relay(),
            _ = pulse.tick() => room.pulse(Instant::now()),
            _ = phase.changed() => {}
        }
        let phase = *phase.borrow();
        // A game is stored as it ends, before a spectator could upload it as their own.
        let games = room.take_games(phase == Phase::Stopping);
        storing.extend(games.map(|(ghost, credit)| rooms.archive.add_live(ghost, credit)));
        let was_racing = room.is_racing();
        if room.awaits_results() {
            room.relay();
            // Whoever sees the results then finds them on the leaderboard, or is told why not.
            let unstored = first_failure(std::mem::take(&mut storing)).await;
            room.conclude(unstored.map(Into::into), Instant::now());
            rooms.races.inc();
        }
        if phase == Phase::Stopping || phase == Phase::Draining && !room.is_racing() {
            // Joining again at once would take the results off the players' screens.
            room.close(&if was_racing { Refusal::shutdown() } else { rooms.farewell() });
        }
        room.settle(Instant::now());
        if room.is_empty() {
            return;
        }
        // A room with a heavy level and a full inbox must not keep others from this thread.
        if !events.is_empty() && turn.elapsed() > TURN {
            tokio::task::yield_now().await;
            turn = Instant::now();
        }
    }
}

async fn first_failure(storing: Vec<JoinHandle<Result<Added, Fault>>>) -> Option<&'static str> {
    let all = async {
        for stored in storing {
            stored.await.map_err(|error| Fault::Failed(error.to_string()))??;
        }
        Ok(())
    };
    match timeout(STORING_TIME, all).await {
        Ok(stored) => stored.err().as_ref().map(Fault::reason),
        Err(_) => Some("the server is still waiting for its database"),
    }
}

async fn wait_until(moment: Option<Instant>) {
    match moment {
        Some(moment) => sleep_until(moment.into()).await,
        None => pending().await,
    }
}
