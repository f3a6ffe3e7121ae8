//! A nebula, a ringed planet and the rim of another.

use std::f32::consts::{PI, TAU};

use eframe::egui::{Color32, Pos2, Vec2, emath::Rot2, pos2, vec2};

use super::{
    Backdrop,
    scenery::{Scenery, curve, drifted, rgb, scatter},
};
use crate::ui::light;

pub const BACKDROP: Backdrop = Backdrop { far, alive, near };

const PLANET: Pos2 = pos2(452.0, 312.0);
const RADIUS: f32 = 40.0;

fn far(s: &mut Scenery) {
    s.sky([(0.0, 0x020209), (460.0, 0x050414)]);
    let band = |along: f32, aside: f32| {
        pos2(along * 620.0 - 30.0, 330.0 - along * 300.0 + (aside - 0.5) * 130.0)
    };
    for ([along, aside, size, _], hex) in
        scatter(31, 27).zip([0x6028c0, 0x1850c0, 0xb02880].into_iter().cycle())
    {
        s.glow(band(along, aside), vec2(70.0, 44.0) * (0.7 + 1.2 * size), hex, 0.11);
    }
    for [x, y, size, tint] in scatter(32, 220) {
        s.speck(
            pos2(x * 560.0, y * 460.0),
            0.8 + size.powi(4) * 1.6,
            if tint < 0.3 { 0xffd8b0 } else { 0xc0d0ff },
            0.6,
        );
    }
    for [along, one, other, _] in scatter(33, 260) {
        s.speck(band(along, f32::midpoint(one, other)), 0.9, 0xe0d0ff, 0.4);
    }
    for (arm, far) in
        [0.0, PI].into_iter().flat_map(|arm| curve(0.1, 1.0, 22, move |far| (arm, far)))
    {
        let out = Rot2::from_angle(-0.5) * (Vec2::angled(arm + far * 6.0) * vec2(30.0, 12.0) * far);
        s.speck(pos2(74.0, 66.0) + out, 4.0, 0x90a0ff, 0.2);
    }
    s.glow(pos2(74.0, 66.0), vec2(16.0, 11.0), 0xffe0c0, 0.35);
}

fn alive(s: &mut Scenery, seconds: f32) {
    for [x, y, pace, phase] in scatter(34, 22) {
        let twinkle = 0.5 + 0.5 * (seconds * (0.6 + pace) + phase * TAU).sin();
        s.speck(
            drifted([x, y], Vec2::X * -seconds * (1.0 + 2.0 * pace)),
            2.4,
            0xd0e0ff,
            0.7 * twinkle,
        );
    }
}

fn near(s: &mut Scenery) {
    rings(s, PI);
    globe(s, PLANET, RADIUS, |y| {
        rgb(0x7a5070).lerp_to_gamma(rgb(0x4a3468), 0.5 + 0.5 * (y * 9.0).sin())
    });
    rings(s, 0.0);
    let rim = |x: f32| 398.0 + ((x - 200.0) / 52.0).powi(2);
    s.sheet(curve(0.0, 560.0, 40, |x| {
        let strength = 0.5 - (x - 120.0).abs() / 1300.0;
        [(-44.0, 0.0), (-14.0, 0.16), (-3.0, 0.5), (1.0, 1.0)]
            .map(|(down, share)| (pos2(x, rim(x) + down), light(rgb(0x4080ff), strength * share)))
    }));
    s.ridge(rim, 450.0, [0x0e1e48, 0x040818]);
    for [x, y, ..] in scatter(35, 50) {
        s.speck(pos2(x * 420.0, rim(x * 420.0) + 16.0 + y * 46.0), 1.1, 0xffb860, 0.35);
    }
}

/// The half of the planet's rings that starts at this angle.
fn rings(s: &mut Scenery, from: f32) {
    for (reach, width, hex) in [(56.0, 3.0, 0x3c2e50), (66.0, 3.4, 0x54405e), (76.0, 1.6, 0x342a4c)]
    {
        let at = |angle| {
            PLANET + Rot2::from_angle(-0.3) * (Vec2::angled(angle) * vec2(reach, reach * 0.27))
        };
        s.line(curve(from, from + PI, 28, at), width, rgb(hex));
    }
}

/// A ball that is lit from the upper left. Its colour goes by latitude, from -1 to 1.
fn globe(s: &mut Scenery, at: Pos2, radius: f32, colour: impl Fn(f32) -> Color32) {
    let night = rgb(0x07061a);
    s.disc(at, radius + 0.4, night);
    s.sheet(curve(0.0, PI, (radius as u8).min(32), |latitude| {
        let (half, y) = (latitude.sin(), -latitude.cos());
        [-1.0, -0.7, -0.3, 0.1, 0.5, 1.0].map(|x: f32| {
            let day = (0.42 - 0.62 * x * half - 0.36 * y).clamp(0.0, 1.0);
            (
                at + Rot2::from_angle(-0.3) * vec2(x * half, y) * radius,
                night.lerp_to_gamma(colour(y), day),
            )
        })
    }));
}
