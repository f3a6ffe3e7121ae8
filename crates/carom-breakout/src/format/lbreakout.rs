//! The level sets of LBreakout2 and LBreakoutHD.

use std::fmt;

use super::{Lines, bonus_letters, brick_letters, checked_text, quote};
use crate::{Bonus, Brick, COLUMNS, Cell, Colour, Level, LevelSet, ROWS};

/// Those games take a longer line for two, and then read no further.
const MAX_TEXT_BYTES: usize = 1022;

pub(super) fn recognises(mut lines: Lines) -> bool {
    next_filled(&mut lines).is_some_and(|line| marks(line, "Version:") || marks(line, "Level:"))
}

pub(super) fn read(lines: &mut Lines) -> Result<LevelSet, String> {
    let mut set = LevelSet::default();
    let mut line = next_filled(lines);
    if line.is_some_and(|line| marks(line, "Version:")) {
        line = next_filled(lines);
    }
    while let Some(marker) = line {
        let number = set.levels.len() + 1;
        let level = expect(marker, "Level:").and_then(|()| read_level(lines));
        set.push(level.map_err(|cause| format!("{cause} (level {number})"))?)?;
        line = next_filled(lines);
    }
    Ok(set)
}

fn read_level(lines: &mut Lines) -> Result<Level, String> {
    let mut next = || lines.next().ok_or("the file ends in the middle of a level");
    let mut level = Level::default();
    level.set_author(checked_text(next()?)?);
    level.set_title(checked_text(next()?)?);
    // As in those games, a letter that means nothing is an empty cell.
    expect(next()?, "Bricks:")?;
    for row in 0..ROWS {
        for (column, letter) in letters(next()?, row)? {
            let brick = Brick::from_letter(letter).filter(|&brick| is_theirs(brick));
            level.set_cell(column, row, Cell { brick, bonus: None });
        }
    }
    expect(next()?, "Bonus:")?;
    for row in 0..ROWS {
        for (column, letter) in letters(next()?, row)? {
            let cell = Cell { bonus: Bonus::from_letter(letter), ..level.cell(column, row) };
            level.set_cell(column, row, cell);
        }
    }
    Ok(level)
}

fn letters(line: &str, row: usize) -> Result<impl Iterator<Item = (usize, char)>, String> {
    match line.chars().take(COLUMNS).count() {
        COLUMNS => Ok(line.chars().take(COLUMNS).enumerate()),
        _ => Err(format!(
            "expected row {} of {ROWS}, with {COLUMNS} characters, but found {}",
            row + 1,
            describe(line)
        )),
    }
}

fn next_filled<'a>(lines: &mut Lines<'a>) -> Option<&'a str> {
    lines.find(|line| !line.trim().is_empty())
}

fn marks(line: &str, marker: &str) -> bool {
    line.trim_start().get(..marker.len()).is_some_and(|start| start.eq_ignore_ascii_case(marker))
}

fn expect(line: &str, marker: &str) -> Result<(), String> {
    match marks(line, marker) {
        true => Ok(()),
        false => Err(format!("expected `{marker}` but found {}", describe(line))),
    }
}

fn describe(line: &str) -> String {
    if line.trim().is_empty() { "a blank line".into() } else { quote(line) }
}

fn is_theirs(brick: Brick) -> bool {
    !matches!(brick, Brick::Bumper | Brick::Grown(Colour::Red | Colour::Orange))
        && !brick.needs_rules_2()
}

/// Something in a level that an LBreakout set cannot hold. It prints as `level N: cause`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Misfit {
    level: usize,
    cause: String,
}

impl Misfit {
    /// The level's index in its set, counting from 0.
    pub fn level(&self) -> usize {
        self.level
    }
}

impl fmt::Display for Misfit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "level {}: {}", self.level + 1, self.cause)
    }
}

impl std::error::Error for Misfit {}

impl LevelSet {
    /// Writes the set for LBreakout2 and LBreakoutHD. Its name is left to the file's name.
    ///
    /// # Errors
    /// Everything that the format cannot hold, level by level.
    pub fn to_lbreakout(&self) -> Result<String, Vec<Misfit>> {
        let misfits: Vec<Misfit> = (self.levels.iter().enumerate())
            .flat_map(|(level, layout)| misfits(layout).map(move |cause| Misfit { level, cause }))
            .collect();
        if !misfits.is_empty() {
            return Err(misfits);
        }
        let mut lines = vec!["Version: 1.00".to_owned()];
        for level in &self.levels {
            lines.extend(["Level:", level.author(), level.title(), "Bricks:"].map(String::from));
            lines.extend(level.rows().iter().map(brick_letters));
            lines.push("Bonus:".into());
            lines.extend(level.rows().iter().map(bonus_letters));
        }
        Ok(lines.join("\n") + "\n")
    }
}

fn misfits(level: &Level) -> impl Iterator<Item = String> {
    let pieces = match level.pieces().len() {
        0 => None,
        1 => Some("1 piece stands off the grid".into()),
        count => Some(format!("{count} pieces stand off the grid")),
    };
    let cells = level.rows().as_flattened().iter().enumerate().filter_map(|(index, cell)| {
        let word = cell.brick.filter(|&brick| !is_theirs(brick))?.word();
        let (row, column) = (index / COLUMNS + 1, index % COLUMNS + 1);
        Some(format!("LBreakout has no {word} brick (row {row}, column {column})"))
    });
    let texts = [("title", level.title()), ("author's name", level.author())]
        .into_iter()
        .filter(|(_, text)| text.len() > MAX_TEXT_BYTES)
        .map(|(what, _)| format!("the {what} is longer than {MAX_TEXT_BYTES} bytes"));
    pieces.into_iter().chain(cells).chain(texts)
}
