//! Wheels, girders and a pour of iron.

use std::f32::consts::TAU;

use eframe::egui::{Pos2, Vec2, pos2, vec2};

use super::{
    Backdrop,
    scenery::{Scenery, curve, drifted, rgb, scatter},
};
use crate::ui::light;

pub const BACKDROP: Backdrop = Backdrop { far, alive, near };

const SOOT: u32 = 0x0e0807;
const LIP: Pos2 = pos2(452.0, 318.0);

fn far(s: &mut Scenery) {
    s.sky([
        (0.0, 0x0f0b0c),
        (200.0, 0x1c1110),
        (330.0, 0x36170e),
        (410.0, 0x64260c),
        (460.0, 0x64260c),
    ]);
    for x in [150.0, 280.0, 410.0] {
        let arch = curve(TAU / 2.0, TAU, 12, |angle| pos2(x, 110.0) + Vec2::angled(angle) * 38.0);
        s.fill(
            arch.chain([pos2(x + 38.0, 230.0), pos2(x - 38.0, 230.0)]),
            light(rgb(0xd08050), 0.05),
        );
        for aside in [-13.0, 13.0] {
            s.line([(x + aside, 72.0), (x + aside, 230.0)], 2.0, rgb(0x160e0e));
        }
        for y in curve(110.0, 200.0, 3, |y| y) {
            s.line([(x - 38.0, y), (x + 38.0, y)], 2.0, rgb(0x160e0e));
        }
    }
    s.glow(pos2(LIP.x, 400.0), vec2(250.0, 200.0), 0xff6018, 0.22);
}

fn alive(s: &mut Scenery, seconds: f32) {
    for (x, y, teeth, way) in
        [(22.0, 300.0, 18, 1.0), (146.0, 376.0, 11, -1.0), (556.0, 60.0, 14, -1.0)]
    {
        let (hub, radius, iron) =
            (pos2(x, y), f32::from(teeth) * 4.8, rgb(if y < 100.0 { 0x201513 } else { 0x170d0b }));
        let turned = way * seconds * 1.6 / f32::from(teeth);
        let around = |count: u8| {
            curve(TAU / f32::from(count), TAU, count - 1, move |it| Vec2::angled(it + turned))
        };
        s.ring(hub, radius - 16.0, 12.0, iron);
        s.disc(hub, radius / 5.0, iron);
        around(6).for_each(|out| s.line([hub, hub + out * (radius - 12.0)], 7.0, iron));
        for out in around(teeth) {
            let tooth = [(-8.0, 8.0), (7.0, 4.5), (7.0, -4.5), (-8.0, -8.0)];
            s.fill(
                tooth.map(|(far, aside)| hub + out * (radius + far) + out.rot90() * aside),
                iron,
            );
        }
    }
    let flicker = 0.5 + 0.25 * (seconds * 2.3).sin() + 0.25 * (seconds * 3.7).sin();
    let pour = |down: f32| {
        LIP + vec2(-20.0 * down.sqrt() + 0.7 * (down * 14.0 - seconds * 9.0).sin(), 92.0 * down)
    };
    s.line(curve(0.0, 1.0, 20, pour), 9.0, light(rgb(0xff5010), 0.16));
    s.line(curve(0.0, 1.0, 20, pour), 3.0, rgb(0xd87428));
    s.glow(pour(1.0), vec2(70.0, 50.0), 0xff9030, 0.26 + 0.1 * flicker);
    for [x, y, pace, phase] in scatter(21, 36) {
        let at = drifted(
            [x, y],
            vec2(9.0 * (seconds + phase * TAU).sin(), -(16.0 + 30.0 * pace) * seconds),
        );
        s.speck(at, 1.4 + pace, 0xff7828, (at.y / 520.0).max(0.0));
    }
}

fn near(s: &mut Scenery) {
    let soot = rgb(SOOT);
    s.fill(
        [(0.0, 0.0), (34.0, -34.0), (70.0, 0.0), (62.0, 20.0), (44.0, 30.0)]
            .map(|it| LIP + Vec2::from(it)),
        soot,
    );
    s.line([LIP, LIP + vec2(34.0, -34.0)], 2.0, rgb(0x9c4416));
    for (from, to) in [(vec2(12.0, 8.0), vec2(44.0, -24.0)), (vec2(33.0, 22.0), vec2(62.0, -7.0))] {
        s.line([LIP + from, LIP + to], 3.0, rgb(0x2e170e));
    }
    s.ring(LIP + vec2(38.0, -4.0), 4.0, 2.0, rgb(0x2e170e));
    for link in curve(24.0, 296.0, 34, |y| pos2(LIP.x + 48.0, y)) {
        s.oval(link, vec2(2.0, 4.4), soot);
    }
    for y in [3.0, 22.0] {
        s.line([(0.0, y), (560.0, y)], 4.0, rgb(0x251816));
    }
    let truss = curve(0.0, 560.0, 28, |x| x).zip([3.0, 22.0].into_iter().cycle());
    s.line(truss, 2.0, rgb(0x251816));
    for (x, top, width) in [(228.0, 330.0, 14.0), (256.0, 352.0, 11.0), (330.0, 372.0, 44.0)] {
        s.line([(x, top), (x, 412.0)], width, rgb(0x1c0e0a));
        s.line([(x, top), (x, top + 4.0)], width + 5.0, rgb(0x1c0e0a));
    }
    s.line([(256.0, 384.0), (330.0, 384.0)], 6.0, rgb(0x1c0e0a));
    s.ridge(|_| 408.0, 460.0, [0x1e100b, SOOT]);
    s.line([(0.0, 408.0), (560.0, 408.0)], 1.2, rgb(0x7a3010));
    for x in curve(-8.0, 552.0, 28, |x| x) {
        s.fill([(x, 458.0), (x + 8.0, 449.0), (x + 18.0, 449.0), (x + 10.0, 458.0)], rgb(0x3a2a0c));
    }
}
