//! The command line.

mod breakout;
mod console;
mod failure;
mod files;
mod laser;
mod play;
mod race;
#[cfg(feature = "window")]
mod saves;
mod selftest;
mod sim;

use std::{
    env,
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use clap::{ArgMatches, CommandFactory, FromArgMatches, Parser, Subcommand};

use failure::Failure;

/// The options, of any command, that name a file to write.
const OUTPUTS: [&str; 3] = ["out", "record", "svg"];

/// Breakout and Lasers, on physics that gives the same answer on every machine.
///
/// With no command, opens the games. In place of a file, `-` is standard input or output.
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
    /// Look after a server's leaderboard, even while it runs
    Admin(race::AdminArgs),
    /// Join a race without a window
    Race(race::RaceArgs),
    /// Carry your saves to another machine or a browser
    #[cfg(feature = "window")]
    #[command(subcommand)]
    Saves(saves::SavesCommand),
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
    let Cli { command, json } = match parse() {
        Ok(cli) => cli,
        Err(error) => refuse(&error),
    };
    let outcome = match command {
        None => play::play(None, json),
        Some(Command::Open { file }) => play::play(Some(&file), json),
        Some(Command::Breakout(args)) => breakout::breakout(args, json),
        Some(Command::Ghost(args)) => breakout::ghost(args, json),
        Some(Command::Sim(args)) => sim::sim(args, json),
        Some(Command::Laser(args)) => laser::laser(args, json),
        Some(Command::Serve(args)) => race::serve(args),
        Some(Command::Admin(args)) => race::admin(args, json),
        Some(Command::Race(args)) => race::race(args, json),
        #[cfg(feature = "window")]
        Some(Command::Saves(command)) => saves::saves(command, json),
        Some(Command::Selftest) => selftest::selftest(json),
        Some(Command::Completions { shell }) => completions(shell),
    };
    outcome.map_or_else(|failure| failure.report(json), |()| ExitCode::SUCCESS)
}

fn parse() -> Result<Cli, clap::Error> {
    let matches = Cli::command().try_get_matches()?;
    if writes_to_standard_output(&matches) {
        console::divert();
    }
    Cli::from_arg_matches(&matches)
}

fn writes_to_standard_output(matches: &ArgMatches) -> bool {
    let mut outputs = OUTPUTS.iter().filter_map(|id| matches.try_get_one::<PathBuf>(id).ok()?);
    outputs.any(|path| files::is_standard_output(path))
        || matches.subcommand().is_some_and(|(_, matches)| writes_to_standard_output(matches))
}

/// Ends with help, the version or a mistake in the arguments, of which `--json` may be one.
fn refuse(error: &clap::Error) -> ! {
    let mut options = env::args_os().take_while(|word| word != "--");
    if error.use_stderr() && options.any(|word| word == "--json") {
        let text = error.to_string();
        let cause = text.strip_prefix("error: ").unwrap_or("a command is missing");
        let words: Vec<_> = cause.split("\n\n").take(1).flat_map(str::split_whitespace).collect();
        let _ = writeln!(io::stdout(), "{}", Failure::BadInput(words.join(" ")).as_json());
    }
    error.exit()
}

fn completions(shell: clap_complete::Shell) -> Result<(), Failure> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "carom", &mut script);
    Ok(io::stdout().write_all(&script)?)
}
