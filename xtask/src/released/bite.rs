//! Shows that the engine's pins notice a changed result.

use std::{fs, path::Path};

use anyhow::{Context, Result, ensure};

use super::{export_engine, pinned_test};
use crate::tools;

/// What each change does, its file in the engine, and the text before and after.
#[rustfmt::skip]
const CHANGES: [[&str; 4]; 12] = [
    ["Round a negative half up", "number/wide.rs", " - (value < 0) as i128) >> bits", ") >> bits"],
    ["Round a quotient down", "number/wide.rs", "checked_add(divisor / 2)", "checked_add(0)"],
    ["Nudge the other of two equal balls", "respond/first/exchange.rs", "a.mass <= b.mass", "a.mass < b.mass"],
    ["Ease a pile one meeting later", "respond/first/exchange.rs", "FREE_MEETINGS: u32 = 4", "FREE_MEETINGS: u32 = 5"],
    ["Take a ball before a solid", "predict/impact.rs", "Self::Ball => (3, 0)", "Self::Ball => (1, 1)"],
    ["Enter a sensor before a hit", "predict/impact.rs", "Self::Enter => (5, 0)", "Self::Enter => (1, 1)"],
    ["Order ties by normal first", "predict/impact.rs", "self.at.rank(), self.normal.rank()", "self.normal.rank(), self.at.rank()"],
    ["Take a corner before a face", "geometry/sweep.rs", "Self::Corner => u64::MAX,", "Self::Corner => 0,"],
    ["Hold a ball one hit later", "respond/first/mod.rs", "trail.hits >= self.bodies.hit_limit", "trail.hits > self.bodies.hit_limit"],
    ["Hold the other side of a crush", "respond/first/bounce.rs", "by_last: !self.surface.advances()", "by_last: self.surface.advances()"],
    ["See a jam one hit later", "respond/first/bounce.rs", "last.streak >= JAM", "last.streak > JAM"],
    ["Let a ball pass for an instant more", "respond/mod.rs", "ball.index(), other, self.now + 1", "ball.index(), other, self.now + 2"],
];
/// The test's families of scenes, quickest first.
const FAMILIES: [&str; 3] = ["lattices", "piles", "awkward"];

/// Makes each change in turn, in a copy of the last commit.
pub fn bite() -> Result<()> {
    let copy = tempfile::tempdir()?;
    let copy = copy.path();
    export_engine("HEAD", copy)?;
    ensure!(failing_family(copy)?.is_none(), "the pins fail with nothing changed");
    let mut missed = 0;
    for [what, file, before, after] in CHANGES {
        let path = copy.join("crates/carom-physics/src").join(file);
        let source = String::from_utf8(tools::read(&path)?)?;
        ensure!(source.matches(before).count() == 1, "{file} must have `{before}` once");
        fs::write(&path, source.replace(before, after))?;
        match failing_family(copy).context(what)? {
            Some(family) => println!("caught  {what}, by the {family}"),
            None => {
                println!("MISSED  {what}");
                missed += 1;
            }
        }
        fs::write(&path, source)?;
    }
    ensure!(missed == 0, "the pins missed {missed} of {} changes", CHANGES.len());
    Ok(())
}

fn failing_family(copy: &Path) -> Result<Option<&'static str>> {
    // A change that does not compile has shown nothing.
    tools::run(pinned_test(copy).arg("--no-run"))?;
    for family in FAMILIES {
        if !pinned_test(copy).arg(family).output()?.status.success() {
            return Ok(Some(family));
        }
    }
    Ok(None)
}
