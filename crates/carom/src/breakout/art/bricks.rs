//! Bricks, walls and bumpers. Every kind but the plain has a mark as well as a colour.

use carom_breakout::{Brick, BrickView, Piece, Shape};
use eframe::egui::{
    self, Color32, Painter, Pos2, Vec2,
    emath::{Rot2, TSTransform},
};

use super::{
    Palette, fittings,
    outline::{self, is_thin, outline, spine},
    place, point,
};
use crate::ui::{Glow, Icon, light, theme};

/// A piece as it stands at some moment.
#[derive(Clone, Copy)]
pub struct Figure {
    pub piece: Piece,
    pub offset: Vec2,
    /// In degrees clockwise.
    pub angle: f32,
    /// How much it is whitened, from 0 to 1.
    pub flash: f32,
    pub damage: u8,
}

impl From<Piece> for Figure {
    fn from(piece: Piece) -> Self {
        Self { piece, offset: Vec2::ZERO, angle: 0.0, flash: 0.0, damage: 0 }
    }
}

impl From<BrickView> for Figure {
    fn from(brick: BrickView) -> Self {
        let (offset, angle) = (place(brick.offset).to_vec2(), brick.angle.to_f32());
        Self { offset, angle, damage: brick.damage, ..brick.piece.into() }
    }
}

/// How pieces are drawn, wherever each of them is.
#[derive(Clone, Copy)]
pub struct Look {
    /// From field pixels to the screen.
    pub view: TSTransform,
    pub palette: Palette,
    /// The time, for what flows or pulses.
    pub seconds: f32,
    /// What cores keep their eyes on, in field pixels.
    pub watched: Option<Pos2>,
}

impl Look {
    pub fn still(view: TSTransform, palette: Palette) -> Self {
        Self { view, palette, seconds: 0.0, watched: None }
    }

    /// Where on the screen the points of a figure's shape are.
    pub(super) fn carrier(&self, figure: &Figure) -> impl Fn(Pos2) -> Pos2 + Copy + use<> {
        let Figure { piece, offset, angle, .. } = *figure;
        let pivot = point(piece.turn.map_or_else(|| piece.shape.centre(), |turn| turn.about));
        let (view, turn) = (self.view, Rot2::from_angle(angle.to_radians()));
        move |at| view * (pivot + turn * (at - pivot) + offset)
    }

    /// Draws pieces on their glow, and over any wells and winds.
    pub fn draw_all(&self, painter: &Painter, figures: &[Figure]) {
        let solids = || figures.iter().filter(|figure| !figure.piece.brick.is_air());
        figures.iter().filter(|it| it.piece.brick.is_air()).for_each(|it| self.draw(painter, it));
        let mut glow = Glow::default();
        for figure @ &Figure { piece, flash, .. } in solids() {
            let lit =
                piece.brick.is_needed() || matches!(piece.brick, Brick::Bumper | Brick::Kicker);
            let colour =
                light(self.palette.hue(piece.brick), if lit { 0.36 } else { 0.1 } + 0.7 * flash);
            let ((from, to, girth), carry) = (spine(piece.shape), self.carrier(figure));
            let reach = (1.5 * girth + 20.0) * self.view.scaling;
            match piece.shape {
                Shape::Arc { from, to, .. } if to - from > 60 => {}
                _ => glow.line(carry(from), carry(to), reach, colour),
            }
        }
        glow.draw(painter);
        solids().for_each(|figure| self.draw(painter, figure));
    }

    /// Draws one piece, even a hidden one.
    pub fn draw(&self, painter: &Painter, figure: &Figure) {
        let (Figure { piece, flash, .. }, unit) = (*figure, self.view.scaling);
        let hue = self.palette.hue(piece.brick).lerp_to_gamma(Color32::WHITE, flash);
        let (rim, carry) = (hue.lerp_to_gamma(Color32::WHITE, 0.25), self.carrier(figure));
        if piece.brick.is_air() {
            return fittings::draw_air(painter, self, figure, hue);
        }
        let edge: Vec<Pos2> = outline(piece.shape).into_iter().map(carry).collect();
        if is_thin(piece.shape) {
            if piece.is_lane() {
                fittings::draw_lane(painter, self, figure);
            }
            [edge[0], edge[edge.len() - 1]]
                .into_iter()
                .for_each(|end| _ = painter.circle_filled(end, 2.4 * unit, rim));
            painter.add(egui::Shape::line(edge, (3.0 * unit, rim)));
            return;
        }
        let (depth, mark) = finish(piece.brick);
        let shade = |share: f32| theme::VOID.lerp_to_gamma(hue, (depth * share).max(flash));
        painter.add(outline::fill(piece.shape, &edge, shade(1.1), shade(0.55)));
        painter.add(egui::Shape::closed_line(edge, ((1.1 * unit).max(1.0), rim)));
        fittings::draw_fittings(painter, self, figure, hue);
        let is_bare =
            piece.brick == Brick::Steel && (piece.turn.is_some() || piece.shape.teeth().is_some());
        if let Some(mark) = mark.filter(|_| !is_bare) {
            let (from, to, girth) = spine(piece.shape);
            let girth = piece.shape.teeth().map_or(girth, |(hub, _)| hub as f32 * 0.8);
            draw_mark(
                painter,
                Icon(mark),
                piece.brick,
                [from, to].map(carry),
                girth * unit,
                unit,
                hue,
            );
        }
    }

    /// Draws pieces as flat shapes, for a small picture.
    pub(super) fn draw_flat(&self, painter: &Painter, figures: impl Iterator<Item = Figure>) {
        for figure @ Figure { piece, .. } in figures.filter(|it| it.piece.brick != Brick::Hidden) {
            let hue = self.palette.hue(piece.brick);
            let colour =
                theme::VOID.lerp_to_gamma(hue, if piece.brick.is_needed() { 0.9 } else { 0.6 });
            let points: Vec<_> =
                outline(piece.shape).into_iter().map(self.carrier(&figure)).collect();
            painter.add(match piece.shape {
                _ if piece.brick.is_air() => {
                    egui::Shape::convex_polygon(points, light(hue, 0.13), egui::Stroke::NONE)
                }
                shape if is_thin(shape) => egui::Shape::line(points, (1.5, colour)),
                Shape::Arc { width, .. } => {
                    let path = outline::along_arc(piece.shape, 0.0, 1.6)
                        .into_iter()
                        .map(self.carrier(&figure));
                    egui::Shape::line(
                        path.collect(),
                        ((width as f32 - 2.0) * self.view.scaling, colour),
                    )
                }
                Shape::Gear { .. } => outline::fill(piece.shape, &points, colour, colour).into(),
                _ => egui::Shape::convex_polygon(points, colour, egui::Stroke::NONE),
            });
        }
    }
}

/// Draws one piece outside any world, whitened by `flash` from 0 to 1.
pub fn draw_piece(painter: &Painter, view: TSTransform, piece: Piece, flash: f32) {
    Look::still(view, Palette::PLAIN).draw(painter, &Figure { flash, ..piece.into() });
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
        Brick::Kicker => (0.62, Some("fill 3 -10 0.5 1.5 -6 1.5; fill -3 10 -0.5 -1.5 6 -1.5")),
        Brick::Core => (0.25, None),
        _ => (0.3, Some("loop 4 0 2 3.5 -2 3.5 -4 0 -2 -3.5 2 -3.5")),
    }
}

fn draw_mark(
    painter: &Painter,
    mark: Icon,
    brick: Brick,
    [from, to]: [Pos2; 2],
    girth: f32,
    unit: f32,
    hue: Color32,
) {
    let count = match brick {
        Brick::Strong(hits) | Brick::Healing(hits) => hits.count(),
        Brick::Steel if from.distance(to) > girth => 2,
        _ => 1,
    };
    let along = if from == to { Vec2::X } else { (to - from).normalized() };
    let room = (from.distance(to) + 2.0 * girth) / (0.4 + 0.7 * count as f32);
    let size = (girth * 1.6).min(room).min(if count > 1 { 18.0 } else { 56.0 } * unit);
    let pitch = if brick == Brick::Steel { from.distance(to) } else { size * 0.62 };
    let ink = if brick.is_needed() || brick == Brick::Kicker {
        hue.lerp_to_gamma(Color32::WHITE, 0.6)
    } else {
        hue
    };
    for index in 0..count {
        let shift = along * pitch * (index as f32 - (count - 1) as f32 / 2.0);
        mark.draw(painter, from.lerp(to, 0.5) + shift, size, ink);
    }
}
