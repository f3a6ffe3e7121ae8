//! Bricks, walls and bumpers. Every kind but the plain has a mark as well as a colour.

use std::f32::consts::TAU;

use carom_breakout::{Brick, Colour, Piece, Shape};
use eframe::egui::{
    self, Color32, Mesh, Painter, Pos2, Rect, Vec2,
    emath::{Rot2, TSTransform},
    vec2,
};

use super::point;
use crate::ui::{Glow, Icon, light, theme};

const STEEL: Color32 = Color32::from_rgb(118, 134, 178);
const STONE: Color32 = Color32::from_rgb(168, 146, 128);
const SILVER: Color32 = Color32::from_rgb(206, 219, 255);
const MINT: Color32 = Color32::from_rgb(110, 255, 220);
const LIME: Color32 = Color32::from_rgb(182, 240, 80);

pub fn brick_hue(brick: Brick) -> Color32 {
    match brick {
        Brick::Plain(colour) | Brick::Grown(colour) => match colour {
            Colour::Red => theme::RED,
            Colour::Orange => theme::ORANGE,
            Colour::Yellow => theme::GOLD,
            Colour::Green => theme::GREEN,
            Colour::Cyan => theme::CYAN,
            Colour::Blue => theme::BLUE,
            Colour::Violet => theme::VIOLET,
            Colour::Pink => theme::PINK,
        },
        Brick::Strong(_) | Brick::Hidden => SILVER,
        Brick::Healing(_) => MINT,
        Brick::Bomb => theme::ORANGE,
        Brick::Seed => LIME,
        Brick::Stone => STONE,
        Brick::Chaos => theme::VIOLET,
        Brick::Bumper => theme::PINK,
        _ => STEEL,
    }
}

/// How much of its hue fills a brick, and the mark on it.
fn finish(brick: Brick) -> (f32, Option<&'static str>) {
    match brick {
        Brick::Plain(_) => (0.85, None),
        Brick::Grown(_) => (0.45, Some("line 0 6 0 0; line -5 -4 0 1 5 -4")),
        Brick::Strong(hits) => {
            (0.15 + 0.2 * hits.count() as f32, Some("fill 0 -5.5 4.5 0 0 5.5 -4.5 0"))
        }
        Brick::Healing(hits) => {
            (0.1 + 0.13 * hits.count() as f32, Some("line -4 0 4 0; line 0 -4 0 4"))
        }
        Brick::Hidden => (0.0, Some("disc -7 0 1.3; disc 0 0 1.3; disc 7 0 1.3")),
        Brick::Bomb => (
            0.3,
            Some("disc 0 0 4.5; line -9 0 9 0; line 0 -8 0 8; line -6 -6 6 6; line -6 6 6 -6"),
        ),
        Brick::Seed => {
            (0.25, Some("line 0 8 0 0; fill 0 2 -6 1 -9 -5 -3 -4; fill 0 1 2 -5 9 -7 7 -1"))
        }
        Brick::Stone => (0.36, Some("loop -10 6 -7 -2 -1 -7 7 -3 10 6; line -1 -7 1 1 -3 6")),
        Brick::Chaos => (0.2, Some("line -10 3 -5 -5 0 5 5 -5 10 3")),
        Brick::Bumper => (0.22, Some("ring 0 0 6.5; disc 0 0 2.8")),
        _ => (0.3, Some("loop 4 0 2 3.5 -2 3.5 -4 0 -2 -3.5 2 -3.5")),
    }
}

/// Draws pieces on their glow. Each comes with how far it has moved and how brightly it flashes.
pub fn draw_pieces(painter: &Painter, view: TSTransform, pieces: &[(Piece, Vec2, f32)]) {
    let moved = |offset: Vec2| view * TSTransform::from_translation(offset);
    let mut glow = Glow::default();
    for &(piece, offset, flash) in pieces {
        let lit = piece.brick.is_needed() || piece.brick == Brick::Bumper;
        let colour = light(brick_hue(piece.brick), if lit { 0.42 } else { 0.12 } + 0.7 * flash);
        let (from, to, girth) = spine(piece.shape);
        glow.line(
            moved(offset) * from,
            moved(offset) * to,
            (1.5 * girth + 20.0) * view.scaling,
            colour,
        );
    }
    glow.draw(painter);
    for &(piece, offset, flash) in pieces {
        draw_piece(painter, moved(offset), piece, flash);
    }
}

/// Draws one piece, even a hidden one, whitened by `flash` from 0 to 1.
pub fn draw_piece(painter: &Painter, view: TSTransform, piece: Piece, flash: f32) {
    let hue = brick_hue(piece.brick).lerp_to_gamma(Color32::WHITE, flash);
    let rim = hue.lerp_to_gamma(Color32::WHITE, 0.25);
    let (from, to, girth) = spine(piece.shape);
    let (from, to, girth) = (view * from, view * to, girth * view.scaling);
    if matches!(piece.shape, Shape::Line { .. }) {
        painter.line_segment([from, to], (3.0 * view.scaling, rim));
        painter.circle_filled(from, 2.4 * view.scaling, rim);
        painter.circle_filled(to, 2.4 * view.scaling, rim);
        return;
    }
    let (depth, mark) = finish(piece.brick);
    let outline: Vec<Pos2> = outline(piece.shape).into_iter().map(|at| view * at).collect();
    let shade = |share: f32| theme::VOID.lerp_to_gamma(hue, (depth * share).max(flash));
    painter.add(gradient(&outline, shade(1.1), shade(0.55)));
    painter.add(egui::Shape::closed_line(outline, ((1.1 * view.scaling).max(1.0), rim)));
    let Some(mark) = mark else { return };
    let count = match piece.brick {
        Brick::Strong(hits) | Brick::Healing(hits) => hits.count(),
        Brick::Steel if from.distance(to) > girth => 2,
        _ => 1,
    };
    let along = if from == to { Vec2::X } else { (to - from).normalized() };
    let room = (from.distance(to) + 2.0 * girth) / (0.4 + 0.7 * count as f32);
    let size = (girth * 1.6).min(room).min(if count > 1 { 18.0 * view.scaling } else { f32::MAX });
    let pitch = if piece.brick == Brick::Steel { from.distance(to) } else { size * 0.62 };
    let ink = if piece.brick.is_needed() { hue.lerp_to_gamma(Color32::WHITE, 0.6) } else { hue };
    for index in 0..count {
        let shift = along * pitch * (index as f32 - (count - 1) as f32 / 2.0);
        Icon(mark).draw(painter, from.lerp(to, 0.5) + shift, size, ink);
    }
}

/// Draws pieces as flat shapes, for a small picture.
pub(super) fn draw_flat(
    painter: &Painter,
    view: TSTransform,
    pieces: impl Iterator<Item = (Piece, Vec2)>,
) {
    for (piece, offset) in pieces.filter(|(piece, _)| piece.brick != Brick::Hidden) {
        let depth = if piece.brick.is_needed() { 0.9 } else { 0.6 };
        let colour = theme::VOID.lerp_to_gamma(brick_hue(piece.brick), depth);
        let points: Vec<_> =
            outline(piece.shape).into_iter().map(|at| view * (at + offset)).collect();
        painter.add(match piece.shape {
            Shape::Line { .. } => egui::Shape::line(points, (1.5, colour)),
            _ => egui::Shape::convex_polygon(points, colour, egui::Stroke::NONE),
        });
    }
}

/// The ends of a shape's middle line, and how far the shape reaches around that line.
fn spine(shape: Shape) -> (Pos2, Pos2, f32) {
    let middle = point(shape.centre());
    match shape {
        Shape::Box { width, height, angle, .. } => {
            let girth = width.min(height) as f32 / 2.0;
            let half = vec2(width as f32, height as f32) / 2.0 - Vec2::splat(girth);
            let half = Rot2::from_angle((angle as f32).to_radians()) * half;
            (middle - half, middle + half, girth)
        }
        Shape::Disc { radius, .. } => (middle, middle, radius as f32),
        Shape::Line { from, to } => (point(from), point(to), 0.0),
        _ => (middle, middle, 0.0),
    }
}

/// A shape's edge, clockwise. A box is drawn a little small, so that neighbours stand apart.
fn outline(shape: Shape) -> Vec<Pos2> {
    let (from, to, girth) = spine(shape);
    let Shape::Box { centre, width, height, angle } = shape else {
        let rim = |step: u8| from + Vec2::angled(f32::from(step) * TAU / 32.0) * (girth - 0.5);
        return if girth > 0.0 { (0..32).map(rim).collect() } else { vec![from, to] };
    };
    let gap = (girth / 4.0).min(1.6);
    let (x, y, cut) = (width as f32 / 2.0 - gap, height as f32 / 2.0 - gap, gap * 1.3);
    let half = [vec2(cut - x, -y), vec2(x - cut, -y), vec2(x, cut - y), vec2(x, y - cut)];
    let turn = Rot2::from_angle((angle as f32).to_radians());
    half.into_iter().chain(half.map(|at| -at)).map(|at| point(centre) + turn * at).collect()
}

/// Fills a convex outline, lit from above.
fn gradient(outline: &[Pos2], top: Color32, bottom: Color32) -> Mesh {
    let (bounds, mut mesh) = (Rect::from_points(outline), Mesh::default());
    for &at in outline {
        mesh.colored_vertex(at, top.lerp_to_gamma(bottom, (at.y - bounds.top()) / bounds.height()));
    }
    (2..outline.len() as u32).for_each(|corner| mesh.add_triangle(0, corner - 1, corner));
    mesh
}
