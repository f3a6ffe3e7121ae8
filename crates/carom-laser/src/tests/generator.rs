//! Generated puzzles.

use super::{campaign::solutions, digest, solver::fewest};
use crate::{Difficulty, Generator, Level, idea::Seen};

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
    for (seed, start) in
        (0..5).flat_map(|seed| [Generator::new, Generator::second].map(|it| (seed, it)))
    {
        let mut sliced = start(seed, Difficulty::Medium);
        let level = std::iter::repeat_with(|| sliced.advance(333)).flatten().next();
        assert_eq!(level, Some(made(start(seed, Difficulty::Medium))));
    }
}

#[test]
fn seeds_give_the_committed_boards() {
    let board = |&difficulty| made(Generator::new(1, difficulty)).board().to_toml();
    let boards: Vec<_> = Difficulty::ALL.iter().map(board).collect();
    assert_eq!(boards.concat(), include_str!("boards/seed-1.txt"));
}

/// Checks lines of a kind of puzzle, a first seed or day, and the digests from there on.
fn check_pinned(pins: &str, generator: impl Fn(&str, u64) -> Generator) {
    for line in pins.lines() {
        let [kind, first, digests @ ..] = &line.split(' ').collect::<Vec<_>>()[..] else {
            panic!()
        };
        for (&pinned, seed) in digests.iter().zip(first.parse().unwrap()..) {
            let mut board = made(generator(kind, seed)).board().clone();
            board.set_name("");
            assert_eq!(digest(&board.to_toml()), pinned, "{kind} {seed}");
        }
    }
}

fn difficulty(name: &str) -> Difficulty {
    *Difficulty::ALL.iter().find(|difficulty| difficulty.to_string() == name).unwrap()
}

#[test]
fn generator_1_gives_the_released_boards() {
    check_pinned(include_str!("boards/generator-1.txt"), |kind, seed| match kind {
        "daily" => Generator::daily(seed as u32),
        _ => Generator::new(seed, difficulty(kind)),
    });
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

#[test]
fn generator_2_gives_the_committed_boards() {
    check_pinned(include_str!("boards/generator-2.txt"), |kind, seed| match kind {
        "daily" => Generator::daily_at(seed as u32, Difficulty::Easy),
        _ => Generator::second(seed, difficulty(kind)),
    });
}

#[test]
fn every_solution_of_generator_2_needs_its_idea_and_is_one_network() {
    let ideas = ["shared-mirror", "right-of-way", "dead", "declined", "door"];
    for (&difficulty, (pieces, seeds)) in Difficulty::ALL.iter().zip([(3, 25), (5, 5)]) {
        for (seed, idea) in (0..seeds).zip(ideas.iter().cycle().skip(2 * difficulty as usize)) {
            let level = made(Generator::second(seed, difficulty));
            assert_eq!(
                (fewest(level.board()), level.board().stock().total()),
                (Some(pieces), pieces)
            );
            assert!(level.idea().is_some() && level.solution().light().solved());
            for solution in solutions(level.board(), pieces) {
                let seen = Seen::new(level.board(), &solution);
                assert!(seen.shows(idea) && seen.is_one_network(), "{}", solution.to_toml());
            }
        }
    }
    let apart = super::drawn("R>E (r) \n B>E (b)");
    assert!(!Seen::new(&apart, &apart).is_one_network());
}

#[test]
fn past_dailies_keep_their_boards() {
    let new_year = 20_819;
    assert_eq!(Generator::daily_at(new_year - 1, Difficulty::Medium).id(), "daily-20818");
    assert_eq!(Generator::daily_at(new_year - 1, Difficulty::Easy).id(), "daily-20818-easy");
    assert_eq!(Generator::daily_at(new_year, Difficulty::Medium).id(), "daily-20819-medium");
    let monday = new_year - 4;
    assert_eq!(made(Generator::daily_at(monday, Difficulty::Easy)), made(Generator::daily(monday)));
}

#[test]
fn a_search_finds_its_ideas_and_refuses_what_it_cannot_mean() {
    let level = made(Generator::around(1, "door shared-mirror", 3, (6, 6)).unwrap());
    assert!(
        level.par() == 3 && Seen::new(level.board(), level.solution()).shows("door shared-mirror")
    );
    for (ideas, par, size) in [("lens", 3, (6, 6)), ("door", 0, (6, 6)), ("door", 3, (0, 6))] {
        assert!(Generator::around(1, ideas, par, size).is_none());
    }
}
