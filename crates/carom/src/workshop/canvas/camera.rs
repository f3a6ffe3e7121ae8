//! Zooming and panning, for fine work and small screens.

use eframe::egui::{Pos2, Rect, Vec2};

use crate::breakout::art::{FIELD, Field};

const CLOSEST: f32 = 5.0;
const BUTTON_ZOOM: f32 = 2.2;

pub struct Camera {
    /// The room that the whole field takes on the screen.
    frame: Rect,
    zoom: f32,
    /// The place on the field that is at the frame's top left.
    corner: Pos2,
}

impl Default for Camera {
    fn default() -> Self {
        Self { frame: Rect::from_min_size(Pos2::ZERO, FIELD), zoom: 1.0, corner: Pos2::ZERO }
    }
}

impl Camera {
    pub(super) fn aim(&mut self, frame: Rect) {
        self.frame = frame;
    }

    pub(super) fn field(&self) -> Field {
        let origin = self.frame.min - self.corner.to_vec2() * self.scale();
        Field::fit(Rect::from_min_size(origin, FIELD * self.scale()))
    }

    /// Points on the screen for each pixel of the field.
    pub(super) fn scale(&self) -> f32 {
        self.zoom * self.frame.width() / FIELD.x
    }

    pub fn is_zoomed(&self) -> bool {
        self.zoom > 1.0
    }

    /// Zooms while a place on the field stays where it is.
    pub(super) fn zoom_at(&mut self, at: Pos2, factor: f32) {
        let zoom = (self.zoom * factor).clamp(1.0, CLOSEST);
        self.corner = at - (at - self.corner) * self.zoom / zoom;
        self.zoom = zoom;
        self.pan(Vec2::ZERO);
    }

    /// Goes close to a place, or back to the whole field.
    pub(super) fn toggle(&mut self, at: Pos2) {
        self.zoom_at(at, if self.is_zoomed() { 0.0 } else { BUTTON_ZOOM });
    }

    /// Drags the field by points on the screen.
    pub(super) fn pan(&mut self, by: Vec2) {
        let most = (FIELD - FIELD / self.zoom).to_pos2();
        self.corner = (self.corner - by / self.scale()).clamp(Pos2::ZERO, most);
    }

    /// Pans just enough to bring a place well into view.
    pub(super) fn reveal(&mut self, at: Pos2) {
        let at = self.field().view * at;
        self.pan(self.frame.shrink(30.0).clamp(at) - at);
    }
}
