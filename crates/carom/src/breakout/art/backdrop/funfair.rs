//! A big wheel, a big top and searchlights at night.

use std::f32::consts::TAU;

use eframe::egui::{Pos2, Vec2, pos2, vec2};

use super::{
    Backdrop,
    scenery::{Scenery, curve, rgb, scatter},
};

pub const BACKDROP: Backdrop = Backdrop { far, alive, near };

const HUB: Pos2 = pos2(112.0, 282.0);
const WHEEL: f32 = 104.0;
const IRON: u32 = 0x43205e;
const BULBS: [u32; 3] = [0xffc860, 0xff60b0, 0x60c8ff];

fn far(s: &mut Scenery) {
    s.sky([
        (0.0, 0x0b0520),
        (200.0, 0x1c0a38),
        (330.0, 0x3c0e4c),
        (410.0, 0x68164e),
        (460.0, 0x68164e),
    ]);
    for [x, y, size, _] in scatter(5, 50) {
        s.speck(pos2(x * 560.0, y * 240.0), 1.0 + size, 0xe0c0ff, 0.45);
    }
    s.glow(HUB, Vec2::splat(190.0), 0x8030c0, 0.14);
    let track =
        |x: f32| 338.0 - 38.0 * ((x - 250.0) / 42.0).sin() * (x / 420.0) - (x - 200.0) * 0.1;
    for x in curve(200.0, 560.0, 30, |x| x) {
        s.line([(x, track(x)), (x, 420.0)], 1.0, rgb(0x2e0f42));
        s.line([(x, track(x) + 8.0), (x + 12.0, track(x + 12.0) + 34.0)], 0.7, rgb(0x2e0f42));
    }
    s.line(curve(200.0, 560.0, 70, |x| (x, track(x))), 2.6, rgb(0x4d1e66));
    s.line([HUB + vec2(-52.0, 140.0), HUB, HUB + vec2(52.0, 140.0)], 4.0, rgb(0x2a1040));
    for (share, width) in [(1.0, 2.0), (0.9, 1.0), (0.45, 1.0), (0.06, 5.0)] {
        s.ring(HUB, WHEEL * share, width, rgb(IRON));
    }
    s.line(curve(0.0, 560.0, 56, |x| (x, festoon(x))), 0.8, rgb(IRON));
}

fn alive(s: &mut Scenery, seconds: f32) {
    for (x, phase, hex) in [(250.0, 0.0, 0x7060ff), (340.0, 2.4, 0xff50b0)] {
        let (foot, lean) = (pos2(x, 420.0), 0.55 * (seconds * 0.3 + phase + 0.8).sin());
        s.beam(foot, foot + Vec2::angled(lean - TAU / 4.0) * 470.0, [6.0, 130.0], hex, 0.17);
    }
    let spokes = curve(0.0, TAU * 11.0 / 12.0, 11, |angle| Vec2::angled(angle + seconds * 0.08));
    for (out, hex) in spokes.zip(BULBS.into_iter().cycle()) {
        let end = HUB + out * WHEEL;
        s.line([HUB, end], 1.0, rgb(IRON));
        let car =
            [vec2(0.0, 0.0), vec2(7.0, 7.0), vec2(5.0, 15.0), vec2(-5.0, 15.0), vec2(-7.0, 7.0)];
        s.fill(car.map(|corner| end + corner), rgb(0x2a1040).lerp_to_gamma(rgb(hex), 0.17));
        curve(0.3, 1.0, 4, |share| HUB + out * WHEEL * share)
            .for_each(|at| s.speck(at, 2.6, hex, 0.55));
    }
    for (x, hex) in curve(7.0, 553.0, 39, |x| x).zip(BULBS.into_iter().cycle()) {
        let chase = 0.5 + 0.5 * (x / 22.0 - seconds * 2.0).sin();
        s.speck(pos2(x, festoon(x) + 2.0), 3.4, hex, 0.3 + 0.4 * chase);
    }
}

fn near(s: &mut Scenery) {
    tent(s, pos2(452.0, 322.0), 86.0);
    tent(s, pos2(300.0, 372.0), 38.0);
    s.ridge(|x| 410.0 + 1.5 * (x / 5.0).sin() * (x / 13.0).sin(), 460.0, [0x170826, 0x090414]);
    for (x, hex) in curve(60.0, 500.0, 4, |x| x).zip(BULBS.into_iter().cycle()) {
        s.glow(pos2(x, 436.0), vec2(80.0, 20.0), hex, 0.07);
    }
}

/// The height of the string of bulbs.
fn festoon(x: f32) -> f32 {
    3.0 + 20.0 * (x * TAU * 1.5 / 560.0).sin().abs()
}

fn tent(s: &mut Scenery, peak: Pos2, half: f32) {
    let (eaves, stripe) = (peak.y + half * 0.6, half / 5.0);
    for (x, hex) in
        curve(-half, half - stripe, 9, |x| peak.x + x).zip([0x5c1638, 0x5a3a62].into_iter().cycle())
    {
        let waist = |x: f32| pos2(peak.x + (x - peak.x) * 0.42, peak.y + half * 0.36);
        let [left, right] = [x, x + stripe].map(|x| pos2(x, eaves));
        let wall = rgb(hex).lerp_to_gamma(rgb(0x170826), 0.5);
        s.fill([left, right, pos2(right.x, 420.0), pos2(left.x, 420.0)], wall);
        s.fill([peak, waist(right.x), waist(left.x)], rgb(hex));
        s.fill([waist(left.x), waist(right.x), right, left], rgb(hex));
        s.oval(left.lerp(right, 0.5), vec2(stripe / 2.0, stripe / 4.0), rgb(hex));
        s.speck(left, 2.6, BULBS[0], 0.6);
    }
    s.line([peak, peak - vec2(0.0, 14.0)], 1.0, rgb(0x5a3a62));
    s.fill(
        [vec2(0.0, -14.0), vec2(12.0, -11.0), vec2(0.0, -8.0)].map(|it| peak + it),
        rgb(0x8a2c50),
    );
    s.glow(pos2(peak.x, 412.0), Vec2::splat(half * 0.5), BULBS[0], 0.3);
}
