//! Every kind of piece, and the colour and the mount that new ones get.

use carom_laser::{Board, Colour, Direction, Hold, Kind, Piece};
use eframe::egui::{Rect, Sense, Ui};

use super::Edit;
use crate::{
    lasers::{
        art,
        parts::glyph,
        table::{self, Table, Tool},
    },
    ui::{
        self, Cut, icons,
        theme::{self, ROW},
    },
};

#[derive(Clone, Copy, PartialEq)]
pub struct Palette {
    colour: Colour,
    turnable: bool,
}

impl Default for Palette {
    fn default() -> Self {
        Self { colour: Colour::Red, turnable: false }
    }
}

impl Palette {
    /// A choice of colour or mount also changes the chosen piece, and then gives the new board.
    pub fn show(
        &mut self,
        ui: &Ui,
        mut area: Rect,
        table: &mut Table,
        board: &Board,
    ) -> Option<(Edit, Board)> {
        let rows: [[Rect; 6]; 3] = std::array::from_fn(|_| ui::split(area.cut_row(ROW)));
        for ((name, tool), &slot) in self.tools().into_iter().zip(rows.as_flattened()) {
            table.offer(ui, slot, name, tool);
            tool.draw(ui.painter(), slot.center(), 38.0);
        }
        let chosen = table.cursor.and_then(|at| Some((at, board.get(at)?)));
        // A piece that was only just put down is finished: the next choice is for the next piece.
        let chosen = chosen.filter(|_| table.tool.is_none());
        let armed = self.tools().iter().position(|&(_, tool)| table.tool == Some(tool));
        let turnable = chosen.map_or(self.turnable, |(_, piece)| piece.hold == Hold::Turnable);
        let mut change: Option<fn(Self, Piece) -> Piece> = None;
        if glyph("Turnable", icons::TURN).selected(turnable).show(ui, rows[1][5]) {
            self.turnable = !turnable;
            change = Some(Self::mounted);
        }
        if self.show_colours(ui, rows[2]) {
            change = Some(Self::painted);
        }
        if change.is_some() {
            table::release_focus(ui);
        }
        table.tool = armed.map(|index| self.tools()[index].1);
        let ((at, piece), mut board) = (chosen?, board.clone());
        board.set(at, Some(change?(*self, piece))).ok()?;
        Some((Edit::Pieces, board))
    }

    fn tools(self) -> [(&'static str, Tool); 11] {
        let (colour, [mirror, prism]) = (self.colour, Tool::stocked());
        let tool = |kind| Tool::Piece(self.mounted(Piece::new(kind, Hold::Fixed)));
        [
            ("Source", tool(Kind::Source { colour, aim: Direction::E })),
            ("Target", tool(Kind::Target { colour })),
            ("Dark target", tool(Kind::DarkTarget)),
            ("Filter", tool(Kind::Filter { colour })),
            ("Portal", tool(Kind::Portal { pair: 1 })),
            ("Wall", tool(Kind::Wall)),
            ("Mirror from the stock", mirror),
            ("Prism from the stock", prism),
            ("Mounted mirror", tool(Kind::Mirror { faces: Direction::NW.into() })),
            ("Mounted prism", tool(Kind::Prism { aim: [Direction::NE, Direction::SE] })),
            ("Eraser", Tool::Eraser),
        ]
    }

    fn show_colours(&mut self, ui: &Ui, row: [Rect; 6]) -> bool {
        let mut pressed = false;
        for (colour, area) in Colour::ALL.into_iter().zip(row) {
            let touch = ui::touch(ui, area, &colour.to_string(), Sense::click());
            if touch.clicked() {
                (self.colour, pressed) = (colour, true);
            }
            touch.draw_card(ui.painter(), art::hue(colour));
            art::draw_swatch(ui.painter(), area.center(), 26.0, colour.into());
            if colour == self.colour {
                ui.painter().circle_stroke(area.center(), 17.0, (2.0, theme::INK));
            }
        }
        pressed
    }

    fn mounted(self, piece: Piece) -> Piece {
        let turns = self.turnable && piece.kind.turned(1) != piece.kind;
        Piece::new(piece.kind, if turns { Hold::Turnable } else { Hold::Fixed })
    }

    fn painted(self, piece: Piece) -> Piece {
        let colour = self.colour;
        let kind = match piece.kind {
            Kind::Source { aim, .. } => Kind::Source { colour, aim },
            Kind::Target { .. } => Kind::Target { colour },
            Kind::Filter { .. } => Kind::Filter { colour },
            other => other,
        };
        Piece::new(kind, piece.hold)
    }
}
