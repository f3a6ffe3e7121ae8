//! `cargo xtask e2e`: uses the page in headless Chromium, as a player would.

mod checks;
mod chromium;
mod hands;
mod rig;
mod tab;

use std::{
    path::PathBuf,
    thread,
    time::{Duration, Instant},
};

use anyhow::{Result, bail, ensure};

use crate::{tools, web};
use checks::CHECKS;
use rig::Rig;

/// Only a failing check waits this long, even on a slow and busy machine.
const PATIENCE: Duration = Duration::from_secs(300);

#[derive(clap::Args)]
pub struct Args {
    /// Run only these checks
    #[arg(value_parser = CHECKS.map(|(name, _)| name))]
    checks: Vec<String>,
    /// Use this binary, in place of a new development build
    #[arg(long, value_name = "FILE")]
    carom: Option<PathBuf>,
    /// Use the page in this folder, in place of a new build
    #[arg(long, value_name = "DIR")]
    page: Option<PathBuf>,
}

pub fn run(args: Args) -> Result<()> {
    let chromium = chromium::find()?;
    let page = args.page.map_or_else(web::build, Ok)?;
    let carom = args.carom.map_or_else(|| tools::build_carom("dev"), Ok)?;
    let rig = Rig::start(chromium, carom, page)?;
    let mut failed = Vec::new();
    for (name, check) in CHECKS {
        if args.checks.is_empty() || args.checks.iter().any(|chosen| chosen == name) {
            let start = Instant::now();
            match check(&rig) {
                Ok(()) => eprintln!("{name}: passed in {} s", start.elapsed().as_secs()),
                Err(error) => {
                    eprintln!("{name}: FAILED: {error:#}");
                    failed.push(name);
                }
            }
        }
    }
    eprintln!("Screenshots and the server's log are in {}.", rig.evidence.display());
    ensure!(failed.is_empty(), "these checks failed: {}", failed.join(", "));
    Ok(())
}

/// Asks again and again until there is an answer.
fn wait_for<T>(what: &str, mut ask: impl FnMut() -> Result<Option<T>>) -> Result<T> {
    let start = Instant::now();
    while start.elapsed() < PATIENCE {
        if let Some(answer) = ask()? {
            return Ok(answer);
        }
        thread::sleep(Duration::from_millis(30));
    }
    bail!("waited in vain for {what}")
}
