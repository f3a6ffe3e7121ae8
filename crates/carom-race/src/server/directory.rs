//! Which process has a room, where several share a database behind one proxy.
//!
//! The proxy sends a code to the next process while its own is down. When that one is back, it must
//! not open the room a second time, so it turns newcomers away, and the proxy tries the next again.
//! A process shows that it is alive by holding an advisory lock, which dies with its connection.
//! Nothing here is needed to race: without the database, every answer is "nobody has it".

use std::{
    collections::HashSet,
    sync::{Arc, Mutex},
    time::Duration,
};

use deadpool_postgres::Object;
use sha2::{Digest, Sha256};
use tokio::time::{sleep, timeout};

use super::{
    archive::{Archive, GLANCE},
    lock::lock,
    store::{Store, sql::Result},
};
use crate::{Code, key::hex};

const CHECK_TIME: Duration = Duration::from_millis(250);

pub struct Directory {
    archive: Arc<Archive>,
    /// This process's number, and its lock's.
    process: i64,
    rooms: Mutex<HashSet<String>>,
}

impl Directory {
    /// There is none unless the store is one that can be shared.
    pub fn open(archive: &Arc<Archive>) -> Option<Arc<Self>> {
        let process = getrandom::u64().expect("the system has a source of randomness") as i64;
        let directory = Self { archive: archive.clone(), process, rooms: Mutex::default() };
        matches!(archive.store(), Store::Postgres(_)).then(|| Arc::new(directory))
    }

    /// Shows that this process is alive, for as long as it runs.
    pub async fn attend(self: Arc<Self>) {
        loop {
            if let Err(fault) = self.hold_lock().await {
                tracing::debug!(%fault, "cannot sign the directory of rooms");
            }
            sleep(CHECK_TIME).await;
        }
    }

    async fn hold_lock(&self) -> Result<()> {
        let Store::Postgres(postgres) = self.archive.store() else { return Ok(()) };
        let connection = Object::take(postgres.connection().await?);
        // The keepalives free the lock of a machine that vanishes without closing anything.
        let script = format!(
            "SET tcp_keepalives_idle = 5; SET tcp_keepalives_interval = 2; SET tcp_keepalives_count = 3;
            SELECT pg_advisory_lock({});
            DELETE FROM rooms WHERE process IN (SELECT process FROM rooms GROUP BY process
                HAVING pg_try_advisory_xact_lock_shared(process))",
            self.process
        );
        connection.batch_execute(&script).await?;
        // Rooms may have opened and closed while the database was away.
        let rooms: Vec<_> = lock(&self.rooms).iter().cloned().collect();
        let query = "INSERT INTO rooms SELECT unnest($1::TEXT[]), $2 ON CONFLICT DO NOTHING";
        connection.execute(query, &[&rooms, &self.process]).await?;
        while !connection.is_closed() {
            sleep(CHECK_TIME).await;
        }
        Ok(())
    }

    pub async fn is_elsewhere(&self, code: &Code) -> bool {
        let query = "SELECT 1 FROM rooms
            WHERE code = $1 AND process <> $2 AND NOT pg_try_advisory_xact_lock_shared(process)";
        self.ask(query, digest(code)).await
    }

    pub async fn sign_in(&self, code: &Code) {
        lock(&self.rooms).insert(digest(code));
        let query =
            "INSERT INTO rooms VALUES ($1, $2) ON CONFLICT (code) DO UPDATE SET process = $2";
        self.ask(query, digest(code)).await;
    }

    pub async fn sign_out(&self, code: &Code) {
        lock(&self.rooms).remove(&digest(code));
        self.ask("DELETE FROM rooms WHERE code = $1 AND process = $2", digest(code)).await;
    }

    /// Says whether the query gave a row.
    async fn ask(&self, query: &'static str, code: String) -> bool {
        let process = self.process;
        let answer = self.archive.call(move |store| match store {
            Store::Postgres(postgres) => {
                Ok(!postgres.statement(query, &[&code, &process])?.is_empty())
            }
            Store::Sqlite(_) => Ok(false),
        });
        timeout(GLANCE, answer).await == Ok(Ok(true))
    }
}

/// A code is its room's only key, so the database does not hold it.
fn digest(code: &Code) -> String {
    hex(&Sha256::digest(code.to_string())[..16])
}
