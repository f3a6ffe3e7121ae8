//! Where a server's database is, for `carom serve` and `carom admin`.

use std::{env, io, path::PathBuf};

use carom_race::server::DatabaseUrl;
use clap::Args;

use crate::{cli::Failure, disk, server};

#[derive(Args)]
pub struct Place {
    /// The folder of the SQLite database [default: `server` in the app's data folder]
    #[arg(long, value_name = "DIR", global = true)]
    data: Option<PathBuf>,
    /// Use PostgreSQL instead, at postgres://USER@HOST/NAME [default without --data: $CAROM_DATABASE]
    #[arg(long, value_name = "URL", global = true)]
    database: Option<String>,
}

impl Place {
    /// It is read here, and not by clap, whose complaints would show the password.
    pub fn database(&self) -> Result<Option<DatabaseUrl>, Failure> {
        let usual =
            env::var("CAROM_DATABASE").ok().filter(|url| !url.is_empty() && self.data.is_none());
        let url = self.database.clone().or(usual).map(|url| url.parse()).transpose();
        url.map_err(|error: io::Error| Failure::BadInput(error.to_string()))
    }

    pub fn folder(&self) -> Result<PathBuf, Failure> {
        let data = self.data.clone().unwrap_or_else(|| server::data_folder(&disk::data_folder()));
        if data.is_file() {
            return Err(Failure::in_file(&data, "this is a file, and --data takes a folder"));
        }
        Ok(data)
    }
}
