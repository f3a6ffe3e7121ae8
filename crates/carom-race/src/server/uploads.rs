//! Receives and replays uploaded ghosts, within the limits on size, rate and time.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, Weak},
    time::{Duration, Instant},
};

use axum::{
    body::{Body, HttpBody},
    http::{HeaderMap, StatusCode, header},
};
use carom_breakout::{Ghost, GhostError, Recorder, TICKS_PER_SECOND};
use futures_util::StreamExt;
use prometheus::Histogram;
use tokio::{sync::Semaphore, time::timeout};

use super::{
    config::Limits,
    gate::{Address, Quota, Rate, Rates, Ticket},
    lock::lock,
    refusal::Denial,
};

/// Replays at once. An address has one at a time, so a heavy upload leaves one for everybody else.
const REPLAYS: usize = 2;
/// How long the rest of a body that is too large is read, so that its sender hears the answer.
const DRAIN_TIME: Duration = Duration::from_secs(1);

/// The limits on uploads.
pub(super) struct Uploads {
    rates: Rates,
    waiting: Quota,
    replays: Arc<Semaphore>,
    turns: Mutex<HashMap<Address, Weak<Semaphore>>>,
    limits: Limits,
    replay_seconds: Histogram,
}

impl Uploads {
    pub fn new(limits: &Limits, replay_seconds: Histogram) -> Self {
        let minute = Duration::from_secs(60);
        let rate = Rate { interval: minute / limits.uploads_per_minute.max(1), burst: 2 * minute };
        Self {
            rates: Rates::new(rate),
            waiting: Quota::new(limits.uploads, limits.uploads.div_ceil(2)),
            replays: Arc::new(Semaphore::new(REPLAYS)),
            turns: Mutex::default(),
            limits: limits.clone(),
            replay_seconds,
        }
    }

    /// Reads a file. Its place in the queue is held until the ticket is dropped.
    pub async fn receive(
        &self,
        address: Address,
        headers: &HeaderMap,
        body: Body,
    ) -> Result<(Vec<u8>, Ticket), Denial> {
        let limits = &self.limits;
        let ticket = self.waiting.take(Some(address));
        let ticket = ticket.map_err(|full| Denial::full(full, "uploads at once"))?;
        let too_slow = |_| {
            Denial(StatusCode::REQUEST_TIMEOUT, format!("an upload may take {:?}", limits.idle))
        };
        let bytes = timeout(limits.idle, read(body, headers)).await.map_err(too_slow)??;
        if !self.rates.allow(address) {
            let reason = format!("the limit is {} uploads a minute", limits.uploads_per_minute);
            return Err(Denial(StatusCode::TOO_MANY_REQUESTS, reason));
        }
        Ok((bytes, ticket))
    }

    fn turns_of(&self, address: Address) -> Arc<Semaphore> {
        let mut all = lock(&self.turns);
        all.retain(|_, turns| turns.strong_count() > 0);
        let turns = all
            .get(&address)
            .and_then(Weak::upgrade)
            .unwrap_or_else(|| Arc::new(Semaphore::new(1)));
        all.insert(address, Arc::downgrade(&turns));
        turns
    }

    /// The thread holds the permits, as it runs on even if its client hangs up.
    pub async fn verify(
        &self,
        address: Address,
        bytes: Vec<u8>,
    ) -> Result<(Ghost, Vec<u8>), Denial> {
        let turn = self.turns_of(address).acquire_owned().await;
        let permits = (turn, self.replays.clone().acquire_owned().await);
        let (time, timer) = (self.limits.replay_time, self.replay_seconds.start_timer());
        let replayed = tokio::task::spawn_blocking(move || {
            let _held = (permits, timer);
            replay(&bytes, time).map(|ghost| (ghost, bytes))
        });
        replayed
            .await
            .map_err(|_| Denial::new(StatusCode::UNPROCESSABLE_ENTITY, "the replay failed"))?
    }
}

async fn read(body: Body, headers: &HeaderMap) -> Result<Vec<u8>, Denial> {
    let fits = body.size_hint().lower() <= Ghost::MAX_BYTES as u64;
    let (mut chunks, mut bytes) = (body.into_data_stream(), Vec::new());
    while fits && bytes.len() <= Ghost::MAX_BYTES {
        let Some(chunk) = chunks.next().await else { return Ok(bytes) };
        bytes.extend(
            chunk.map_err(|_| Denial::new(StatusCode::BAD_REQUEST, "the upload was cut short"))?,
        );
    }
    // A client that asks before it sends has sent nothing.
    if !headers.contains_key(header::EXPECT) {
        let _ = timeout(DRAIN_TIME, async { while let Some(Ok(_)) = chunks.next().await {} }).await;
    }
    let reason = format!("the limit is {} bytes a ghost", Ghost::MAX_BYTES);
    Err(Denial(StatusCode::PAYLOAD_TOO_LARGE, reason))
}

/// Verifies a ghost file, giving up after `time`.
fn replay(bytes: &[u8], time: Duration) -> Result<Ghost, Denial> {
    let refused = |error: GhostError| Denial::new(StatusCode::UNPROCESSABLE_ENTITY, error);
    let deadline = Instant::now() + time;
    let ghost = Ghost::from_bytes(bytes).map_err(refused)?;
    let mut recorder = Recorder::new(ghost.level(), ghost.start());
    for second in ghost.inputs().chunks(TICKS_PER_SECOND as usize) {
        if Instant::now() >= deadline {
            let reason = format!("the ghost takes longer than {time:?} to replay");
            return Err(Denial(StatusCode::UNPROCESSABLE_ENTITY, reason));
        }
        for &input in second {
            recorder.step(input);
        }
    }
    if recorder.ghost(ghost.name()) != ghost {
        // Now that the work is known to be bounded, this finds where it differs.
        ghost.verify().map_err(refused)?;
    }
    Ok(ghost)
}
