//! The store as races and requests use it: off their threads, within its limit, through restarts.

use std::{
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
    time::{Duration, Instant},
};

use carom_breakout::Ghost;
use prometheus::IntCounterVec;
use tokio::{
    sync::{Semaphore, watch},
    task::{JoinHandle, spawn_blocking},
    time::{sleep, timeout},
};

use super::{
    config::Config,
    store::{
        Store,
        ghosts::{self, Added},
        postgres::CONNECTIONS,
        run::{Credit, Run},
        sql::{Fault, Result, Scope, Sql},
    },
};
use crate::Key;

/// How long a database that is away is tried again for. Only an upload can be sent a second time.
const UPLOAD_PATIENCE: Duration = Duration::from_secs(5);
const RACE_PATIENCE: Duration = Duration::from_secs(120);
const RETRY_TIME: Duration = Duration::from_millis(250);
/// How long the database is waited for where the server can do without it.
pub const GLANCE: Duration = Duration::from_secs(2);
/// With less room than this, hardly any ghost fits.
const LEAST_ROOM: u64 = 4 << 10;

pub struct Archive {
    store: Arc<Store>,
    readers: Arc<Semaphore>,
    /// Fewer, so that a wave of finished races does not hold up the leaderboards.
    writers: Arc<Semaphore>,
    max_bytes: u64,
    prunes: bool,
    /// If the last ghost was refused for want of room: how many bytes were in use then.
    full_at: AtomicU64,
    /// Each live ghost on its way to the store subscribes.
    pending: watch::Sender<()>,
    offered: IntCounterVec,
}

pub struct Usage {
    pub bytes: u64,
    pub is_full: bool,
}

impl Archive {
    pub fn new(store: Store, config: &Config, offered: IntCounterVec) -> Self {
        let (readers, writers) = match store {
            Store::Sqlite(_) => (2, 1),
            Store::Postgres(_) => (CONNECTIONS / 2, CONNECTIONS / 2),
        };
        Self {
            store: Arc::new(store),
            readers: Arc::new(Semaphore::new(readers)),
            writers: Arc::new(Semaphore::new(writers)),
            max_bytes: config.limits.storage_bytes,
            prunes: config.prune,
            full_at: AtomicU64::new(u64::MAX),
            pending: watch::Sender::new(()),
            offered,
        }
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    pub async fn read<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut dyn Sql) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.call(|store| store.transact(Scope::Nothing, work)).await
    }

    /// Does a short piece of work on the store.
    pub async fn call<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Store) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.queue(&self.readers, work).await
    }

    async fn queue<T: Send + 'static>(
        &self,
        turns: &Arc<Semaphore>,
        work: impl FnOnce(&Store) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (turn, store) = (turns.clone().acquire_owned().await, self.store.clone());
        let done = spawn_blocking(move || (work(&store), turn).0).await;
        done.unwrap_or_else(|error| Err(Fault::Failed(error.to_string())))
    }

    /// Stores a verified ghost. It is on the disk when this succeeds.
    pub async fn add(&self, run: Run) -> Result<Added> {
        let (run, max_bytes, prunes) = (Arc::new(run), self.max_bytes, self.prunes);
        let deadline = Instant::now() + if run.live { RACE_PATIENCE } else { UPLOAD_PATIENCE };
        let added = loop {
            let run = run.clone();
            match self.queue(&self.writers, move |store| add(store, &run, max_bytes, prunes)).await
            {
                Err(Fault::Away(_)) if Instant::now() < deadline => sleep(RETRY_TIME).await,
                added => break added,
            }
        };
        match added {
            Ok(Added::New) => self.full_at.store(u64::MAX, Relaxed),
            Err(Fault::Full) => {
                self.full_at.store(self.usage().await.map_or(0, |usage| usage.bytes), Relaxed);
            }
            _ => {}
        }
        let outcome = match &added {
            Ok(Added::New) => "stored",
            Ok(Added::Known) => "known",
            Err(Fault::Full) => "full",
            Err(Fault::Removed | Fault::Banned) => "barred",
            Err(Fault::Away(_) | Fault::Failed(_)) => "failed",
        };
        let from = if run.live { "race" } else { "upload" };
        self.offered.with_label_values(&[from, outcome]).inc();
        match &added {
            Ok(_) => tracing::info!(id = run.id, from, outcome, score = run.score, "took a ghost"),
            Err(fault) => tracing::warn!(id = run.id, from, %fault, "did not store a ghost"),
        }
        added
    }

    /// Stores a game that this server has run, even if its room closes meanwhile.
    pub fn add_live(self: &Arc<Self>, ghost: Ghost, credit: Credit) -> JoinHandle<Result<Added>> {
        let (archive, pending) = (self.clone(), self.pending.subscribe());
        tokio::spawn(async move {
            let _pending = pending;
            let run = archive
                .queue(&archive.writers, move |_| Ok(Run::new(&ghost, ghost.to_bytes(), &credit)));
            archive.add(run.await?).await
        })
    }

    /// Waits until no live ghost is on its way.
    pub async fn settled(&self) {
        self.pending.closed().await;
    }

    /// Without its database the server lets everybody race.
    pub async fn is_banned(&self, key: &Key) -> bool {
        let tag = key.tag();
        timeout(GLANCE, self.read(move |sql| ghosts::is_banned(sql, &tag))).await == Ok(Ok(true))
    }

    /// How full the store is, if it answers.
    pub async fn usage(&self) -> Option<Usage> {
        let bytes = timeout(GLANCE, self.read(|sql| sql.used())).await.ok()?.ok()?;
        let lacks_room = bytes.saturating_add(LEAST_ROOM) > self.max_bytes && !self.prunes;
        Some(Usage { bytes, is_full: lacks_room || bytes >= self.full_at.load(Relaxed) })
    }
}

fn add(store: &Store, run: &Run, max_bytes: u64, prunes: bool) -> Result<Added> {
    // A ghost that could never fit must not empty the store in trying.
    let prunes = prunes && ghosts::room_for(run) < max_bytes / 2;
    loop {
        match store.transact(Scope::Level(&run.level), |sql| ghosts::admit(sql, run, max_bytes)) {
            Err(Fault::Full) if prunes && store.transact(Scope::Everything, ghosts::prune)? => {}
            added => return added,
        }
    }
}
