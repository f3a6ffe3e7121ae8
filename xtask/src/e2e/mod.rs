//! `cargo xtask e2e`: uses the page in a real browser, as a player would.

mod browser;
mod checks;
mod hands;
mod rig;
mod tab;

use std::{path::PathBuf, time::Instant};

use anyhow::{Result, ensure};

use crate::{tools, web};
use browser::Make;
use checks::{CHECKS, CHROMIUM_ONLY};
use rig::Rig;

#[derive(clap::Args)]
pub struct Args {
    /// Run only these checks
    #[arg(value_parser = CHECKS.map(|(name, _)| name))]
    checks: Vec<String>,
    /// The browser to use
    #[arg(long, value_enum, default_value = "chromium")]
    browser: Make,
    /// Use this binary, in place of a new development build
    #[arg(long, value_name = "FILE")]
    carom: Option<PathBuf>,
    /// Use the page in this folder, in place of a new build
    #[arg(long, value_name = "DIR")]
    page: Option<PathBuf>,
}

pub fn run(args: Args) -> Result<()> {
    let page = args.page.map_or_else(web::build, Ok)?;
    let carom = args.carom.map_or_else(|| tools::build_carom("dev"), Ok)?;
    let rig = Rig::start(args.browser, carom, page)?;
    let mut failed = Vec::new();
    for (name, check) in CHECKS {
        if args.browser != Make::Chromium && CHROMIUM_ONLY.contains(&name) {
            eprintln!("{name}: skipped, as it needs Chromium");
        } else if args.checks.is_empty() || args.checks.iter().any(|chosen| chosen == name) {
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
