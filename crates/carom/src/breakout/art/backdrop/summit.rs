//! Snowy peaks under an aurora.

use eframe::egui::{Color32, Pos2, Vec2, pos2, vec2};

use super::{
    Backdrop,
    scenery::{Scenery, curve, drifted, rgb, scatter},
};
use crate::ui::light;

pub const BACKDROP: Backdrop = Backdrop { far, alive, near };

fn far(s: &mut Scenery) {
    s.sky([(0.0, 0x030814), (180.0, 0x07182a), (330.0, 0x143450), (460.0, 0x143450)]);
    for [x, y, size, _] in scatter(11, 90) {
        s.speck(pos2(x * 560.0, y * 290.0), 0.9 + size * size * 1.3, 0xd0e8ff, 0.55);
    }
}

fn alive(s: &mut Scenery, seconds: f32) {
    for (base, phase, hem, crown) in
        [(190.0, 0.0, 0x30f0a0, 0x3060e0), (112.0, 2.6, 0x20c8b0, 0xa040e0)]
    {
        s.sheet(curve(0.0, 560.0, 112, |x| {
            let wave = |length: f32, pace: f32| (x / length + seconds * pace + phase).sin();
            let foot = pos2(x, base - x * 0.1 + 30.0 * wave(84.0, 0.12) + 9.0 * wave(31.0, -0.2));
            let rays = 0.8 + 0.2 * wave(3.1, 0.5) * wave(7.7, -0.3);
            let strength = rays * (0.16 + 0.09 * wave(110.0, 0.17));
            [
                (12.0, Color32::TRANSPARENT),
                (0.0, light(rgb(hem), strength)),
                (-28.0, light(rgb(hem), strength * 0.5)),
                (-66.0 * rays, light(rgb(crown), strength * 0.45)),
                (-130.0 * rays, Color32::TRANSPARENT),
            ]
            .map(|(down, colour)| (foot + vec2(-0.12, 1.0) * down, colour))
        }));
    }
    for [x, y, size, phase] in scatter(12, 60) {
        let by = vec2(26.0 + 40.0 * size, 14.0 + 14.0 * size) * seconds;
        let at = drifted([x, y], by + Vec2::Y * 5.0 * (seconds + 6.0 * phase).sin());
        s.speck(at, 1.2 + size, 0xe0f0ff, 0.4);
    }
}

fn near(s: &mut Scenery) {
    for (x, y) in [(20.0, 296.0), (236.0, 300.0), (318.0, 316.0), (540.0, 284.0)] {
        peak(s, pos2(x, y), [0x1b3650, 0x152b44, 0x33536f, 0x25415e]);
    }
    for (x, y) in [(128.0, 268.0), (424.0, 236.0)] {
        peak(s, pos2(x, y), [0x172c46, 0x0d1b32, 0x53738f, 0x2f4a6c]);
    }
    s.glow(pos2(280.0, 400.0), vec2(460.0, 56.0), 0x6098c0, 0.2);
    let drift = |x: f32| 406.0 + 7.0 * (x / 80.0 + 0.9).sin();
    for [x, size, ..] in scatter(14, 44) {
        let x = if x < 0.5 { x * 360.0 } else { 200.0 + x * 360.0 };
        let height = 12.0 + (x - 280.0).abs() * (0.04 + 0.14 * size);
        for tier in [0.0, 0.3, 0.55] {
            let (foot, half) =
                (pos2(x, drift(x) + 3.0 - tier * height), height * 0.26 * (1.0 - tier));
            s.fill(
                [vec2(-half, 0.0), vec2(0.0, -height * 0.5), vec2(half, 0.0)].map(|it| foot + it),
                rgb(0x07141f),
            );
        }
    }
    s.ridge(drift, 460.0, [0x223c56, 0x0a1424]);
}

/// A mountain that is lit from the left. Its colours are rock and then snow, each lit and shaded.
fn peak(s: &mut Scenery, top: Pos2, [lit, shaded, snow, shaded_snow]: [u32; 4]) {
    let height = 420.0 - top.y;
    let at = |(x, y): (f32, f32)| top + vec2(x, y) * height;
    s.fill([(0.0, 0.0), (1.0, 1.0), (-0.95, 1.0)].map(at), rgb(lit));
    s.fill([(0.0, 0.0), (1.0, 1.0), (0.2, 1.0), (-0.04, 0.3)].map(at), rgb(shaded));
    let snow_line = [
        (-0.3, 0.316),
        (-0.2, 0.27),
        (-0.17, 0.42),
        (-0.09, 0.29),
        (-0.04, 0.3),
        (0.04, 0.44),
        (0.12, 0.28),
        (0.24, 0.4),
        (0.27, 0.27),
    ];
    for (index, pair) in snow_line.windows(2).enumerate() {
        let colour = rgb(if index < 4 { snow } else { shaded_snow });
        s.sheet([[top, top], [at(pair[0]), at(pair[1])]].map(|row| row.map(|it| (it, colour))));
    }
    s.line([snow_line[0], (0.0, 0.0)].map(at), 1.0, rgb(snow));
    s.line([snow_line[8], (0.0, 0.0)].map(at), 1.0, rgb(shaded_snow));
}
