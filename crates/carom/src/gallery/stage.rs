//! Draws a scene at the moment that its clock shows.

use eframe::egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};

use super::playback::Playback;
use crate::{
    scene::{Figure, Form, Happening, Note, Point},
    ui::{Camera, Glow, ease, light, theme},
};

const BALL_COLOURS: [Color32; 6] =
    [theme::CYAN, theme::PINK, theme::GOLD, theme::GREEN, theme::VIOLET, theme::ORANGE];
/// The most turns in all the trails together, and the most balls that glow.
const TRAIL_POINTS: usize = 12_000;
const LIT_BALLS: usize = 2000;

/// Takes the world to the screen, whose y runs down.
struct Lens {
    middle: Pos2,
    centre: Point,
    scale: f64,
    /// From a card's small picture to a full stage.
    weight: f32,
}

impl Lens {
    fn new(area: Rect, playback: &Playback, camera: Camera) -> Self {
        let ([width, height], centre) = (playback.view.size(), playback.view.centre());
        let fit = (f64::from(area.width()) / width).min(f64::from(area.height()) / height);
        let scale = fit.max(1e-9) * f64::from(camera.zoom());
        let shift = [0, 1].map(|k| f64::from(camera.shift()[k]) / scale);
        Self {
            middle: area.center(),
            centre: [centre[0] - shift[0], centre[1] + shift[1]],
            scale,
            weight: (area.size().min_elem() / 480.0).clamp(0.55, 1.0),
        }
    }

    fn pixel(&self, [x, y]: Point) -> Pos2 {
        self.middle + vec2(self.length(x - self.centre[0]), self.length(self.centre[1] - y))
    }

    fn length(&self, length: f64) -> f32 {
        (length * self.scale) as f32
    }
}

pub fn draw(painter: &Painter, area: Rect, playback: &Playback, camera: Camera) {
    painter.rect_filled(area, theme::ROUND - 3.0, theme::VOID);
    let painter = painter.with_clip_rect(area.shrink(2.0));
    let mut stage = Stage {
        lens: Lens::new(area, playback, camera),
        playback,
        glow: Glow::default(),
        shapes: Vec::new(),
        shine: Glow::default(),
    };
    stage.grid(&painter, area);
    for (slot, figure) in (playback.radii.len()..).zip(&playback.figures) {
        stage.solid(figure, playback.tracks.get(&slot).map(|track| track.at(playback.clock)));
    }
    playback.marks.iter().for_each(|note| stage.mark(note));
    (0..playback.radii.len()).for_each(|slot| stage.ball(slot));
    stage.glow.draw(&painter);
    painter.extend(stage.shapes);
    stage.shine.draw(&painter);
}

/// A picture in the making: light, the shapes that go over it, and the light on them.
struct Stage<'a> {
    lens: Lens,
    playback: &'a Playback,
    glow: Glow,
    shapes: Vec<Shape>,
    shine: Glow,
}

impl Stage<'_> {
    /// Faint lines at a power of two of the world's units, to show scale and movement.
    fn grid(&self, painter: &Painter, area: Rect) {
        let lens = &self.lens;
        let pitch = (f64::from(44.0 * lens.weight) / lens.scale).log2().ceil().exp2();
        let anchor = lens.pixel(lens.centre.map(|part| (part / pitch).round() * pitch));
        let (step, pen) = (lens.length(pitch), Stroke::new(1.0, light(theme::BLUE, 0.055)));
        let lines = (area.size().max_elem() / step / 2.0) as i32 + 1;
        for offset in (-lines..=lines).map(|line| line as f32 * step) {
            painter.vline(anchor.x + offset, area.y_range(), pen);
            painter.hline(area.x_range(), anchor.y + offset, pen);
        }
    }

    fn solid(&mut self, figure: &Figure, offset: Option<Point>) {
        let [dx, dy] = offset.unwrap_or_default();
        let place = |[x, y]: Point| self.lens.pixel([x + dx, y + dy]);
        let hue = match figure {
            Figure { sensor: true, .. } | Figure { one_way: true, .. } => theme::GREEN,
            Figure { moves: true, .. } => theme::ORANGE,
            _ => theme::BLUE,
        };
        let (fill, edge, halo) = if figure.sensor {
            (light(hue, 0.09), light(hue, 0.35), Color32::TRANSPARENT)
        } else {
            (
                theme::NIGHT.lerp_to_gamma(hue, 0.22),
                hue.lerp_to_gamma(theme::INK, 0.35),
                light(hue, 0.3),
            )
        };
        let (pen, reach) = (Stroke::new(1.8 * self.lens.weight, edge), 14.0 * self.lens.weight);
        match &figure.form {
            Form::Line(from, to) => {
                let ends = [place(*from), place(*to)];
                self.glow.line(ends[0], ends[1], reach, halo);
                self.shapes.push(Shape::line_segment(ends, pen));
                if figure.one_way {
                    self.arrows(ends, pen);
                }
            }
            Form::Disc(at, radius) => {
                let (at, radius) = (place(*at), self.lens.length(*radius).max(1.0));
                self.glow.around(Rect::from_pos(at).expand(radius), radius, reach, halo);
                self.shapes.push(Shape::circle_filled(at, radius, fill));
                self.shapes.push(Shape::circle_stroke(
                    at,
                    (radius - pen.width / 2.0).max(0.5),
                    pen,
                ));
            }
            Form::Polygon(corners) => {
                let corners: Vec<Pos2> = corners.iter().copied().map(place).collect();
                for (from, to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
                    self.glow.line(*from, *to, reach, halo);
                }
                self.shapes.push(Shape::convex_polygon(corners, fill, pen));
            }
        }
    }

    /// Chevrons behind a one-way wall, pointing the way that balls pass.
    fn arrows(&mut self, [from, to]: [Pos2; 2], pen: Stroke) {
        let along = (to - from).normalized() * 4.0 * self.lens.weight;
        let count = ((to - from).length() / (28.0 * self.lens.weight)).clamp(1.0, 60.0) as u8;
        for arrow in 0..count {
            let tip = from.lerp(to, (f32::from(arrow) + 0.5) / f32::from(count)) - along.rot90();
            let points = vec![tip - along - along.rot90(), tip, tip + along - along.rot90()];
            self.shapes.push(Shape::line(points, (pen.width * 0.8, light(pen.color, 0.5))));
        }
    }

    fn mark(&mut self, note: &Note) {
        let age = ((self.playback.clock - note.time) / self.playback.afterglow()) as f32;
        let ball = note.turns[0].filter(|(slot, _)| *slot < self.playback.radii.len());
        let Some((slot, centre)) = ball else { return };
        let radius = self.radius(slot);
        let (at, hue, from) = match note.happening {
            Happening::Hit { point, .. } => (point, colour(slot), 0.0),
            Happening::Enter => (centre, theme::GREEN, radius),
            Happening::Held => (centre, theme::RED, radius),
            Happening::Leave | Happening::Rest => return,
        };
        let (at, fade) = (self.lens.pixel(at), (1.0 - age).clamp(0.0, 1.0).powi(2));
        let reach = from + (3.0 + 15.0 * ease(age)) * self.lens.weight;
        self.glow.dot(at, 16.0 * self.lens.weight, light(hue, 0.8 * fade));
        self.shapes.push(Shape::circle_stroke(at, reach, (1.2, light(hue, 0.8 * fade))));
    }

    fn ball(&mut self, slot: usize) {
        let Playback { clock, radii, tracks, .. } = self.playback;
        let (at, radius) = (self.lens.pixel(tracks[&slot].at(*clock)), self.radius(slot));
        let hue = colour(slot);
        self.shapes.push(Shape::circle_filled(at, radius, hue));
        if radii.len() > LIT_BALLS {
            return;
        }
        let turns = (TRAIL_POINTS / radii.len()).min(600);
        let path = tracks[&slot].between(clock - self.playback.afterglow(), *clock, turns);
        let mut path: Vec<Pos2> = path.into_iter().map(|place| self.lens.pixel(place)).collect();
        // Time spent standing still would take the faint end off the trail.
        path.dedup_by(|a, b| a.distance(*b) < 0.25);
        self.glow.trail(&path, (radius * 1.6).clamp(3.5, 26.0), light(hue, 0.75));
        self.glow.dot(at, radius * 2.2 + 9.0 * self.lens.weight, light(hue, 0.7));
        let lit_side = at - Vec2::splat(radius * 0.2);
        self.shine.dot(lit_side, radius * 0.72, light(theme::INK, 0.85));
    }

    /// In pixels, and large enough to see.
    fn radius(&self, slot: usize) -> f32 {
        self.lens.length(self.playback.radii[slot]).max(2.5 * self.lens.weight)
    }
}

fn colour(slot: usize) -> Color32 {
    BALL_COLOURS[slot % BALL_COLOURS.len()]
}
