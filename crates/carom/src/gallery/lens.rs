//! Between a world and the screen.

use eframe::egui::{Pos2, Rect, Vec2, vec2};

use crate::{
    scene::{Bounds, Point},
    ui::Camera,
};

/// Takes the world to the screen, whose y runs down.
#[derive(Clone, Copy)]
pub struct Lens {
    pub area: Rect,
    pub centre: Point,
    pub scale: f64,
    /// From a card's small picture to a full stage.
    pub weight: f32,
    /// Whether the world's x runs up the screen.
    upright: bool,
}

impl Lens {
    pub fn new(area: Rect, view: Bounds, camera: Camera) -> Self {
        let centre = view.centre();
        let scale = fit(area, view.size()) * f64::from(camera.zoom());
        let shift = [0, 1].map(|k| f64::from(camera.shift()[k]) / scale);
        let weight = (area.size().min_elem() / 480.0).clamp(0.55, 1.0);
        let centre = [centre[0] - shift[0], centre[1] + shift[1]];
        Self { area, centre, scale, weight, upright: false }
    }

    /// Stands a view on its end, if that shows it larger.
    pub fn either_way(area: Rect, view: Bounds) -> Self {
        let (lens, [width, height]) = (Self::new(area, view, Camera::default()), view.size());
        let scale = fit(area, [height, width]);
        if scale > lens.scale { Self { scale, upright: true, ..lens } } else { lens }
    }

    pub fn pixel(&self, [x, y]: Point) -> Pos2 {
        self.area.center() + self.arrow([x - self.centre[0], y - self.centre[1]])
    }

    /// A displacement, on the screen.
    pub fn arrow(&self, [x, y]: Point) -> Vec2 {
        let arrow = vec2(self.length(x), self.length(-y));
        if self.upright { vec2(arrow.y, -arrow.x) } else { arrow }
    }

    pub fn length(&self, length: f64) -> f32 {
        (length * self.scale) as f32
    }

    /// What is at a pixel.
    pub fn point(&self, pixel: Pos2) -> Point {
        let Vec2 { x, y } = pixel - self.area.center();
        let arm = if self.upright { [-y, -x] } else { [x, -y] };
        [0, 1].map(|k| self.centre[k] + f64::from(arm[k]) / self.scale)
    }
}

fn fit(area: Rect, [width, height]: Point) -> f64 {
    (f64::from(area.width()) / width).min(f64::from(area.height()) / height).max(1e-9)
}
