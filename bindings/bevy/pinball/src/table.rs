//! The table. A unit is the ball's radius.

use bevy::prelude::*;
use bevy_carom::prelude::*;

use crate::{Drain, Flipper, Points};

/// Where a ball waits in its lane.
pub const PLUNGER: Vector = vec2!(18.5, 9);

pub fn lay_out(mut commands: Commands) {
    let dull = |solid: Solid| SolidBody(solid.bounce(num!(0.3)));
    let lively = |solid: Solid| SolidBody(solid.bounce(num!(0.5)).kick(num!(0.7)));
    let cabinet: [&[(i32, i32)]; 3] = [
        &[(-17, 52), (-17, 5), (-4, -2)],
        &[(17, 46), (17, 5), (4, -2)],
        &[(20, 52), (20, 8), (17, 8)],
    ];
    for ends in cabinet.iter().flat_map(|path| path.windows(2)) {
        commands.spawn(dull(Solid::wall(ends[0].into(), ends[1].into())));
    }
    commands.spawn(dull(Solid::arc(vec2!(1.5, 52), num!(18.5), 0, 180)));
    commands.spawn(dull(Solid::wall(vec2!(17, 46), vec2!(20, 49)).one_way()));
    commands.spawn((dull(Solid::rectangle(vec2!(-4, -4), vec2!(4, -2)).sensor()), Drain));

    for (key, way) in [(KeyCode::ArrowLeft, 1), (KeyCode::ArrowRight, -1)] {
        // The left side, or its mirror image.
        let at = |point: Vector| Vector::new(point.x * way, point.y);
        let pivot = Pivot::new(at(vec2!(-7.4, 8))).stops(0.min(55 * way), 0.max(55 * way));
        let flipper = Solid::flipper(pivot.at, at(vec2!(-2.3, 5)), 1, num!(0.5)).pivot(pivot);
        commands.spawn((dull(flipper.friction(num!(0.15))), Flipper(key, way)));
        let lane = [vec2!(-13.8, 22), vec2!(-13.8, 13.8), vec2!(-7, 9)].map(at);
        commands.spawn_batch([0, 1].map(|n| dull(Solid::wall(lane[n], lane[n + 1]))));
        let sling = [vec2!(-10.8, 21), vec2!(-10.8, 15.6), vec2!(-7.6, 13.2)].map(at);
        commands.spawn(dull(Solid::polygon(sling)));
        let band = Solid::capsule(at(vec2!(-10.2, 20)), at(vec2!(-7.8, 14.1)), num!(0.45));
        commands.spawn((lively(band), Points(10)));
        let ledge = [vec2!(-17, 36), vec2!(-17, 27), vec2!(-14, 30)].map(at);
        commands.spawn((dull(Solid::polygon(ledge)), Points(50)));
    }
    for at in [vec2!(-5, 53), vec2!(8, 53), vec2!(1.5, 46)] {
        commands.spawn((lively(Solid::peg(at, num!(2.4))), Points(100)));
    }
    for lane in 0..4 {
        let foot = vec2!(-4.5, 59.5) + vec2!(4, 0) * lane;
        commands.spawn(dull(Solid::capsule(foot, foot + vec2!(0, 3), num!(0.4))));
        if lane < 3 {
            let switch = Solid::peg(foot + vec2!(2, 1.5), num!(0.6)).sensor();
            commands.spawn((SolidBody(switch), Points(250)));
        }
    }
    let spinner = Solid::capsule(vec2!(-12, 43), vec2!(-7, 43), num!(0.4));
    commands.spawn((dull(spinner.pivot(Pivot::new(vec2!(-9.5, 43)).turn(-4))), Points(25)));
}
