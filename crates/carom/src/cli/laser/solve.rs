//! `carom laser solve`.

use std::{
    io::{self, IsTerminal, Write},
    path::PathBuf,
    time::{Duration, Instant},
};

use carom_laser::{Answer, Board, Progress, Solver};
use serde_json::json;

use super::{Failure, console, picture::picture, read_board, write_board};

#[derive(clap::Args)]
pub struct SolveArgs {
    /// The board file. Any pieces placed in it go back to the stock
    board: PathBuf,
    /// Write the board with the solver's pieces placed
    #[arg(long, value_name = "SOLVED")]
    out: Option<PathBuf>,
    /// Stop after so long, with the best solution found by then
    #[arg(long, value_name = "SECONDS", default_value = "20", value_parser = seconds)]
    time_limit: Duration,
}

/// The work between looks at the clock: a few milliseconds.
const SLICE: u64 = 50_000;
const PROGRESS_EVERY: Duration = Duration::from_millis(500);

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.ok_or("give a number of seconds, from 0 up")
}

pub fn solve(args: SolveArgs, json: bool) -> Result<(), Failure> {
    let board = read_board(&args.board)?;
    let has_targets = board.pieces().any(|(_, piece)| piece.kind.wants().is_some());
    let mut solver = Solver::new(&board);
    let answer = run(&mut solver, args.time_limit);
    let at_least = solver.progress().at_least;
    let Some(solution) = solver.best() else {
        let failure = match answer {
            Some(_) if !has_targets => {
                Failure::No("there is no solution, as the board has no target".into())
            }
            Some(_) => Failure::No("there is no solution with this stock".into()),
            None => Failure::Undecided(format!(
                "undecided at the time limit; any solution needs at least {}",
                count(at_least)
            )),
        };
        return Err(failure.about(&args.board));
    };
    if let Some(path) = &args.out {
        write_board(path, solution)?;
    }
    report(solution, answer.is_some(), at_least, json)
}

/// Works until there is an answer or the time is up, showing progress on a terminal.
fn run(solver: &mut Solver, limit: Duration) -> Option<Answer> {
    let (start, mut shown_at) = (Instant::now(), Duration::ZERO);
    let answer = loop {
        let (answer, elapsed) = (solver.advance(SLICE), start.elapsed());
        if answer.is_some() || elapsed >= limit {
            break answer;
        }
        if elapsed >= shown_at + PROGRESS_EVERY && io::stderr().is_terminal() {
            shown_at = elapsed;
            show_status(&status(solver.progress(), elapsed));
        }
    };
    if !shown_at.is_zero() {
        show_status("");
    }
    answer
}

fn status(Progress { at_least, best, .. }: Progress, elapsed: Duration) -> String {
    let best = best.map_or("no solution yet".into(), |best| format!("best so far {best}"));
    format!("{} s: at least {}, {best}", elapsed.as_secs(), count(at_least))
}

fn show_status(line: &str) {
    let _ = write!(io::stderr(), "{line:60}\r");
}

fn report(solution: &Board, minimal: bool, at_least: u32, json: bool) -> Result<(), Failure> {
    let (pieces, mut out) = (solution.placed().total(), console::out());
    if json {
        writeln!(out, "{}", json!({ "pieces": pieces, "minimal": minimal, "at_least": at_least }))?;
        return Ok(());
    }
    let verdict = if minimal {
        "which is proved to be the fewest".into()
    } else {
        format!("the best found in the time limit; no fewer than {at_least} will do")
    };
    write!(out, "{}", picture(solution, &solution.light()))?;
    Ok(writeln!(out, "\nSolved with {}, {verdict}.", count(pieces))?)
}

fn count(pieces: u32) -> String {
    format!("{pieces} piece{}", if pieces == 1 { "" } else { "s" })
}
