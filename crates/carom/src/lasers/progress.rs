//! What the player has solved, and every move on every board.

use std::collections::{BTreeMap, BTreeSet};

use carom_laser::{Difficulty, Generator, Play};
use serde::{Deserialize, Serialize};

use super::{
    daily::Day,
    puzzle::{Origin, Place, Puzzle},
    table::Mark,
};
use crate::{
    shell::{Saved, Store},
    text,
};

const MOVES: &str = "lasers-moves";

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// By the id of the puzzle.
    solved: BTreeMap<String, Record>,
    /// The puzzles that format 1 marked as hinted. The mark moves to their moves as they are opened.
    hinted: BTreeSet<String>,
    /// The level that was last opened.
    last: String,
    /// How many endless puzzles of each difficulty lie behind.
    endless: BTreeMap<String, u32>,
    /// By the id of the puzzle.
    notes: BTreeMap<String, Notes>,
    pub hides_timer: bool,
}

/// What the player has beside the moves on a puzzle.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Notes {
    pub marks: Vec<Mark>,
    /// A history that leads to the kept position.
    pub kept: Option<String>,
    /// The time spent on a daily puzzle.
    pub seconds: u32,
}

/// The best that the player has done on a puzzle.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    pub pieces: u32,
    /// Whether it was solved at par with no hint.
    pub star: bool,
    /// How long a daily puzzle took the first time.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seconds: Option<u32>,
    /// Whether a daily puzzle was solved only after its day.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub late: bool,
}

impl Saved for Progress {
    const NAME: &str = "lasers";
    const FORMAT: u32 = 2;
}

impl Progress {
    pub fn record(&self, id: &str) -> Option<Record> {
        self.solved.get(id).copied()
    }

    pub fn at(&self, place: Place) -> Option<Record> {
        self.record(place.level().id())
    }

    pub fn has_solved(&self, mut places: impl Iterator<Item = Place>) -> bool {
        places.all(|place| self.at(place).is_some())
    }

    pub fn notes(&self, id: &str) -> Notes {
        self.notes.get(id).cloned().unwrap_or_default()
    }

    pub fn note(&mut self, id: &str, change: impl FnOnce(&mut Notes)) {
        change(self.notes.entry(id.into()).or_default());
        self.notes.retain(|_, notes| *notes != Notes::default());
    }

    pub fn solve(&mut self, id: &str, new: Record) {
        let best = self.solved.entry(id.into()).or_insert(new);
        *best = Record {
            pieces: best.pieces.min(new.pieces),
            star: best.star || new.star,
            seconds: best.seconds.into_iter().chain(new.seconds).min(),
            late: best.late && new.late,
        };
    }

    /// Takes in the progress made elsewhere, keeping the better of each record.
    pub fn join(&mut self, Self { solved, hinted, last, endless, notes, hides_timer }: Self) {
        solved.into_iter().for_each(|(id, record)| self.solve(&id, record));
        self.hinted.extend(hinted);
        self.hides_timer |= hides_timer;
        notes.into_iter().for_each(|(id, theirs)| _ = self.notes.entry(id).or_insert(theirs));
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
    /// The side chapter comes last, unless the player is in the middle of a level there.
    pub fn next_level(&self) -> Option<Place> {
        let onward = std::iter::successors(self.last_level(), |place| place.next());
        let designed = onward.skip(1).filter(|place| !place.is_aside());
        let unsolved = self
            .last_level()
            .into_iter()
            .chain(designed)
            .chain(Place::all())
            .find(|&place| self.at(place).is_none());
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

    pub fn endless_record(&self, difficulty: Difficulty, number: u32) -> Option<Record> {
        endless_ids(difficulty, number).iter().find_map(|id| self.record(id))
    }

    pub fn daily(&self, day: Day, difficulty: Difficulty) -> Option<Record> {
        let generators = [Generator::daily(day.0), Generator::daily_at(day.0, difficulty)];
        let mut fitting = generators.iter().filter(|it| it.difficulty() == difficulty);
        fitting.find_map(|generator| self.record(generator.id()))
    }

    /// How many days in a row, up to today or yesterday, had a puzzle solved on the day.
    pub fn streak(&self, today: Day) -> usize {
        let on_time =
            |day: Day, &difficulty| self.daily(day, difficulty).is_some_and(|it| !it.late);
        today.streak(|day| Difficulty::ALL.iter().any(|it| on_time(day, it)))
    }
}

/// The ids of an endless puzzle on the boards of generators 1 and 2.
pub fn endless_ids(difficulty: Difficulty, number: u32) -> [String; 2] {
    ["endless", "endless-2"].map(|series| format!("{series}-{}-{number}", key(difficulty)))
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

/// As [`resume`], for play: a mark that format 1 kept apart from the moves joins them.
pub fn take_up(store: &mut Store, puzzle: &Puzzle, progress: &Progress) -> Play {
    let mut play = resume(store, puzzle);
    if progress.hinted.contains(&puzzle.id) {
        play.mark_hinted();
        keep(store, puzzle, &play);
        store.update(|saved: &mut Progress| _ = saved.hinted.remove(&puzzle.id));
    }
    play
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

/// Whether the player has moved on the puzzle with this id, or solved it.
pub fn is_begun(store: &mut Store, id: &str) -> bool {
    store.list(MOVES).contains(&format!("{id}.txt"))
        || store.load::<Progress>().record(id).is_some()
}

fn history(puzzle: &Puzzle) -> Option<String> {
    (puzzle.origin != Origin::Trial).then(|| format!("{MOVES}/{}.txt", puzzle.id))
}
