//! The board with what the hands add to it: the cursor, the knobs and the piece being carried.

use carom_laser::{Cell, Direction};
use eframe::egui::{
    CursorIcon, LayerId, Order, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Ui, Vec2,
};

use super::{Table, handles::Handle, pointer::Gesture};
use crate::{
    lasers::art,
    ui::{Glow, Text, icons, light, theme},
};

const KNOB: f32 = 13.0;

impl Table {
    pub(super) fn draw(&self, ui: &Ui) {
        let spill = if self.camera.is_zoomed() { 0.0 } else { 60.0 };
        let painter = ui.painter().with_clip_rect(self.area.expand(spill));
        let (board, shine) = (&self.shown, self.effects.shine);
        let aura = if self.light.solved() { (theme::GOLD, 0.2) } else { (theme::VIOLET, 0.12) };
        art::draw_aura(&painter, self.lens, board, aura.0, aura.1 + 0.5 * shine.surge);
        art::draw_board(&painter, self.lens, board, &self.light, shine);
        if let Some(beam) = self.pointed_beam() {
            art::draw_circle(&painter, self.lens, (board, &self.light), beam, shine.flow);
        }
        self.draw_aids(&painter);
        self.draw_marks(&painter);
        match self.gesture.as_ref().and_then(Gesture::load) {
            Some((_, _, Some(landing))) => self.draw_guides(&painter, landing),
            Some((tool, hand, None)) => {
                let above = ui.ctx().layer_painter(LayerId::new(Order::Foreground, ui.scope_id()));
                tool.draw(&above, hand, self.lens.cell.max(48.0));
            }
            None => self.draw_handles(ui.painter()),
        }
        self.effects.particles.draw(ui.painter(), self.lens.transform());
        self.set_pointer_shape(ui);
    }

    fn draw_marks(&self, painter: &Painter) {
        let round = self.lens.cell * 0.12;
        if let Some(at) = self.hovered.filter(|_| !self.by_keys && !self.is_dragging()) {
            painter.rect_filled(self.lens.square(at), round, light(theme::INK, 0.05));
            if let Some(tool) = self.tool.filter(|_| self.shown.get(at).is_none()) {
                let mut faint = painter.clone();
                faint.multiply_opacity(0.4);
                tool.draw(&faint, self.lens.centre(at), self.lens.cell);
            }
        }
        let bare_piece = |&at: &Cell| self.shown.get(at).is_some() && self.handles().is_empty();
        if let Some(at) = self.cursor.filter(|at| self.by_keys || bare_piece(at)) {
            let ink = theme::INK.gamma_multiply(if self.by_keys { 1.0 } else { 0.45 });
            painter.rect_stroke(self.lens.square(at), round, (2.0, ink), StrokeKind::Middle);
        }
    }

    /// Shows every line on which light could leave a cell, which a finger would otherwise hide.
    fn draw_guides(&self, painter: &Painter, at: Cell) {
        for toward in Direction::ALL {
            let next = |&cell: &Cell| self.shown.neighbour(cell, toward);
            let line = std::iter::successors(next(&at), next);
            for cell in line.take_while(|&cell| self.shown.get(cell).is_none()) {
                let radius = (self.lens.cell * 0.04).max(1.5);
                painter.circle_filled(self.lens.centre(cell), radius, light(theme::INK, 0.3));
            }
        }
        let edge = (2.0, theme::PINK);
        painter.rect_stroke(self.lens.square(at), self.lens.cell * 0.12, edge, StrokeKind::Middle);
    }

    fn draw_handles(&self, painter: &Painter) {
        let handles = self.handles();
        let in_view = |at: &Cell| self.area.contains(self.lens.centre(*at)) && !handles.is_empty();
        let Some(at) = self.cursor.filter(in_view) else { return };
        let centre = self.lens.centre(at);
        painter.circle_stroke(centre, self.orbit(), (1.2, light(theme::INK, 0.22)));
        for toward in Direction::ALL {
            let stop = centre + art::along(toward) * self.orbit();
            painter.circle_filled(stop, 2.5, light(theme::INK, 0.5));
        }
        let held = self.gesture.as_ref().and_then(Gesture::handle);
        if held.is_some() {
            self.draw_guides(painter, at);
        }
        for (handle, place) in handles {
            let stem = [centre + (place - centre).normalized() * self.lens.cell * 0.5, place];
            painter.extend(Shape::dashed_line(&stem, Stroke::new(1.2, theme::INK), 3.0, 3.0));
            draw_knob(painter, place, handle, held == Some(handle));
        }
    }

    fn set_pointer_shape(&self, ui: &Ui) {
        let Some(point) = ui.input(|input| input.pointer.hover_pos()) else { return };
        let piece = self.hovered.and_then(|at| self.shown.get(at));
        let loose = piece.is_some_and(|it| self.role.can_handle(it));
        if self.is_dragging() {
            ui.ctx().set_cursor_icon(CursorIcon::Grabbing);
        } else if loose || self.handle_at(point).is_some() {
            ui.ctx().set_cursor_icon(CursorIcon::Grab);
        } else if self.hovered.is_some() {
            ui.ctx().set_cursor_icon(CursorIcon::Default);
        }
    }
}

/// The knob of a prism's second output is hollow, as its arrow is.
fn draw_knob(painter: &Painter, at: Pos2, handle: Handle, held: bool) {
    let hollow = handle == Handle::Output(1);
    let (fill, ink) = if hollow { (theme::VOID, theme::INK) } else { (theme::INK, theme::VOID) };
    let mut glow = Glow::default();
    glow.dot(at, KNOB * 2.6, light(theme::PINK, if held { 1.0 } else { 0.6 }));
    glow.draw(painter);
    painter.circle(at, if held { KNOB + 2.0 } else { KNOB - 1.0 }, fill, (2.0, theme::INK));
    if let Handle::Output(output) = handle {
        let number = Text::new((output + 1).to_string(), 15.0).bold().colour(ink).centred();
        number.draw(painter, Rect::from_center_size(at, Vec2::splat(2.0 * KNOB)));
    } else {
        icons::TURN.draw(painter, at, 14.0, ink);
    }
}
