//! A level with some of its bricks chosen, and what can be done to them.

use carom_breakout::{Bonus, Brick, COLUMNS, Cell, Level, Piece, PieceError, ROWS, Shape};
use eframe::egui::{Pos2, Rect};

use super::geometry::{self, cell_at, cell_of, is_central, is_same, mirrored};
use crate::breakout::art::{outline::is_thin, point};

/// In seconds.
pub const SLOWEST_LAP: i32 = 120;

/// A brick in the grid, by column and row, or a free piece.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Item {
    Cell(usize, usize),
    Piece(usize),
}

/// What a brush leaves behind.
#[derive(Clone, Copy, PartialEq)]
pub enum Ink {
    Brick(Brick),
    Bonus(Option<Bonus>),
    Nothing,
}

#[derive(Clone, Default)]
pub struct Sketch {
    pub level: Level,
    pub chosen: Vec<Item>,
    /// Whether what is done in one half of the field is done in the other too.
    pub mirror: bool,
}

impl Sketch {
    pub fn piece(&self, item: Item) -> Option<Piece> {
        match item {
            Item::Piece(index) => self.level.pieces().get(index).copied(),
            Item::Cell(column, row) => {
                let cell = self.level.cell(column, row);
                let mut piece = Piece::new(cell.brick?, Shape::cell(column, row));
                piece.bonus = cell.bonus;
                Some(piece)
            }
        }
    }

    /// Everything in the level, from the bottom up.
    pub fn items(&self) -> impl DoubleEndedIterator<Item = (Item, Piece)> {
        let cells = (0..COLUMNS * ROWS).map(|index| Item::Cell(index % COLUMNS, index / COLUMNS));
        let items = cells.chain((0..self.level.pieces().len()).map(Item::Piece));
        items.filter_map(|item| Some((item, self.piece(item)?)))
    }

    pub fn chosen_pieces(&self) -> impl Iterator<Item = Piece> {
        self.chosen.iter().filter_map(|&item| self.piece(item))
    }

    /// Goes to another step of the level's history. What was chosen stays so, and if the step
    /// changed any of that, what it became is chosen.
    pub fn revise(&mut self, level: &Level) {
        let chosen: Vec<_> = self.chosen_pieces().collect();
        let before: Vec<_> = self.items().map(|(_, piece)| piece).collect();
        self.level = level.clone();
        let is_changed = chosen.iter().any(|old| self.items().all(|(_, piece)| piece != *old));
        let stays = |piece: &Piece| chosen.contains(piece) || is_changed && !before.contains(piece);
        self.chosen = self.items().filter(|(_, piece)| stays(piece)).map(|it| it.0).collect();
    }

    /// The chosen piece, if there is just one.
    pub fn only(&self) -> Option<Piece> {
        self.chosen_pieces().next().filter(|_| self.chosen.len() == 1)
    }

    /// The middle of what is chosen.
    pub fn middle(&self) -> Pos2 {
        let centres: Vec<_> = self.chosen_pieces().map(|it| point(it.shape.centre())).collect();
        Rect::from_points(&centres).center()
    }

    /// What the chosen pieces would turn about as one wheel.
    pub fn hub(&self) -> Pos2 {
        let hubs: Vec<_> = self.chosen_pieces().map(|it| geometry::hub(it.shape)).collect();
        Rect::from_points(&hubs).center()
    }

    /// The topmost thing at a place, or else the nearest within `reach`. Air comes last.
    pub fn item_at(&self, at: Pos2, reach: f32) -> Option<Item> {
        let gap = |piece: Piece| {
            // A line has no inside, and would always lose to the brick beneath it.
            let girth = if is_thin(piece.shape) { 4.0 } else { 0.0 };
            (geometry::distance(piece.shape, at) - girth).max(0.0)
        };
        let gaps = self.items().rev().map(|(item, piece)| (item, gap(piece), piece.brick.is_air()));
        let near = gaps.filter(|&(_, gap, _)| gap <= reach);
        near.min_by(|a, b| a.2.cmp(&b.2).then(a.1.total_cmp(&b.1))).map(|it| it.0)
    }

    /// Uses a brush at a place. Bricks go in the grid; the other inks reach free pieces too.
    /// Only a stroke's first dab erases air, so that what lies in a wind can be swept out of it.
    pub fn dab(&mut self, at: Pos2, ink: Ink, is_first: bool) {
        let free = |item| if let Item::Piece(index) = item { Some(index) } else { None };
        let reaches = |&index: &usize| {
            is_first && ink == Ink::Nothing || !self.level.pieces()[index].brick.is_air()
        };
        match (ink, self.item_at(at, 0.0).and_then(free).filter(reaches)) {
            (Ink::Nothing, Some(index)) => _ = self.level.remove_piece(index),
            (Ink::Bonus(bonus), Some(index)) => {
                let mut piece = self.level.pieces()[index];
                piece.bonus = bonus;
                self.level.replace_piece(index, piece).expect("a bonus is past no limit");
            }
            _ => cell_at(at).into_iter().for_each(|cell| self.fill(cell, ink)),
        }
    }

    pub fn fill(&mut self, (column, row): (usize, usize), ink: Ink) {
        let old = self.level.cell(column, row);
        let cell = match ink {
            Ink::Brick(brick) => Cell::new(Some(brick), old.bonus),
            Ink::Bonus(bonus) => Cell::new(old.brick, old.brick.and(bonus)),
            Ink::Nothing => Cell::default(),
        };
        self.level.set_cell(column, row, cell);
    }

    /// The sketch with more pieces, which become the chosen ones.
    pub fn with(&self, pieces: impl IntoIterator<Item = Piece>) -> Result<Self, PieceError> {
        let mut next = Self { chosen: Vec::new(), ..self.clone() };
        pieces.into_iter().try_for_each(|piece| next.add(piece, self.mirror))?;
        Ok(next)
    }

    /// The sketch with each chosen piece changed or gone, and under the mirror its twin likewise.
    pub fn reworked(&self, change: impl Fn(Piece) -> Option<Piece>) -> Result<Self, PieceError> {
        if self.chosen_pieces().all(|piece| change(piece) == Some(piece)) {
            return Ok(self.clone());
        }
        let pairs: Vec<_> = self.chosen_pieces().map(|it| (it, self.twin(it))).collect();
        let mut gone = self.chosen.clone();
        gone.extend(pairs.iter().filter_map(|&(_, twin)| twin));
        let mut next = self.without(gone);
        for (piece, twin) in pairs {
            change(piece).map_or(Ok(()), |piece| next.add(piece, twin.is_some()))?;
        }
        Ok(next)
    }

    /// Lets each chosen piece that lies exactly on a brick of the grid take its place.
    pub fn settle(&mut self) {
        let chosen: Vec<_> = self.chosen_pieces().collect();
        let mut covered = self.chosen.clone();
        covered.extend(chosen.iter().filter_map(|&it| cell_of(it)).map(|(x, y)| Item::Cell(x, y)));
        if covered.iter().any(|item| !self.chosen.contains(item)) {
            let mut next = self.without(covered);
            if chosen.into_iter().all(|piece| next.add(piece, false).is_ok()) {
                *self = next;
            }
        }
    }

    fn twin(&self, piece: Piece) -> Option<Item> {
        let wanted = self.mirror.then(|| mirrored(piece))?;
        let is_twin = |&(item, other): &_| is_same(other, wanted) && !self.chosen.contains(&item);
        self.items().find(is_twin).map(|(item, _)| item)
    }

    fn without(&self, mut items: Vec<Item>) -> Self {
        let mut next = Self { chosen: Vec::new(), ..self.clone() };
        items.sort();
        items.dedup();
        for item in items.into_iter().rev() {
            match item {
                Item::Cell(column, row) => next.fill((column, row), Ink::Nothing),
                Item::Piece(index) => _ = next.level.remove_piece(index),
            }
        }
        next
    }

    fn add(&mut self, piece: Piece, with_twin: bool) -> Result<(), PieceError> {
        let item = self.put(piece)?;
        self.chosen.push(item);
        if with_twin && !is_central(piece) {
            self.put(mirrored(piece))?;
        }
        Ok(())
    }

    /// Puts a piece in the grid if it fills an empty cell, and slows a mover that is too fast.
    fn put(&mut self, mut piece: Piece) -> Result<Item, PieceError> {
        let is_empty = |&(column, row): &_| self.level.cell(column, row).brick.is_none();
        if let Some((column, row)) = cell_of(piece).filter(is_empty) {
            self.level.set_cell(column, row, Cell::new(Some(piece.brick), piece.bonus));
            return Ok(Item::Cell(column, row));
        }
        loop {
            let added = self.level.add_piece(piece);
            let seconds = match added {
                Err(PieceError::BadPace) => geometry::lap(&mut piece),
                Err(PieceError::TurnsTooFast) => geometry::turn_time(&mut piece),
                _ => None,
            };
            match seconds {
                Some(seconds) if *seconds < SLOWEST_LAP => *seconds += 1,
                _ => return added.map(|()| Item::Piece(self.level.pieces().len() - 1)),
            }
        }
    }
}
