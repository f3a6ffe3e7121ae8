//! The store in PostgreSQL, which several processes can share.

use std::time::Duration;

use deadpool_postgres::{Manager, Object, Pool, PoolError};
use rusqlite::types::Value;
use tokio::{runtime::Handle, time::timeout};
use tokio_postgres::{
    error::SqlState,
    types::{ToSql, Type},
};

use super::{
    sql::{Fault, Param, Result, Row, Scope, Sql, missing},
    url::{DatabaseUrl, explain},
};

const MIGRATIONS: [&str; 1] =
    [concat!(include_str!("migrations/postgres-1.sql"), include_str!("migrations/indexes-1.sql"))];
/// Transactions at once. The pool has one more connection, which shows that the process is alive.
pub const CONNECTIONS: usize = 8;
const CONNECT_TIME: Duration = Duration::from_secs(5);
/// The advisory lock that starting servers take turns at: "Carom" in ASCII.
const MIGRATION_LOCK: i64 = 0x43_61_72_6f_6d;

pub struct Postgres {
    pool: Pool,
    runtime: Handle,
    /// How long one statement may take.
    patience: Duration,
}

struct Session<'a>(&'a Postgres, &'a Object);

impl Postgres {
    pub fn connect(url: &DatabaseUrl, runtime: Handle, patience: Duration) -> Result<Self> {
        let tls = url.tls().map_err(|error| Fault::Failed(error.to_string()))?;
        let pool = Pool::builder(Manager::new(url.config.clone(), tls)).max_size(CONNECTIONS + 1);
        let pool = pool.build().map_err(|error| Fault::Failed(error.to_string()))?;
        let mut postgres = Self { pool, runtime, patience: Duration::MAX };
        postgres.within("BEGIN", migrate)?;
        postgres.patience = patience;
        Ok(postgres)
    }

    pub async fn connection(&self) -> Result<Object> {
        let connection = timeout(CONNECT_TIME, self.pool.get()).await.map_err(|_| silent())?;
        connection.map_err(|error| match error {
            PoolError::Backend(error) => Fault::Away(explain(&error)),
            other => Fault::Away(other.to_string()),
        })
    }

    pub fn transact<T>(
        &self,
        scope: Scope,
        work: impl FnOnce(&mut dyn Sql) -> Result<T>,
    ) -> Result<T> {
        // A frozen process must not keep its locks from the others.
        let write = "BEGIN ISOLATION LEVEL READ COMMITTED;
            SET LOCAL idle_in_transaction_session_timeout = '10s'";
        match scope {
            Scope::Nothing => {
                self.within("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY", |sql| work(sql))
            }
            Scope::Level(level) => self.within(write, |sql| {
                sql.rows("SELECT 1 FROM shelves WHERE digit = left($1, 1) FOR UPDATE", &[&level])?;
                work(sql)
            }),
            Scope::Everything => self.within(write, |sql| {
                sql.script("LOCK TABLE shelves IN EXCLUSIVE MODE")?;
                work(sql)
            }),
        }
    }

    /// Runs one statement that needs no lock.
    pub fn statement(&self, query: &str, params: &[&dyn Param]) -> Result<Vec<Row>> {
        self.within("BEGIN; SET LOCAL synchronous_commit = off", |sql| sql.rows(query, params))
    }

    fn within<T>(&self, begin: &str, work: impl FnOnce(&mut Session) -> Result<T>) -> Result<T> {
        let connection = self.runtime.block_on(self.connection())?;
        let mut session = Session(self, &connection);
        let result = session.script(begin).and_then(|()| work(&mut session));
        let result = result.and_then(|result| session.script("COMMIT").map(|()| result));
        let is_sound = match &result {
            Ok(_) => true,
            Err(Fault::Away(_)) => false,
            Err(_) => session.script("ROLLBACK").is_ok(),
        };
        if !is_sound {
            drop(Object::take(connection));
        }
        result
    }
}

fn migrate(session: &mut Session) -> Result<()> {
    session.script(&format!(
        "SELECT pg_advisory_xact_lock({MIGRATION_LOCK});
        CREATE TABLE IF NOT EXISTS migrations (number BIGINT PRIMARY KEY)"
    ))?;
    let version = session.rows("SELECT number FROM migrations", &[])?.len();
    for (migration, number) in missing(&MIGRATIONS, version)?.iter().zip(version as i64 + 1..) {
        session.script(migration)?;
        session.rows("INSERT INTO migrations VALUES ($1)", &[&number])?;
    }
    Ok(())
}

impl Session<'_> {
    fn wait<T>(
        &self,
        answer: impl Future<Output = std::result::Result<T, tokio_postgres::Error>>,
    ) -> Result<T> {
        let answer = self.0.runtime.block_on(async { timeout(self.0.patience, answer).await });
        Ok(answer.map_err(|_| silent())??)
    }

    fn script(&mut self, script: &str) -> Result<()> {
        self.wait(self.1.batch_execute(script))
    }
}

impl Sql for Session<'_> {
    fn rows(&mut self, query: &str, params: &[&dyn Param]) -> Result<Vec<Row>> {
        let params: Vec<_> = params.iter().map(|&it| it as &(dyn ToSql + Sync)).collect();
        let rows =
            self.wait(async { self.1.query(&self.1.prepare_cached(query).await?, &params).await })?;
        let read = |row: &tokio_postgres::Row| {
            let values: Result<Vec<_>> = (0..row.len()).map(|at| value(row, at)).collect();
            Ok(Row(values?.into_iter()))
        };
        rows.iter().map(read).collect()
    }

    /// PostgreSQL's files do not shrink when rows go, so the rows are counted instead.
    fn used(&mut self) -> Result<u64> {
        let sql: &mut dyn Sql = self;
        let bytes = sql.value::<i64>("SELECT CAST(sum(bytes) AS BIGINT) FROM shelves", &[])?;
        Ok(bytes.unwrap_or(0).unsigned_abs())
    }

    fn account(&mut self, level: &str, bytes: i64) -> Result<()> {
        let query = "UPDATE shelves SET bytes = bytes + $2 WHERE digit = left($1, 1)";
        self.rows(query, &[&level, &bytes]).map(drop)
    }
}

fn value(row: &tokio_postgres::Row, at: usize) -> Result<Value> {
    Ok(match *row.columns()[at].type_() {
        Type::BOOL => row.try_get::<_, bool>(at)?.into(),
        Type::INT4 => row.try_get::<_, i32>(at)?.into(),
        Type::INT8 => row.try_get::<_, i64>(at)?.into(),
        Type::BYTEA => row.try_get::<_, Vec<u8>>(at)?.into(),
        _ => row.try_get::<_, String>(at)?.into(),
    })
}

fn silent() -> Fault {
    Fault::Away("the database does not answer".into())
}

impl From<tokio_postgres::Error> for Fault {
    fn from(error: tokio_postgres::Error) -> Self {
        // These classes are a lost connection, a rolled-back transaction and a shutdown.
        let may_pass = |state: &SqlState| matches!(state.code().get(..2), Some("08" | "40" | "57"));
        match error.code() {
            Some(&SqlState::DISK_FULL) => Self::Full,
            Some(state) if !may_pass(state) => Self::Failed(explain(&error)),
            _ => Self::Away(explain(&error)),
        }
    }
}
