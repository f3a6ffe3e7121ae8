//! The database of ghosts.

use std::{
    collections::HashSet,
    error::Error,
    fs, io,
    path::Path,
    sync::{Arc, Mutex},
};

use axum::http::StatusCode;
use carom_breakout::{Difficulty, Ghost, LevelId, Outcome};
use rusqlite::{Connection, ErrorCode, OptionalExtension, Row, TransactionBehavior, params};
use sha2::{Digest, Sha256};

use super::{hex, lock, refusal::Denial};
use crate::{Board, Entry};

const FILE: &str = "carom.sqlite";
/// A database's `user_version` is how many of these it has had. Add to the end, and change none.
const MIGRATIONS: [&str; 1] = [include_str!("migrations/1.sql")];
const ENTRIES: usize = 100;
const BOARDS: u32 = 500;
/// How many of a board's best ghosts are looked through for its entries.
const SEARCH_DEPTH: u32 = 10_000;

pub(super) struct Store(Arc<Mutex<Connection>>);

impl Store {
    pub fn open(folder: &Path, max_bytes: u64) -> io::Result<Self> {
        let path = folder.join(FILE);
        let opened =
            fs::create_dir_all(folder).map_err(Into::into).and_then(|()| open(&path, max_bytes));
        let database =
            opened.map_err(|error| io::Error::other(format!("{}: {error}", path.display())))?;
        Ok(Self(Arc::new(Mutex::new(database))))
    }

    /// Stores a verified ghost and its file. It is on the disk before its id is given.
    pub async fn add(&self, ghost: Ghost, bytes: Vec<u8>) -> Result<String, Denial> {
        self.run(move |database| insert(database, &[(ghost, bytes)], false))
            .await
            .map(|mut ids| ids.remove(0))
    }

    pub async fn add_live(&self, ghosts: Vec<Ghost>) {
        let with_file = |ghost: Ghost| {
            let bytes = ghost.to_bytes();
            (ghost, bytes)
        };
        // A failure is logged, and the race has its results all the same.
        let _ = self
            .run(move |database| {
                insert(database, &ghosts.into_iter().map(with_file).collect::<Vec<_>>(), true)
            })
            .await;
    }

    pub async fn ghost(&self, id: String) -> Result<Option<Vec<u8>>, Denial> {
        let query = "SELECT bytes FROM ghosts WHERE id = ?";
        self.run(move |database| database.query_row(query, [id], |row| row.get(0)).optional()).await
    }

    /// The busiest boards.
    pub async fn boards(&self) -> Result<Vec<Board>, Denial> {
        let query = "SELECT level, title, difficulty, ghosts FROM boards ORDER BY ghosts DESC, rowid LIMIT ?";
        let boards = self
            .run(move |database| database.prepare(query)?.query_map([BOARDS], board)?.collect());
        boards.await
    }

    /// The best live ghost and the best uploaded one of each name, best first.
    pub async fn entries(
        &self,
        level: LevelId,
        difficulty: Difficulty,
    ) -> Result<Vec<Entry>, Denial> {
        let query = "SELECT id, name, cleared, ticks, score, live FROM ghosts
            WHERE level = ? AND difficulty = ? AND ranked
            ORDER BY cleared DESC, cleared * ticks, score DESC, rowid LIMIT ?";
        self.run(move |database| {
            let (mut query, mut seen) = (database.prepare(query)?, HashSet::new());
            let rows = query.query_map(
                params![level.to_string(), difficulty.to_string(), SEARCH_DEPTH],
                entry,
            )?;
            let is_new = |row: &Result<Entry, _>| {
                row.as_ref().map_or(true, |entry| seen.insert((entry.name.clone(), entry.live)))
            };
            rows.filter(is_new).take(ENTRIES).collect()
        })
        .await
    }

    /// Works off the threads that run races.
    async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, Denial> {
        let database = self.0.clone();
        let done = tokio::task::spawn_blocking(move || work(&mut lock(&database))).await;
        let failed = || Denial::new(StatusCode::INTERNAL_SERVER_ERROR, "the database has failed");
        done.map_err(|_| failed())?.map_err(|error| {
            tracing::error!(%error, "the database has failed");
            match error.sqlite_error_code() {
                Some(ErrorCode::DiskFull) => Denial::new(
                    StatusCode::INSUFFICIENT_STORAGE,
                    "the server has no room for more ghosts",
                ),
                _ => failed(),
            }
        })
    }
}

fn open(path: &Path, max_bytes: u64) -> Result<Connection, Box<dyn Error>> {
    let mut database = Connection::open(path)?;
    migrate(&mut database)?;
    database.pragma_update(None, "journal_mode", "wal")?;
    database.pragma_update(None, "synchronous", "full")?;
    let page_bytes: u32 = database.pragma_query_value(None, "page_size", |row| row.get(0))?;
    let pages = (max_bytes / u64::from(page_bytes)).clamp(1, i32::MAX as u64);
    database.pragma_update(None, "max_page_count", pages as i32)?;
    Ok(database)
}

fn migrate(database: &mut Connection) -> Result<(), Box<dyn Error>> {
    let change = database.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let version: u32 = change.pragma_query_value(None, "user_version", |row| row.get(0))?;
    let missing = MIGRATIONS.get(version as usize..).ok_or_else(|| {
        format!("this database has version {version}, and needs a newer release of Carom")
    })?;
    missing.iter().try_for_each(|migration| change.execute_batch(migration))?;
    change.pragma_update(None, "user_version", MIGRATIONS.len() as u32)?;
    Ok(change.commit()?)
}

/// An id comes from the bytes, so storing a ghost twice keeps one copy.
fn insert(
    database: &mut Connection,
    ghosts: &[(Ghost, Vec<u8>)],
    live: bool,
) -> rusqlite::Result<Vec<String>> {
    let change = database.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let mut ids = Vec::new();
    for (ghost, bytes) in ghosts {
        let id = hex(&Sha256::digest(bytes)[..16]);
        if change.execute("UPDATE ghosts SET live = live OR ? WHERE id = ?", params![live, id])?
            == 0
        {
            insert_new(&change, &id, ghost, bytes, live)?;
        }
        ids.push(id);
    }
    change.commit().map(|()| ids)
}

fn insert_new(
    database: &Connection,
    id: &str,
    ghost: &Ghost,
    bytes: &[u8],
    live: bool,
) -> rusqlite::Result<()> {
    let (level, difficulty) =
        (ghost.level().id().to_string(), ghost.start().difficulty.to_string());
    let (summary, ranked) = (ghost.summary(), ghost.is_ranked());
    let cleared = summary.outcome == Outcome::Cleared;
    let score = i64::try_from(summary.score).unwrap_or(i64::MAX);
    database.execute(
        "INSERT INTO ghosts (id, level, difficulty, name, cleared, ticks, score, ranked, live, bytes)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        params![id, level, difficulty, ghost.name(), cleared, summary.ticks, score, ranked, live, bytes],
    )?;
    if ranked {
        database.execute(
            "INSERT INTO boards VALUES (?, ?, ?, 1) ON CONFLICT DO UPDATE SET ghosts = ghosts + 1",
            params![level, difficulty, ghost.level().title()],
        )?;
    }
    Ok(())
}

fn entry(row: &Row) -> rusqlite::Result<Entry> {
    let (id, name, cleared, ticks, score, live): (_, _, _, _, i64, _) = row.try_into()?;
    Ok(Entry { id, name, cleared, ticks, score: score.unsigned_abs(), live })
}

fn board(row: &Row) -> rusqlite::Result<Board> {
    let (level, title, difficulty, ghosts): (String, _, String, _) = row.try_into()?;
    let damaged = || rusqlite::Error::InvalidQuery;
    let level = level.parse().map_err(|_| damaged())?;
    Ok(Board { level, title, difficulty: difficulty.parse().map_err(|_| damaged())?, ghosts })
}
