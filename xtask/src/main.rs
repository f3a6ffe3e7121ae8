//! Development commands.

mod bindings;
mod corpus;
mod cross;
mod display;
mod dist;
mod e2e;
#[cfg(test)]
mod floats;
mod medals;
mod released;
mod screenshot;
mod servers;
mod toolchain;
mod tools;
mod web;
mod window;
mod wine;

use std::{path::PathBuf, process::ExitCode};

use anyhow::Result;
use clap::Parser;

/// Development commands, run as `cargo xtask COMMAND`.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build the web page and serve it
    Web(web::Args),
    /// Test the page in Chromium or Firefox
    E2e(e2e::Args),
    /// Test the desktop app in a window under Xvfb
    Window(window::Args),
    /// Test the Windows build under Wine
    Wine(wine::Args),
    /// Build the JavaScript package in `target/npm`
    Npm(bindings::npm::Args),
    /// Lint and test the Bevy plugin
    Bevy(bindings::bevy::Args),
    /// Run each library's first example, from its archive and from git
    Crates(bindings::crates::Args),
    /// Make a release archive in `dist`
    Dist(dist::Args),
    /// Check that other processors give the pinned results
    Cross(cross::Args),
    /// Pin the cases of `carom selftest` that are not yet released
    Pin,
    /// Record the medal times of the built-in levels
    Medals {
        /// Fail if they are not as recorded, and write nothing
        #[arg(long)]
        check: bool,
    },
    /// Keep a ghost or a saved run among the samples that must replay for ever
    Sample { file: PathBuf },
    /// Hold the checkout to the released commit
    #[command(subcommand)]
    Released(released::Task),
    /// Run a command beside a PostgreSQL cluster of its own
    Postgres(servers::postgres::Args),
    /// Test three servers behind nginx, killing one and crashing their database
    Deploy(servers::deploy::Args),
    /// Race and upload with the first release, as its client and as its server
    Compat(servers::compat::Args),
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
        Task::Window(args) => window::run(args),
        Task::Wine(args) => wine::run(args),
        Task::Npm(args) => bindings::npm::run(args),
        Task::Bevy(args) => bindings::bevy::run(args),
        Task::Crates(args) => bindings::crates::run(args),
        Task::Dist(args) => dist::run(args),
        Task::Cross(args) => cross::run(args),
        Task::Pin => corpus::pin(),
        Task::Medals { check } => medals::run(check),
        Task::Sample { file } => corpus::add_sample(&file),
        Task::Released(task) => released::run(task),
        Task::Postgres(args) => servers::postgres::run(args),
        Task::Deploy(args) => servers::deploy::run(args),
        Task::Compat(args) => servers::compat::run(args),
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
