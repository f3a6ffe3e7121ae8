//! Switches and doors. Each wears the number of its key, so that no colour is needed to pair them.

use carom_laser::{Colour, Direction, Mix};
use eframe::egui::{Color32, Painter, Pos2, Rect, Shape, Vec2};

use super::{
    DETAILED, LEGIBLE, along,
    colours::{draw_symbols, hue},
    pen::Pen,
    pieces::{IRON, SILVER, STEEL},
};
use crate::ui::{Text, theme};

const BRASS: Color32 = Color32::from_rgb(214, 190, 140);

pub fn switch(pen: Pen, colour: Colour, key: u8, gets: Mix, thrown: bool) {
    let (tint, wants) = (hue(colour), Mix::from(colour));
    let hexagon = |radius: f32| {
        let corner = |sixth: u8| Vec2::angled((f32::from(sixth) * 60.0).to_radians()) * radius;
        (0..6).map(corner).map(|corner| (corner.x, corner.y)).collect::<Vec<_>>()
    };
    if thrown {
        pen.glow(1.0, tint, 0.7);
    }
    pen.shape(&hexagon(0.43), IRON, BRASS);
    if thrown {
        pen.shape(&hexagon(0.33), tint.lerp_to_gamma(theme::INK, 0.2), theme::INK);
        draw_symbols(pen, wants, wants, theme::VOID);
    } else {
        pen.shape(&hexagon(0.33), theme::VOID.lerp_to_gamma(tint, 0.18), tint);
        draw_symbols(pen, wants, gets, tint.lerp_to_gamma(theme::INK, 0.35));
    }
    tag(pen.moved((0.29, 0.29)), 0.18, key);
}

pub fn door(pen: Pen, key: u8, open: bool) {
    if !open {
        pen.tile(0.92, IRON.lerp_to_gamma(BRASS, 0.16), STEEL);
        if pen.unit >= DETAILED {
            for bar in [-0.24, -0.08, 0.08, 0.24] {
                pen.line(&[(bar, -0.41), (bar, 0.41)], 0.055, SILVER);
            }
        }
    }
    for quarter in Direction::ALL.into_iter().step_by(2) {
        pen.toward(along(quarter)).line(&[(0.43, 0.2), (0.43, 0.43), (0.2, 0.43)], 0.06, BRASS);
    }
    if open { tag(pen.moved((0.29, 0.29)), 0.18, key) } else { tag(pen, 0.23, key) }
}

/// The dotted line by which a switch works a door.
pub fn draw_link(painter: &Painter, path: &[Pos2], cell: f32) {
    let radius = (cell * 0.04).max(1.5);
    let clear = |dot: &Shape| {
        let at = dot.visual_bounding_rect().center();
        [path.first(), path.last()].into_iter().flatten().all(|end| end.distance(at) > cell * 0.45)
    };
    painter.extend(Shape::dotted_line(path, BRASS, radius * 4.5, radius).into_iter().filter(clear));
}

fn tag(pen: Pen, radius: f32, key: u8) {
    pen.disc(radius + 0.03, theme::VOID);
    pen.disc(radius, BRASS);
    if pen.unit >= LEGIBLE {
        // Whole sizes, so that zooming does not fill the font's atlas.
        let number = Text::new(key.to_string(), (pen.unit * radius * 1.6).round());
        let area =
            Rect::from_center_size(pen.centre + Vec2::Y * pen.unit * 0.015, Vec2::splat(pen.unit));
        number.bold().colour(theme::VOID).centred().draw(pen.painter, area);
    }
}
