//! What sets the livelier pieces apart: wells, winds, lanes, pivots, loose balls and cores.

use std::f32::consts::TAU;

use carom_breakout::{Brick, Shape};
use eframe::egui::{self, Color32, Painter, Pos2, Vec2, vec2};

use super::{
    Figure, Look,
    outline::{along_arc, distance_to_line, heading, outline, spine},
    point,
};
use crate::ui::{Glow, light, theme};

/// Steps that spread any number of things evenly from 0 to 1, along and across.
const SPREAD: Vec2 = vec2(0.754_877_7, 0.569_840_3);

pub fn draw_air(painter: &Painter, look: &Look, figure: &Figure, hue: Color32) {
    let (shape, carry, unit) = (figure.piece.shape, look.carrier(figure), look.view.scaling);
    // Streaks stay visible however small the picture is.
    let pen = unit.max(0.8);
    let (centre, mut glow) = (point(shape.centre()), Glow::default());
    if let Shape::Box { width, height, angle, .. } = shape {
        let (way, size) = (heading(angle), vec2(width as f32, height as f32));
        let edge = outline(shape).into_iter().map(carry).collect();
        painter.add(egui::Shape::convex_polygon(edge, light(hue, 0.045), (1.0, light(hue, 0.07))));
        let length = (size.x / 2.0).min(34.0);
        for gust in
            (0..(width * height / 700).clamp(4, 60)).map(|gust| SPREAD * (gust as f32 + 0.5))
        {
            let along = (gust.x + look.seconds * (70.0 + 40.0 * gust.y.fract()) / size.x).fract();
            let across = way.rot90() * (gust.y.fract() - 0.5) * (size.y - 8.0);
            let head = centre + way * ((size.x - length) * along + length - size.x / 2.0) + across;
            let colour = light(hue, (along * (1.0 - along) * 6.0).min(0.6));
            glow.trail(&[head - way * length, head].map(carry), 3.0 * pen, colour);
            let barbs = [way.rot90() - way, Vec2::ZERO, -way.rot90() - way]
                .map(|it| carry(head + it * 2.6));
            painter.add(egui::Shape::line(barbs.into(), (pen, light(colour, 0.7))));
        }
    } else {
        let (radius, middle) = (spine(shape).2, carry(centre));
        painter.circle(
            middle,
            radius * unit,
            theme::VOID.gamma_multiply(0.35),
            (1.0, light(hue, 0.2)),
        );
        glow.dot(middle, radius * unit, light(hue, 0.55));
        for mote in (0..14u8).map(|mote| SPREAD * f32::from(mote)) {
            let fallen = (mote.x + look.seconds * 0.3).fract();
            let spiral = |back: u8| {
                let far = (1.0 - fallen + f32::from(back) * 0.035).min(1.0);
                middle + Vec2::angled(mote.y * TAU - far * 3.5) * far * radius * unit
            };
            glow.trail(
                &[6, 5, 4, 3, 2, 1, 0].map(spiral),
                3.0 * pen,
                light(hue, fallen.min(0.3) * 2.6),
            );
        }
        std::mem::take(&mut glow).draw(painter);
        let eye = (radius * 0.11).clamp(3.0, 9.0) * unit;
        painter.circle(middle, eye, Color32::BLACK, (1.2 * pen, light(hue, 0.9)));
    }
    glow.draw(painter);
}

/// Lights the inside of a lane, where the ball rides.
pub fn draw_lane(painter: &Painter, look: &Look, figure: &Figure) {
    let (carry, unit, hue) = (look.carrier(figure), look.view.scaling, look.palette.wall);
    let beside = |out: f32| along_arc(figure.piece.shape, out, 0.0).into_iter().map(carry);
    for (width, strength) in [(12.0, 0.1), (6.0, 0.16)] {
        painter.add(egui::Shape::line(
            beside(-width / 2.0).collect(),
            (width * unit, light(hue, strength)),
        ));
    }
    for (step, at) in beside(-7.0).enumerate() {
        let pulse = 0.5 + 0.5 * (step as f32 * 0.9 - look.seconds * 5.0).sin();
        painter.circle_filled(at, 1.2 * unit, light(hue, 0.25 + 0.6 * pulse));
    }
}

/// Adds to a filled piece whatever shows how it turns, rolls or fights.
pub fn draw_fittings(painter: &Painter, look: &Look, figure: &Figure, hue: Color32) {
    let (piece, carry, unit) = (figure.piece, look.carrier(figure), look.view.scaling);
    let (from, to, girth) = spine(piece.shape);
    if let Some((hub, _)) = piece.shape.teeth() {
        let (hub, has_holes) =
            (hub as f32, hub > 16 && matches!(piece.brick, Brick::Steel | Brick::Plain(_)));
        painter.circle_stroke(carry(from), (hub - 3.0) * unit, (unit, light(hue, 0.35)));
        for out in (0..5).map(|hole| heading(72 * hole)).filter(|_| has_holes) {
            let hole = carry(from + out * hub * 0.56);
            painter.circle(
                hole,
                hub * 0.19 * unit,
                theme::VOID.gamma_multiply(0.7),
                (unit, light(hue, 0.4)),
            );
        }
    }
    if piece.loose {
        // A stalk and a leaf, or a boulder's rim, roll with it. The shine stays on top.
        let at = |x: f32, y: f32| carry(from + vec2(x, y) * girth);
        if matches!(piece.brick, Brick::Plain(_)) {
            painter.line_segment([at(0.0, -0.45), at(0.1, -0.98)], (1.4 * unit, theme::VOID));
            let leaf = vec![at(0.08, -0.7), at(0.35, -1.05), at(0.8, -0.95), at(0.5, -0.6)];
            painter.add(egui::Shape::convex_polygon(leaf, theme::GREEN, (0.6 * unit, theme::VOID)));
        } else {
            [at(0.75, 0.0), at(-0.4, 0.65), at(-0.4, -0.65)]
                .into_iter()
                .for_each(|pit| _ = painter.circle_filled(pit, 0.09 * girth * unit, hue));
        }
        painter.circle_filled(
            carry(from) - vec2(0.38, 0.36) * girth * unit,
            0.17 * girth * unit,
            light(theme::INK, 0.4),
        );
    }
    if piece.brick == Brick::Core {
        draw_eye(painter, look, carry(from.lerp(to, 0.5)), girth * unit, figure.damage);
    } else if let Some(turn) = piece.turn.filter(|_| piece.brick == Brick::Steel) {
        let pivot = point(turn.about);
        if distance_to_line(from, to, pivot) <= girth {
            painter.circle(
                carry(pivot),
                (girth * 0.4).clamp(2.0, 5.0) * unit,
                theme::VOID,
                (1.2 * unit, hue),
            );
        }
    }
}

/// An eye that follows the ball, in a ring with a light for each hit that it can still take.
fn draw_eye(painter: &Painter, look: &Look, at: Pos2, radius: f32, damage: u8) {
    let (hits, anger) =
        (f32::from(Brick::CORE_HITS), f32::from(damage) / f32::from(Brick::CORE_HITS));
    let mut glow = Glow::default();
    glow.dot(
        at,
        radius * 2.4,
        light(theme::RED, 0.3 + 0.15 * (look.seconds * 3.0).sin() + 0.3 * anger),
    );
    glow.draw(painter);
    for hit in 0..Brick::CORE_HITS {
        let angle =
            |step: u8| (f32::from(hit) + 0.1 + f32::from(step) * 0.2) * TAU / hits - TAU / 4.0;
        let path = (0..=4).map(|step| at + Vec2::angled(angle(step)) * radius * 0.8).collect();
        let colour = if hit < damage { theme::VOID } else { theme::GOLD };
        painter.add(egui::Shape::line(path, (radius * 0.17, colour)));
    }
    let gaze =
        look.watched.map_or(Vec2::DOWN, |ball| (look.view * ball - at).normalized()) * radius;
    painter.circle_filled(
        at,
        radius * 0.6,
        theme::INK.lerp_to_gamma(theme::RED, 0.1 + 0.5 * anger),
    );
    painter.circle_filled(
        at + gaze * 0.2,
        radius * 0.36,
        theme::RED.lerp_to_gamma(theme::VOID, 0.25),
    );
    painter.circle_filled(at + gaze * 0.25, radius * (0.2 - 0.09 * anger), theme::VOID);
    painter.circle_filled(at + gaze * 0.2 - Vec2::splat(radius * 0.14), radius * 0.07, theme::INK);
}
