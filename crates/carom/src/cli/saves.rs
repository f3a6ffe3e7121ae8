//! `carom saves`.

use std::{io::Write, path::PathBuf};

use serde_json::json;

use super::{Failure, console, files};
use crate::{
    backup,
    platform::{FILE_LIMIT, Storage},
    shell::Store,
    text::printable,
};

#[derive(clap::Subcommand)]
pub enum SavesCommand {
    /// Write all progress, ghosts, drafts, sets and settings to one file
    Export {
        /// The file to write
        #[arg(long, value_name = "FILE")]
        out: PathBuf,
    },
    /// Add such a file to the saves here, replacing no better record
    Import {
        /// A file of saves, from a desktop or a browser
        file: PathBuf,
    },
}

pub fn saves(command: SavesCommand, json: bool) -> Result<(), Failure> {
    let mut store = Store::new(Storage::open());
    let (result, words) = match command {
        SavesCommand::Export { out } => {
            let (bytes, count) = backup::export(&store).map_err(Failure::BadInput)?;
            files::write(&out, &bytes)?;
            (json!({ "saves": count }), format!("Saves written to {}: {count}", files::shown(&out)))
        }
        SavesCommand::Import { file } => {
            let tally = backup::import(&mut store, &files::read(&file, FILE_LIMIT)?);
            let tally = tally.map_err(|cause| Failure::in_file(&file, cause))?;
            store.take_failures().iter().for_each(|failure| console::note(failure));
            if !tally.failed.is_empty() {
                return Err(Failure::in_file(&file, &tally).with_result(json!(tally)));
            }
            (json!(tally), format!("Saves imported: {tally}"))
        }
    };
    Ok(writeln!(console::out(), "{}", if json { result.to_string() } else { printable(&words) })?)
}
