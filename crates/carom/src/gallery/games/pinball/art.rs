//! The pinball table's paint and lamps.

use std::f64::consts::PI;

use eframe::egui::{Color32, Rect, Shape, Stroke, Vec2};

use super::{Part, Pinball};
use crate::{
    gallery::stage::{Stage, hue},
    scene::{Form, Point, towards},
    ui::{Text, light, theme},
};

/// How long a part stays bright once it is struck, in ticks.
const FLASH: f64 = 14.0;

pub fn draw(game: &Pinball, stage: &mut Stage) {
    let playback = stage.playback;
    playfield(stage);
    lamps(game, stage);
    for (id, figure) in &playback.figures {
        let part = game.parts.iter().find(|(other, ..)| other == id);
        let struck = part.and_then(|(.., last)| *last);
        let flash = struck
            .map_or(0.0, |tick| (1.0 - (playback.clock - tick as f64) / FLASH).clamp(0.0, 1.0))
            as f32;
        let colour = match part.map(|(_, part, _)| *part) {
            Some(Part::Lane(_) | Part::Orbit) => continue,
            Some(Part::Target(_)) => theme::GOLD,
            _ => hue(figure),
        };
        stage.solid(*id, figure, colour.lerp_to_gamma(theme::INK, flash));
        if let (Some(_), [Form::Disc(at, radius)]) = (part, &figure.forms[..]) {
            lamp(stage, *at, radius * 0.55, theme::PINK, 0.45 + 0.55 * flash);
            stage.shine.dot(
                stage.lens.pixel(*at),
                stage.lens.length(radius * 2.6),
                light(theme::PINK, flash),
            );
        }
    }
    plunger(game, stage);
    for (id, mut ball) in playback.run.world().balls() {
        // It stays bright on the plunger, and on a raised flipper.
        ball.asleep = false;
        stage.ball(id, &ball, theme::CYAN);
    }
}

fn playfield(stage: &Stage) {
    let top = (0..=60).map(|n| towards([1.5, 52.0], 18.5, PI * f64::from(n) / 60.0));
    let bottom = [[-17.0, 5.0], [-4.0, -2.0], [4.0, -2.0], [17.0, 5.0], [20.0, 8.0]];
    let outline = top.chain(bottom).map(|at| stage.lens.pixel(at)).collect();
    let paint = theme::VOID.lerp_to_gamma(theme::BLUE, 0.09);
    stage.painter.add(Shape::convex_polygon(outline, paint, Stroke::NONE));
}

fn lamps(game: &Pinball, stage: &mut Stage) {
    let strength = |is_lit| if is_lit { 1.0 } else { 0.0 };
    for (n, (lane, target)) in
        [0.0, 4.0, 8.0].into_iter().zip(game.lanes.into_iter().zip(game.targets))
    {
        lamp(stage, [n - 2.5, 61.0], 0.8, theme::GREEN, strength(lane));
        lamp(stage, [13.6, 31.0 + n], 0.8, theme::GOLD, strength(target));
    }
    for times in 2..=5 {
        let (at, is_lit) = ([(times as f64 - 3.5) * 3.4, 24.0], game.multiplier >= times);
        lamp(stage, at, 1.35, theme::VIOLET, 0.6 * strength(is_lit));
        label(stage, at, &format!("×{times}"), if is_lit { theme::INK } else { theme::MUTED });
    }
    let is_protected = game.is_protected(stage.playback.clock as u64);
    lamp(stage, [0.0, 12.5], 0.8, theme::RED, strength(is_protected));
    label(stage, [0.0, 14.8], "BALL SAVE", if is_protected { theme::RED } else { theme::LINE });
    label(stage, [8.2, 35.0], "MULTIBALL", theme::LINE);
    let orbit = game.parts.iter().find(|(_, part, _)| *part == Part::Orbit).and_then(|part| part.2);
    let is_lit = orbit.is_some_and(|tick| stage.playback.clock - (tick as f64) < 3.0 * FLASH);
    for at in [[-15.25, 47.0], [-14.4, 38.2], [-11.8, 32.4]] {
        lamp(stage, at, 0.6, theme::CYAN, strength(is_lit));
    }
}

/// A light set into the table, lit from 0 to 1.
fn lamp(stage: &mut Stage, at: Point, radius: f64, colour: Color32, strength: f32) {
    let (at, radius) = (stage.lens.pixel(at), stage.lens.length(radius));
    stage.glow.dot(at, radius * 3.0, light(colour, 0.7 * strength));
    stage.shapes.push(Shape::circle_filled(at, radius, light(colour, 0.1 + 0.8 * strength)));
    stage.shapes.push(Shape::circle_stroke(at, radius, (1.0, light(colour, 0.4))));
}

fn label(stage: &Stage, at: Point, words: &str, colour: Color32) {
    let size = stage.lens.length(1.3).round();
    if size >= 7.0 {
        let room = Rect::from_center_size(stage.lens.pixel(at), Vec2::splat(size * 10.0));
        Text::new(words, size).bold().colour(colour).centred().draw(&stage.painter, room);
    }
}

/// A spring under the lane, which shortens as it is pulled.
fn plunger(game: &Pinball, stage: &mut Stage) {
    let (lens, top) = (stage.lens, 7.4 - 5.0 * game.pull);
    let coil = |n: u8| {
        let aside = if n.is_multiple_of(2) { 0.7 } else { -0.7 };
        lens.pixel([18.5 + aside, top * f64::from(n) / 11.0])
    };
    let colour = theme::MUTED.lerp_to_gamma(theme::ORANGE, game.pull as f32);
    stage.shapes.push(Shape::line((0..=11).map(coil).collect(), (1.4 * lens.weight, colour)));
    let head = [17.5, 19.5].map(|x| lens.pixel([x, top]));
    stage.shapes.push(Shape::line_segment(head, (lens.length(0.6), theme::ORANGE)));
}
