//! The routes of ghosts and leaderboards.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, Weak},
    time::{Duration, Instant},
};

use axum::{
    Extension, Json,
    body::{Body, HttpBody},
    extract::{Path, State},
    http::{HeaderMap, StatusCode, header},
};
use carom_breakout::{Ghost, GhostError, Recorder, TICKS_PER_SECOND};
use futures_util::StreamExt;
use serde_json::{Value, json};
use tokio::{sync::Semaphore, time::timeout};

use super::{
    Hub, Limits,
    gate::{Address, Quota, Rate, Rates},
    listen::Caller,
    lock,
    refusal::Denial,
};
use crate::leaderboard::{Boards, Entries};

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
}

impl Uploads {
    pub fn new(limits: &Limits) -> Self {
        let minute = Duration::from_secs(60);
        let rate = Rate { interval: minute / limits.uploads_per_minute.max(1), burst: 2 * minute };
        Self {
            rates: Rates::new(rate),
            waiting: Quota::new(limits.uploads, limits.uploads.div_ceil(2)),
            replays: Arc::new(Semaphore::new(REPLAYS)),
            turns: Mutex::default(),
        }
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
    async fn verify(
        &self,
        address: Address,
        bytes: Vec<u8>,
        time: Duration,
    ) -> Result<(Ghost, Vec<u8>), Denial> {
        let turn = self.turns_of(address).acquire_owned().await;
        let permits = (turn, self.replays.clone().acquire_owned().await);
        let replayed = tokio::task::spawn_blocking(move || {
            let _permits = permits;
            replay(&bytes, time).map(|ghost| (ghost, bytes))
        });
        replayed
            .await
            .map_err(|_| Denial::new(StatusCode::UNPROCESSABLE_ENTITY, "the replay failed"))?
    }
}

pub(super) async fn upload(
    State(hub): State<Arc<Hub>>,
    Extension(Caller { address, .. }): Extension<Caller>,
    headers: HeaderMap,
    body: Body,
) -> Result<(StatusCode, Json<Value>), Denial> {
    let (uploads, limits) = (&hub.uploads, &hub.config.limits);
    let _ticket = uploads
        .waiting
        .take(Some(address))
        .map_err(|full| Denial::full(full, "uploads at once"))?;
    let too_slow =
        |_| Denial(StatusCode::REQUEST_TIMEOUT, format!("an upload may take {:?}", limits.idle));
    let bytes = timeout(limits.idle, receive(body, &headers)).await.map_err(too_slow)??;
    if !uploads.rates.allow(address) {
        let reason = format!("the limit is {} uploads a minute", limits.uploads_per_minute);
        return Err(Denial(StatusCode::TOO_MANY_REQUESTS, reason));
    }
    let (ghost, bytes) = uploads.verify(address, bytes, limits.replay_time).await?;
    let (score, ranked) = (ghost.summary().score, ghost.is_ranked());
    let id = hub.store.add(ghost, bytes).await?;
    tracing::info!(address = %address.0, id, score, "stored a ghost");
    Ok((StatusCode::CREATED, Json(json!({ "id": id, "score": score, "ranked": ranked }))))
}

async fn receive(body: Body, headers: &HeaderMap) -> Result<Vec<u8>, Denial> {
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

pub(super) async fn download(
    State(hub): State<Arc<Hub>>,
    Path(id): Path<String>,
) -> Result<Vec<u8>, Denial> {
    hub.store
        .ghost(id)
        .await?
        .ok_or_else(|| Denial::new(StatusCode::NOT_FOUND, "there is no such ghost"))
}

pub(super) async fn boards(State(hub): State<Arc<Hub>>) -> Result<Json<Boards>, Denial> {
    Ok(Json(Boards { boards: hub.store.boards().await? }))
}

pub(super) async fn entries(
    State(hub): State<Arc<Hub>>,
    Path((level, difficulty)): Path<(String, String)>,
) -> Result<Json<Entries>, Denial> {
    let not_found = StatusCode::NOT_FOUND;
    let level = level
        .parse()
        .map_err(|_| Denial::new(not_found, "a level's id is 32 hexadecimal digits"))?;
    let difficulty = difficulty.parse().map_err(|error| Denial::new(not_found, error))?;
    Ok(Json(Entries { entries: hub.store.entries(level, difficulty).await? }))
}
