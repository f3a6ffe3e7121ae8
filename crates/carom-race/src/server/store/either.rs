//! The store, in whichever database.

use std::{io, path::Path, time::Duration};

use tokio::runtime::Handle;

use super::{
    postgres::Postgres,
    sql::{Result, Scope, Sql},
    sqlite::Sqlite,
    url::DatabaseUrl,
};

/// SQLite's file, within the server's folder.
pub const FILE: &str = "carom.sqlite";

pub enum Store {
    Sqlite(Sqlite),
    Postgres(Postgres),
}

impl Store {
    pub fn open(file: &Path, max_bytes: u64) -> io::Result<Self> {
        let failed = |fault| io::Error::other(format!("{}: {fault}", file.display()));
        Sqlite::open(file, max_bytes).map(Self::Sqlite).map_err(failed)
    }

    /// `patience` is how long one statement may take.
    pub fn connect(url: &DatabaseUrl, runtime: &Handle, patience: Duration) -> io::Result<Self> {
        let failed = |fault| io::Error::other(format!("{url}: {fault}"));
        Postgres::connect(url, runtime.clone(), patience).map(Self::Postgres).map_err(failed)
    }

    /// Does all of `work` or none of it. It is on the disk when this returns.
    pub fn transact<T>(
        &self,
        scope: Scope,
        work: impl FnOnce(&mut dyn Sql) -> Result<T>,
    ) -> Result<T> {
        match self {
            Self::Sqlite(sqlite) => sqlite.transact(scope, work),
            Self::Postgres(postgres) => postgres.transact(scope, work),
        }
    }
}
