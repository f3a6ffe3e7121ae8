//! `carom laser`.

mod picture;
mod solve;
mod svg;
mod trace;

use std::{
    fs,
    io::Write,
    path::{Path, PathBuf},
};

use carom_laser::{Board, Difficulty, Generator, campaign};
use serde_json::json;

use super::{Failure, console, files};

#[derive(clap::Args)]
pub struct LaserArgs {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Show where the light goes on a board
    Trace(trace::TraceArgs),
    /// Find the fewest pieces that solve a board
    Solve(solve::SolveArgs),
    /// Make a new board from a seed
    Generate {
        /// Any whole number from 0 up; the same seed gives the same board
        #[arg(long)]
        seed: u64,
        /// easy, medium or hard: 3, 5 or 7 pieces
        #[arg(long, default_value = "medium", value_parser = difficulty)]
        difficulty: Difficulty,
        /// 1, or 2 for a board that is one network, built around an idea
        #[arg(long, default_value = "1", value_parser = clap::value_parser!(u8).range(1..=2))]
        generator: u8,
        /// Where to write the unsolved board
        #[arg(long, value_name = "BOARD")]
        out: PathBuf,
    },
    /// Write the campaign's levels as unsolved boards, named in order of play
    Export {
        /// The folder to write to, which is made if need be
        #[arg(long, value_name = "DIR")]
        out: PathBuf,
    },
}

pub fn laser(args: LaserArgs, json: bool) -> Result<(), Failure> {
    match args.command {
        Command::Trace(args) => trace::trace(args, json),
        Command::Solve(args) => solve::solve(args, json),
        Command::Generate { seed, difficulty, generator, out } => {
            let start = if generator == 1 { Generator::new } else { Generator::second };
            generate(start(seed, difficulty), &out, json)
        }
        Command::Export { out } => export(&out, json),
    }
}

fn difficulty(name: &str) -> Result<Difficulty, &'static str> {
    let named = |difficulty: &Difficulty| difficulty.to_string().eq_ignore_ascii_case(name);
    Difficulty::ALL.iter().copied().find(named).ok_or("use easy, medium or hard")
}

fn read_board(path: &Path) -> Result<Board, Failure> {
    let text = files::read_text(path, Board::MAX_FILE_BYTES)?;
    Board::from_toml(&text).map_err(|error| Failure::in_file(path, error))
}

fn write_board(path: &Path, board: &Board) -> Result<(), Failure> {
    files::write(path, board.to_toml().as_bytes())
}

fn generate(mut generator: Generator, path: &Path, json: bool) -> Result<(), Failure> {
    let level = generator.advance(u64::MAX);
    let level = level.expect("with no limit on its work, the generator finishes");
    let (board, mut out) = (level.board(), console::out());
    write_board(path, board)?;
    if json {
        writeln!(out, "{}", json!({ "name": board.name(), "pieces": level.par() }))?;
    } else {
        write!(out, "{}", picture::picture(board, &board.light()))?;
        writeln!(out, "\nWrote {}, which needs {} pieces.", files::shown(path), level.par())?;
    }
    Ok(())
}

fn export(folder: &Path, json: bool) -> Result<(), Failure> {
    if files::is_dash(folder) {
        return Err(Failure::in_file(folder, "the levels go in a folder, one file each"));
    }
    fs::create_dir_all(folder)
        .map_err(|error| Failure::in_file(folder, format!("cannot make the folder: {error}")))?;
    let mut written = Vec::new();
    for chapter in campaign() {
        for level in chapter.levels() {
            let file = format!("{:03}-{}.toml", written.len() + 1, level.id());
            write_board(&folder.join(&file), level.board())?;
            written.push(json!({
                "file": file,
                "id": level.id(),
                "name": level.board().name(),
                "chapter": chapter.name(),
                "par": level.par(),
            }));
        }
    }
    let mut out = console::out();
    if json {
        writeln!(out, "{}", json!({ "levels": written }))?;
    } else {
        writeln!(out, "Wrote {} levels to {}.", written.len(), files::shown(folder))?;
    }
    Ok(())
}
