//! Zooming and panning, for boards too large to play whole.

use carom_laser::Board;
use eframe::egui::{Rect, Ui, Vec2, vec2};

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

#[derive(Default)]
pub struct Camera {
    /// The side of a cell when the whole board is in view.
    whole: f32,
    /// The side of a cell, when that is more.
    zoomed: Option<f32>,
    /// From the middle of the view to the middle of the board.
    shift: Vec2,
}

impl Camera {
    pub fn lens(&mut self, board: &Board, area: Rect) -> Lens {
        self.whole = Lens::fit(board, area).cell.min(LARGEST_CELL);
        self.zoomed.take_if(|cell| *cell <= self.whole || self.whole >= SMALL_CELL);
        let size = Lens::size(board) * self.cell();
        // Beyond each edge there is room to bring the last cells out from under the buttons.
        let spare = if self.zoomed.is_some() { 2.0 * (ROW + GAP) } else { 0.0 };
        let slack = ((size - area.size() + Vec2::splat(spare)) / 2.0).max(Vec2::ZERO);
        self.shift = self.shift.clamp(-slack, slack);
        Lens { origin: area.center() + self.shift - size / 2.0, cell: self.cell() }
    }

    pub fn is_zoomed(&self) -> bool {
        self.zoomed.is_some()
    }

    pub fn pan(&mut self, by: Vec2) {
        self.shift += by;
    }

    /// Zooms about a point, given from the middle of the view.
    pub fn zoom_at(&mut self, point: Vec2, factor: f32) {
        if self.whole < SMALL_CELL {
            let cell = (self.cell() * factor).clamp(self.whole, LARGEST_CELL);
            self.shift = point + (self.shift - point) * cell / self.cell();
            self.zoomed = Some(cell);
        }
    }

    /// Pans just enough to show a cell and its neighbours.
    pub fn reveal(&mut self, square: Rect, area: Rect) {
        let wanted = square.expand(square.width());
        self.pan((area.min - wanted.min).max(Vec2::ZERO) + (area.max - wanted.max).min(Vec2::ZERO));
    }

    /// Follows two fingers, or a touchpad's pinch.
    pub fn pinch(&mut self, ui: &Ui, area: Rect) {
        let (fingers, pointer, factor) =
            ui.input(|input| (input.multi_touch(), input.pointer.hover_pos(), input.zoom_delta()));
        let centre = fingers.map(|fingers| fingers.center_pos).or(pointer);
        if let Some(centre) = centre.filter(|&centre| area.contains(centre)) {
            self.zoom_at(centre - area.center(), factor);
            self.pan(fingers.map_or(Vec2::ZERO, |fingers| fingers.translation_delta));
        }
    }

    /// Where the zoom buttons are, on a board that needs them.
    pub fn buttons(&self, area: Rect) -> Option<Rect> {
        let size = vec2(2.0 * ROW + GAP, ROW);
        (self.whole < SMALL_CELL).then(|| Rect::from_min_size(area.max - size, size))
    }

    pub fn show_buttons(&mut self, ui: &Ui, area: Rect) {
        let Some(buttons) = self.buttons(area) else { return };
        let steps = [("Zoom out", icons::MINUS, 1.0 / 1.6), ("Zoom in", icons::PLUS, 1.6)];
        for ((name, icon, factor), place) in steps.into_iter().zip(ui::split::<2>(buttons)) {
            if Button::glyph(name, icon).accent(theme::PINK).show(ui, place) {
                self.zoom_at(Vec2::ZERO, factor);
                ui.ctx().request_repaint();
            }
        }
    }

    fn cell(&self) -> f32 {
        self.zoomed.unwrap_or(self.whole)
    }
}

/// How much of `room` a board of so many cells needs. One that can be zoomed takes all of it.
pub fn room_for(cells: Vec2, room: Vec2) -> Vec2 {
    let cell = (room / cells).min_elem();
    if cell < SMALL_CELL { room } else { cells * cell.min(LARGEST_CELL) }
}
