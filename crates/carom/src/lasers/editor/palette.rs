//! Every kind of piece, and the colour, the key and the mount that new ones get.

use carom_laser::{Board, Colour, Direction, Hold, Kind, Piece};
use eframe::egui::{Color32, Pos2, Rect, Sense, StrokeKind, Ui, Vec2, vec2};

use super::Edit;
use crate::{
    lasers::{
        art,
        table::{self, Table, Tool},
    },
    ui::{self, Cut, Text, icons, theme},
};

const COLUMNS: u8 = 7;
const SPACE: f32 = 4.0;
const LABEL: f32 = 17.0;

#[derive(Clone, Copy, PartialEq)]
pub struct Palette {
    colour: Colour,
    turnable: bool,
    key: u8,
    open: bool,
}

/// What a choice does to a piece.
type Change = fn(Palette, Piece) -> Piece;

impl Default for Palette {
    fn default() -> Self {
        Self { colour: Colour::Red, turnable: false, key: 1, open: false }
    }
}

impl Palette {
    /// A choice also changes the chosen piece, and then gives the new board.
    pub fn show(
        &mut self,
        ui: &Ui,
        area: Rect,
        table: &mut Table,
        board: &Board,
    ) -> Option<(Edit, Board)> {
        let slots: [Rect; 21] = std::array::from_fn(|index| slot(area, index as u8));
        let switches = board.pieces().filter(|(_, it)| matches!(it.kind, Kind::Switch { .. }));
        let is_full = switches.count() >= Board::MAX_SWITCHES;
        for ((name, label, tool), slot) in self.tools().into_iter().zip(slots) {
            table.offer(ui, slot, name, tool);
            let label = if name == "Switch" && is_full { "No more" } else { label };
            tool.draw(ui.painter(), draw_label(ui, slot, label, theme::MUTED), 30.0);
        }
        let chosen = table.cursor.and_then(|at| Some((at, board.get(at)?)));
        // A piece that was only just put down is finished: the next choice is for the next piece.
        let chosen = chosen.filter(|_| table.tool.is_none());
        let armed = self.tools().iter().position(|&(.., tool)| table.tool == Some(tool));
        let in_hand = match table.tool {
            Some(Tool::Piece(piece)) => Some(piece),
            _ => chosen.map(|(_, piece)| piece),
        };
        let changes = [
            self.show_mount(ui, slots[13], in_hand, chosen.is_some()),
            self.show_colours(ui, &slots[14..20]),
            self.show_key(ui, slots[20], in_hand),
        ];
        table.tool = armed.map(|index| self.tools()[index].2);
        let change = changes.into_iter().flatten().next()?;
        table::release_focus(ui);
        let ((at, piece), mut board) = (chosen?, board.clone());
        board.set(at, Some(change(*self, piece))).ok()?;
        Some((Edit::Pieces, board))
    }

    /// Each with its name, and the label that fits under it.
    fn tools(self) -> [(&'static str, &'static str, Tool); 13] {
        let (Self { colour, key, open, .. }, [mirror, prism]) = (self, Tool::stocked());
        let tool = |kind| Tool::Piece(self.mounted(Piece::new(kind, Hold::Fixed)));
        [
            ("Source", "Source", tool(Kind::Source { colour, aim: Direction::E })),
            ("Target", "Target", tool(Kind::Target { colour })),
            ("Dark target", "Dark", tool(Kind::DarkTarget)),
            ("Filter", "Filter", tool(Kind::Filter { colour })),
            ("Portal", "Portal", tool(Kind::Portal { pair: 1 })),
            ("Switch", "Switch", tool(Kind::Switch { colour, key })),
            ("Door", "Door", tool(Kind::Door { key, open })),
            ("Wall", "Wall", tool(Kind::Wall)),
            ("Mirror from the stock", "Stock", mirror),
            ("Prism from the stock", "Stock", prism),
            ("Mounted mirror", "Mirror", tool(Kind::Mirror { faces: Direction::NW.into() })),
            ("Mounted prism", "Prism", tool(Kind::Prism { aim: [Direction::NE, Direction::SE] })),
            ("Eraser", "Eraser", Tool::Eraser),
        ]
    }

    /// Whether pieces turn, or for a door whether it starts open.
    fn show_mount(
        &mut self,
        ui: &Ui,
        area: Rect,
        piece: Option<Piece>,
        placed: bool,
    ) -> Option<Change> {
        if let Some(Piece { kind: Kind::Door { key, open }, .. }) = piece {
            let (pressed, centre) = show_option(ui, area, ["Starts open", "Open"], open);
            let door = Piece::new(Kind::Door { key, open: true }, Hold::Fixed);
            art::draw_loose(ui.painter(), centre, 26.0, door);
            self.open = if pressed { !open } else { self.open };
            return pressed.then_some(Self::hung);
        }
        let turns = piece.filter(|_| placed).map_or(self.turnable, |it| it.hold == Hold::Turnable);
        let (pressed, centre) = show_option(ui, area, ["Turnable", "Turns"], turns);
        icons::TURN.draw(ui.painter(), centre, 19.0, theme::PINK);
        self.turnable = if pressed { !turns } else { self.turnable };
        pressed.then_some(Self::mounted)
    }

    fn show_key(&mut self, ui: &Ui, area: Rect, piece: Option<Piece>) -> Option<Change> {
        let key = match piece.map(|piece| piece.kind) {
            Some(Kind::Switch { key, .. } | Kind::Door { key, .. }) => key,
            _ => self.key,
        };
        let (pressed, centre) = show_option(ui, area, ["Next key", "Key"], false);
        let number = Text::new(key.to_string(), 20.0).bold().centred();
        number.draw(ui.painter(), Rect::from_center_size(centre, Vec2::splat(28.0)));
        self.key = if pressed { key % 9 + 1 } else { self.key };
        pressed.then_some(Self::keyed)
    }

    fn show_colours(&mut self, ui: &Ui, row: &[Rect]) -> Option<Change> {
        let mut pressed = false;
        for (colour, &area) in Colour::ALL.into_iter().zip(row) {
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
        pressed.then_some(Self::painted)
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
            Kind::Switch { key, .. } => Kind::Switch { colour, key },
            other => other,
        };
        Piece::new(kind, piece.hold)
    }

    fn keyed(self, mut piece: Piece) -> Piece {
        if let Kind::Switch { key, .. } | Kind::Door { key, .. } = &mut piece.kind {
            *key = self.key;
        }
        piece
    }

    fn hung(self, mut piece: Piece) -> Piece {
        if let Kind::Door { open, .. } = &mut piece.kind {
            *open = self.open;
        }
        piece
    }
}

fn slot(area: Rect, index: u8) -> Rect {
    let pitch = (area.size() + Vec2::splat(SPACE)) / vec2(COLUMNS.into(), 3.0);
    let place = vec2((index % COLUMNS).into(), (index / COLUMNS).into());
    Rect::from_min_size(area.min + place * pitch, pitch - Vec2::splat(SPACE))
}

/// Gives the middle of the room above the label.
fn draw_label(ui: &Ui, mut slot: Rect, label: &str, ink: Color32) -> Pos2 {
    Text::new(label, 11.0).colour(ink).centred().draw(ui.painter(), slot.cut_bottom(LABEL));
    slot.center() + vec2(0.0, 2.0)
}

/// Says whether it was pressed, and where its picture goes.
fn show_option(ui: &Ui, area: Rect, [name, label]: [&str; 2], on: bool) -> (bool, Pos2) {
    let touch = ui::touch(ui, area, name, Sense::click());
    touch.draw_card(ui.painter(), theme::VIOLET);
    if on {
        let fill = theme::VIOLET.gamma_multiply(0.3);
        ui.painter().rect(area, theme::ROUND, fill, (2.0, theme::VIOLET), StrokeKind::Inside);
    }
    (touch.clicked(), draw_label(ui, area, label, theme::VIOLET))
}
