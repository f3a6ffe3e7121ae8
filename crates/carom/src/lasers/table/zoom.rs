//! How far a board can be zoomed, if it is too large to play whole.

use carom_laser::Board;
use eframe::egui::{Rect, Ui, Vec2, vec2};

use super::Table;
use crate::{
    lasers::art::Lens,
    ui::{
        Button, icons,
        theme::{self, GAP, ROW},
    },
};

const LARGEST_CELL: f32 = 100.0;
/// A board whose cells would be smaller than this can be zoomed.
const SMALL_CELL: f32 = 29.0;

impl Table {
    /// Points the camera at the board. One that can be zoomed gives up a strip for the buttons.
    pub(super) fn aim(&mut self, board: &Board, mut area: Rect) {
        let zooms = Lens::fit(board, area).cell < SMALL_CELL;
        self.zoom_buttons = zooms.then(|| cut_buttons(board, &mut area));
        let whole = Lens::fit(board, area).cell.min(LARGEST_CELL);
        let closest = if zooms { LARGEST_CELL / whole } else { 1.0 };
        self.camera.aim(area, Lens::size(board) * whole, 1.0..=closest, GAP);
        let lens = Lens { origin: self.camera.subject().min, cell: whole * self.camera.zoom() };
        (self.area, self.lens) = (area, lens);
    }

    pub(super) fn show_zoom_buttons(&mut self, ui: &Ui) {
        let Some(buttons) = self.zoom_buttons else { return };
        let steps = [("Zoom out", icons::MINUS, 1.0 / 1.6), ("Zoom in", icons::PLUS, 1.6)];
        for ((name, icon, factor), place) in steps.into_iter().zip(buttons) {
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

/// Takes room for two buttons from the side of `area` that costs the board least.
fn cut_buttons(board: &Board, area: &mut Rect) -> [Rect; 2] {
    let (size, strip) = (Vec2::splat(ROW), ROW + GAP);
    let corner = Rect::from_min_size(area.max - size, size);
    let beside = area.with_max_x(area.right() - strip);
    let above = area.with_max_y(area.bottom() - strip);
    if Lens::fit(board, beside).cell > Lens::fit(board, above).cell {
        *area = beside;
        [corner, corner.translate(vec2(0.0, -strip))]
    } else {
        *area = above;
        [corner.translate(vec2(-strip, 0.0)), corner]
    }
}
