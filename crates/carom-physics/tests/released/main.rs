//! Holds the engine to what its first release did, bit for bit, on thousands of seeded scenes.
//!
//! The other files here are frozen, since the pins depend on every throw of their dice.
//! `cargo xtask released record` runs them against the released commit, which is where the pins
//! come from. A failure is mended in the engine, never in `pins.txt`.

mod dice;
mod play;
mod scenes;
mod trace;

use std::{fs, panic, path::Path};

use scenes::Scene;

const PINS: &str = include_str!("pins.txt");

/// Plays the first `count` seeds of a family, and compares each with its pin.
fn check(family: &str, count: u64, make: fn(u64) -> Scene) {
    let line = |seed| match panic::catch_unwind(|| play::play(make(seed))) {
        Ok(trace) => format!("{family} {seed} {trace}"),
        Err(_) => panic!("{family} scene {seed} panicked"),
    };
    let found: Vec<_> = (0..count).map(line).collect();
    let pinned: Vec<_> = PINS.lines().filter(|pin| pin.split(' ').next() == Some(family)).collect();
    if found == pinned {
        return;
    }
    let report = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("released-{family}.txt"));
    fs::write(&report, found.join("\n") + "\n").unwrap();
    let changed: Vec<_> = found.iter().zip(&pinned).filter(|(found, pin)| found != *pin).collect();
    let first =
        changed.iter().take(8).map(|(found, pin)| format!("pinned {pin}\nfound  {found}\n"));
    panic!(
        "{} of {} pinned {family} scenes changed. Each line is: family, seed, {}\n{}All are in {}",
        changed.len(),
        pinned.len(),
        trace::COLUMNS,
        first.collect::<String>(),
        report.display(),
    );
}

#[test]
fn awkward_scenes_give_what_they_gave() {
    check("awkward", 2_400, Scene::awkward);
}

#[test]
fn piles_give_what_they_gave() {
    check("pile", 200, Scene::pile);
}

#[test]
fn lattices_full_of_ties_give_what_they_gave() {
    check("lattice", 400, Scene::lattice);
}
