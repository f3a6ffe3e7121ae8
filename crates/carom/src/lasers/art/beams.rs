//! Beams: a glow, a bright core, and the shapes of their colour riding along them.

use std::collections::BTreeSet;

use carom_laser::{Beam, Board, Cell, Colour, Direction, Leg, Light, Mix};
use eframe::egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};

use super::{
    DETAILED, Lens, along,
    colours::{hue, symbol},
    draw_link,
    pen::Pen,
};
use crate::ui::{Glow, light, theme};

/// How far short of its prism or switch a declined beam stops, in cells.
const STOP_SHORT: f32 = 0.56;

/// Shapes ride the beams only in cells at least this large.
const RIDDEN: f32 = 24.0;

/// The moving part of the picture.
#[derive(Clone, Copy)]
pub struct Shine {
    /// How many cells the shapes have ridden.
    pub flow: f32,
    /// Extra brightness, from 0 to 1.
    pub surge: f32,
}

impl Default for Shine {
    fn default() -> Self {
        Self { flow: 0.5, surge: 0.0 }
    }
}

/// A leg as it lies on the screen.
struct Ray {
    from: Pos2,
    to: Pos2,
    /// From one cell to the next.
    step: Vec2,
    colour: Colour,
    /// Whether it ends on a piece.
    lands: bool,
}

pub fn draw(painter: &Painter, lens: Lens, traced: &Light, shine: Shine) {
    let view = painter.clip_rect().expand(lens.cell);
    let mut rays = rays(lens, traced);
    rays.retain(|ray| view.intersects(Rect::from_two_pos(ray.from, ray.to)));
    draw_glow(painter, lens, &rays, shine);
    let width = (lens.cell * 0.07).max(1.2) * (1.0 + 0.6 * shine.surge);
    for ray in &rays {
        painter.line_segment([ray.from, ray.to], (width, hue(ray.colour)));
    }
    if lens.cell >= DETAILED {
        for ray in &rays {
            let core = light(Color32::WHITE, 0.45 + 0.5 * shine.surge);
            painter.line_segment([ray.from, ray.to], (width * 0.3, core));
        }
    }
    if lens.cell >= RIDDEN {
        rays.iter().for_each(|ray| draw_riders(painter, lens, ray, shine.flow));
    }
}

/// The signs that stop declined beams. They go over the pieces, which may stand side by side.
pub fn draw_stops(painter: &Painter, lens: Lens, traced: &Light) {
    let view = painter.clip_rect().expand(lens.cell);
    let declined = traced.beams().iter().filter(|beam| beam.declined);
    let rays = declined.filter_map(|beam| Some(ray(lens, beam.legs.last()?, true)));
    rays.filter(|ray| view.contains(ray.to)).for_each(|ray| draw_stop(painter, lens, &ray));
}

/// Marks the circle that a declined beam would have closed.
pub fn draw_circle(
    painter: &Painter,
    lens: Lens,
    (board, traced): (&Board, &Light),
    beam: &Beam,
    flow: f32,
) {
    painter.rect_filled(lens.bounds(board), 0.0, theme::VOID.gamma_multiply(0.45));
    let (mut glow, dash) = (Glow::default(), lens.cell * 0.2);
    let circle = traced.circle(board, beam);
    for (&(from, _, to), next) in circle.iter().zip(circle.iter().cycle().skip(1)) {
        let is = |at, name| board.get(at).is_some_and(|piece| piece.kind.name() == name);
        if is(to, "switch") && is(next.0, "door") {
            // It bows out, since the beam may run straight from the door to the switch.
            let [switch, door] = [to, next.0].map(|at| lens.centre(at));
            let bow =
                switch.lerp(door, 0.5) + (door - switch).normalized().rot90() * lens.cell * 0.7;
            draw_link(painter, &[switch, bow, door], lens.cell);
        }
        let ends = [lens.centre(from), lens.centre(to)];
        glow.line(ends[0], ends[1], lens.cell * 0.4, light(theme::INK, 0.3));
        let stroke = Stroke::new((lens.cell * 0.06).max(1.5), theme::INK);
        let offset = (flow * 2.5).fract() * 2.0 * dash;
        painter.extend(Shape::dashed_line_with_offset(&ends, stroke, &[dash], &[dash], offset));
        Pen::new(painter, ends[0], lens.cell).disc(0.09, theme::INK);
    }
    glow.draw(painter);
    if let Some(last) = beam.legs.last() {
        draw_stop(painter, lens, &ray(lens, last, true));
    }
}

fn rays(lens: Lens, traced: &Light) -> Vec<Ray> {
    let legs = || traced.beams().iter().flat_map(|beam| &beam.legs);
    let starts: BTreeSet<(Cell, Direction)> = legs().map(|leg| (leg.from, leg.heading)).collect();
    let mut rays = Vec::new();
    for beam in traced.beams() {
        for (index, leg) in beam.legs.iter().enumerate() {
            let mut ray = ray(lens, leg, beam.declined && index + 1 == beam.legs.len());
            // Beams that share a path in opposite directions each keep to their own side.
            if leg.to.is_some_and(|to| starts.contains(&(to, leg.heading.opposite()))) {
                let aside = along(leg.heading.turned(2)) * lens.cell * 0.085;
                (ray.from, ray.to) = (ray.from + aside, ray.to + aside);
            }
            rays.push(ray);
        }
    }
    rays
}

fn ray(lens: Lens, leg: &Leg, stopped: bool) -> Ray {
    let (across, down) = leg.heading.step();
    let (from, step) = (lens.centre(leg.from), vec2(across.into(), down.into()) * lens.cell);
    let mut to = from + step * (f32::from(leg.steps) - if leg.to.is_some() { 0.0 } else { 0.5 });
    if stopped {
        to -= along(leg.heading) * lens.cell * STOP_SHORT;
    }
    Ray { from, to, step, colour: leg.colour, lands: leg.to.is_some() && !stopped }
}

fn draw_glow(painter: &Painter, lens: Lens, rays: &[Ray], shine: Shine) {
    let mut glow = Glow::default();
    let reach = (lens.cell * 0.5).max(5.0) * (1.0 + shine.surge);
    for ray in rays {
        let colour = hue(ray.colour);
        glow.line(ray.from, ray.to, reach, light(colour, 0.5 + 0.3 * shine.surge));
        if lens.cell >= DETAILED {
            glow.line(ray.from, ray.to, reach * 3.0, light(colour, 0.07));
            if ray.lands {
                glow.dot(ray.to, reach * 1.3, light(colour, 0.5));
            }
        }
    }
    glow.draw(painter);
}

fn draw_riders(painter: &Painter, lens: Lens, ray: &Ray, flow: f32) {
    let (radius, length) = ((lens.cell * 0.075).max(3.3), ray.from.distance(ray.to));
    let (pitch, forward) = (ray.step.length(), ray.step.normalized());
    let (fill, edge) = (
        hue(ray.colour).lerp_to_gamma(theme::INK, 0.35),
        (1.0, theme::VOID.gamma_multiply(0.7)).into(),
    );
    let parts = || Mix::from(ray.colour).primaries();
    let first = flow.fract() * pitch - (parts().count() - 1) as f32 * radius * 1.25;
    for cell in 0..=(length / pitch) as u8 {
        for (index, primary) in parts().enumerate() {
            let distance = first + f32::from(cell) * pitch + index as f32 * radius * 2.5;
            // They swell out of one piece and shrink into the next.
            let size = (distance.min(length - distance) / (lens.cell * 0.35)).min(1.0);
            let at = ray.from + forward * distance;
            if size > 0.3 && painter.clip_rect().contains(at) {
                painter.add(symbol(primary, at, radius * size, fill, edge));
            }
        }
    }
}

fn draw_stop(painter: &Painter, lens: Lens, ray: &Ray) {
    draw_no_entry(painter, ray.to, lens.cell, ray.step.normalized());
}

/// The sign that stops a beam which runs along `forward`, in a cell of side `size`.
pub fn draw_no_entry(painter: &Painter, at: Pos2, size: f32, forward: Vec2) {
    let pen = Pen::new(painter, at, size).toward(forward);
    pen.line(&[(0.0, -0.27), (0.0, 0.27)], 0.07, theme::INK);
    pen.disc(0.15, theme::VOID);
    pen.ring(0.15, 0.045, theme::INK);
    pen.toward(Vec2::X).line(&[(-0.09, 0.09), (0.09, -0.09)], 0.045, theme::INK);
}
