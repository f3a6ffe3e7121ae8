//! Where cells and directions lie on the screen.

use std::f32::consts::TAU;

use carom_laser::{Board, Cell, Facing};
use eframe::egui::{Pos2, Rect, Vec2, emath::TSTransform, pos2, vec2};

use crate::ui::Cut;

/// The place and scale of a board on the screen.
#[derive(Clone, Copy, Default)]
pub struct Lens {
    /// The board's top left corner.
    pub origin: Pos2,
    /// The side of a cell.
    pub cell: f32,
}

impl Lens {
    /// Shows the whole board, as large as fits.
    pub fn fit(board: &Board, area: Rect) -> Self {
        let bounds = area.fit(Self::size(board));
        Self { origin: bounds.min, cell: bounds.width() / f32::from(board.columns()) }
    }

    /// The size of a board, in cells.
    pub fn size(board: &Board) -> Vec2 {
        vec2(board.columns().into(), board.rows().into())
    }

    /// The middle of a cell, in cells from the board's corner.
    pub fn spot(at: Cell) -> Pos2 {
        pos2(f32::from(at.x) + 0.5, f32::from(at.y) + 0.5)
    }

    /// Takes cells from the board's corner to the screen.
    pub fn transform(self) -> TSTransform {
        TSTransform::new(self.origin.to_vec2(), self.cell)
    }

    pub fn centre(self, at: Cell) -> Pos2 {
        self.transform() * Self::spot(at)
    }

    pub fn square(self, at: Cell) -> Rect {
        Rect::from_center_size(self.centre(at), Vec2::splat(self.cell))
    }

    pub fn bounds(self, board: &Board) -> Rect {
        Rect::from_min_size(self.origin, Self::size(board) * self.cell)
    }

    pub fn cell_at(self, board: &Board, point: Pos2) -> Option<Cell> {
        let spot = (point - self.origin) / self.cell;
        let at = Cell::new(spot.x as u8, spot.y as u8);
        (spot.min_elem() >= 0.0 && board.contains(at)).then_some(at)
    }
}

/// The unit vector toward a compass point.
pub fn along(point: impl Into<Facing>) -> Vec2 {
    Vec2::angled((f32::from(point.into().sixteenths()) - 4.0) * TAU / 16.0)
}

/// The compass point nearest to `way`, among those that are a multiple of `stride` sixteenths.
pub fn facing_along(way: Vec2, stride: u8) -> Facing {
    let sixteenths = way.angle() * 16.0 / TAU + 4.0;
    Facing::new((sixteenths / f32::from(stride)).round() as i32 * i32::from(stride))
}
