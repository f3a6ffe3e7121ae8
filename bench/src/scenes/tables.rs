//! Curves and flippers. The peers have continuous collision on.

use std::f64::consts::PI;

use carom_physics::{Ball, Pivot, Rules, Settings, Solid, World, num, vec2};

use crate::{
    dice::Dice,
    engines::carom::{scalar, vector},
    layout::{RADIUS, STEPS_A_SECOND, distance, nearest_on, polar},
    report::{Row, Target},
    twins::{Maker, Setup, Twin, each, makers},
};

/// A unit is a ball's radius.
pub const SETUP: Setup = Setup { metres: RADIUS, continuous: true };

fn world(balls_collide: bool) -> World {
    World::with(Settings::default().rules(Rules::Two).balls_collide(balls_collide)).unwrap()
}

/// A ball falls at up to 8 radii a tick on a flipper, which swings 60° in 2 to 6 ticks.
pub fn flipper(peers: bool) -> Vec<Row> {
    const LENGTH: f64 = 8.0;
    let mut dice = Dice::new(10);
    let shot = |_| {
        let (speed, x) = (dice.between(0.5, 8.0), dice.between(2.5, 5.5));
        let mut world = world(true);
        let flipper = Solid::capsule(vec2!(0, 0), vector(polar(LENGTH, -PI / 6.0)), num!(0.5));
        world.add_solid(flipper.pivot(Pivot::new(vec2!(0, 0)).stops(0, 60))).unwrap();
        let ball = Ball::new(vector([x, 5.0 + speed * dice.between(2.0, 3.0)]), 1);
        world.add_ball(ball.velocity(vector([0.0, -speed])).bounce(num!(0.5))).unwrap();
        (world, dice.between(0.0, 3.0 + 6.0 / speed) as usize, dice.between(10.0, 30.0))
    };
    let shots: Vec<_> = (0..1000).map(shot).collect();
    let goes_wrong = |twin: &mut dyn Twin, press: usize, turn: f64| {
        (0..40).any(|tick| {
            twin.set_turn(0, if tick < press { 0.0 } else { turn });
            twin.step();
            let (at, tip) = (twin.ball(0).at, polar(LENGTH, (twin.angle(0) - 30.0).to_radians()));
            // A ball that leaves over the tip is going outward, and never gets under the flipper.
            let under =
                tip[0] * at[1] < tip[1] * at[0] && at[0] > 0.0 && at[0].hypot(at[1]) < LENGTH;
            under || distance(at, nearest_on([[0.0; 2], tip], at)) < 0.5
        })
    };
    let faults = |maker: &Maker| {
        let wrong = |(world, press, turn): &&(World, usize, f64)| {
            goes_wrong(&mut *(maker.build)(world, SETUP), *press, *turn)
        };
        (maker.name, shots.iter().filter(wrong).count() as f64)
    };
    let row = Row::new("Flipper", "through or inside, of 1,000", makers(peers).iter().map(faults));
    vec![row.target(Target::AtMost(0.0))]
}

/// A ring 8 m in radius. As in Star, the balls ignore each other.
pub fn ring(peers: bool) -> Vec<Row> {
    const SPEED: f64 = 1000.0 / RADIUS / STEPS_A_SECOND;
    let (mut world, mut dice) = (world(false), Dice::new(11));
    world.add_solid(Solid::ring(vec2!(0, 0), 80)).unwrap();
    for _ in 0..200 {
        let at = vector([dice.between(-50.0, 50.0), dice.between(-50.0, 50.0)]);
        world.add_ball(Ball::new(at, 1).velocity(vector(dice.heading(SPEED)))).unwrap();
    }
    let ends = each(peers, (&world, SETUP), |twin| {
        twin.run(10_000);
        let balls = || (0..200).map(|index| twin.ball(index));
        let escapes = balls().filter(|ball| distance(ball.at, [0.0; 2]) > 80.0).count();
        let energy: f64 = balls().map(|b| (distance(b.velocity, [0.0; 2]) / SPEED).powi(2)).sum();
        [escapes as f64, (energy / 200.0 - 1.0).abs()]
    });
    let row = |figure, k: usize| {
        Row::new("Ring, 1,000 m/s", figure, ends.iter().map(|(name, end)| (*name, end[k])))
    };
    vec![
        row("escapes in 10,000 ticks, of 200", 0).target(Target::AtMost(0.0)),
        row("share of energy gained or lost", 1).target(Target::AtMost(1e-4)),
    ]
}

/// A dead ball goes once round two straights and two half circles.
pub fn orbit(peers: bool) -> Vec<Row> {
    let row = |speed: f64| {
        let mut world = world(true);
        for side in [-1, 1] {
            let (from, to) = (vec2!(-20, 10) * side, vec2!(20, 10) * side);
            world.add_solid(Solid::wall(from, to)).unwrap();
            world.add_solid(Solid::arc(vec2!(20, 0) * side, 10, -90 * side, 90 * side)).unwrap();
        }
        let ball = Ball::new(vec2!(0, -9), 1).velocity(vec2!(1, 0) * scalar(speed));
        world.add_ball(ball.bounce(0)).unwrap();
        let change = each(peers, (&world, SETUP), |twin| {
            twin.run(((80.0 + 18.0 * PI) / speed) as usize);
            (distance(twin.ball(0).velocity, [0.0; 2]) / speed - 1.0).abs() * 100.0
        });
        let scene = format!("Orbit lane, {} m/s", speed * RADIUS * STEPS_A_SECOND);
        Row::new(scene, "% of speed gained or lost in a lap", change).target(Target::AtMost(0.1))
    };
    [1.0, 5.0].map(row).into()
}
