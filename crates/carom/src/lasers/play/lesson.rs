//! The first levels teach without words: a hand shows the next gesture, over and over.

use carom_laser::{Kind, Move};
use eframe::egui::{Painter, Pos2, Ui, emath::easing, vec2};

use super::{Layout, PlayScreen};
use crate::{
    lasers::{puzzle::Origin, table::Tool},
    shell::Shell,
    ui::{Icon, light, theme},
};

/// The first level shows every gesture. The others of these show only how to turn a piece.
const LEVELS_TAUGHT: usize = 3;
const WAIT_SECONDS: f32 = 0.7;
const ROUND_SECONDS: f32 = 2.6;

/// Its fingertip is at 0, 0.
const HAND: Icon = Icon(
    "fill -1.6 0 0 -1.2 1.6 0 1.6 12 -1.6 12; fill -1.6 7 3 5.5 10 7.5 10.5 13 8.5 18 0 18 -1.6 14; \
     fill -6.5 9.5 -4.5 8.5 1 14 0 18",
);

/// A drag, and the piece that it carries.
struct Demonstration {
    path: [Pos2; 2],
    load: Option<Tool>,
}

impl PlayScreen {
    pub(super) fn show_lesson(&self, ui: &Ui, shell: &Shell, layout: &Layout) {
        let Some(drag) = self.demonstration(layout).filter(|_| !self.table.is_dragging()) else {
            return;
        };
        let size = self.table.lens().cell;
        if shell.settings.reduced_motion {
            drag.draw(ui.painter(), 0.7, size);
        } else if shell.focused {
            ui.ctx().request_repaint();
            drag.draw(
                ui.painter(),
                ((self.calm - WAIT_SECONDS).max(0.0) / ROUND_SECONDS).fract(),
                size,
            );
        }
    }

    fn demonstration(&self, layout: &Layout) -> Option<Demonstration> {
        let Origin::Campaign(place) = self.puzzle.origin else { return None };
        if place.chapter > 0 || place.level >= LEVELS_TAUGHT || self.is_solved() {
            return None;
        }
        let (lens, first) = (self.table.lens(), place.level == 0);
        let (path, load) = match self.board().moves_to(self.puzzle.solution.as_ref()?)[..] {
            [Move::Turn { at, kind }, ..] => (self.table.turning_drag(at, kind)?, None),
            [Move::Place { at, kind }, ..] if first => {
                let slot = usize::from(matches!(kind, Kind::Prism { .. }));
                (
                    [layout.slots(self.board().stock())[slot].center(), lens.centre(at)],
                    Some(Tool::stocked()[slot]),
                )
            }
            [Move::Remove { at: from }, Move::Place { at, .. }] if first => {
                let load = self.board().get(from).map(Tool::Piece);
                ([lens.centre(from), lens.centre(at)], load)
            }
            _ => return None,
        };
        Some(Demonstration { path, load })
    }
}

impl Demonstration {
    /// Draws the moment `time`, from 0 to 1: the hand appears, presses, moves, lets go and fades.
    fn draw(&self, painter: &Painter, time: f32, cell: f32) {
        let between = |from: f32, to: f32| ((time - from) / (to - from)).clamp(0.0, 1.0);
        let at = self.path[0].lerp(self.path[1], easing::cubic_in_out(between(0.22, 0.72)));
        let press = between(0.1, 0.2) - between(0.76, 0.84);
        let mut painter = painter.clone();
        painter.multiply_opacity(between(0.0, 0.1) - between(0.86, 0.98));
        painter.circle_stroke(self.path[1], 17.0, (1.5, light(theme::INK, 0.6)));
        if let Some(tool) = self.load {
            let mut faint = painter.clone();
            faint.multiply_opacity(0.75 * between(0.1, 0.2));
            tool.draw(&faint, at, cell);
        }
        painter.circle_filled(at, 26.0 - 12.0 * press, light(theme::INK, 0.25 * press));
        let size = 50.0 - 6.0 * press;
        HAND.draw(&painter, at + vec2(2.0, 3.0), size, theme::VOID);
        HAND.draw(&painter, at, size, theme::INK);
    }
}
