//! Generated puzzles.

use super::solver::fewest;
use crate::{Difficulty, Generator, Level};

fn made(mut generator: Generator) -> Level {
    generator.advance(u64::MAX).unwrap()
}

#[test]
fn every_puzzle_needs_its_whole_stock() {
    for (&difficulty, (pieces, seeds)) in Difficulty::ALL.iter().zip([(3, 100), (5, 20), (7, 2)]) {
        for seed in 0..seeds {
            let level = made(Generator::new(seed, difficulty));
            assert!(level.solution().light().solved() && !level.board().light().solved());
            assert_eq!(level.board().placed().total(), 0);
            assert_eq!((level.par(), level.board().stock().total()), (pieces, pieces));
            assert_eq!(fewest(level.board()), Some(pieces));
        }
    }
}

#[test]
fn slicing_the_work_changes_nothing() {
    for seed in 0..5 {
        let mut sliced = Generator::new(seed, Difficulty::Medium);
        let level = std::iter::repeat_with(|| sliced.advance(333)).flatten().next();
        assert_eq!(level, Some(made(Generator::new(seed, Difficulty::Medium))));
    }
}

#[test]
fn seeds_give_the_committed_boards() {
    let board = |&difficulty| made(Generator::new(1, difficulty)).board().to_toml();
    let boards: Vec<_> = Difficulty::ALL.iter().map(board).collect();
    assert_eq!(boards.concat(), include_str!("boards/seed-1.txt"));
}

#[test]
fn the_daily_puzzle_gets_harder_through_the_week() {
    use Difficulty::*;
    let monday = 20_815;
    let week = (monday..monday + 7).map(|day| Generator::daily(day).difficulty());
    assert_eq!(week.collect::<Vec<_>>(), [Easy, Easy, Medium, Medium, Medium, Hard, Hard]);
    let [today, tomorrow] = [monday, monday + 1].map(|day| made(Generator::daily(day)));
    assert_eq!(today.id(), "daily-20815");
    assert_ne!(today.board(), tomorrow.board());
}
