//! Draws a scene at the moment that its clock shows.

use carom_physics::{Ball, BallId, Body, Role, Rules, SolidId};
use eframe::egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2};

use super::{lens::Lens, playback::Playback};
use crate::{
    scene::{Figure, Form, Happening, Note, Place, Point, towards},
    ui::{Glow, ease, light, theme},
};

const BALL_COLOURS: [Color32; 6] =
    [theme::CYAN, theme::PINK, theme::GOLD, theme::GREEN, theme::VIOLET, theme::ORANGE];
/// The most turns in all the trails together, and the most balls that glow.
const TRAIL_POINTS: usize = 12_000;
const LIT_BALLS: usize = 2000;

/// A picture in the making: light, the shapes that go over it, and the light on them.
pub struct Stage<'a> {
    pub painter: Painter,
    pub lens: Lens,
    pub playback: &'a Playback,
    pub glow: Glow,
    pub shapes: Vec<Shape>,
    pub shine: Glow,
    /// How long trails are, in ticks.
    pub trails: f64,
}

impl<'a> Stage<'a> {
    /// Clears the lens's area, and draws what `compose` puts on the stage.
    pub fn draw(
        painter: &Painter,
        lens: Lens,
        playback: &'a Playback,
        compose: impl FnOnce(&mut Self),
    ) {
        painter.rect_filled(lens.area, theme::ROUND - 3.0, theme::VOID);
        let painter = painter.with_clip_rect(lens.area.shrink(2.0));
        let (glow, shine) = (Glow::default(), Glow::default());
        let mut stage = Self {
            painter,
            lens,
            playback,
            glow,
            shapes: Vec::new(),
            shine,
            trails: playback.afterglow(),
        };
        compose(&mut stage);
        stage.glow.draw(&stage.painter);
        stage.painter.extend(stage.shapes);
        stage.shine.draw(&stage.painter);
    }

    /// All that any scene has.
    pub fn everything(&mut self) {
        let playback = self.playback;
        self.grid();
        playback.figures.iter().for_each(|(id, figure)| self.solid(*id, figure, hue(figure)));
        playback.marks.iter().for_each(|note| self.mark(note));
        playback.run.world().balls().for_each(|(id, ball)| self.ball(id, &ball, colour(id.into())));
    }

    /// Faint lines at a power of two of the world's units, to show scale and movement.
    fn grid(&self) {
        let (lens, area) = (&self.lens, self.lens.area);
        let pitch = (f64::from(44.0 * lens.weight) / lens.scale).log2().ceil().exp2();
        let anchor = lens.pixel(lens.centre.map(|part| (part / pitch).round() * pitch));
        let (step, pen) = (lens.length(pitch), Stroke::new(1.0, light(theme::BLUE, 0.055)));
        let lines = (area.size().max_elem() / step / 2.0) as i32 + 1;
        for offset in (-lines..=lines).map(|line| line as f32 * step) {
            self.painter.vline(anchor.x + offset, area.y_range(), pen);
            self.painter.hline(area.x_range(), anchor.y + offset, pen);
        }
    }

    pub fn solid(&mut self, id: SolidId, figure: &Figure, hue: Color32) {
        let (lens, now) = (self.lens, self.playback.place(id).unwrap_or(figure.place));
        let pixel = |point: &Point| lens.pixel(figure.place.carry(*point, now));
        let (fill, edge, halo) = if matches!(figure.role, Role::Sensor | Role::Field) {
            (light(hue, 0.09), light(hue, 0.35), Color32::TRANSPARENT)
        } else {
            let edge = hue.lerp_to_gamma(theme::INK, 0.35);
            (theme::NIGHT.lerp_to_gamma(hue, 0.22), edge, light(hue, 0.3))
        };
        let (pen, reach) = (Stroke::new(1.8 * lens.weight, edge), 14.0 * lens.weight);
        for form in &figure.forms {
            match form {
                Form::Path(points) => {
                    let points: Vec<_> = points.iter().map(pixel).collect();
                    self.halo(&points, reach, halo);
                    self.signs([points[0], points[1]], figure, pen);
                    self.shapes.push(Shape::line(points, pen));
                }
                Form::Disc(at, radius) => {
                    let (at, radius) = (pixel(at), lens.length(*radius).max(1.0));
                    self.glow.around(Rect::from_pos(at).expand(radius), radius, reach, halo);
                    self.shapes.push(Shape::circle_filled(at, radius, fill));
                    self.shapes.push(Shape::circle_stroke(
                        at,
                        (radius - pen.width / 2.0).max(0.5),
                        pen,
                    ));
                }
                Form::Polygon(corners) => {
                    let corners: Vec<_> = corners.iter().map(pixel).collect();
                    self.halo(&[&corners[..], &corners[..1]].concat(), reach, halo);
                    if figure.push != [0.0; 2] {
                        let middle = Rect::from_points(&corners).center();
                        self.chevron(middle, lens.arrow(figure.push).normalized() * 3.0, pen);
                    }
                    self.shapes.push(Shape::convex_polygon(corners, fill, pen));
                }
            }
        }
    }

    /// Light along a path. A curve's short sides are joined, or their round ends would pile up.
    fn halo(&mut self, path: &[Pos2], reach: f32, colour: Color32) {
        let mut corners = path.to_vec();
        corners.dedup_by(|next, last| path.len() > 8 && next.distance(*last) < reach);
        for side in corners.windows(2) {
            let (length, is_curve) = (side[0].distance(side[1]), path.len() > 8);
            let share = if is_curve { length / (length + reach * 0.6) } else { 1.0 };
            self.glow.line(side[0], side[1], reach, colour.gamma_multiply(share));
        }
    }

    /// Chevrons behind a wall: the way that balls pass a one-way wall, or that a belt runs.
    fn signs(&mut self, [from, to]: [Pos2; 2], figure: &Figure, pen: Stroke) {
        let along = (to - from).normalized();
        let way = match figure.role {
            _ if figure.belt != 0.0 => along * figure.belt.signum() as f32,
            Role::OneWay => along.rot90(),
            _ => return,
        };
        let count = (from.distance(to) / (28.0 * self.lens.weight)).clamp(1.0, 60.0) as u8;
        for sign in 0..count {
            let middle = from.lerp(to, (f32::from(sign) + 0.5) / f32::from(count));
            self.chevron(middle - along.rot90() * 6.0 * self.lens.weight, way, pen);
        }
    }

    fn chevron(&mut self, middle: Pos2, way: Vec2, pen: Stroke) {
        let way = way * 2.0 * self.lens.weight;
        let wing = way.rot90() * 2.0;
        let points = vec![middle - way - wing, middle + way, middle - way + wing];
        self.shapes.push(Shape::line(points, (pen.width * 0.8, light(pen.color, 0.5))));
    }

    fn mark(&mut self, note: &Note) {
        let age = ((self.playback.clock - note.time) / self.playback.afterglow()) as f32;
        let Some((Body::Ball(id), centre)) = note.turns[0] else { return };
        let Ok(radius) = self.playback.run.world().ball(id).map(|ball| self.radius(&ball)) else {
            return;
        };
        let (at, hue, from) = match note.happening {
            Happening::Hit { point, .. } => (point, colour(note.body), 0.0),
            Happening::Enter => (centre.at, theme::GREEN, radius),
            Happening::Held => (centre.at, theme::RED, radius),
            _ => return,
        };
        let (at, fade) = (self.lens.pixel(at), (1.0 - age).clamp(0.0, 1.0).powi(2));
        let reach = from + (3.0 + 15.0 * ease(age)) * self.lens.weight;
        self.glow.dot(at, 16.0 * self.lens.weight, light(hue, 0.8 * fade));
        self.shapes.push(Shape::circle_stroke(at, reach, (1.2, light(hue, 0.8 * fade))));
    }

    /// A ball is dim while it sleeps, and under rules 2 has a mark that shows its spin.
    pub fn ball(&mut self, id: BallId, ball: &Ball, hue: Color32) {
        let Playback { clock, tracks, run, .. } = self.playback;
        let Some(track) = tracks.get(&Body::Ball(id)) else { return };
        let Place { at: centre, angle } = track.at(*clock);
        let (at, radius) = (self.lens.pixel(centre), self.radius(ball));
        let fill = if ball.asleep { theme::NIGHT.lerp_to_gamma(hue, 0.45) } else { hue };
        self.shapes.push(Shape::circle_filled(at, radius, fill));
        if run.world().settings().rules != Rules::One && radius > 4.0 {
            let spoke =
                |share| self.lens.pixel(towards(centre, ball.radius.to_f64() * share, angle));
            let pen = (radius * 0.2, theme::VOID.gamma_multiply(0.6));
            self.shapes.push(Shape::line_segment([spoke(0.25), spoke(0.85)], pen));
        }
        if tracks.len() > LIT_BALLS || ball.asleep {
            return;
        }
        let turns = (TRAIL_POINTS / tracks.len()).min(600);
        let path = track.between(clock - self.trails, *clock, turns);
        let mut path: Vec<Pos2> = path.into_iter().map(|place| self.lens.pixel(place)).collect();
        // Time spent standing still would take the faint end off the trail.
        path.dedup_by(|a, b| a.distance(*b) < 0.25);
        self.glow.trail(&path, (radius * 1.6).clamp(3.5, 26.0), light(hue, 0.75));
        self.glow.dot(at, radius * 2.2 + 9.0 * self.lens.weight, light(hue, 0.7));
        let lit_side = at - Vec2::splat(radius * 0.2);
        self.shine.dot(lit_side, radius * 0.72, light(theme::INK, 0.85));
    }

    /// In pixels, and large enough to see.
    fn radius(&self, ball: &Ball) -> f32 {
        self.lens.length(ball.radius.to_f64()).max(2.5 * self.lens.weight)
    }
}

/// A solid's usual colour, which tells what it does.
pub fn hue(figure: &Figure) -> Color32 {
    match figure {
        Figure { role: Role::Field, .. } => theme::VIOLET,
        Figure { role: Role::Sensor | Role::OneWay, .. } => theme::GREEN,
        Figure { kicks: true, .. } => theme::PINK,
        Figure { moves: true, .. } => theme::ORANGE,
        _ => theme::BLUE,
    }
}

fn colour(ball: Body) -> Color32 {
    BALL_COLOURS[ball.tag() as usize % BALL_COLOURS.len()]
}
