//! The built-in levels, which are drawn in `levels/`.

pub(crate) mod sketch;

use std::sync::LazyLock;

use crate::{Board, Stock};

pub(crate) const CHAPTERS: [&str; 14] = [
    include_str!("../../levels/01-mirrors.txt"),
    include_str!("../../levels/02-prisms.txt"),
    include_str!("../../levels/03-mixing.txt"),
    include_str!("../../levels/04-shadows.txt"),
    include_str!("../../levels/05-filters.txt"),
    include_str!("../../levels/06-portals.txt"),
    include_str!("../../levels/07-thrift.txt"),
    include_str!("../../levels/08-doors.txt"),
    include_str!("../../levels/09-white-light.txt"),
    include_str!("../../levels/10-circles.txt"),
    include_str!("../../levels/11-paradoxes.txt"),
    include_str!("../../levels/12-long-reach.txt"),
    include_str!("../../levels/13-masterworks.txt"),
    include_str!("../../levels/14-odds-and-ends.txt"),
];

/// A puzzle with a known solution: one of the campaign's, or a generated one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub(crate) id: String,
    pub(crate) idea: &'static str,
    pub(crate) board: Board,
    pub(crate) solution: Board,
}

impl Level {
    /// A short key of lower-case letters, digits and hyphens, which never changes.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// The idea that it is built around, in a line that gives it away.
    pub fn idea(&self) -> Option<&str> {
        Some(self.idea).filter(|idea| !idea.is_empty())
    }

    /// The board as play starts.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The board solved with the fewest pieces.
    pub fn solution(&self) -> &Board {
        &self.solution
    }

    /// The fewest pieces from the stock that solve it: 0 if it is solved by turning alone.
    pub fn par(&self) -> u32 {
        self.solution.placed().total()
    }
}

/// A named run of levels.
#[derive(Debug)]
pub struct Chapter {
    name: &'static str,
    epilogue: &'static str,
    levels: Vec<Level>,
}

impl Chapter {
    /// The title.
    pub fn name(&self) -> &str {
        self.name
    }

    /// A line on what was learned, for the player who finishes it.
    pub fn epilogue(&self) -> &str {
        self.epilogue
    }

    /// Whether it stands beside the campaign: its levels are built around no idea.
    pub fn is_aside(&self) -> bool {
        self.levels.iter().all(|level| level.idea.is_empty())
    }

    /// The levels, in order of play.
    pub fn levels(&self) -> &[Level] {
        &self.levels
    }
}

/// The chapters, in order of play.
pub fn campaign() -> &'static [Chapter] {
    static CAMPAIGN: LazyLock<Vec<Chapter>> = LazyLock::new(|| CHAPTERS.map(chapter).into());
    &CAMPAIGN
}

fn chapter(text: &'static str) -> Chapter {
    let read = |text| level(text).unwrap_or_else(|fault| panic!("{fault}, in the level {text}"));
    let [name, epilogue] = [0, 1].map(|line| text.lines().nth(line).unwrap_or(""));
    Chapter { name, epilogue, levels: entries(text).map(read).collect() }
}

/// The text of each level in a chapter.
pub(crate) fn entries(chapter: &str) -> impl Iterator<Item = &str> {
    chapter.split("\n== ").skip(1)
}

/// The value on a level's `key = value` line, or nothing.
pub(crate) fn field<'a>(entry: &'a str, key: &str) -> &'a str {
    entry.lines().find_map(|line| line.strip_prefix(key)?.strip_prefix(" = ")).unwrap_or("")
}

fn level(entry: &'static str) -> Result<Level, String> {
    let mut lines = entry.lines();
    let (id, name) = lines.next().and_then(|line| line.split_once(": ")).ok_or("no name")?;
    let picture: Vec<_> = lines.filter(|line| !line.contains(" = ")).collect();
    let spare = Stock::new(field(entry, "spare mirrors").parse().unwrap_or(0), 0);
    let (mut board, mut solution) = sketch::read(&picture.join("\n"), spare)?;
    for board in [&mut board, &mut solution] {
        board.set_name(name);
        board.set_note(field(entry, "note"));
    }
    Ok(Level { id: id.into(), idea: field(entry, "idea"), board, solution })
}
