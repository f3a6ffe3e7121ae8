//! This build with the first release, each as the other's server and client.

use std::{
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Result, anyhow, ensure};
use carom_breakout::LevelSet;
use serde_json::Value;

use super::rig::{self, Racer, Server};
use crate::{released, tools};

#[derive(clap::Args)]
pub struct Args {
    /// The binary to test [default: build one]
    #[arg(long, value_name = "FILE")]
    carom: Option<PathBuf>,
    /// The first release's binary [default: build it from this repository's history]
    #[arg(long, value_name = "FILE")]
    released: Option<PathBuf>,
}

pub fn run(args: Args) -> Result<()> {
    let new = args.carom.map_or_else(|| tools::build_carom("dev"), Ok)?;
    let old = args.released.map_or_else(build, Ok)?;
    let (scratch, mut ghosts) = (tempfile::tempdir()?, Vec::new());
    // The new server starts on the database that the old one leaves.
    for (round, (name, host)) in [("old", &old), ("new", &new)].into_iter().enumerate() {
        let mut serve = Command::new(host);
        serve.args(["serve", "--listen", "127.0.0.1:0", "--data"]).arg(scratch.path().join("data"));
        let server = Server::start(&mut serve, scratch.path().join("log"))?;
        race(&server, [&old, &new], 10 * round)?;
        for (seed, (writer, reader)) in (10 * round + 2..).zip([(&old, &new), (&new, &old)]) {
            let file = record(writer, reader, seed, &scratch.path().join(format!("{seed}.ghost")))?;
            let key = (*writer == new).then(|| "k".repeat(32));
            let id =
                rig::upload(&server.url, &file, key.as_deref())?.map_err(|why| anyhow!(why))?;
            ghosts.push((id, file));
        }
        ghosts.iter().try_for_each(|(id, file)| rig::expect_ghost(&server.url, id, file))?;
        let level = LevelSet::built_in().levels[0].id();
        let board = rig::get_json(&format!("{}/api/leaderboards/{level}/easy", server.url))?;
        let entries = board["entries"].as_array().cloned().unwrap_or_default();
        let has = |name: &str| entries.iter().any(|it| it["name"] == name && it["live"] == true);
        ensure!(
            has("P0") && has("P1") && has(&format!("P{}", 10 * round)),
            "lines are missing: {board}"
        );
        println!("Old and new raced and uploaded on the {name} server.");
    }
    Ok(())
}

fn race(server: &Server, binaries: [&Path; 2], first_seed: usize) -> Result<()> {
    let start = |(seed, binary)| {
        let flags = format!("--bot --bot-seed {seed} --name P{seed} --time-limit 3");
        Racer::start(&mut Command::new(binary), &format!("{}/r/MIXED", server.url), &flags)
    };
    let racers = (first_seed..).zip(binaries).map(start).collect::<Result<Vec<_>>>()?;
    let results = racers.into_iter().map(|it| Ok(it.finish()?.0)).collect::<Result<Vec<_>>>()?;
    ensure!(results[0] == results[1], "old and new differ: {results:?}");
    Ok(())
}

/// A ghost that one binary writes, and the other replays to the same result.
fn record(writer: &Path, reader: &Path, seed: usize, file: &Path) -> Result<Vec<u8>> {
    let ask = |binary: &Path, arguments: &str| -> Result<Value> {
        let mut carom = Command::new(binary);
        let printed = tools::output(carom.arg("--json").args(arguments.split(' ')).arg(file))?;
        Ok(serde_json::from_str::<Value>(&printed)?["hash"].take())
    };
    let played = ask(writer, &format!("breakout autoplay --level 1 --seed {seed} --record"))?;
    ensure!(played.is_string() && played == ask(reader, "ghost verify")?, "the replay differs");
    tools::read(file)
}

/// Builds the release beside this checkout's own builds, where it stays for next time.
fn build() -> Result<PathBuf> {
    let folder = tools::target_folder().join("released");
    if !folder.join("Cargo.toml").is_file() {
        released::export(released::commit()?, &folder)?;
    }
    let mut cargo = tools::cargo();
    cargo.current_dir(&folder).args(["build", "--locked", "--target-dir", "target"]);
    tools::run(cargo.args(tools::UNOPTIMISED))?;
    Ok(folder.join("target/debug/carom").with_extension(std::env::consts::EXE_EXTENSION))
}
