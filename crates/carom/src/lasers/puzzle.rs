//! A board to solve, and where it came from.

use carom_laser::{Board, Difficulty, Level, campaign};

use super::daily::Day;
use crate::{shell::LasersRoute, text::printable};

/// A level of the campaign.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Place {
    pub chapter: usize,
    pub level: usize,
}

impl Place {
    /// Every level, in order of play.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..campaign().len()).flat_map(Self::in_chapter)
    }

    /// Every level but those of the side chapter.
    pub fn designed() -> impl Iterator<Item = Self> {
        Self::all().filter(|place| !place.is_aside())
    }

    pub fn in_chapter(chapter: usize) -> impl Iterator<Item = Self> {
        (0..campaign()[chapter].levels().len()).map(move |level| Self { chapter, level })
    }

    pub fn level(self) -> &'static Level {
        &campaign()[self.chapter].levels()[self.level]
    }

    pub fn is_aside(self) -> bool {
        campaign()[self.chapter].is_aside()
    }

    pub fn ends_chapter(self) -> bool {
        self.level + 1 == campaign()[self.chapter].levels().len()
    }

    pub fn next(self) -> Option<Self> {
        Self::all().skip_while(|&place| place != self).nth(1)
    }

    pub fn route(self) -> LasersRoute {
        LasersRoute::Level { chapter: self.chapter, level: self.level }
    }

    /// As the player reads it: `2-5`.
    pub fn number(self) -> String {
        format!("{}-{}", self.chapter + 1, self.level + 1)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    Campaign(Place),
    Daily(Day),
    /// A difficulty, and which of its puzzles.
    Endless(Difficulty, u32),
    /// A file or a share code.
    Shared,
    /// A trial from the editor, of which nothing is kept.
    Trial,
}

#[derive(Clone)]
pub struct Puzzle {
    pub origin: Origin,
    /// The key of its saves.
    pub id: String,
    pub title: String,
    pub board: Board,
    pub solution: Option<Board>,
    /// The line that gives its idea away.
    pub idea: Option<String>,
}

impl Puzzle {
    pub fn at(place: Place) -> Self {
        let level = place.level();
        let title = format!("{}  {}", place.number(), level.board().name());
        Self::of_level(Origin::Campaign(place), level.id().into(), title, level)
    }

    pub fn of_level(origin: Origin, id: String, title: String, level: &Level) -> Self {
        let (board, solution) = (level.board().clone(), Some(level.solution().clone()));
        Self { origin, id, title, board, solution, idea: level.idea().map(String::from) }
    }

    /// Someone's own board, which goes by `fallback` if it has no name.
    pub fn of_board(origin: Origin, board: Board, fallback: &str) -> Self {
        let name = if board.name().trim().is_empty() { fallback } else { board.name() };
        let (id, title) = (format!("board-{:016x}", fingerprint(&board)), printable(name));
        Self { origin, id, title, board, solution: None, idea: None }
    }

    /// The fewest pieces that solve it, where that is known.
    pub fn par(&self) -> Option<u32> {
        self.solution.as_ref().map(|solution| solution.placed().total())
    }
}

/// FNV-1a of the board's file, so that a board finds its saves under any file name.
fn fingerprint(board: &Board) -> u64 {
    let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    board.to_toml().bytes().fold(0xcbf2_9ce4_8422_2325, mix)
}
