//! Searches random boards for rare ones that need some ideas, and prints each as a level:
//!
//! `cargo run --release -p carom-laser --example search -- "door shared-mirror" 3 6x6 1..20`
//!
//! The arguments are the ideas, the par, the size and the seeds.

use std::process::ExitCode;

use carom_laser::{Board, Cell, Generator, Kind, Solver, Study};

/// The work after which a seed is given up: a few seconds.
const PATIENCE: u64 = 30_000_000;

fn main() -> ExitCode {
    let args: Vec<_> = std::env::args().skip(1).collect();
    if search(&args).is_some() {
        return ExitCode::SUCCESS;
    }
    let ideas: Vec<_> = Generator::ideas().collect();
    eprintln!("usage: search \"IDEA...\" PAR COLUMNSxROWS FIRST..LAST\nideas: {}", ideas.join(" "));
    ExitCode::from(2)
}

fn search(args: &[String]) -> Option<()> {
    let [ideas, par, size, seeds] = args else { return None };
    let ((columns, rows), (first, last)) = (size.split_once('x')?, seeds.split_once("..")?);
    let (par, size) = (par.parse().ok()?, (columns.parse().ok()?, rows.parse().ok()?));
    for seed in first.parse().ok()?..=last.parse().ok()? {
        let Some(level) = Generator::around(seed, ideas, par, size)?.advance(PATIENCE) else {
            continue;
        };
        let (solution, study) = pruned(level.solution().clone(), level.par());
        let mut solver = Solver::new(&solution);
        solver.advance(u64::MAX);
        println!("== {}: {}\nneeds = {ideas}", level.id(), level.board().name());
        println!("solutions = {}\nidle = {}", study.solutions()?, study.idle().len());
        println!("work = {}\n{}", solver.progress().work, picture(&solution));
    }
    Some(())
}

/// The board without its idle walls, and the study of that.
fn pruned(mut board: Board, par: u32) -> (Board, Study) {
    loop {
        let mut study = Study::new(&board, par);
        let spare = |at: &Cell| {
            let mut without = board.clone();
            without.set(*at, None).is_ok_and(|old| old.is_some_and(|old| old.kind == Kind::Wall))
                && without.light().solved()
        };
        while !study.advance(10_000) && !study.idle().iter().any(spare) {}
        let Some(at) = study.idle().iter().copied().find(spare) else { return (board, study) };
        board.set(at, None).expect("the wall is on the board");
    }
}

fn picture(board: &Board) -> String {
    let word = |x, y| board.get(Cell::new(x, y)).map_or(".".into(), |piece| piece.to_string());
    let width = |x| (0..board.rows()).map(|y| word(x, y).len()).fold(3, usize::max);
    let row = |y| {
        let words = (0..board.columns()).map(|x| format!("{:1$} ", word(x, y), width(x)));
        format!("{}\n", words.collect::<String>().trim_end())
    };
    (0..board.rows()).map(row).collect()
}
