//! `carom selftest`.

use std::{
    env::consts::{ARCH, OS},
    io::{Write, stdout},
};

use carom_corpus::Case;
use serde_json::{Value, json};

use super::Failure;

/// What a case should give, and what it gave here.
struct Verdict<'a> {
    case: &'a Case<'a>,
    pinned: &'a str,
    found: String,
}

impl<'a> Verdict<'a> {
    fn on(case: &'a Case, pins: &'a str) -> Self {
        Self { case, pinned: case.pin(pins).unwrap_or("nothing"), found: case.outcome() }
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
    check(&mut stdout(), &carom_corpus::cases(), &carom_corpus::pins(), json)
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_bit_of_a_hash_is_caught() {
        let cases = &carom_corpus::cases()[..1];
        let Case { name, input, replay } = &cases[0];
        assert!(check(&mut Vec::new(), cases, &carom_corpus::pins(), false).is_ok());
        let hash = replay(input).unwrap();
        let (pinned, found) = (format!("{:016x}", hash ^ 1), format!("{hash:016x}"));
        let refusal = |json| {
            let mut out = Vec::new();
            let failure =
                check(&mut out, cases, &format!("{name} {pinned}"), json).expect_err(name);
            assert!(
                matches!(&failure, Failure::With(_, cause) if matches!(**cause, Failure::No(_)))
            );
            if json { failure.as_json().to_string() } else { String::from_utf8(out).unwrap() }
        };
        assert!(refusal(false).starts_with("DIFFERS"));
        let report: Value = serde_json::from_str(&refusal(true)).unwrap();
        assert_eq!(report["passed"], false);
        assert!(report["error"].as_str().unwrap().starts_with("1 of 1 cases differ"));
        let row = json!({ "name": name, "passed": false, "pinned": pinned, "found": found });
        assert_eq!(report["cases"], json!([row]));
    }
}
