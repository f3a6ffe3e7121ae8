//! Holds the checkout to the released commit.

mod bite;

use std::{fs, path::Path, process::Command};

use anyhow::{Context, Result, ensure};

use crate::tools;

/// The first release.
const COMMIT: &str = "23457b2b8938c3cede0dfab24780b4d93dad181d";
const LIBRARIES: [&str; 5] =
    ["carom-breakout", "carom-exact", "carom-laser", "carom-physics", "carom-race"];
/// It reads what `rustdoc` writes, so a newer compiler may need a newer one.
const SEMVER_CHECKS: &str = "cargo-semver-checks@0.51.0";
const PINNED_TEST: &str = "crates/carom-physics/tests/released";

#[derive(clap::Subcommand)]
pub enum Task {
    /// Check that every public item of the release is still there
    Api,
    /// Write the engine's pins again, from what the released commit does
    Record,
    /// Check that each of a dozen one-line changes to the engine fails its pins
    Bite,
}

pub fn run(task: Task) -> Result<()> {
    match task {
        Task::Api => api(),
        Task::Record => record(),
        Task::Bite => bite::bite(),
    }
}

fn api() -> Result<()> {
    if tools::find("cargo-semver-checks").is_none() {
        // Unoptimised, it builds in a fraction of the time, and then runs for seconds.
        let mut install = tools::cargo();
        install.args(["install", "--locked", "--debug", SEMVER_CHECKS]);
        tools::run(install.env("CARGO_PROFILE_DEV_DEBUG", "false"))?;
    }
    let mut check = tools::cargo();
    check.args(["semver-checks", "--release-type", "minor", "--baseline-rev", commit()?]);
    tools::run(check.args(LIBRARIES.iter().flat_map(|name| ["--package", name])))
}

fn record() -> Result<()> {
    let (copy, test) = (tempfile::tempdir()?, tools::root().join(PINNED_TEST));
    let copy = copy.path();
    export_engine(commit()?, copy)?;
    for file in tools::list(&test)? {
        tools::write(&copy.join(file.strip_prefix(tools::root())?), &tools::read(&file)?)?;
    }
    // With no pins the test fails, and leaves what it found.
    tools::write(&copy.join(PINNED_TEST).join("pins.txt"), b"")?;
    pinned_test(copy).output()?;
    let found = tools::list(&copy.join("target/tmp"))?;
    let found = found.iter().map(fs::read).collect::<Result<Vec<_>, _>>()?;
    ensure!(!found.is_empty(), "the test does not build or run at the released commit");
    tools::write(&test.join("pins.txt"), &found.concat())
}

/// The released commit, if this clone has it.
pub fn commit() -> Result<&'static str> {
    let found = tools::run(git().args(["cat-file", "-e", COMMIT]));
    found.context("this needs the project's history: try `git fetch --unshallow`")?;
    Ok(COMMIT)
}

fn git() -> Command {
    let mut git = Command::new("git");
    git.current_dir(tools::root());
    git
}

/// Writes a commit's files in a folder.
pub fn export(commit: &str, folder: &Path) -> Result<()> {
    let archive = git().args(["archive", commit]).output()?;
    ensure!(archive.status.success(), "git cannot export {commit}");
    Ok(tar::Archive::new(&archive.stdout[..]).unpack(folder)?)
}

/// As [`export`], less the slow dependencies of the engine's other tests.
fn export_engine(commit: &str, folder: &Path) -> Result<()> {
    export(commit, folder)?;
    let manifest = folder.join("crates/carom-physics/Cargo.toml");
    let text = String::from_utf8(tools::read(&manifest)?)?;
    tools::write(&manifest, text.split("[dev-dependencies]").next().unwrap_or_default().as_bytes())
}

/// The test of the engine's pins, in a copy of the project.
fn pinned_test(copy: &Path) -> Command {
    let mut test = tools::cargo();
    test.env("RUSTFLAGS", "--cap-lints=allow");
    test.current_dir(copy).env("CARGO_TARGET_DIR", copy.join("target"));
    test.args(["test", "--quiet", "--package", "carom-physics", "--test", "released"]);
    test
}
