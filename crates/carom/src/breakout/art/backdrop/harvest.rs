//! Hills, fruit trees and a windmill at sunrise.

use std::f32::consts::TAU;

use eframe::egui::{Pos2, Vec2, pos2, vec2};

use super::{
    Backdrop,
    scenery::{Scenery, curve, drifted, rgb, scatter},
};
use crate::ui::light;

pub const BACKDROP: Backdrop = Backdrop { far, alive, near };

const SUN: Pos2 = pos2(392.0, 322.0);
const MILL: Pos2 = pos2(104.0, 292.0);

fn far(s: &mut Scenery) {
    s.sky([
        (0.0, 0x150f2a),
        (130.0, 0x2a1836),
        (240.0, 0x52263c),
        (330.0, 0x8c4432),
        (460.0, 0x8c4432),
    ]);
    s.glow(SUN, vec2(340.0, 190.0), 0xff9040, 0.2);
    for out in curve(3.4, 6.05, 8, Vec2::angled) {
        s.beam(SUN, SUN + out * 400.0, [8.0, 90.0], 0xffb060, 0.055);
    }
    s.disc(SUN, 40.0, rgb(0xb4663a));
    s.glow(SUN, Vec2::splat(90.0), 0xffc070, 0.14);
    for [x, y, size, _] in scatter(3, 9) {
        let (at, colour) =
            (pos2(x * 560.0, 150.0 + y * 140.0), light(rgb(0xff8a70), 0.035 + 0.05 * y));
        s.oval(at, vec2(50.0 + 60.0 * size, 4.0 + 3.0 * size), colour);
        s.oval(at + vec2(26.0, -5.0), vec2(26.0 + 26.0 * size, 4.0), colour);
    }
    s.ridge(
        |x| 330.0 + 13.0 * (x / 70.0 + 2.2).sin() + 5.0 * (x / 27.0).sin(),
        390.0,
        [0x63303a, 0x70382f],
    );
    s.ridge(middle_hill, 430.0, [0x3d2530, 0x42291f]);
    for x in curve(210.0, 550.0, 13, |x| x + 5.0 * x.sin()) {
        tree(s, pos2(x, middle_hill(x) + 2.0), 7.0 + x.cos(), 0x33202a);
    }
    let tower =
        [vec2(-7.0, 2.0), vec2(0.0, -8.0), vec2(7.0, 2.0), vec2(13.0, 58.0), vec2(-13.0, 58.0)];
    s.fill(tower.map(|corner| MILL + corner), rgb(0x2c1b29));
    s.oval(MILL + vec2(0.0, 32.0), vec2(2.0, 3.5), rgb(0xb8743a));
}

fn alive(s: &mut Scenery, seconds: f32) {
    for out in curve(0.0, TAU * 0.75, 3, |angle| Vec2::angled(angle + seconds * 0.35 + 0.5)) {
        let sail = [(10.0, 0.0), (42.0, 0.0), (42.0, 10.0), (12.0, 7.0)];
        s.fill(sail.map(|(far, aside)| MILL + out * far + out.rot90() * aside), rgb(0x321e2d));
        s.line([MILL, MILL + out * 44.0], 1.6, rgb(0x281826));
    }
    for [x, y, pace, phase] in scatter(1, 14) {
        let sway = (seconds * (0.8 + pace) + phase * TAU).sin();
        let at = drifted([x, y], vec2(-14.0 * seconds + 12.0 * sway, (9.0 + 9.0 * pace) * seconds));
        let (long, wide) = (
            Vec2::angled(sway + phase * 3.0) * 3.6,
            Vec2::angled(sway + phase * 3.0).rot90() * 1.5,
        );
        s.fill([at + long, at - wide, at - long, at + wide], light(rgb(0xe08030), 0.24));
    }
}

fn near(s: &mut Scenery) {
    let skyline = |x: f32| 398.0 + 10.0 * (x / 110.0 + 3.6).sin();
    s.ridge(skyline, 460.0, [0x22201a, 0x0d100b]);
    for x in curve(-40.0, 600.0, 20, |x| x) {
        let foot = pos2(x + (x - SUN.x) * 0.9, 460.0);
        s.beam(pos2(x, skyline(x) + 2.0), foot, [4.0, 16.0], 0xc09030, 0.07);
    }
    for (x, size) in [(18.0, 25.0), (58.0, 15.0), (506.0, 16.0), (546.0, 27.0)] {
        let foot = pos2(x, skyline(x) + 4.0);
        tree(s, foot, size, 0x171a14);
        for [x, y, ..] in scatter(x as u32, 7) {
            s.disc(foot + vec2(x * 1.8 - 0.9, -1.0 - y) * size, 1.4, rgb(0x7c3424));
        }
    }
}

fn middle_hill(x: f32) -> f32 {
    361.0 + 17.0 * (x / 95.0 + 3.6).sin()
}

fn tree(s: &mut Scenery, foot: Pos2, size: f32, hex: u32) {
    s.line([foot, foot - vec2(0.0, size)], size / 4.0, rgb(hex));
    for (x, y, share) in [(0.0, 1.65, 0.75), (-0.6, 1.2, 0.58), (0.6, 1.2, 0.58)] {
        s.disc(foot + vec2(x, -y) * size, size * share, rgb(hex));
    }
}
