//! What may be done to a board, and by whom.

use carom_laser::{Board, Cell, Direction, Hold, Kind, Piece, Stock};
use eframe::egui::{Painter, Pos2, Rect, Sense, StrokeKind, Ui};

use super::{Table, release_focus};
use crate::{
    lasers::art::{self, Lens},
    ui::{self, icons, theme},
};

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// Keeps to the stock, and to what each piece allows.
    Player,
    /// May change anything.
    Designer,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Tool {
    Piece(Piece),
    Eraser,
    Pencil,
}

impl Role {
    pub(super) fn can_move(self, piece: Piece) -> bool {
        self == Self::Designer || piece.hold == Hold::Placed
    }

    pub(super) fn can_turn(self, piece: Piece) -> bool {
        piece.kind.turned(1) != piece.kind && (self == Self::Designer || piece.hold != Hold::Fixed)
    }

    pub(super) fn can_handle(self, piece: Piece) -> bool {
        self.can_move(piece) || self.can_turn(piece)
    }

    /// Empties a cell, and gives what was there.
    pub(super) fn lift(self, board: &mut Board, at: Cell) -> Option<Piece> {
        board.get(at).filter(|&piece| self.can_move(piece))?;
        board.set(at, None).ok()?
    }

    pub(super) fn turn(self, board: &mut Board, at: Cell, turn: impl FnOnce(Kind) -> Kind) {
        if let Some(piece) = board.get(at).filter(|&piece| self.can_turn(piece)) {
            let turned = Piece::new(turn(piece.kind), piece.hold);
            board.set(at, Some(turned)).expect("a turned piece fits where it stood");
        }
    }

    /// Uses a tool on a cell, and says whether that changed it.
    pub(super) fn apply(self, board: &mut Board, at: Cell, tool: Tool) -> bool {
        let piece = match tool {
            Tool::Piece(piece) => piece,
            Tool::Eraser => return self.lift(board, at).is_some(),
            Tool::Pencil => return false,
        };
        if board.get(at).is_some() {
            return false;
        }
        if self == Self::Designer && piece.hold == Hold::Placed {
            stock_up(board, piece.kind);
        }
        board.set(at, Some(Piece::new(suited(board, at, piece.kind), piece.hold))).is_ok()
    }
}

impl Tool {
    /// The mirror and the prism of the player's stock.
    pub fn stocked() -> [Self; 2] {
        let mirror = Kind::Mirror { faces: Direction::NW.into() };
        let prism = Kind::Prism { aim: [Direction::NE, Direction::SE] };
        [mirror, prism].map(|kind| Self::Piece(Piece::new(kind, Hold::Placed)))
    }

    pub fn draw(self, painter: &Painter, centre: Pos2, size: f32) {
        match self {
            Self::Piece(piece) => art::draw_loose(painter, centre, size, piece),
            Self::Eraser => icons::ERASER.draw(painter, centre, size * 0.6, theme::INK),
            Self::Pencil => icons::PENCIL.draw(painter, centre, size * 0.5, theme::INK),
        }
    }
}

impl Table {
    /// Offers a tool, to be dragged to the board or chosen with a tap. Call it before `steer`.
    pub fn offer(&mut self, ui: &Ui, area: Rect, name: &str, tool: Tool) {
        let touch = ui::touch(ui, area, name, Sense::click());
        if touch.clicked() {
            self.tool = (self.tool != Some(tool)).then_some(tool);
            self.cursor.take_if(|_| !self.by_keys);
            release_focus(ui);
        }
        touch.draw_card(ui.painter(), theme::PINK);
        if self.tool == Some(tool) {
            let fill = theme::PINK.gamma_multiply(0.22);
            ui.painter().rect(area, theme::ROUND, fill, (2.0, theme::PINK), StrokeKind::Inside);
        }
        if !self.is_dragging() {
            touch.response.on_hover_text(name);
        }
        self.slots.push((area, tool));
    }

    /// Uses the chosen tool on a cell. A player's piece goes back to the tray afterward.
    pub(super) fn use_tool(&mut self, board: &mut Board, at: Cell) -> bool {
        if self.tool == Some(Tool::Pencil) {
            return self.pencil(board, at);
        }
        let used = self.tool.is_some_and(|tool| self.role.apply(board, at, tool));
        self.tool.take_if(|_| used && self.role == Role::Player);
        used
    }
}

/// Makes sure that the stock has one such piece to spare.
fn stock_up(board: &mut Board, kind: Kind) {
    let (stock, placed) = (board.stock(), board.placed());
    let mirror = u16::from(matches!(kind, Kind::Mirror { .. }));
    let mirrors = stock.mirrors.max(placed.mirrors + mirror);
    let prisms = stock.prisms.max(placed.prisms + 1 - mirror);
    board.set_stock(Stock::new(mirrors, prisms)).expect("the stock only grew");
}

/// A new piece, turned or numbered to suit the place where it lands.
fn suited(board: &Board, at: Cell, kind: Kind) -> Kind {
    match kind {
        Kind::Mirror { .. } => board.light().new_mirror(at),
        Kind::Prism { .. } => board.light().new_prism(at),
        Kind::Source { colour, .. } => {
            let inward = Lens::size(board) / 2.0 - Lens::spot(at).to_vec2();
            let aim = Direction::ALL[usize::from(art::facing_along(inward, 4).sixteenths() / 2)];
            Kind::Source { colour, aim }
        }
        Kind::Portal { .. } => {
            let portals = (1..=9).map(|pair| Kind::Portal { pair });
            let count = |portal: Kind| board.pieces().filter(|(_, it)| it.kind == portal).count();
            // One that waits for its twin, or else the first number that is free.
            portals.min_by_key(|&portal| [1, 0, 2][count(portal)]).unwrap_or(kind)
        }
        other => other,
    }
}
