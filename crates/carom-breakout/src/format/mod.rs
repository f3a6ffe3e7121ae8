//! Level sets as text: our own format, and LBreakout's.

mod lbreakout;
mod read;
mod write;

use std::fmt;

pub use lbreakout::Misfit;
pub(crate) use write::Layout;

use crate::{Bonus, Brick, COLUMNS, Cell, Level, LevelSet};

/// The newest version of our own format.
const VERSION: u32 = 2;

/// The oldest version that holds a level, which is the one that the writer uses.
fn version_for(level: &Level) -> u32 {
    if level.world().is_some() || level.rules() > 1 { 2 } else { 1 }
}

/// Why a text is not a level set. It prints as `line N: cause`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError {
    line: usize,
    cause: String,
}

impl ParseError {
    /// The line at fault, counting from 1.
    pub fn line(&self) -> usize {
        self.line
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.cause)
    }
}

impl std::error::Error for ParseError {}

impl LevelSet {
    /// Reads a set in Carom's format or in that of LBreakout2 and LBreakoutHD.
    ///
    /// # Errors
    /// If any part of it is damaged, too new or past a limit. No level is ever dropped.
    pub fn parse(text: &str) -> Result<Self, ParseError> {
        let mut lines = Lines::new(text);
        let set = if text.len() > Self::MAX_BYTES {
            Err(format!("a level set may be at most {} MiB", Self::MAX_BYTES >> 20))
        } else if lbreakout::recognises(lines.clone()) {
            lbreakout::read(&mut lines)
        } else {
            read::read(&mut lines)
        };
        let set = set.and_then(|set| match set.levels.len() {
            0 => Err("the set has no levels".into()),
            _ => Ok(set),
        });
        set.map_err(|cause| ParseError { line: lines.number.max(1), cause })
    }

    /// Whether the text opens like a level set of either format. It may still be damaged.
    pub fn recognises(text: &str) -> bool {
        lbreakout::recognises(Lines::new(text)) || read::recognises(Lines::new(text))
    }

    fn push(&mut self, level: Level) -> Result<(), String> {
        if self.levels.len() == Self::MAX_LEVELS {
            return Err(format!("a set may have at most {} levels", Self::MAX_LEVELS));
        }
        self.levels.push(level);
        Ok(())
    }
}

/// The lines of a text, however they end. A reader's error belongs to the last line that it took.
#[derive(Clone)]
struct Lines<'a> {
    rest: &'a str,
    number: usize,
}

impl<'a> Lines<'a> {
    fn new(text: &'a str) -> Self {
        Self { rest: text.trim_start_matches('\u{feff}'), number: 0 }
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        if self.rest.is_empty() {
            return None;
        }
        let (line, rest) =
            self.rest.split_at(self.rest.find(['\n', '\r']).unwrap_or(self.rest.len()));
        self.rest = rest.strip_prefix("\r\n").or(rest.get(1..)).unwrap_or_default();
        self.number += 1;
        Some(line)
    }
}

/// Refuses a title or a name that the level would have to cut.
fn checked_text(text: &str) -> Result<&str, String> {
    match text.trim().chars().nth(Level::MAX_TEXT) {
        Some(_) => Err(format!("a title or name may have at most {} characters", Level::MAX_TEXT)),
        None => Ok(text.trim()),
    }
}

/// The start of a user's text, for a message.
fn quote(text: &str) -> String {
    let start: String = text.chars().take(30).collect();
    let more = if start.len() < text.len() { "..." } else { "" };
    format!("`{start}{more}`")
}

fn brick_letters(row: &[Cell; COLUMNS]) -> String {
    row.iter().map(|cell| cell.brick.map_or('.', Brick::letter)).collect()
}

fn bonus_letters(row: &[Cell; COLUMNS]) -> String {
    row.iter().map(|cell| cell.bonus.map_or('.', Bonus::letter)).collect()
}
