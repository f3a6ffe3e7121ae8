//! Development commands.

mod cross;
mod dist;
mod e2e;
#[cfg(test)]
mod floats;
mod screenshot;
mod toolchain;
mod tools;
mod web;

use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

/// Development commands, run as `cargo xtask COMMAND`.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build the web page and serve it
    Web(web::Args),
    /// Test the page in headless Chromium
    E2e(e2e::Args),
    /// Make a release archive in `dist`
    Dist(dist::Args),
    /// Check that other processors give the pinned results
    Cross(cross::Args),
    /// Take the pictures in `docs/images` from the running app
    Screenshot,
    /// Run the benchmarks; with --alone, the peers are not even built
    #[command(disable_help_flag = true)]
    Bench {
        #[arg(allow_hyphen_values = true)]
        args: Vec<String>,
    },
}

fn main() -> ExitCode {
    let outcome = match Task::parse() {
        Task::Web(args) => web::run(args),
        Task::E2e(args) => e2e::run(args),
        Task::Dist(args) => dist::run(args),
        Task::Cross(args) => cross::run(args),
        Task::Screenshot => screenshot::run(),
        Task::Bench { args } => bench(&args),
    };
    let report = |error: &anyhow::Error| eprintln!("xtask: {error:#}");
    outcome.inspect_err(report).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn bench(args: &[String]) -> Result<()> {
    let mut cargo = tools::cargo();
    // The package's own Cargo settings apply only inside its folder.
    cargo.current_dir(tools::root().join("bench")).args(["run", "--release"]);
    cargo.args(args.iter().any(|arg| arg == "--alone").then_some("--no-default-features"));
    tools::run(cargo.arg("--").args(args))
}
