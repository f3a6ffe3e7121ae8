//! Adds to the samples and the pins. Nothing here replaces what was released.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use carom_breakout::{Ghost, Run};

use crate::tools;

const CORPUS: &str = "crates/carom-corpus";
const RECORDINGS: &str = "crates/carom-breakout/samples";
/// Where the corpus's samples come from. A package cannot reach into another, so they are copies.
const SAMPLES: [&str; 4] = [
    RECORDINGS,
    "crates/carom-laser/src/tests/boards",
    "crates/carom-physics/tests/engine",
    "crates/carom/tests/laser_cli/boards",
];

/// A line for each case: its name and its hash.
pub fn pins() -> Result<String> {
    let read = |name| tools::read(&tools::root().join(CORPUS).join("pins").join(name));
    Ok(String::from_utf8([read("released.txt")?, read("unreleased.txt")?].concat())?)
}

/// Copies new recordings into the corpus, and pins every case that is not yet released.
pub fn pin() -> Result<()> {
    for (sample, copy) in copies()?.into_iter().filter(|(_, copy)| !copy.exists()) {
        tools::write(&copy, &tools::read(&sample)?)?;
    }
    tools::run(tools::cargo().args(["run", "--package", "carom-corpus", "--example", "pin"]))
}

/// Keeps a ghost or a saved run among Breakout's samples, with its result.
pub fn add_sample(file: &Path) -> Result<()> {
    let (bytes, folder) = (tools::read(file)?, tools::root().join(RECORDINGS));
    let name = file.file_name().and_then(|name| name.to_str()).filter(|name| !name.contains(' '));
    let name = name.context("a sample's name is text with no spaces")?;
    ensure!(!folder.join(name).exists(), "there is a sample called {name}, which must stay");
    let ghost = match Ghost::recognises(&bytes) {
        true => Ghost::from_bytes(&bytes)?,
        false => Run::from_bytes(&bytes)?.ghost(""),
    };
    let end = ghost.verify()?;
    let result = format!("{name} {} {} {} {:016x}\n", end.outcome, end.ticks, end.score, end.hash);
    let results = folder.join("results.txt");
    tools::write(&folder.join(name), &bytes)?;
    tools::write(&results, &[tools::read(&results)?, result.into()].concat())
}

/// Each sample that the corpus has or needs a copy of, with that copy.
fn copies() -> Result<Vec<(PathBuf, PathBuf)>> {
    let mut copies = Vec::new();
    for folder in SAMPLES.map(|folder| tools::root().join(folder)) {
        for sample in tools::list(&folder)? {
            let name = sample.strip_prefix(&folder)?;
            let copy = tools::root().join(CORPUS).join("samples").join(name);
            let is_recording = sample.extension().is_some_and(|kind| kind == "ghost");
            if sample.extension().is_some() && (is_recording || copy.exists()) {
                copies.push((sample, copy));
            }
        }
    }
    Ok(copies)
}

#[test]
fn the_corpus_holds_the_crates_samples() {
    let (pins, copies) = (pins().unwrap(), copies().unwrap());
    assert!(!copies.is_empty());
    for (sample, copy) in copies {
        let pin = format!("/{} ", sample.file_stem().unwrap().display());
        let is_same = tools::read(&sample).ok() == tools::read(&copy).ok();
        let advice = "list it in the corpus's cases.rs, and run `cargo xtask pin`";
        assert!(is_same && pins.contains(&pin), "{}: {advice}", sample.display());
    }
}
