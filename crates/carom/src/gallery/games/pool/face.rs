//! A pool ball as a sphere, so that its markings show how it rolls and spins.

use std::f64::consts::TAU;

use carom_physics::Ball;
use eframe::egui::{Color32, Mesh, Shape, Vec2};

use super::{RADIUS, WHITE};
use crate::{
    gallery::stage::Stage,
    scene::{Point, point},
    ui::{light, theme},
};

type Vector = [f64; 3];

const COLOURS: [Color32; 8] = [
    theme::GOLD,
    theme::BLUE,
    theme::RED,
    theme::VIOLET,
    theme::ORANGE,
    theme::GREEN,
    Color32::from_rgb(176, 58, 92),
    Color32::from_rgb(22, 24, 36),
];

/// The axis through a ball's two spots, with z up from the table.
#[derive(Clone, Copy)]
pub struct Face(Vector);

fn cross([a, b, c]: Vector, [x, y, z]: Vector) -> Vector {
    [b * z - c * y, c * x - a * z, a * y - b * x]
}

fn length([x, y, z]: Vector) -> f64 {
    x.hypot(y).hypot(z)
}

/// Turns a vector about a unit axis.
fn turned(vector: Vector, axis: Vector, angle: f64) -> Vector {
    let (aside, (sin, cos)) = (cross(axis, vector), angle.sin_cos());
    let inward = cross(axis, aside);
    [0, 1, 2].map(|k| vector[k] + aside[k] * sin + inward[k] * (1.0 - cos))
}

/// What shows of a spot on a unit sphere, from above: a convex outline, which may be empty.
fn spot(pole: Vector, size: f64) -> Vec<Point> {
    let aside = cross(pole, [0.31, 0.95, 0.0]);
    let start = turned(pole, aside.map(|part| part / length(aside)), size);
    let angles = || (0..32).map(|n| TAU * f64::from(n) / 32.0);
    let edge: Vec<_> = angles().map(|angle| turned(start, pole, angle)).collect();
    let rim = angles().map(|angle| [angle.cos(), angle.sin()]);
    let rim = rim.filter(|[x, y]| x * pole[0] + y * pole[1] > size.cos());
    let near_edge = edge.iter().filter(|point| point[2] > 0.0).map(|point| [point[0], point[1]]);
    let mut outline: Vec<_> = near_edge.chain(rim).collect();
    let count = outline.len() as f64;
    let [x, y] = [0, 1].map(|k| outline.iter().map(|point| point[k]).sum::<f64>() / count);
    let bearing = |point: &Point| (point[1] - y).atan2(point[0] - x);
    outline.sort_by(|a, b| bearing(a).total_cmp(&bearing(b)));
    outline
}

impl Face {
    /// Each lies its own way.
    pub fn new(tag: usize) -> Self {
        let (sin, cos) = (tag as f64 * 2.4).sin_cos();
        Self(turned([0.0, 0.0, 1.0], [cos, sin, 0.0], if tag > 8 { 1.35 } else { 0.35 }))
    }

    /// Follows a ball through one tick.
    pub fn roll(&mut self, ball: &Ball) {
        let [x, y] = point(ball.roll);
        let turn = [-y / RADIUS, x / RADIUS, ball.spin.to_f64()];
        if length(turn) > 0.0 {
            self.0 = turned(self.0, turn.map(|part| part / length(turn)), length(turn));
        }
    }

    /// Draws the ball with this tag. Those above 8 are striped: their spots are large.
    pub fn draw(self, stage: &mut Stage, tag: u64, at: Point, radius: f64) {
        let (colour, spots, size) = match tag {
            WHITE => (theme::INK, theme::RED, 0.2),
            _ => (COLOURS[(tag as usize - 1) % 8], theme::INK, if tag > 8 { 1.0 } else { 0.45 }),
        };
        let (lens, centre, pixels) = (stage.lens, stage.lens.pixel(at), stage.lens.length(radius));
        stage.painter.circle_filled(
            centre + Vec2::splat(pixels * 0.22),
            pixels * 1.05,
            Color32::from_black_alpha(90),
        );
        stage.shapes.push(Shape::circle_filled(centre, pixels, colour));
        for pole in [self.0, self.0.map(|part| -part)] {
            // A polygon's soft edge would shoot out as a spike from each sharp corner.
            let mut fan = Mesh::default();
            for [x, y] in spot(pole, size) {
                fan.colored_vertex(centre + lens.arrow([x * radius, y * radius]), spots);
            }
            (2..fan.vertices.len() as u32).for_each(|next| fan.add_triangle(0, next - 1, next));
            stage.shapes.push(Shape::mesh(fan));
        }
        stage.shapes.push(Shape::circle_stroke(
            centre,
            pixels * 0.88,
            (pixels * 0.14, Color32::from_black_alpha(50)),
        ));
        stage.shine.dot(centre - Vec2::splat(pixels * 0.35), pixels * 0.55, light(theme::INK, 0.7));
    }
}
