//! Zooming and panning, for fields, boards and scenes alike.

use std::ops::RangeInclusive;

use eframe::egui::{Pos2, Rect, Ui, Vec2};

/// A view of some subject through a frame. All places and lengths are the screen's.
#[derive(Clone, Copy)]
pub struct Camera {
    frame: Rect,
    /// The subject's size at a zoom of 1.
    whole: Vec2,
    zooms: [f32; 2],
    overshoot: f32,
    zoom: f32,
    /// From the middle of the frame to the middle of the subject.
    shift: Vec2,
}

impl Default for Camera {
    fn default() -> Self {
        let (frame, whole) = (Rect::ZERO, Vec2::splat(1.0));
        Self { frame, whole, zooms: [1.0; 2], overshoot: 0.0, zoom: 1.0, shift: Vec2::ZERO }
    }
}

impl Camera {
    /// Sets the scene for a frame. A zoomed subject's edge can be pulled `overshoot` into view.
    pub fn aim(&mut self, frame: Rect, whole: Vec2, zooms: RangeInclusive<f32>, overshoot: f32) {
        let (least, most) = zooms.into_inner();
        let whole = whole.max(Vec2::splat(f32::EPSILON));
        self.shift *= whole.x / self.whole.x;
        (self.frame, self.whole, self.overshoot) = (frame, whole, overshoot);
        self.zooms = [least, most.max(least)];
        self.zoom_at(frame.center(), 1.0);
    }

    /// Where the subject is, which may be largely outside the frame.
    pub fn subject(&self) -> Rect {
        Rect::from_center_size(self.frame.center() + self.shift, self.whole * self.zoom)
    }

    pub fn zoom(&self) -> f32 {
        self.zoom
    }

    /// From the middle of the frame to the middle of the subject.
    pub fn shift(&self) -> Vec2 {
        self.shift
    }

    pub fn is_zoomed(&self) -> bool {
        self.zoom > 1.0
    }

    /// Zooms while whatever is at `pivot` stays there.
    pub fn zoom_at(&mut self, pivot: Pos2, factor: f32) {
        let zoom = (self.zoom * factor).clamp(self.zooms[0], self.zooms[1]);
        let (arm, growth) = (pivot - self.frame.center(), zoom / self.zoom);
        self.zoom = zoom;
        self.pan((self.shift - arm) * (growth - 1.0));
    }

    /// Zooms about the middle of the frame.
    pub fn zoom_by(&mut self, factor: f32) {
        self.zoom_at(self.frame.center(), factor);
    }

    pub fn pan(&mut self, by: Vec2) {
        let is_free = self.is_zoomed() || self.overshoot.is_infinite();
        let hidden = (self.whole * self.zoom - self.frame.size()) / 2.0;
        let slack = if is_free { hidden + Vec2::splat(self.overshoot) } else { Vec2::ZERO };
        let slack = slack.max(Vec2::ZERO);
        self.shift = (self.shift + by).clamp(-slack, slack);
    }

    /// Pans just enough to bring an area into the frame.
    pub fn reveal(&mut self, area: Rect) {
        let Rect { min, max } = self.frame;
        self.pan((min - area.min).max(Vec2::ZERO) + (max - area.max).min(Vec2::ZERO));
    }

    /// Follows two fingers, or a touchpad's pinch, within the frame.
    pub fn pinch(&mut self, ui: &Ui) {
        let (fingers, pointer, factor) =
            ui.input(|input| (input.multi_touch(), input.pointer.hover_pos(), input.zoom_delta()));
        let pivot = fingers.map(|fingers| fingers.center_pos).or(pointer);
        if let Some(pivot) = pivot.filter(|&pivot| self.frame.contains(pivot)) {
            self.zoom_at(pivot, factor);
            self.pan(fingers.map_or(Vec2::ZERO, |fingers| fingers.translation_delta));
        }
    }
}

#[cfg(test)]
mod tests {
    use eframe::egui::{pos2, vec2};

    use super::*;

    #[test]
    fn the_pivot_stays_put_and_the_subject_stays_in_the_frame() {
        let (mut camera, frame) =
            (Camera::default(), Rect::from_x_y_ranges(0.0..=100.0, 0.0..=100.0));
        camera.aim(frame, frame.size(), 1.0..=4.0, 10.0);
        camera.zoom_at(pos2(25.0, 50.0), 2.0);
        assert_eq!(camera.subject(), Rect::from_x_y_ranges(-25.0..=175.0, -50.0..=150.0));
        camera.pan(vec2(500.0, -500.0));
        assert_eq!(camera.subject().left_bottom(), pos2(10.0, 90.0));
        camera.zoom_by(0.0);
        assert_eq!(camera.subject(), frame);
    }
}
