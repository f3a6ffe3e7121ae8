//! The pool table, the cue, and the line of a shot.

use carom_physics::{BallId, Body, Role};
use eframe::egui::{Color32, Rect, Shape, Stroke, StrokeKind};

use super::{Pool, RADIUS};
use crate::{
    gallery::{games::vector, stage::Stage},
    scene::{Form, Point, point, towards},
    ui::{light, theme},
};

const CLOTH: Color32 = Color32::from_rgb(12, 84, 86);
const CUSHION: Color32 = Color32::from_rgb(18, 112, 110);
const WOOD: Color32 = Color32::from_rgb(222, 178, 116);
/// How long a ball takes to go down, in ticks.
const FALL: f64 = 14.0;

pub fn draw(game: &Pool, stage: &mut Stage) {
    let playback = stage.playback;
    table(stage);
    for fall in &game.falls {
        let share = ((playback.clock - fall.time) / FALL).max(0.0);
        if share < 1.0 {
            let at = [0, 1].map(|k| fall.from[k] + (fall.pocket[k] - fall.from[k]) * share.sqrt());
            game.faces[fall.tag as usize].draw(stage, fall.tag, at, RADIUS * (1.0 - share * share));
        }
    }
    for (id, _) in playback.run.world().balls() {
        if let Some(place) = playback.place(id) {
            game.faces[id.tag() as usize].draw(stage, id.tag(), place.at, RADIUS);
        }
    }
    if let Some((id, place)) = game.ready.and_then(|id| Some((id, playback.place(id)?))) {
        guide(stage, id, place.at, game.cue.aim);
        cue(stage, place.at, game.cue.aim, game.cue.power);
    }
}

fn table(stage: &Stage) {
    let (lens, painter) = (stage.lens, &stage.painter);
    let around = |margin: f64| {
        Rect::from_two_pos(
            lens.pixel([-margin, -56.0 - margin]),
            lens.pixel([224.0 + margin, 56.0 + margin]),
        )
    };
    let edge = Stroke::new(1.5, theme::LINE.lerp_to_gamma(theme::BLUE, 0.4));
    painter.rect(around(12.5), lens.length(9.0), theme::PANEL, edge, StrokeKind::Inside);
    painter.rect_filled(around(5.0), 0.0, CLOTH);
    painter
        .line_segment([-56.0, 56.0].map(|y| lens.pixel([56.0, y])), (1.0, light(theme::INK, 0.08)));
    let long =
        [28.0, 56.0, 84.0, 140.0, 168.0, 196.0].into_iter().flat_map(|x| [[x, -64.8], [x, 64.8]]);
    let short = [-28.0, 0.0, 28.0].into_iter().flat_map(|y| [[-8.8, y], [232.8, y]]);
    for sight in long.chain(short) {
        painter.circle_filled(lens.pixel(sight), lens.length(0.6), theme::MUTED);
    }
    // The holes go under the cushions.
    for role in [Role::Sensor, Role::Blocking] {
        let figures = stage.playback.figures.iter().filter(|(_, figure)| figure.role == role);
        for form in figures.flat_map(|(_, figure)| &figure.forms) {
            painter.add(match form {
                Form::Disc(at, radius) => Shape::circle_filled(
                    lens.pixel(*at),
                    lens.length(radius + RADIUS - 0.8),
                    theme::VOID,
                ),
                Form::Polygon(corners) | Form::Path(corners) => Shape::convex_polygon(
                    corners.iter().map(|at| lens.pixel(*at)).collect(),
                    CUSHION,
                    Stroke::NONE,
                ),
            });
        }
    }
}

/// Where the cue ball would first touch something, and the ways that two balls would then go.
fn guide(stage: &mut Stage, white: BallId, from: Point, aim: f64) {
    let (lens, world) = (stage.lens, stage.playback.run.world());
    let (Ok(ball), far) = (world.ball(white), towards(from, 260.0, aim)) else { return };
    let cast = world.sweep_disc_past(ball.at, vector(far), ball.radius, !0, white).ok().flatten();
    let reach = 260.0 * cast.map_or(1.0, |cast| cast.fraction().to_f64());
    let (end, pen) = (towards(from, reach, aim), Stroke::new(1.3, light(theme::INK, 0.6)));
    let mut line = |from, length, angle| {
        let ends =
            [RADIUS, f64::max(length, RADIUS)].map(|along| lens.pixel(towards(from, along, angle)));
        stage.shapes.push(Shape::line_segment(ends, pen));
    };
    line(from, reach - RADIUS, aim);
    if let Some(cast) = cast.filter(|cast| matches!(cast.body(), Body::Ball(_))) {
        let [x, y] = point(-cast.normal());
        let onward = y.atan2(x);
        let (sin, cos) = (aim - onward).sin_cos();
        line(towards(end, 2.0 * RADIUS, onward), RADIUS + 22.0 * cos, onward);
        line(end, RADIUS + 14.0 * sin.abs(), onward + std::f64::consts::FRAC_PI_2.copysign(sin));
    }
    stage.shapes.push(Shape::circle_stroke(lens.pixel(end), lens.length(RADIUS) - 1.0, pen));
}

fn cue(stage: &mut Stage, white: Point, aim: f64, power: f64) {
    let tip = RADIUS + 2.0 + 22.0 * power;
    let edge = |back: f64, side: f64| {
        let middle = towards(white, -tip - back, aim);
        stage.lens.pixel(towards(
            middle,
            side * (0.6 + back / 150.0),
            aim + std::f64::consts::FRAC_PI_2,
        ))
    };
    let parts = [
        (0.0, 1.0, theme::BLUE),
        (1.0, 3.5, theme::INK),
        (3.5, 70.0, WOOD),
        (70.0, 120.0, theme::LINE),
    ];
    let parts = parts.map(|(from, to, colour)| {
        let corners = vec![edge(from, -1.0), edge(from, 1.0), edge(to, 1.0), edge(to, -1.0)];
        Shape::convex_polygon(corners, colour, Stroke::NONE)
    });
    stage.shapes.extend(parts);
}
