//! Draws boards: the field, the light and the pieces.

mod beams;
mod colours;
mod lens;
mod locks;
mod pen;
mod pieces;

use carom_laser::{Board, Cell, Kind, Light, Mix, Piece};
use eframe::egui::{Color32, Painter, Pos2, Rect, StrokeKind, Vec2};

pub use beams::{Shine, draw_circle, draw_no_entry};
pub use colours::{draw_swatch, hue};
pub use lens::{Lens, along, facing_along};

use crate::ui::{Glow, light, theme};
pub use locks::draw_link;
use pen::Pen;
pub use pieces::portal_letter;

const TILE: Color32 = Color32::from_rgb(15, 20, 42);
/// In cells smaller than this, fine detail would be noise, and there may be thousands of them.
const DETAILED: f32 = 13.0;
/// In cells smaller than this, shapes and letters cannot be told apart.
const LEGIBLE: f32 = 17.0;

/// Draws a board with its light, leaving out whatever the painter would clip.
pub fn draw_board(painter: &Painter, lens: Lens, board: &Board, traced: &Light, shine: Shine) {
    let view = painter.clip_rect().expand(lens.cell);
    let in_view = || board.pieces().filter(|&(at, _)| view.contains(lens.centre(at)));
    let pen = |at| Pen::new(painter, lens.centre(at), lens.cell);
    draw_field(painter, lens, board);
    if lens.cell >= DETAILED {
        in_view().for_each(|(at, piece)| pieces::draw_mount(pen(at), piece));
    }
    beams::draw(painter, lens, traced, shine);
    for (at, piece) in in_view() {
        let on = traced.thrown().contains(&at) || traced.is_open(piece.kind);
        pieces::draw_piece(pen(at), piece.kind, traced.received(at), on);
    }
    beams::draw_stops(painter, lens, traced);
}

/// Draws a piece that is on no board, as in a cell of side `size`.
pub fn draw_loose(painter: &Painter, centre: Pos2, size: f32, piece: Piece) {
    let pen = Pen::new(painter, centre, size);
    pieces::draw_mount(pen, piece);
    pieces::draw_piece(
        pen,
        piece.kind,
        Mix::DARK,
        matches!(piece.kind, Kind::Door { open: true, .. }),
    );
}

/// Draws a board as large as fits in `area`.
pub fn draw_thumbnail(painter: &Painter, area: Rect, board: &Board, traced: &Light) {
    if painter.clip_rect().intersects(area) {
        draw_board(painter, Lens::fit(board, area), board, traced, Shine::default());
    }
}

/// Draws light that spills from the edge of a board.
pub fn draw_aura(painter: &Painter, lens: Lens, board: &Board, hue: Color32, strength: f32) {
    let mut glow = Glow::default();
    glow.around(frame(lens, board), rounding(lens), 44.0, light(hue, strength));
    glow.draw(painter);
}

fn draw_field(painter: &Painter, lens: Lens, board: &Board) {
    let edge = (1.0, theme::LINE);
    painter.rect(frame(lens, board), rounding(lens), theme::VOID, edge, StrokeKind::Outside);
    if lens.cell < DETAILED {
        return;
    }
    let cells = (0..board.rows()).flat_map(|y| (0..board.columns()).map(move |x| Cell::new(x, y)));
    let tiles = cells.map(|at| lens.square(at).shrink(1.0));
    for tile in tiles.filter(|&tile| painter.clip_rect().intersects(tile)) {
        painter.rect_filled(tile, lens.cell * 0.09, TILE);
    }
}

fn frame(lens: Lens, board: &Board) -> Rect {
    lens.bounds(board).expand2(Vec2::splat(2.0))
}

fn rounding(lens: Lens) -> f32 {
    (lens.cell * 0.15).clamp(3.0, theme::ROUND)
}
