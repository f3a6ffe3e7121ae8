//! What is drawn on a board to help with thinking: pencil marks, sight lines and links.

use carom_laser::{Board, Cell, Kind};
use eframe::egui::{Painter, Shape, Stroke, StrokeKind, vec2};
use serde::{Deserialize, Serialize};

use super::Table;
use crate::{
    lasers::art,
    ui::{Icon, theme},
};

/// A pencil mark in the cell `[x, y]`.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mark {
    Ring([u8; 2]),
    Cross([u8; 2]),
}

impl Mark {
    fn cell(self) -> Cell {
        let (Self::Ring([x, y]) | Self::Cross([x, y])) = self;
        Cell::new(x, y)
    }
}

impl Table {
    /// Steps the mark in an empty cell: a ring, a cross, and then none. Says whether it was empty.
    pub(super) fn pencil(&mut self, board: &Board, at: Cell) -> bool {
        if board.get(at).is_some() {
            return false;
        }
        match self.marks.iter().position(|mark| mark.cell() == at).map(|it| self.marks.remove(it)) {
            None => self.marks.push(Mark::Ring([at.x, at.y])),
            Some(Mark::Ring(place)) => self.marks.push(Mark::Cross(place)),
            Some(Mark::Cross(_)) => {}
        }
        true
    }

    /// Shows or hides the sight lines of a cell, if it holds a target or a switch.
    pub(super) fn sight(&mut self, board: &Board, at: Cell) {
        let kind = board.get(at).map(|piece| piece.kind);
        if matches!(kind, Some(Kind::Target { .. } | Kind::Switch { .. })) {
            self.sighted = (self.sighted != Some(at)).then_some(at);
        }
    }

    pub(super) fn draw_aids(&self, painter: &Painter) {
        let (lens, board) = (self.lens, &self.shown);
        for leg in self.sighted.iter().flat_map(|&at| self.light.sight_lines(board, at)) {
            let (across, down) = leg.heading.step();
            let step = vec2(across.into(), down.into()) * lens.cell;
            let (from, margin) = (lens.centre(leg.from), if leg.to.is_some() { 0.3 } else { 0.5 });
            let ends = [from + step * 0.4, from + step * (f32::from(leg.steps) - margin)];
            let ink = art::hue(leg.colour).lerp_to_gamma(theme::INK, 0.3).gamma_multiply(0.7);
            painter.extend(Shape::dashed_line(&ends, Stroke::new(1.5, ink), 5.0, 5.0));
        }
        let shows = |mark: &&Mark| board.contains(mark.cell()) && board.get(mark.cell()).is_none();
        for &mark in self.marks.iter().filter(shows) {
            let (icon, ink) = match mark {
                Mark::Ring(_) => (Icon("ring 0 0 9"), theme::VIOLET),
                Mark::Cross(_) => (Icon::CLOSE, theme::MUTED),
            };
            icon.draw(painter, lens.centre(mark.cell()), lens.cell * 0.45, ink);
        }
        for &at in &self.singled_out {
            let edge = ((lens.cell * 0.05).max(2.0), theme::GOLD);
            painter.rect_stroke(lens.square(at), lens.cell * 0.12, edge, StrokeKind::Inside);
        }
        self.draw_links(painter);
    }

    /// Joins the switch or door that is pointed at to its partners.
    fn draw_links(&self, painter: &Painter) {
        let Some(at) = self.pointed().filter(|_| self.pointed_beam().is_none()) else { return };
        let Some(own) = self.shown.get(at) else { return };
        for (other, piece) in self.shown.pieces() {
            if let (Kind::Switch { key, .. }, Kind::Door { key: lock, .. })
            | (Kind::Door { key: lock, .. }, Kind::Switch { key, .. }) = (own.kind, piece.kind)
                && key == lock
            {
                art::draw_link(
                    painter,
                    &[at, other].map(|at| self.lens.centre(at)),
                    self.lens.cell,
                );
            }
        }
    }
}
