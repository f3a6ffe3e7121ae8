//! Cells, the eight directions of beams and the sixteen of mirrors.

use std::fmt;

/// A place on a board, counted from 0 at the top left. Cells sort by row, then column.
#[derive(Clone, Copy, Debug, Hash, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cell {
    /// The row.
    pub y: u8,
    /// The column.
    pub x: u8,
}

impl Cell {
    /// The cell in column `x` and row `y`.
    pub const fn new(x: u8, y: u8) -> Self {
        Self { x, y }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{}, {}]", self.x, self.y)
    }
}

/// The way that a beam runs. North is up.
#[derive(Clone, Copy, Debug, Hash, PartialEq, Eq, PartialOrd, Ord)]
pub enum Direction {
    /// Up.
    N,
    /// Up and right.
    NE,
    /// Right.
    E,
    /// Down and right.
    SE,
    /// Down.
    S,
    /// Down and left.
    SW,
    /// Left.
    W,
    /// Up and left.
    NW,
}

impl Direction {
    /// All eight, clockwise from north.
    pub const ALL: [Self; 8] =
        [Self::N, Self::NE, Self::E, Self::SE, Self::S, Self::SW, Self::W, Self::NW];

    /// This direction after so many eighths of a turn clockwise.
    pub fn turned(self, eighths: i32) -> Self {
        Self::ALL[(self as usize + eighths.rem_euclid(8) as usize) % 8]
    }

    /// The way back.
    pub fn opposite(self) -> Self {
        self.turned(4)
    }

    /// The change in column and row over one cell.
    pub fn step(self) -> (i8, i8) {
        [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)][self as usize]
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Facing::named(name).filter(|point| point.0 % 2 == 0).map(|p| Self::ALL[p.0 as usize / 2])
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Facing::from(*self).fmt(f)
    }
}

/// The compass point, one of sixteen, that the bright side of a mirror faces.
#[derive(Clone, Copy, Debug, Hash, PartialEq, Eq, PartialOrd, Ord)]
pub struct Facing(u8);

const POINTS: [&str; 16] = [
    "N", "NNE", "NE", "ENE", "E", "ESE", "SE", "SSE", "S", "SSW", "SW", "WSW", "W", "WNW", "NW",
    "NNW",
];

impl Facing {
    /// The point so many sixteenths of a turn clockwise from north.
    pub fn new(sixteenths: i32) -> Self {
        Self(sixteenths.rem_euclid(16) as u8)
    }

    /// Sixteenths of a turn clockwise from north, from 0 to 15.
    pub fn sixteenths(self) -> u8 {
        self.0
    }

    /// This point after so many sixteenths of a turn clockwise.
    pub fn turned(self, sixteenths: i32) -> Self {
        Self::new(i32::from(self.0) + sixteenths % 16)
    }

    /// Where a beam running toward `heading` goes next, or `None` if the mirror absorbs it.
    pub fn reflect(self, heading: Direction) -> Option<Direction> {
        let side = heading.opposite() as u8;
        let bright = (2 * side + 16 + 3 - self.0) % 16 <= 6;
        bright.then(|| Direction::ALL[usize::from((self.0 + 8 - side) % 8)])
    }

    /// The facing that sends a beam running toward `heading` on toward `onward`.
    /// No mirror lets a beam go straight on.
    pub fn between(heading: Direction, onward: Direction) -> Option<Self> {
        let sum = Self::new(heading.opposite() as i32 + onward as i32);
        [sum, sum.turned(8)].into_iter().find(|faces| faces.reflect(heading).is_some())
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..16).map(Self)
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::all().find(|point| POINTS[point.0 as usize].eq_ignore_ascii_case(name))
    }
}

impl From<Direction> for Facing {
    fn from(direction: Direction) -> Self {
        Self(2 * direction as u8)
    }
}

impl fmt::Display for Facing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(POINTS[self.0 as usize])
    }
}
