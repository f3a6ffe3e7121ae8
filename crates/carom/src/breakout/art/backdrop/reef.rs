//! Sunlight, kelp and a shoal, from the bed of the sea.

use std::f32::consts::TAU;

use eframe::egui::{Color32, Pos2, Vec2, pos2, vec2};

use super::{
    Backdrop,
    scenery::{Scenery, curve, drifted, rgb, scatter},
};
use crate::ui::light;

pub const BACKDROP: Backdrop = Backdrop { far, alive, near };

fn far(s: &mut Scenery) {
    s.sky([
        (0.0, 0x084a5c),
        (90.0, 0x05344c),
        (260.0, 0x042440),
        (400.0, 0x052c48),
        (460.0, 0x052c48),
    ]);
    s.glow(pos2(190.0, -20.0), vec2(320.0, 150.0), 0x50e0d0, 0.18);
    let cliffs = |x: f32| {
        372.0 - ((x - 290.0) / 26.0).powi(2) + 7.0 * (x / 17.0).sin() + 4.0 * (x / 7.0).sin()
    };
    s.ridge(cliffs, 420.0, [0x06304a, 0x042038]);
    // A wreck, down by the bow.
    let wreck = rgb(0x041c32);
    s.fill([(250.0, 366.0), (372.0, 342.0), (362.0, 392.0), (270.0, 400.0)], wreck);
    s.fill([(342.0, 336.0), (374.0, 329.0), (372.0, 344.0), (344.0, 350.0)], wreck);
    s.line([(312.0, 356.0), (296.0, 272.0)], 3.0, wreck);
    s.line([(278.0, 300.0), (322.0, 286.0)], 2.0, wreck);
    s.line([(296.0, 274.0), (252.0, 366.0)], 0.7, wreck);
    curve(290.0, 350.0, 3, |x| pos2(x, 428.0 - x * 0.195))
        .for_each(|at| s.disc(at, 2.2, rgb(0x0a4058)));
}

fn alive(s: &mut Scenery, seconds: f32) {
    for [x, width, phase, _] in scatter(8, 7) {
        let (x, shimmer) = (20.0 + x * 420.0, (seconds * 0.5 + phase * TAU).sin());
        let to = pos2(x + (x - 120.0) * 0.55 + 14.0 * shimmer, 400.0);
        s.beam(pos2(x, -6.0), to, [14.0 + 20.0 * width, 110.0], 0x70f0e0, 0.075 + 0.03 * shimmer);
    }
    for y in [5.0, 12.0, 21.0] {
        let ripple = |x: f32| (x, y + 2.5 * (x / (14.0 + y) + seconds + y).sin());
        s.line(curve(0.0, 560.0, 56, ripple), 1.2, light(rgb(0x90fff0), 0.16 - y * 0.005));
    }
    for [x, y, size, phase] in scatter(2, 18) {
        let at = drifted([0.55 + x * 0.25, 0.5 + y * 0.13], vec2(-11.0 * seconds, 0.0));
        let (at, size) = (at + vec2(0.0, 6.0 * (at.x / 40.0 + phase).sin()), 3.0 + 2.0 * size);
        let (body, tail) = (
            [(-1.2, 0.0), (-0.2, -0.5), (1.0, 0.0), (-0.2, 0.5)],
            [(0.7, 0.0), (1.5, -0.5), (1.5, 0.5)],
        );
        s.fill(body.map(|it| at + Vec2::from(it) * size), rgb(0x0c4a66));
        s.fill(tail.map(|it| at + Vec2::from(it) * size), rgb(0x0c4a66));
    }
    for [x, height, phase, _] in scatter(6, 12) {
        let x = if x < 0.5 { x * 170.0 } else { 390.0 + x * 170.0 };
        s.sheet(curve(0.0, 1.0, 16, |up| {
            let sway = 11.0 * up * (up * 6.0 - seconds * 0.9 + phase * TAU).sin();
            let (at, half) =
                (pos2(x + sway, 440.0 - up * (90.0 + 130.0 * height)), 4.5 * (1.0 - up * up));
            let green = rgb(0x04282e).lerp_to_gamma(rgb(0x0a5a4c), up * (0.4 + 0.6 * phase));
            [
                (-half - 1.0, Color32::TRANSPARENT),
                (-half, green),
                (half, green),
                (half + 1.0, Color32::TRANSPARENT),
            ]
            .map(|(aside, colour)| (at + Vec2::X * aside, colour))
        }));
    }
    for [x, y, size, phase] in scatter(4, 16) {
        let by = vec2(4.0 * (seconds * 1.5 + phase * TAU).sin(), -(14.0 + 18.0 * size) * seconds);
        s.ring(drifted([x, y], by), 1.0 + 1.6 * size, 0.6, light(rgb(0xa0f0ff), 0.22));
    }
}

fn near(s: &mut Scenery) {
    for (x, size, hex) in [
        (118.0, 19.0, 0x4c2848),
        (168.0, 12.0, 0x54402f),
        (420.0, 14.0, 0x33306a),
        (462.0, 21.0, 0x56303c),
    ] {
        coral(s, pos2(x, 418.0), -TAU / 4.0, size, rgb(hex), 4);
    }
    s.ridge(
        |x| 412.0 + 5.0 * (x / 48.0).sin() + 2.0 * (x / 19.0).sin(),
        460.0,
        [0x0e3442, 0x04121e],
    );
    for [x, y, size, _] in scatter(9, 14) {
        s.oval(
            pos2(x * 560.0, 440.0 + y * 18.0),
            vec2(4.0 + 9.0 * size, 2.0 + 2.0 * size),
            rgb(0x0a2634),
        );
    }
}

fn coral(s: &mut Scenery, foot: Pos2, angle: f32, length: f32, colour: Color32, forks: u8) {
    let tip = foot + Vec2::angled(angle) * length;
    s.line([foot, tip], 1.2 + f32::from(forks) * 0.8, colour);
    for bend in [-0.5, 0.42].into_iter().filter(|_| forks > 0) {
        coral(s, tip, angle + bend + 0.15 * tip.x.sin(), length * 0.76, colour, forks - 1);
    }
}
