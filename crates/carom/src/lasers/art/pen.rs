//! Draws in the units of one cell, from its middle, with x pointing the way that a piece does.

use eframe::egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};

use crate::ui::{Glow, light};

type Point = (f32, f32);

#[derive(Clone, Copy)]
pub struct Pen<'a> {
    pub painter: &'a Painter,
    pub centre: Pos2,
    pub unit: f32,
    forward: Vec2,
}

impl<'a> Pen<'a> {
    pub fn new(painter: &'a Painter, centre: Pos2, unit: f32) -> Self {
        Self { painter, centre, unit, forward: Vec2::X }
    }

    pub fn toward(self, forward: Vec2) -> Self {
        Self { forward, ..self }
    }

    pub fn moved(self, to: Point) -> Self {
        Self { centre: self.place(to), ..self }
    }

    pub fn stroke(self, width: f32, colour: Color32) -> Stroke {
        Stroke::new((width * self.unit).max(1.0), colour)
    }

    pub fn disc(self, radius: f32, colour: Color32) {
        self.painter.circle_filled(self.centre, radius * self.unit, colour);
    }

    pub fn ring(self, radius: f32, width: f32, colour: Color32) {
        let stroke = self.stroke(width, colour);
        self.painter.circle_stroke(self.centre, radius * self.unit - stroke.width / 2.0, stroke);
    }

    /// Part of a ring, between two angles in degrees.
    pub fn arc(self, radius: f32, [from, to]: [f32; 2], width: f32, colour: Color32) {
        let point = |step: u8| {
            let angle = (from + (to - from) * f32::from(step) / 10.0).to_radians();
            (radius * angle.cos(), radius * angle.sin())
        };
        self.line(&(0..=10).map(point).collect::<Vec<_>>(), width, colour);
    }

    pub fn line(self, points: &[Point], width: f32, colour: Color32) {
        self.painter.line(self.path(points), self.stroke(width, colour));
    }

    /// A convex shape with an edge.
    pub fn shape(self, points: &[Point], fill: Color32, edge: Color32) {
        let mut path = self.path(points);
        // Edges are smoothed outward only if the corners run clockwise.
        if (path[1] - path[0]).dot((path[2] - path[1]).rot90()) < 0.0 {
            path.reverse();
        }
        self.painter.add(Shape::convex_polygon(path, fill, self.stroke(0.026, edge)));
    }

    /// An upright square with round corners.
    pub fn tile(self, side: f32, fill: Color32, edge: Color32) {
        let area = Rect::from_center_size(self.centre, Vec2::splat(side * self.unit));
        let edge = self.stroke(0.026, edge);
        self.painter.rect(area, side * self.unit * 0.14, fill, edge, StrokeKind::Inside);
    }

    pub fn glow(self, reach: f32, colour: Color32, strength: f32) {
        let mut glow = Glow::default();
        glow.dot(self.centre, reach * self.unit, light(colour, strength));
        glow.draw(self.painter);
    }

    fn path(self, points: &[Point]) -> Vec<Pos2> {
        points.iter().map(|&point| self.place(point)).collect()
    }

    fn place(self, (x, y): Point) -> Pos2 {
        self.centre + (self.forward * x + vec2(-self.forward.y, self.forward.x) * y) * self.unit
    }
}
