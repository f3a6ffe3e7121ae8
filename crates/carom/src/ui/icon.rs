//! Line icons, sharp at any size.

use eframe::egui::{Color32, Painter, Pos2, Shape, Stroke, Vec2, vec2};

/// A drawing on a grid from -10 to 10 with y down, as strokes parted by `;`.
///
/// A stroke is `line x y x y …`, `loop x y x y …` (closed), `fill x y x y …` (convex),
/// `ring x y radius`, `disc x y radius` or `arc x y radius from to` (degrees clockwise from east).
#[derive(Clone, Copy, PartialEq)]
pub struct Icon(pub &'static str);

impl Icon {
    pub const BACK: Self = Self("line 3 -7 -4 0 3 7");
    pub const NEXT: Self = Self("line -3 -7 4 0 -3 7");
    pub const UP: Self = Self("line 0 8 0 -8; line -6 -2 0 -8 6 -2");
    pub const CHECK: Self = Self("line -8 1 -3 6 8 -6");
    pub const CLOSE: Self = Self("line -6 -6 6 6; line -6 6 6 -6");
    pub const PLAY: Self = Self("fill -5 -8 8 0 -5 8");
    pub const PAUSE: Self = Self("fill -6 -7 -2 -7 -2 7 -6 7; fill 2 -7 6 -7 6 7 2 7");
    pub const FAST: Self = Self("fill -9 -6 0 0 -9 6; fill 0 -6 9 0 0 6");
    pub const SKIP: Self = Self("fill -7 -7 4 0 -7 7; line 6 -7 6 7");
    pub const RESTART: Self = Self("arc 0 0 7.5 -150 150; line -7.5 -9 -7.5 -3 -1.5 -3");
    pub const GRID: Self = Self(
        "loop -8 -8 -2 -8 -2 -2 -8 -2; loop 2 -8 8 -8 8 -2 2 -2; \
         loop -8 2 -2 2 -2 8 -8 8; loop 2 2 8 2 8 8 2 8",
    );
    pub const SETTINGS: Self = Self(
        "line -9 -6 9 -6; line -9 0 9 0; line -9 6 9 6; disc -4 -6 2.6; disc 4 0 2.6; disc -2 6 2.6",
    );
    pub const FOLDER: Self = Self("loop -9 -7 -3 -7 0 -4 9 -4 9 7 -9 7");
    #[cfg(not(target_arch = "wasm32"))]
    pub const FILE: Self = Self("loop -6 -9 2 -9 7 -4 7 9 -6 9; line -2 0 3 0; line -2 4 3 4");
    pub const EXPORT: Self = Self("line 0 -9 0 3; line -5 -2 0 3 5 -2; line -8 4 -8 8 8 8 8 4");
    pub const PASTE: Self = Self(
        "line -4 -7 -7 -7 -7 9 7 9 7 -7 4 -7; loop -3.5 -9 3.5 -9 3.5 -5 -3.5 -5; line -3 0 3 0; line -3 4 3 4",
    );
    pub const HELP: Self = Self("arc 0 -4 4.5 180 420; line 2.3 -0.1 0 1.5 0 3.5; disc 0 8 1.5");
    pub const POWER: Self = Self("arc 0 1 7.5 -50 230; line 0 -9 0 0");
    pub const FLAG: Self = Self("line -7 9 -7 -8; loop -7 -8 8 -8 4 -3.5 8 1 -7 1");
    pub const GHOST: Self = Self(
        "arc 0 -2 7 180 360; line 7 -2 7 8 3.5 5 0 8 -3.5 5 -7 8 -7 -2; \
         disc -2.6 -2 1.4; disc 2.6 -2 1.4",
    );
    pub const BRICKS: Self = Self(
        "fill -10 -9 -1 -9 -1 -5 -10 -5; fill 1 -9 10 -9 10 -5 1 -5; disc 2 1 2.3; line -6 8 5 8",
    );
    pub const PRISM: Self =
        Self("loop 0 -7 7 6 -7 6; line -10 -2 -4 0; line 4 -1 10 -5; line 5 1 10 1");
    pub const BOUNCE: Self = Self("line -9 8 9 8; line -9 -6 -2 5 2 -1; disc 5.5 -5.5 3");

    /// Draws the icon in a square of side `size`.
    pub fn draw(self, painter: &Painter, centre: Pos2, size: f32, colour: Color32) {
        let unit = size / 20.0;
        let pen = Stroke::new((unit * 1.9).max(1.0), colour);
        for stroke in self.0.split(';') {
            let mut words = stroke.split_whitespace();
            let kind = words.next().unwrap_or_default();
            let numbers: Vec<f32> = words.filter_map(|word| word.parse().ok()).collect();
            let points: Vec<Pos2> =
                numbers.chunks_exact(2).map(|xy| centre + vec2(xy[0], xy[1]) * unit).collect();
            painter.add(match (kind, &numbers[..]) {
                ("line", _) => Shape::line(points, pen),
                ("loop", _) => Shape::closed_line(points, pen),
                ("fill", _) => Shape::convex_polygon(points, colour, Stroke::NONE),
                ("ring", &[_, _, radius]) => Shape::circle_stroke(points[0], radius * unit, pen),
                ("disc", &[_, _, radius]) => Shape::circle_filled(points[0], radius * unit, colour),
                ("arc", &[_, _, radius, from, to]) => {
                    let angle =
                        |step: u8| (from + (to - from) * f32::from(step) / 16.0).to_radians();
                    let point = |step| points[0] + Vec2::angled(angle(step)) * radius * unit;
                    Shape::line((0..=16).map(point).collect(), pen)
                }
                _ => unreachable!("icons are constants, and `{stroke}` is no stroke"),
            });
        }
    }
}
