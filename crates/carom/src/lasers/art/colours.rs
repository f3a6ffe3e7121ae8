//! How each colour looks. Each primary also has a shape, and a pair shows the shapes of its parts.

use carom_laser::{Colour, Mix};
use eframe::egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};

use super::pen::Pen;
use crate::ui::theme;

pub fn hue(colour: Colour) -> Color32 {
    match colour {
        Colour::Red => Color32::from_rgb(255, 48, 72),
        Colour::Yellow => Color32::from_rgb(255, 232, 56),
        Colour::Blue => Color32::from_rgb(48, 136, 255),
        Colour::Orange => Color32::from_rgb(255, 138, 24),
        Colour::Green => Color32::from_rgb(40, 232, 112),
        Colour::Purple => Color32::from_rgb(196, 84, 255),
    }
}

/// The shape of a primary: a triangle for red, a circle for yellow, a square for blue.
pub fn symbol(primary: Colour, at: Pos2, radius: f32, fill: Color32, edge: Stroke) -> Shape {
    let corners = match primary {
        Colour::Red => {
            [vec2(0.0, -1.1), vec2(1.1, 0.85), vec2(-1.1, 0.85)].map(|to| at + to * radius).into()
        }
        Colour::Blue => {
            let square = Rect::from_center_size(at, Vec2::splat(1.7 * radius));
            vec![square.left_top(), square.right_top(), square.right_bottom(), square.left_bottom()]
        }
        _ => (0..12u8)
            .map(|side| at + Vec2::angled((f32::from(side) * 30.0).to_radians()) * radius * 0.95)
            .collect(),
    };
    Shape::convex_polygon(corners, fill, edge)
}

/// Draws the shapes of a mix side by side: solid for the primaries in `solid`, else hollow.
pub fn draw_symbols(pen: Pen, mix: Mix, solid: Mix, ink: Color32) {
    if pen.unit < super::LEGIBLE {
        return;
    }
    let count = mix.primaries().count() as f32;
    let radius = pen.unit * if count > 1.0 { 0.088 } else { 0.125 };
    for (index, primary) in mix.primaries().enumerate() {
        let at = pen.centre + Vec2::X * (index as f32 - (count - 1.0) / 2.0) * radius * 2.7;
        let fill = if solid.contains(primary) { ink } else { Color32::TRANSPARENT };
        pen.painter.add(symbol(primary, at, radius, fill, pen.stroke(0.028, ink)));
    }
}

/// Draws a disc of a colour, or of dead white, with its shapes.
pub fn draw_swatch(painter: &Painter, centre: Pos2, size: f32, mix: Mix) {
    let fill = mix.colour().map_or(theme::INK, hue);
    let pen = Pen::new(painter, centre, size);
    pen.glow(0.95, fill, 0.5);
    pen.disc(0.5, fill);
    let scale = if mix == Mix::WHITE { 1.15 } else { 1.45 };
    draw_symbols(Pen::new(painter, centre, size * scale), mix, mix, theme::VOID);
}
