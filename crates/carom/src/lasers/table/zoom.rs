//! How far a board can be zoomed, if it is too large to play whole.

use carom_laser::Board;
use eframe::egui::{Rect, Ui, Vec2, vec2};

use super::Table;
use crate::{
    lasers::art::Lens,
    ui::{
        self, Button, icons,
        theme::{self, GAP, ROW},
    },
};

const LARGEST_CELL: f32 = 100.0;
/// A board whose cells would be smaller than this can be zoomed.
const SMALL_CELL: f32 = 29.0;

impl Table {
    /// Points the camera at the board, and gives the place of its cells.
    pub(super) fn aim(&mut self, board: &Board, area: Rect) -> Lens {
        let whole = Lens::fit(board, area).cell.min(LARGEST_CELL);
        let closest = if whole < SMALL_CELL { LARGEST_CELL / whole } else { 1.0 };
        // Beyond each edge there is room to bring the last cells out from under the buttons.
        self.camera.aim(area, Lens::size(board) * whole, 1.0..=closest, ROW + GAP);
        Lens { origin: self.camera.subject().min, cell: whole * self.camera.zoom() }
    }

    /// Where the zoom buttons are, on a board that needs them.
    pub(super) fn zoom_buttons(&self) -> Option<Rect> {
        let (size, whole) = (vec2(2.0 * ROW + GAP, ROW), self.lens.cell / self.camera.zoom());
        (whole < SMALL_CELL).then(|| Rect::from_min_size(self.area.max - size, size))
    }

    pub(super) fn show_zoom_buttons(&mut self, ui: &Ui) {
        let Some(buttons) = self.zoom_buttons() else { return };
        let steps = [("Zoom out", icons::MINUS, 1.0 / 1.6), ("Zoom in", icons::PLUS, 1.6)];
        for ((name, icon, factor), place) in steps.into_iter().zip(ui::split::<2>(buttons)) {
            if Button::glyph(name, icon).accent(theme::PINK).show(ui, place) {
                self.camera.zoom_by(factor);
                ui.ctx().request_repaint();
            }
        }
    }
}

/// How much of `room` a board of so many cells needs. One that can be zoomed takes all of it.
pub fn room_for(cells: Vec2, room: Vec2) -> Vec2 {
    let cell = (room / cells).min_elem();
    if cell < SMALL_CELL { room } else { cells * cell.min(LARGEST_CELL) }
}
