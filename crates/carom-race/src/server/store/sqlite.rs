//! The store in one SQLite file.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::Mutex,
    time::Duration,
};

use rusqlite::{Connection, ErrorCode, ToSql, TransactionBehavior, params_from_iter};

use super::{
    released,
    sql::{Fault, Param, Result, Row, Scope, Sql, missing},
};
use crate::server::lock::lock;

const MIGRATIONS: [&str; 2] = [
    include_str!("migrations/sqlite-1.sql"),
    concat!(include_str!("migrations/sqlite-2.sql"), include_str!("migrations/indexes-1.sql")),
];
const PAGE_BYTES: u64 = 4096;
/// A quarter of the storage is set aside for the write-ahead log, up to this much.
const LOG_BYTES: u64 = 8 << 20;
/// How long another process's write is waited for.
const PATIENCE: Duration = Duration::from_secs(20);

pub struct Sqlite {
    connection: Mutex<Connection>,
    log: Log,
}

struct Log {
    path: PathBuf,
    allowance: u64,
}

impl Log {
    fn bytes(&self) -> u64 {
        fs::metadata(&self.path).map_or(0, |log| log.len())
    }
}

struct Session<'a>(&'a Connection, &'a Log);

impl Sqlite {
    pub fn open(path: &Path, max_bytes: u64) -> Result<Self> {
        let mut log = path.as_os_str().to_owned();
        log.push("-wal");
        let log = Log { path: log.into(), allowance: (max_bytes / 4).min(LOG_BYTES) };
        let mut connection = Connection::open(path)?;
        connection.busy_timeout(PATIENCE)?;
        connection.set_prepared_statement_cache_capacity(64);
        // Only macOS heeds `fullfsync`. Without it, a sync there stops at the drive's cache.
        connection.execute_batch("PRAGMA synchronous = full; PRAGMA fullfsync = on")?;
        migrate(&mut connection, &log)?;
        connection.pragma_update(None, "journal_mode", "wal")?;
        let half = log.allowance as i64 / 2;
        connection.pragma_update(None, "journal_size_limit", half)?;
        connection.pragma_update(None, "wal_autocheckpoint", half / PAGE_BYTES as i64 + 1)?;
        Ok(Self { connection: Mutex::new(connection), log })
    }

    pub fn transact<T>(
        &self,
        scope: Scope,
        work: impl FnOnce(&mut dyn Sql) -> Result<T>,
    ) -> Result<T> {
        let mut connection = lock(&self.connection);
        // A large change leaves a large log, which would count against the limit until the next.
        if self.log.bytes() > self.log.allowance {
            let _ = connection.execute_batch("PRAGMA wal_checkpoint(truncate)");
        }
        let change = connection.transaction_with_behavior(match scope {
            Scope::Nothing => TransactionBehavior::Deferred,
            Scope::Level(_) | Scope::Everything => TransactionBehavior::Immediate,
        })?;
        let result = work(&mut Session(&change, &self.log))?;
        change.commit()?;
        Ok(result)
    }
}

fn migrate(connection: &mut Connection, log: &Log) -> Result<()> {
    let change = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let version: u32 = change.pragma_query_value(None, "user_version", |row| row.get(0))?;
    let missing = missing(&MIGRATIONS, version as usize)?;
    if missing.is_empty() {
        return Ok(());
    }
    missing.iter().try_for_each(|migration| change.execute_batch(migration))?;
    if version < 2 {
        released::take_over(&mut Session(&change, log))?;
    }
    change.pragma_update(None, "user_version", MIGRATIONS.len() as u32)?;
    Ok(change.commit()?)
}

impl Sql for Session<'_> {
    fn rows(&mut self, query: &str, params: &[&dyn Param]) -> Result<Vec<Row>> {
        let mut statement = self.0.prepare_cached(&query.replace('$', "?"))?;
        let (params, width) = (params.iter().map(|&it| it as &dyn ToSql), statement.column_count());
        let rows = statement.query_map(params_from_iter(params), |row| {
            let values: rusqlite::Result<Vec<_>> = (0..width).map(|at| row.get(at)).collect();
            Ok(Row(values?.into_iter()))
        })?;
        Ok(rows.collect::<rusqlite::Result<_>>()?)
    }

    fn used(&mut self) -> Result<u64> {
        let count = |name| self.0.pragma_query_value(None, name, |row| row.get::<_, u32>(0));
        let pages = u64::from(count("page_count")? - count("freelist_count")?);
        Ok(pages * PAGE_BYTES + self.1.bytes().max(self.1.allowance))
    }
}

impl From<rusqlite::Error> for Fault {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DiskFull) => Self::Full,
            Some(ErrorCode::DatabaseBusy) => Self::Away(error.to_string()),
            _ => Self::Failed(error.to_string()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_commit_is_synced_past_the_drives_cache() {
        let folder = tempfile::tempdir().unwrap();
        let sqlite = Sqlite::open(&folder.path().join("test"), u64::MAX).unwrap();
        let read = |query| sqlite.transact(Scope::Nothing, |sql| sql.value::<u8>(query, &[]));
        assert_eq!(
            ["PRAGMA fullfsync", "PRAGMA synchronous"].map(read),
            [Ok(Some(1)), Ok(Some(2))]
        );
    }
}
