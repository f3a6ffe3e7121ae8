//! Soft light that adds to whatever is beneath it.

use std::f32::consts::{FRAC_1_SQRT_2, PI, TAU};

use eframe::egui::{Color32, Mesh, Painter, Pos2, Rect, Ui, Vec2};

use super::theme;

/// How a glow dies away: its strength at shares of its reach.
const FALL_OFF: [(f32, f32); 5] = [(0.0, 1.0), (0.2, 0.5), (0.42, 0.2), (0.68, 0.05), (1.0, 0.0)];

/// A colour as light of some strength: it adds to the picture and hides nothing.
pub fn light(colour: Color32, strength: f32) -> Color32 {
    let [r, g, b, _] = colour.to_array().map(|part| (f32::from(part) * strength) as u8);
    Color32::from_rgb_additive(r, g, b)
}

/// Sparks that chase each other while something is worked out.
pub fn draw_spinner(ui: &Ui, centre: Pos2, radius: f32) {
    let turn = (ui.ctx().time() * 4.0 % std::f64::consts::TAU) as f32;
    let mut glow = Glow::default();
    for (third, hue) in (0u8..).zip([theme::RED, theme::GOLD, theme::BLUE]) {
        let at = centre + Vec2::angled(turn + f32::from(third) * TAU / 3.0) * radius;
        glow.dot(at, radius * 1.4, light(hue, 1.0));
        ui.painter().circle_filled(at, radius * 0.2, hue);
    }
    glow.draw(ui.painter());
}

/// Any number of glows, drawn as one mesh. Give them colours from [`light`].
#[derive(Default)]
#[must_use]
pub struct Glow(Mesh);

impl Glow {
    /// A point of light.
    pub fn dot(&mut self, at: Pos2, reach: f32, colour: Color32) {
        let sides = (reach as usize).clamp(8, 32);
        let ray = |side: usize| (at, Vec2::angled(side as f32 * TAU / sides as f32));
        self.ring((0..sides).map(ray), FALL_OFF, reach, colour);
    }

    /// A coarser [`dot`](Self::dot), for those that come in hundreds and are soon gone.
    pub fn spark(&mut self, at: Pos2, reach: f32, colour: Color32) {
        const SLANT: f32 = FRAC_1_SQRT_2;
        let half = [Vec2::X, Vec2::new(SLANT, SLANT), Vec2::Y, Vec2::new(-SLANT, SLANT)];
        let rays = half.into_iter().chain(half.map(|out| -out)).map(|out| (at, out));
        self.ring(rays, [(0.0, 1.0), (0.35, 0.2), (1.0, 0.0)], reach, colour);
    }

    /// A beam with round ends.
    pub fn line(&mut self, from: Pos2, to: Pos2, reach: f32, colour: Color32) {
        let heading = (to - from).angle();
        let cap = |at: Pos2, start: f32| {
            (0..=6).map(move |step| (at, Vec2::angled(start + step as f32 * PI / 6.0)))
        };
        let rays = cap(to, heading - PI / 2.0).chain(cap(from, heading + PI / 2.0));
        self.ring(rays, FALL_OFF, reach, colour);
    }

    /// Light that spills outward from a box with rounded corners.
    pub fn around(&mut self, rect: Rect, round: f32, reach: f32, colour: Color32) {
        let core = rect.shrink(round.min(rect.size().min_elem() / 2.0));
        let round = core.left() - rect.left();
        let corners = [core.right_bottom(), core.left_bottom(), core.left_top(), core.right_top()];
        let rays = (0..4).flat_map(|corner| {
            (0..=3).map(move |step| {
                let out = Vec2::angled((corner * 3 + step) as f32 * PI / 6.0);
                (corners[corner] + out * round, out)
            })
        });
        self.ring(rays, FALL_OFF, reach, colour);
    }

    /// A streak along a path, growing from nothing at the first point to `width` at the last.
    pub fn trail(&mut self, path: &[Pos2], width: f32, colour: Color32) {
        for (index, pair) in path.windows(2).enumerate() {
            let side = (pair[1] - pair[0]).normalized().rot90() * width / 2.0;
            let first = self.0.vertices.len() as u32;
            for (end, &at) in pair.iter().enumerate() {
                let share = (index + end) as f32 / (path.len() - 1) as f32;
                self.0.colored_vertex(at - side * share.sqrt(), Color32::TRANSPARENT);
                self.0.colored_vertex(at, light(colour, share));
                self.0.colored_vertex(at + side * share.sqrt(), Color32::TRANSPARENT);
            }
            self.quad(first, first + 3);
            self.quad(first + 1, first + 4);
        }
    }

    /// A box that shades from one colour at the top to another at the bottom.
    pub fn wash(&mut self, rect: Rect, top: Color32, bottom: Color32) {
        let first = self.0.vertices.len() as u32;
        self.0.colored_vertex(rect.left_top(), top);
        self.0.colored_vertex(rect.left_bottom(), bottom);
        self.0.colored_vertex(rect.right_top(), top);
        self.0.colored_vertex(rect.right_bottom(), bottom);
        self.quad(first, first + 2);
    }

    pub fn draw(self, painter: &Painter) {
        painter.add(self.0);
    }

    /// Joins rays, each a start and a direction, into a closed ring of fading light.
    fn ring<const STEPS: usize>(
        &mut self,
        rays: impl Iterator<Item = (Pos2, Vec2)>,
        fall_off: [(f32, f32); STEPS],
        reach: f32,
        colour: Color32,
    ) {
        let shades = fall_off.map(|(share, strength)| (share * reach, light(colour, strength)));
        let first = self.0.vertices.len() as u32;
        for (start, out) in rays {
            for (distance, shade) in shades {
                self.0.colored_vertex(start + out * distance, shade);
            }
        }
        let (end, stride) = (self.0.vertices.len() as u32, STEPS as u32);
        for ray in (first..end).step_by(STEPS) {
            let next = if ray + stride == end { first } else { ray + stride };
            (0..stride - 1).for_each(|step| self.quad(ray + step, next + step));
        }
    }

    /// Fills the space between vertices `a`, `b` and the one after each.
    fn quad(&mut self, a: u32, b: u32) {
        self.0.indices.extend([a, a + 1, b, b, a + 1, b + 1]);
    }
}
