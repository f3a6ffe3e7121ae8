//! A grid of pieces, and the stock that the player adds from.

use crate::{Cell, Direction, Hold, Kind, Piece, Refusal, Stock};

/// A puzzle in some state of play. Every board is valid, and can be saved and read again.
///
/// Players change it by [`apply`](Self::apply), editors by [`set`](Self::set).
#[derive(Clone, Debug, Hash, PartialEq, Eq)]
pub struct Board {
    name: String,
    note: String,
    columns: u8,
    rows: u8,
    stock: Stock,
    placed: Stock,
    cells: Vec<Option<Piece>>,
}

impl Board {
    /// The most columns, and the most rows.
    pub const MAX_SIDE: u8 = 64;
    /// The most characters in a name or a note.
    pub const MAX_TEXT: usize = 200;
    /// The most switches.
    pub const MAX_SWITCHES: usize = 8;

    /// An empty board with no stock.
    pub fn new(columns: u8, rows: u8) -> Result<Self, Refusal> {
        if ![columns, rows].iter().all(|side| (1..=Self::MAX_SIDE).contains(side)) {
            return Err(Refusal::BadSize);
        }
        let cells = vec![None; usize::from(columns) * usize::from(rows)];
        let (stock, placed) = Default::default();
        Ok(Self { name: String::new(), note: String::new(), columns, rows, stock, placed, cells })
    }

    /// The title, which may be empty.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Sets the title, cut to [`MAX_TEXT`](Self::MAX_TEXT) characters.
    pub fn set_name(&mut self, name: &str) {
        self.name = name.chars().take(Self::MAX_TEXT).collect();
    }

    /// A line of advice to show with the board, which may be empty.
    pub fn note(&self) -> &str {
        &self.note
    }

    /// Sets the advice, cut to [`MAX_TEXT`](Self::MAX_TEXT) characters.
    pub fn set_note(&mut self, note: &str) {
        self.note = note.chars().take(Self::MAX_TEXT).collect();
    }

    /// The width in cells.
    pub fn columns(&self) -> u8 {
        self.columns
    }

    /// The height in cells.
    pub fn rows(&self) -> u8 {
        self.rows
    }

    /// What the player may place in all, counting what is on the board.
    pub fn stock(&self) -> Stock {
        self.stock
    }

    /// Changes the stock, which must cover what is placed.
    pub fn set_stock(&mut self, stock: Stock) -> Result<(), Refusal> {
        check_stock(stock, self.placed)?;
        self.stock = stock;
        Ok(())
    }

    /// What the player has put on the board.
    pub fn placed(&self) -> Stock {
        self.placed
    }

    /// What the player still has in hand.
    pub fn spare(&self) -> Stock {
        Stock::new(self.stock.mirrors - self.placed.mirrors, self.stock.prisms - self.placed.prisms)
    }

    /// Whether the cell is on the board.
    pub fn contains(&self, at: Cell) -> bool {
        at.x < self.columns && at.y < self.rows
    }

    /// The cell next to `at`, unless that is off the board.
    pub fn neighbour(&self, at: Cell, toward: Direction) -> Option<Cell> {
        let (across, down) = toward.step();
        let next = Cell::new(at.x.checked_add_signed(across)?, at.y.checked_add_signed(down)?);
        self.contains(next).then_some(next)
    }

    /// The piece in a cell.
    pub fn get(&self, at: Cell) -> Option<Piece> {
        self.contains(at).then(|| self.cells[self.index(at)]).flatten()
    }

    /// Every piece, by row and then column.
    pub fn pieces(&self) -> impl Iterator<Item = (Cell, Piece)> + '_ {
        self.cells().zip(&self.cells).filter_map(|(at, piece)| Some((at, (*piece)?)))
    }

    /// Puts any piece in a cell, or empties it, and gives what was there.
    pub fn set(&mut self, at: Cell, piece: Option<Piece>) -> Result<Option<Piece>, Refusal> {
        if !self.contains(at) {
            return Err(Refusal::OffBoard(at));
        }
        let old = self.get(at);
        let mut placed = self.placed;
        if let Some(old) = old.filter(|old| old.hold == Hold::Placed) {
            *placed.count_of(old.kind).ok_or(Refusal::NotStocked)? -= 1;
        }
        if let Some(piece) = piece {
            self.check(at, piece)?;
            if piece.hold == Hold::Placed {
                *placed.count_of(piece.kind).ok_or(Refusal::NotStocked)? += 1;
            }
        }
        check_stock(self.stock, placed)?;
        self.placed = placed;
        let index = self.index(at);
        self.cells[index] = piece;
        Ok(old)
    }

    /// The board with every placed piece back in the stock.
    pub fn cleared(&self) -> Self {
        let stays = |piece: &Piece| piece.hold != Hold::Placed;
        let cells = self.cells.iter().map(|cell| cell.filter(stays)).collect();
        Self { cells, placed: Stock::default(), ..self.clone() }
    }

    /// A copy with a fixed piece that any board can hold in one of its cells, or with none.
    pub(crate) fn with(&self, at: Cell, kind: Option<Kind>) -> Self {
        let (mut board, piece) = (self.clone(), kind.map(|kind| Piece::new(kind, Hold::Fixed)));
        board.set(at, piece).expect("the cell is on the board, and the piece has no limit");
        board
    }

    /// The other portal of the pair that has one at `at`.
    pub(crate) fn twin(&self, at: Cell) -> Option<Cell> {
        let portal = self.get(at).filter(|piece| matches!(piece.kind, Kind::Portal { .. }))?;
        self.others_like(at, portal).next()
    }

    /// The doors that have a key.
    pub(crate) fn doors(&self, key: u8) -> impl Iterator<Item = Cell> + '_ {
        self.cells_of(move |kind| matches!(kind, Kind::Door { key: own, .. } if own == key))
    }

    /// The cells of the pieces whose kind passes a test.
    pub(crate) fn cells_of(&self, test: impl Fn(Kind) -> bool) -> impl Iterator<Item = Cell> {
        self.pieces().filter(move |(_, piece)| test(piece.kind)).map(|(at, _)| at)
    }

    pub(crate) fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let columns = self.columns;
        (0..self.rows).flat_map(move |y| (0..columns).map(move |x| Cell::new(x, y)))
    }

    pub(crate) fn area(&self) -> usize {
        self.cells.len()
    }

    pub(crate) fn index(&self, at: Cell) -> usize {
        usize::from(at.y) * usize::from(self.columns) + usize::from(at.x)
    }

    fn others_like(&self, at: Cell, piece: Piece) -> impl Iterator<Item = Cell> + '_ {
        self.pieces().filter(move |&other| other.0 != at && other.1 == piece).map(|other| other.0)
    }

    fn check(&self, at: Cell, piece: Piece) -> Result<(), Refusal> {
        match piece.kind {
            kind if piece.hold == Hold::Turnable && !kind.is_turning_of(kind) => {
                Err(Refusal::NotTurnable)
            }
            Kind::Prism { aim } if aim[0] == aim[1] => Err(Refusal::EqualOutputs),
            Kind::Portal { pair }
                if !(1..=9).contains(&pair) || self.others_like(at, piece).count() > 1 =>
            {
                Err(Refusal::BadPair)
            }
            Kind::Switch { key, .. } | Kind::Door { key, .. } if !(1..=9).contains(&key) => {
                Err(Refusal::BadKey)
            }
            Kind::Switch { .. } => {
                let switches = self.cells_of(|kind| matches!(kind, Kind::Switch { .. }));
                let room = switches.filter(|&other| other != at).count() < Self::MAX_SWITCHES;
                room.then_some(()).ok_or(Refusal::TooManySwitches)
            }
            _ => Ok(()),
        }
    }
}

fn check_stock(stock: Stock, placed: Stock) -> Result<(), Refusal> {
    let covered = placed.mirrors <= stock.mirrors && placed.prisms <= stock.prisms;
    covered.then_some(()).ok_or(Refusal::OutOfStock)
}
