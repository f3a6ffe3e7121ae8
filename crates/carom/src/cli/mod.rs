//! The command line.

mod breakout;
mod failure;
mod files;
mod laser;
mod play;
mod race;
mod selftest;
mod sim;

use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use clap::{CommandFactory, Parser, Subcommand};

use failure::Failure;

/// Breakout and Lasers, on physics that gives the same answer on every machine.
///
/// With no command, opens the games.
#[derive(Parser)]
#[command(name = "carom", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// Print JSON for programs, in place of text for people
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Open a level set, a ghost, a Lasers board or a scene in the app
    Open {
        /// The file to open, a share code or link, or the link to a race room
        file: PathBuf,
    },
    /// List or export Breakout levels, or have the bot play one
    Breakout(breakout::BreakoutArgs),
    /// Check recorded Breakout runs
    Ghost(breakout::GhostArgs),
    /// Run a physics scene
    Sim(sim::SimArgs),
    /// Trace, solve, generate and export Lasers boards
    Laser(laser::LaserArgs),
    /// Host races and a leaderboard
    Serve(race::ServeArgs),
    /// Join a race without a window
    Race(race::RaceArgs),
    /// Check that this machine gives the same results as every other
    Selftest,
    /// Print a script that completes these commands in a shell
    Completions {
        /// The shell to write it for
        shell: clap_complete::Shell,
    },
}

/// Runs the command that the process was given.
pub fn main() -> ExitCode {
    let Cli { command, json } = Cli::parse();
    let outcome = match command {
        None => play::play(None, json),
        Some(Command::Open { file }) => play::play(Some(&file), json),
        Some(Command::Breakout(args)) => breakout::breakout(args, json),
        Some(Command::Ghost(args)) => breakout::ghost(args, json),
        Some(Command::Sim(args)) => sim::sim(args, json),
        Some(Command::Laser(args)) => laser::laser(args, json),
        Some(Command::Serve(args)) => race::serve(args),
        Some(Command::Race(args)) => race::race(args, json),
        Some(Command::Selftest) => selftest::selftest(json),
        Some(Command::Completions { shell }) => completions(shell),
    };
    outcome.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

fn completions(shell: clap_complete::Shell) -> Result<(), Failure> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "carom", &mut script);
    Ok(io::stdout().write_all(&script)?)
}
