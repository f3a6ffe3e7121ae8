//! What the player has solved, and every move on every board.

use std::collections::{BTreeMap, BTreeSet};

use carom_laser::{Difficulty, Play};
use serde::{Deserialize, Serialize};

use super::puzzle::{Origin, Place, Puzzle};
use crate::{
    shell::{Saved, Store},
    text,
};

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// By the id of the puzzle.
    solved: BTreeMap<String, Record>,
    /// The puzzles on which a hint was taken since their last reset.
    hinted: BTreeSet<String>,
    /// The level that was last opened.
    last: String,
    /// How many endless puzzles of each difficulty lie behind.
    endless: BTreeMap<String, u32>,
}

/// The best that the player has done on a puzzle.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    pub pieces: u32,
    /// Whether it was solved at par with no hint.
    pub star: bool,
}

impl Saved for Progress {
    const NAME: &str = "lasers";
    const FORMAT: u32 = 1;
}

impl Progress {
    pub fn record(&self, id: &str) -> Option<Record> {
        self.solved.get(id).copied()
    }

    pub fn at(&self, place: Place) -> Option<Record> {
        self.record(place.level().id())
    }

    pub fn is_hinted(&self, id: &str) -> bool {
        self.hinted.contains(id)
    }

    pub fn set_hinted(&mut self, id: &str, hinted: bool) {
        if hinted {
            self.hinted.insert(id.into());
        } else {
            self.hinted.remove(id);
        }
    }

    pub fn solve(&mut self, id: &str, new: Record) {
        let best = self.solved.entry(id.into()).or_insert(new);
        *best = Record { pieces: best.pieces.min(new.pieces), star: best.star || new.star };
    }

    /// Takes in the progress made elsewhere, keeping the better of each record.
    pub fn join(&mut self, Self { solved, hinted, last, endless }: Self) {
        solved.into_iter().for_each(|(id, record)| self.solve(&id, record));
        self.hinted.extend(hinted);
        if self.last.is_empty() {
            self.last = last;
        }
        for (difficulty, theirs) in endless {
            let behind = self.endless.entry(difficulty).or_default();
            *behind = theirs.max(*behind);
        }
    }

    pub fn visit(&mut self, place: Place) {
        self.last = place.level().id().into();
    }

    pub fn last_level(&self) -> Option<Place> {
        Place::all().find(|place| place.level().id() == self.last)
    }

    /// The first unsolved level from the one last opened, or else the first that lacks a star.
    pub fn next_level(&self) -> Option<Place> {
        let onward = std::iter::successors(self.last_level(), |place| place.next());
        let unsolved = onward.chain(Place::all()).find(|&place| self.at(place).is_none());
        unsolved.or_else(|| Place::all().find(|&place| self.at(place).is_some_and(|it| !it.star)))
    }

    /// The number of the endless puzzle that the player is on, from 1.
    pub fn endless(&self, difficulty: Difficulty) -> u32 {
        self.endless.get(&key(difficulty)).map_or(1, |behind| behind.saturating_add(1))
    }

    pub fn pass_endless(&mut self, difficulty: Difficulty, number: u32) {
        let behind = self.endless.entry(key(difficulty)).or_default();
        *behind = number.max(*behind);
    }

    /// How many daily puzzles in a row are solved, up to today or yesterday.
    pub fn streak(&self, today: u32) -> usize {
        let solved = |day: &u32| self.solved.contains_key(&daily_id(*day));
        (0..today).rev().take_while(solved).count() + usize::from(solved(&today))
    }
}

pub fn daily_id(day: u32) -> String {
    format!("daily-{day}")
}

pub fn endless_id(difficulty: Difficulty, number: u32) -> String {
    format!("endless-{}-{number}", key(difficulty))
}

fn key(difficulty: Difficulty) -> String {
    difficulty.to_string().to_lowercase()
}

/// The puzzle as the player left it, with its undo and redo.
pub fn resume(store: &mut Store, puzzle: &Puzzle) -> Play {
    let restore = |bytes: &[u8]| {
        Play::restore(puzzle.board.clone(), &text::decode(bytes)?).map_err(|it| it.to_string())
    };
    let saved = history(puzzle).and_then(|name| store.read(&name, restore));
    saved.unwrap_or_else(|| Play::new(puzzle.board.clone()))
}

pub fn keep(store: &mut Store, puzzle: &Puzzle, play: &Play) {
    if let Some(name) = history(puzzle) {
        store.write(&name, play.save().as_bytes());
    }
}

/// Whether another window has played on since this one read or kept the moves.
pub fn is_outdated(store: &Store, puzzle: &Puzzle) -> bool {
    history(puzzle).is_some_and(|name| store.is_outdated(&name))
}

/// Drops the moves of a puzzle that cannot be opened again.
pub fn forget(store: &mut Store, puzzle: &Puzzle) {
    if let Some(name) = history(puzzle) {
        store.remove(&name);
    }
}

fn history(puzzle: &Puzzle) -> Option<String> {
    (puzzle.origin != Origin::Trial).then(|| format!("lasers-moves/{}.txt", puzzle.id))
}
