//! The look of each piece.

use carom_laser::{Colour, Direction, Hold, Kind, Mix, Piece};
use eframe::egui::{Color32, Rect, Vec2};

use super::{
    DETAILED, LEGIBLE, along,
    colours::{draw_symbols, hue},
    locks,
    pen::Pen,
};
use crate::ui::{Text, light, theme};

pub const IRON: Color32 = Color32::from_rgb(27, 33, 58);
pub const STEEL: Color32 = Color32::from_rgb(62, 73, 112);
pub const SILVER: Color32 = Color32::from_rgb(150, 166, 208);
const GLASS: Color32 = Color32::from_rgb(176, 222, 255);
const ASH: Color32 = Color32::from_rgb(122, 122, 128);
const CLEAR: Color32 = Color32::TRANSPARENT;

/// Draws a piece, on which the light `gets` ends. A thrown switch and an open door are `on`.
pub fn draw_piece(pen: Pen, kind: Kind, gets: Mix, on: bool) {
    match kind {
        Kind::Source { colour, aim } => source(pen, colour, aim),
        Kind::Target { colour } => target(pen, colour, gets),
        Kind::DarkTarget => dark_target(pen, gets),
        Kind::Mirror { faces } => mirror(pen.toward(along(faces))),
        Kind::Prism { aim } if gets == Mix::WHITE => dead_prism(pen, aim),
        Kind::Prism { aim } => prism(pen, aim, gets),
        Kind::Filter { colour } => filter(pen, colour),
        Kind::Portal { pair } => portal(pen, pair),
        Kind::Switch { colour, key } => locks::switch(pen, colour, key, gets, on),
        Kind::Door { key, .. } => locks::door(pen, key, on),
        _ => wall(pen),
    }
}

/// What a piece stands on tells what the player may do: bolts, a turntable, or a pink disc.
pub fn draw_mount(pen: Pen, piece: Piece) {
    match (piece.hold, piece.kind) {
        (Hold::Placed, _) => {
            pen.disc(0.45, theme::NIGHT.lerp_to_gamma(theme::PINK, 0.13));
            pen.ring(0.45, 0.028, theme::PINK.gamma_multiply(0.75));
        }
        (Hold::Turnable, _) => {
            pen.disc(0.45, IRON);
            for quarter in Direction::ALL.into_iter().step_by(2) {
                let pen = pen.toward(along(quarter));
                pen.arc(0.44, [-62.0, -5.0], 0.028, theme::PINK);
                pen.shape(&[(0.38, -0.05), (0.5, -0.05), (0.44, 0.06)], theme::PINK, CLEAR);
            }
        }
        (_, Kind::Mirror { .. } | Kind::Prism { .. }) => {
            pen.tile(0.9, IRON, theme::LINE);
            for corner in [(-0.35, -0.35), (0.35, -0.35), (0.35, 0.35), (-0.35, 0.35)] {
                pen.moved(corner).disc(0.035, STEEL);
            }
        }
        _ => {}
    }
}

fn source(pen: Pen, colour: Colour, aim: Direction) {
    let (gun, tint) = (pen.toward(along(aim)), hue(colour));
    gun.shape(&[(0.1, -0.2), (0.44, -0.1), (0.44, 0.1), (0.1, 0.2)], STEEL, SILVER);
    let body = [(-0.35, -0.18), (-0.22, -0.3), (0.16, -0.3), (0.29, -0.18)];
    let outline: Vec<_> =
        body.into_iter().chain(body.iter().rev().map(|&(x, y)| (x, -y))).collect();
    gun.shape(&outline, IRON, SILVER);
    let lamp = gun.moved((-0.03, 0.0));
    lamp.disc(0.25, tint);
    draw_symbols(lamp, colour.into(), colour.into(), theme::VOID);
    gun.line(&[(0.45, -0.09), (0.45, 0.09)], 0.05, theme::INK);
    gun.moved((0.47, 0.0)).glow(0.4, tint, 0.9);
}

fn target(pen: Pen, colour: Colour, gets: Mix) {
    let (tint, wants) = (hue(colour), Mix::from(colour));
    if gets == wants {
        pen.glow(1.25, tint, 0.85);
        pen.disc(0.31, tint.lerp_to_gamma(theme::INK, 0.25));
        pen.ring(0.4, 0.045, theme::INK);
        draw_symbols(pen, wants, wants, theme::VOID);
        return;
    }
    pen.disc(0.36, theme::VOID.lerp_to_gamma(tint, 0.1));
    pen.ring(0.31, 0.055, tint);
    if pen.unit >= DETAILED {
        for quarter in Direction::ALL.into_iter().skip(1).step_by(2) {
            pen.toward(along(quarter)).arc(0.4, [-22.0, 22.0], 0.03, tint.gamma_multiply(0.7));
        }
    }
    draw_symbols(pen, wants, gets, tint.lerp_to_gamma(theme::INK, 0.35));
    if !wants.contains(gets) {
        spoiled(pen);
    }
}

fn dark_target(pen: Pen, gets: Mix) {
    let ink = if gets == Mix::DARK { SILVER } else { theme::RED };
    pen.disc(0.36, Color32::BLACK);
    pen.ring(0.36, 0.04, ink);
    pen.disc(0.2, ink);
    pen.moved((0.09, -0.06)).disc(0.17, Color32::BLACK);
    if gets != Mix::DARK {
        spoiled(pen);
    }
}

/// The badge of a target that gets light which it must not.
fn spoiled(pen: Pen) {
    let badge = pen.moved((0.29, -0.29));
    badge.disc(0.16, theme::INK);
    cross(badge, 0.07, theme::VOID);
}

fn cross(pen: Pen, reach: f32, ink: Color32) {
    pen.line(&[(-reach, -reach), (reach, reach)], 0.045, ink);
    pen.line(&[(-reach, reach), (reach, -reach)], 0.045, ink);
}

fn mirror(pen: Pen) {
    if pen.unit >= DETAILED {
        pen.shape(&[(-0.03, -0.38), (-0.03, 0.38), (-0.19, 0.24), (-0.19, -0.24)], STEEL, IRON);
        for rib in [-0.15, 0.0, 0.15] {
            pen.line(&[(-0.07, rib), (-0.18, rib)], 0.03, IRON);
        }
        for (depth, strength) in [(0.07, 0.14), (0.13, 0.07), (0.2, 0.04)] {
            let sheen = [(0.0, -0.39), (depth, depth - 0.552), (depth, 0.42 - depth), (0.0, 0.39)];
            pen.shape(&sheen, light(GLASS, strength), CLEAR);
        }
    }
    pen.line(&[(-0.02, -0.4), (-0.02, 0.4)], 0.075, GLASS);
    pen.line(&[(0.005, -0.4), (0.005, 0.4)], 0.03, Color32::WHITE);
}

const TRIANGLE: [(f32, f32); 3] = [(0.0, -0.31), (0.28, 0.18), (-0.28, 0.18)];

fn prism(pen: Pen, aim: [Direction; 2], gets: Mix) {
    let tint = gets.colour().map_or(GLASS, hue);
    if pen.unit < DETAILED {
        return pen.shape(&TRIANGLE, theme::NIGHT.lerp_to_gamma(tint, 0.6), GLASS);
    }
    let depth = if gets == Mix::DARK { 0.75 } else { 1.0 };
    let facets = [(theme::CYAN, 0.75), (theme::VIOLET, 0.6), (theme::PINK, 0.85)];
    for (side, (glint, shade)) in facets.into_iter().enumerate() {
        let facet = [TRIANGLE[side], TRIANGLE[(side + 1) % 3], (0.0, 0.02)];
        let fill = theme::NIGHT.lerp_to_gamma(
            gets.colour().map_or(glint, hue).lerp_to_gamma(GLASS, 0.2),
            shade * depth,
        );
        pen.shape(&facet, fill, CLEAR);
    }
    pen.shape(&TRIANGLE, CLEAR, theme::INK);
    pen.glow(0.3, Color32::WHITE, depth - 0.55);
    outputs(pen, aim, theme::INK);
}

fn dead_prism(pen: Pen, aim: [Direction; 2]) {
    pen.disc(0.42, Color32::from_rgb(24, 24, 28));
    pen.shape(&TRIANGLE, Color32::from_gray(205), ASH);
    if pen.unit >= DETAILED {
        let crack = [(0.08, -0.19), (-0.03, -0.07), (0.05, 0.03), (-0.04, 0.19)];
        pen.line(&crack, 0.035, theme::VOID);
        pen.line(&[crack[1], (-0.16, -0.02)], 0.025, theme::VOID);
        pen.line(&[crack[2], (0.22, 0.1)], 0.025, theme::VOID);
        aim.iter().for_each(|&aim| cross(pen.toward(along(aim)).moved((0.41, 0.0)), 0.06, ASH));
    }
}

/// A solid arrow for the first output, and a hollow one for the second.
fn outputs(pen: Pen, aim: [Direction; 2], ink: Color32) {
    for (aim, fill) in aim.into_iter().zip([ink, theme::VOID]) {
        pen.toward(along(aim)).shape(&[(0.34, -0.1), (0.5, 0.0), (0.34, 0.1)], fill, ink);
    }
}

fn filter(pen: Pen, colour: Colour) {
    let tint = hue(colour);
    pen.tile(0.74, theme::VOID.lerp_to_gamma(tint, 0.36).gamma_multiply(0.92), tint);
    if pen.unit >= DETAILED {
        for glint in [[(-0.3, -0.08), (-0.08, -0.3)], [(-0.3, -0.2), (-0.2, -0.3)]] {
            pen.line(&glint, 0.03, light(Color32::WHITE, 0.3));
            pen.toward(-Vec2::X).line(&glint, 0.03, light(Color32::WHITE, 0.15));
        }
    }
    draw_symbols(pen, colour.into(), colour.into(), tint.lerp_to_gamma(theme::INK, 0.55));
}

/// Portals go by letters, because numbers mean the outputs of a prism.
pub fn portal_letter(pair: u8) -> char {
    char::from(b'A' + pair - 1)
}

fn portal(pen: Pen, pair: u8) {
    pen.glow(0.75, theme::CYAN, 0.5);
    pen.disc(0.33, Color32::BLACK);
    pen.ring(0.27, 0.03, theme::CYAN);
    if pen.unit >= DETAILED {
        for turn in [0.0, 120.0, 240.0] {
            pen.arc(0.33, [turn, turn + 85.0], 0.05, theme::CYAN);
            pen.arc(0.41, [turn + 50.0, turn + 115.0], 0.025, theme::CYAN.gamma_multiply(0.6));
        }
    }
    if pen.unit >= LEGIBLE {
        // Whole sizes, so that zooming does not fill the font's atlas.
        let letter = Text::new(portal_letter(pair), (pen.unit * 0.32).round()).bold().centred();
        letter.draw(pen.painter, Rect::from_center_size(pen.centre, Vec2::splat(pen.unit)));
    }
}

fn wall(pen: Pen) {
    pen.tile(0.96, Color32::from_rgb(40, 48, 80), STEEL);
    if pen.unit >= DETAILED {
        pen.tile(0.66, Color32::from_rgb(33, 40, 69), IRON);
        pen.line(&[(-0.36, -0.42), (0.36, -0.42)], 0.025, light(SILVER, 0.25));
    }
}
