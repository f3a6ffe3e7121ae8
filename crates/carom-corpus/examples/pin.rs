//! Pins every case that is not yet released. `cargo xtask pin` runs it.

use std::{error::Error, fs};

use carom_corpus::{RELEASED_PINS, cases, report};

fn main() -> Result<(), Box<dyn Error>> {
    let pins = report(cases().into_iter().filter(|case| case.pin(RELEASED_PINS).is_none()));
    if let Some(line) = pins.lines().find(|line| line.contains(" error: ")) {
        return Err(format!("a case does not play: {line}").into());
    }
    fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/pins/unreleased.txt"), &pins)?;
    println!("Pinned {} unreleased cases.", pins.lines().count());
    Ok(())
}
