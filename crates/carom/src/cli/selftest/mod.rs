//! `carom selftest`.

mod corpus;
mod replay;
#[cfg(test)]
mod tests;

use std::{
    env::consts::{ARCH, OS},
    io::{Write, stdout},
};

use serde_json::{Value, json};

use super::Failure;
use corpus::{CASES, Case};

/// A line for each case: its name, a space and its hash.
const PINS: &str = include_str!("../../../corpus/pins.txt");

/// What a case should give, and what it gave here.
struct Verdict<'a> {
    case: &'a Case<'a>,
    pinned: &'a str,
    found: String,
}

impl<'a> Verdict<'a> {
    fn on(case: &'a Case, pins: &'a str) -> Self {
        let mut pins = pins.lines().filter_map(|line| line.split_once(' '));
        let pinned = pins.find(|(name, _)| *name == case.name).map_or("nothing", |(_, hash)| hash);
        Self { case, pinned, found: case.outcome() }
    }

    fn passed(&self) -> bool {
        self.found == self.pinned
    }

    fn as_json(&self) -> Value {
        let Self { case, pinned, found } = self;
        json!({ "name": case.name, "passed": self.passed(), "pinned": pinned, "found": found })
    }
}

pub fn selftest(json: bool) -> Result<(), Failure> {
    check(&mut stdout(), CASES, PINS, json)
}

fn check(out: &mut impl Write, cases: &[Case], pins: &str, json: bool) -> Result<(), Failure> {
    let verdicts: Vec<_> = cases.iter().map(|case| Verdict::on(case, pins)).collect();
    let failed = verdicts.iter().filter(|verdict| !verdict.passed()).count();
    let cases: Value = verdicts.iter().map(Verdict::as_json).collect();
    let result = json!({ "passed": failed == 0, "arch": ARCH, "os": OS, "cases": cases });
    let printed = if json { Ok(()) } else { describe(out, &verdicts) };
    // A closed pipe counts as success, so a difference must come first.
    if failed > 0 {
        let reason = format!("{failed} of {} cases differ on {ARCH} {OS}", verdicts.len());
        return Err(Failure::No(reason).with_result(result));
    }
    Ok(if json { writeln!(out, "{result}") } else { printed }?)
}

fn describe(out: &mut impl Write, verdicts: &[Verdict]) -> std::io::Result<()> {
    for verdict @ Verdict { case, pinned, found } in verdicts {
        match verdict.passed() {
            true => writeln!(out, "ok      {:32} {found}", case.name)?,
            false => writeln!(out, "DIFFERS {:32} {found}, in place of {pinned}", case.name)?,
        }
    }
    if verdicts.iter().all(Verdict::passed) {
        writeln!(out, "All {} cases give their pinned hashes on {ARCH} {OS}.", verdicts.len())?;
    }
    Ok(())
}
