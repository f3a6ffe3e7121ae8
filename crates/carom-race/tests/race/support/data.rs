//! Where a test's server keeps its ghosts: SQLite, or PostgreSQL if the environment names one.
//!
//! `cargo xtask postgres COMMAND` runs a command with such an environment.

use std::{env, process::Command, time::Duration};

use carom_race::server::{Admin, Config};
use tempfile::TempDir;

const VARIABLE: &str = "CAROM_TEST_DATABASE";

pub struct Data {
    pub folder: TempDir,
    /// The name of a PostgreSQL database that no other test has.
    pub database: Option<String>,
}

impl Data {
    pub fn new() -> Self {
        if env::var_os(VARIABLE).is_some() { Self::postgres() } else { Self::sqlite() }
    }

    pub fn sqlite() -> Self {
        Self { folder: tempfile::tempdir().unwrap(), database: None }
    }

    pub fn postgres() -> Self {
        let name = format!("carom_{:x}", getrandom::u64().unwrap());
        psql(&cluster(), &format!("CREATE DATABASE {name}"));
        Self { folder: tempfile::tempdir().unwrap(), database: Some(name) }
    }

    pub fn url(&self) -> Option<String> {
        self.database.as_ref().map(|name| cluster().replace("/postgres?", &format!("/{name}?")))
    }

    pub fn config(&self) -> Config {
        let mut config = Config::new("127.0.0.1:0".parse().unwrap(), self.folder.path());
        config.countdown = Duration::from_millis(50);
        config.database = self.url().map(|url| url.parse().unwrap());
        config
    }

    pub fn admin(&self) -> Admin {
        let url = self.url().map(|url| url.parse().unwrap());
        url.map_or_else(|| Admin::open(self.folder.path()), |url| Admin::connect(&url)).unwrap()
    }

    /// Cuts every connection to its PostgreSQL database and refuses new ones, or lets them in again.
    pub fn set_reachable(&self, reachable: bool) {
        let name = self.database.as_ref().unwrap();
        psql(&cluster(), &format!("ALTER DATABASE {name} ALLOW_CONNECTIONS {reachable}"));
        let cut = "SELECT pg_terminate_backend(pid, 9000) FROM pg_stat_activity WHERE datname =";
        psql(&cluster(), &format!("{cut} '{name}' AND NOT {reachable}"));
    }
}

fn cluster() -> String {
    env::var(VARIABLE).expect("this test runs under `cargo xtask postgres`")
}

pub fn psql(url: &str, command: &str) {
    let output = Command::new("psql").args([url, "--command", command]).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}
