//! Levels, as files hold them and editors change them.

mod bonus;
mod brick;
mod id;
mod motion;
mod piece;
mod set;
mod shape;
mod world;

pub use bonus::{Bonus, Nature};
pub use brick::{Brick, Colour, Hits};
pub use id::LevelId;
pub use motion::{Motion, Turn};
pub use piece::{Piece, PieceError};
pub use set::LevelSet;
pub(crate) use shape::heading;
pub use shape::{Point, Shape};
pub use world::World;

use crate::{COLUMNS, ROWS};

/// One place in a level's grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Cell {
    /// The brick that fills it.
    pub brick: Option<Brick>,
    /// The item that the first brick to break here drops, even one that grows later.
    pub bonus: Option<Bonus>,
}

impl Cell {
    /// A cell with a brick, a bonus, both or neither.
    pub fn new(brick: Option<Brick>, bonus: Option<Bonus>) -> Self {
        Self { brick, bonus }
    }
}

/// A grid of bricks, and pieces that stand free of it. Every level that can be built can be played.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Level {
    title: String,
    author: String,
    world: Option<World>,
    grid: Box<[[Cell; COLUMNS]; ROWS]>,
    pieces: Vec<Piece>,
}

/// Which pieces count toward a limit, the limit, and the error past it.
type Quota = (fn(&Piece) -> bool, usize, PieceError);

const QUOTAS: [Quota; 4] = [
    (Piece::is_driven, Level::MAX_MOVERS, PieceError::TooManyMovers),
    (|it| matches!(it.shape, Shape::Gear { .. }), Level::MAX_GEARS, PieceError::TooManyGears),
    (|it| it.brick.is_air(), Level::MAX_AIR, PieceError::TooMuchAir),
    (|it| it.loose, Level::MAX_LOOSE, PieceError::TooManyLoose),
];

impl Level {
    /// The most free pieces that a level holds.
    pub const MAX_PIECES: usize = 400;
    /// The most of those that may travel or turn.
    pub const MAX_MOVERS: usize = 64;
    /// The most that may be gears.
    pub const MAX_GEARS: usize = 16;
    /// The most that may be wells and winds, together.
    pub const MAX_AIR: usize = 8;
    /// The most that may be loose.
    pub const MAX_LOOSE: usize = 48;
    /// The most characters in a title or an author's name.
    pub const MAX_TEXT: usize = 1024;

    /// Its title, which may be empty and may hold any character but a line end.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// Its author, on the same terms as the title.
    pub fn author(&self) -> &str {
        &self.author
    }

    /// Sets the title: trimmed, on one line, and cut to [`Self::MAX_TEXT`].
    pub fn set_title(&mut self, title: &str) {
        self.title = one_line(title, Self::MAX_TEXT);
    }

    /// Sets the author, as [`Self::set_title`] does the title.
    pub fn set_author(&mut self, author: &str) {
        self.author = one_line(author, Self::MAX_TEXT);
    }

    /// The world that it names, if any. [`World::of`] gives one for every level.
    pub fn world(&self) -> Option<World> {
        self.world
    }

    /// Names its world. That leaves its id as it is, but takes version 2 of the level format.
    pub fn set_world(&mut self, world: Option<World>) {
        self.world = world;
    }

    /// A cell of the grid, counting from 0. Outside the grid it is empty.
    pub fn cell(&self, column: usize, row: usize) -> Cell {
        self.grid.get(row).and_then(|cells| cells.get(column)).copied().unwrap_or_default()
    }

    /// Changes a cell of the grid. A well or a wind fills no cell, and leaves it without a brick.
    ///
    /// # Panics
    /// If the cell is outside [`COLUMNS`] by [`ROWS`].
    pub fn set_cell(&mut self, column: usize, row: usize, cell: Cell) {
        self.grid[row][column] = Cell { brick: cell.brick.filter(|it| !it.is_air()), ..cell };
    }

    /// The pieces that stand free of the grid.
    pub fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    /// Adds a free piece after the others. Pieces may overlap each other and the grid.
    ///
    /// # Errors
    /// If the piece is past a limit, or the level is full.
    pub fn add_piece(&mut self, piece: Piece) -> Result<(), PieceError> {
        if self.pieces.len() == Self::MAX_PIECES {
            return Err(PieceError::TooMany);
        }
        self.admit(&piece, None)?;
        self.pieces.push(piece);
        Ok(())
    }

    /// Replaces a free piece.
    ///
    /// # Errors
    /// If the new piece is past a limit. The old one then stays.
    ///
    /// # Panics
    /// If there is no piece at `index`.
    pub fn replace_piece(&mut self, index: usize, piece: Piece) -> Result<(), PieceError> {
        self.admit(&piece, Some(&self.pieces[index]))?;
        self.pieces[index] = piece;
        Ok(())
    }

    /// Takes out a free piece. The later ones keep their order.
    ///
    /// # Panics
    /// If there is no piece at `index`.
    pub fn remove_piece(&mut self, index: usize) -> Piece {
        self.pieces.remove(index)
    }

    /// Everything in the level: the grid's bricks row by row, then the free pieces.
    pub fn bricks(&self) -> impl Iterator<Item = Piece> + '_ {
        let cells = self.grid.as_flattened().iter().enumerate().filter_map(|(index, cell)| {
            let shape = Shape::cell(index % COLUMNS, index / COLUMNS);
            Some(Piece { bonus: cell.bonus, ..Piece::new(cell.brick?, shape) })
        });
        cells.chain(self.pieces.iter().copied())
    }

    /// The number of bricks that must be broken to clear it. With none, there is nothing to play.
    pub fn breakable(&self) -> u32 {
        self.bricks().filter(|piece| piece.brick.is_needed()).count() as u32
    }

    /// The version of the rules that it is played by: 1, unless it has something that came with 2.
    pub(crate) fn rules(&self) -> u16 {
        if self.bricks().any(|piece| piece.needs_rules_2()) { 2 } else { 1 }
    }

    pub(crate) fn rows(&self) -> &[[Cell; COLUMNS]; ROWS] {
        &self.grid
    }

    fn admit(&self, piece: &Piece, in_place_of: Option<&Piece>) -> Result<(), PieceError> {
        for (counts, limit, error) in QUOTAS {
            if counts(piece)
                && !in_place_of.is_some_and(counts)
                && self.pieces.iter().filter(|it| counts(it)).count() == limit
            {
                return Err(error);
            }
        }
        piece.check()
    }
}

/// Makes text fit one line of a file, with at most `limit` characters.
pub(crate) fn one_line(text: &str, limit: usize) -> String {
    let cut: String = text.trim().chars().take(limit).collect();
    cut.trim_end().replace(['\n', '\r'], " ")
}
