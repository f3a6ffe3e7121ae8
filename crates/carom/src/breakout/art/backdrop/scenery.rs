//! The strokes that backdrops are painted with, in field pixels.

use std::f32::consts::TAU;

use eframe::{
    egui::{Color32, Mesh, Pos2, Shape, Stroke, Vec2, pos2, vec2},
    epaint::{TessellationOptions, Tessellator},
};

pub(super) use crate::breakout::art::palette::rgb;
use crate::{breakout::art::FIELD, ui::light};

/// About how many of the screen's pixels a field's pixel has, which sets how soft edges are.
const SHARPNESS: f32 = 1.4;
const CLEAR: Color32 = Color32::TRANSPARENT;

/// Four numbers from 0 to 1 for each of `count` things, the same every time for one `salt`.
pub fn scatter(salt: u32, count: u32) -> impl Iterator<Item = [f32; 4]> {
    (0..count).map(move |index| {
        let bits = carom_splitmix::mix(u64::from(salt) << 32 | u64::from(index + 1));
        [0, 16, 32, 48].map(|shift| f32::from((bits >> shift) as u16) / 65536.0)
    })
}

/// Where a mote is that starts at these shares of the field, drifts, and comes round again.
pub fn drifted([x, y]: [f32; 2], by: Vec2) -> Pos2 {
    let (margin, room) = (20.0, FIELD + Vec2::splat(40.0));
    let at = vec2(x, y) * room + by;
    pos2(at.x.rem_euclid(room.x) - margin, at.y.rem_euclid(room.y) - margin)
}

pub struct Scenery {
    mesh: Mesh,
    tessellator: Tessellator,
}

impl Scenery {
    pub fn paint(strokes: impl FnOnce(&mut Self)) -> Mesh {
        let options = TessellationOptions { prerasterized_discs: false, ..Default::default() };
        let tessellator = Tessellator::new(SHARPNESS, options, [1, 1], Vec::new());
        let mut scenery = Self { mesh: Mesh::default(), tessellator };
        strokes(&mut scenery);
        scenery.mesh
    }

    /// Fills the field with colours that are given at heights.
    pub fn sky<const N: usize>(&mut self, stops: [(f32, u32); N]) {
        self.sheet([0.0, FIELD.x].map(|x| stops.map(|(y, hex)| (pos2(x, y), rgb(hex)))));
    }

    /// Land that shades from its skyline down to `base`, and is plain below that.
    pub fn ridge(&mut self, skyline: impl Fn(f32) -> f32, base: f32, [top, bottom]: [u32; 2]) {
        self.sheet((0..=140u8).map(|step| {
            let x = f32::from(step) * FIELD.x / 140.0;
            let y = skyline(x);
            [
                (y - 1.0, CLEAR),
                (y, rgb(top)),
                (base.max(y), rgb(bottom)),
                (FIELD.y.max(y), rgb(bottom)),
            ]
            .map(|(y, colour)| (pos2(x, y), colour))
        }));
    }

    /// An oval of light.
    pub fn glow(&mut self, at: Pos2, reach: Vec2, hex: u32, strength: f32) {
        let sides = (reach.max_elem() as u8 / 2).clamp(6, 28);
        let fall_off = [(0.0, 1.0), (0.18, 0.72), (0.4, 0.33), (0.68, 0.08), (1.0, 0.0)];
        self.sheet((0..=sides).map(|side| {
            let out = Vec2::angled(f32::from(side) * TAU / f32::from(sides)) * reach;
            fall_off.map(|(far, share)| (at + out * far, light(rgb(hex), strength * share)))
        }));
    }

    /// A shaft of light that widens and fades toward `to`.
    pub fn beam(&mut self, from: Pos2, to: Pos2, widths: [f32; 2], hex: u32, strength: f32) {
        let side = (to - from).normalized().rot90() / 2.0;
        self.sheet([(0.0, 1.0), (0.45, 0.45), (1.0, 0.0)].map(|(along, share)| {
            let (at, width) = (from.lerp(to, along), widths[0] + (widths[1] - widths[0]) * along);
            [(-1.0, 0.0), (-0.4, share), (0.4, share), (1.0, 0.0)].map(|(aside, share)| {
                (at + side * width * aside, light(rgb(hex), strength * share))
            })
        }));
    }

    /// A speck of light, far cheaper than a disc.
    pub fn speck(&mut self, at: Pos2, reach: f32, hex: u32, strength: f32) {
        let rim = [Vec2::UP, Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT, Vec2::UP];
        self.sheet(rim.map(|out| [(at, light(rgb(hex), strength)), (at + out * reach, CLEAR)]));
    }

    pub fn disc(&mut self, at: Pos2, radius: f32, colour: Color32) {
        self.shape(Shape::circle_filled(at, radius, colour));
    }

    pub fn oval(&mut self, at: Pos2, radii: Vec2, colour: Color32) {
        self.fill(
            curve(0.0, TAU * 23.0 / 24.0, 23, |angle| at + Vec2::angled(angle) * radii),
            colour,
        );
    }

    pub fn ring(&mut self, at: Pos2, radius: f32, width: f32, colour: Color32) {
        self.shape(Shape::circle_stroke(at, radius, (width, colour)));
    }

    /// A convex shape.
    pub fn fill(&mut self, corners: impl IntoIterator<Item = impl Into<Pos2>>, colour: Color32) {
        let corners = corners.into_iter().map(Into::into).collect();
        self.shape(Shape::convex_polygon(corners, colour, Stroke::NONE));
    }

    pub fn line(
        &mut self,
        path: impl IntoIterator<Item = impl Into<Pos2>>,
        width: f32,
        colour: Color32,
    ) {
        self.shape(Shape::line(path.into_iter().map(Into::into).collect(), (width, colour)));
    }

    /// Joins rows of coloured points, each to the row before.
    pub fn sheet<const N: usize>(&mut self, rows: impl IntoIterator<Item = [(Pos2, Color32); N]>) {
        for (index, row) in rows.into_iter().enumerate() {
            let (first, stride) = (self.mesh.vertices.len() as u32, N as u32);
            row.into_iter().for_each(|(at, colour)| self.mesh.colored_vertex(at, colour));
            for new in (first..first + stride - 1).filter(|_| index > 0) {
                let old = new - stride;
                self.mesh.indices.extend([old, old + 1, new, new, old + 1, new + 1]);
            }
        }
    }

    fn shape(&mut self, shape: Shape) {
        self.tessellator.tessellate_shape(shape, &mut self.mesh);
    }
}

/// What a function gives at even steps from one value to another, with both ends.
pub fn curve<T>(from: f32, to: f32, steps: u8, at: impl Fn(f32) -> T) -> impl Iterator<Item = T> {
    (0..=steps).map(move |step| at(from + (to - from) * f32::from(step) / f32::from(steps)))
}
