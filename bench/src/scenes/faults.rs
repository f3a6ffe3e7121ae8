//! The scenes where a ball goes through, astray or short.

use std::f64::consts::TAU;

use super::each;
use crate::{
    dice::Dice,
    engines::{Engine, Maker, Tuning},
    layout::{Ball, Block, Layout, Point, RADIUS, STEPS_A_SECOND, polar, sides},
    report::{Row, Target, number},
};

/// Counts the trials that go wrong. A peer is scored at the better of its two settings.
fn count_faults(
    peers: bool,
    [scene, figure]: [&str; 2],
    trials: &[Layout],
    goes_wrong: impl Fn(&mut dyn Engine, &Layout) -> bool,
) -> Vec<Row> {
    let faults = |maker: &Maker, tuning| {
        let wrong = |trial: &&Layout| goes_wrong(&mut *(maker.build)(trial, tuning), trial);
        trials.iter().filter(wrong).count() as f64
    };
    let fewest = each(peers, |m| faults(m, Tuning::Usual).min(faults(m, Tuning::Careful)));
    let figure = format!("{figure}, of {}", number(trials.len() as f64));
    vec![Row::new(scene, figure, fewest).target(Target::AtMost(0.0))]
}

pub fn pair(peers: bool) -> Vec<Row> {
    let mut dice = Dice::new(3);
    let trial = |_| {
        let at = [dice.between(2.0, 3.0), dice.between(-0.05, 0.05)];
        let left = Ball { at: [0.0; 2], velocity: [10.0, 0.0] };
        let balls = vec![left, Ball { at, velocity: [-10.0, 0.0] }];
        Layout { balls, balls_collide: true, ..Layout::default() }
    };
    let trials: Vec<_> = (0..1000).map(trial).collect();
    count_faults(peers, ["Pair", "pass through each other"], &trials, |engine, _| {
        engine.run(20);
        let balls = engine.balls();
        balls[0].at[0] > balls[1].at[0]
    })
}

pub fn seam(peers: bool) -> Vec<Row> {
    let mut dice = Dice::new(4);
    let trial = |n: u32| {
        let angle = (2.0 + 28.0 * f64::from(n / 30) / 29.0).to_radians();
        let lands = (f64::from(n % 30) - 15.0) / 100.0;
        let [back, up] = polar(dice.between(2.0, 2.5), angle);
        let ball = Ball { at: [lands - back, RADIUS + up], velocity: polar(10.0, -angle) };
        let blocks = [-8.0, 0.0].map(|x| Block { min: [x, -1.0], max: [x + 8.0, 0.0] });
        Layout { blocks: blocks.into(), balls: vec![ball], ..Layout::default() }
    };
    let trials: Vec<_> = (0..900).map(trial).collect();
    count_faults(peers, ["Seam", "bounces more than 0.1° off"], &trials, |engine, trial| {
        engine.run(30);
        let degrees = |ball: Ball| ball.velocity[1].atan2(ball.velocity[0]).to_degrees();
        (degrees(engine.balls()[0]) + degrees(trial.balls[0])).abs() > 0.1
    })
}

/// The paddle's run ends with just room for the ball between it and the wall at x = 0.
pub fn squeeze(peers: bool) -> Vec<Row> {
    const STEPS: u32 = 9;
    let face = -2.0 * RADIUS - 20.0 * f64::from(STEPS) / STEPS_A_SECOND;
    let mut dice = Dice::new(5);
    let trial = |_| Layout {
        blocks: vec![Block { min: [0.0, -5.0], max: [1.0, 5.0] }],
        paddle: Some((Block { min: [face - 2.0, -0.5], max: [face, 0.5] }, [20.0, 0.0])),
        balls: vec![Ball { at: [dice.between(-2.0, -0.2), 0.0], velocity: [0.0; 2] }],
        ..Layout::default()
    };
    let trials: Vec<_> = (0..100).map(trial).collect();
    count_faults(peers, ["Squeeze", "centre ends in the wall or paddle"], &trials, |engine, _| {
        engine.run(STEPS as usize);
        !(engine.paddle()[0] + 1.0..=0.0).contains(&engine.balls()[0].at[0])
    })
}

fn star_room(speed: f64) -> Layout {
    let corner = |n: u32| {
        polar(if n.is_multiple_of(2) { 8.0 } else { 3.0 }, 0.1 + TAU * f64::from(n) / 10.0)
    };
    let mut dice = Dice::new(6);
    let ball = |_| {
        let at = [dice.between(-1.5, 1.5), dice.between(-1.5, 1.5)];
        Ball { at, velocity: dice.heading(speed) }
    };
    let walls = sides(&(0..10).map(corner).collect::<Vec<_>>());
    Layout { walls, balls: (0..200).map(ball).collect(), ..Layout::default() }
}

fn is_inside([x, y]: Point, walls: &[[Point; 2]]) -> bool {
    let crosses = |[a, b]: &&[Point; 2]| {
        (a[1] > y) != (b[1] > y) && x < a[0] + (y - a[1]) / (b[1] - a[1]) * (b[0] - a[0])
    };
    walls.iter().filter(crosses).count() % 2 == 1
}

pub fn star(peers: bool) -> Vec<Row> {
    let rows = |speed: f64| {
        let (layout, scene) = (star_room(speed), format!("Star, {} m/s", number(speed)));
        let escapes = each(peers, |maker| {
            let mut engine = (maker.build)(&layout, Tuning::Usual);
            engine.run(10_000);
            engine.balls().iter().filter(|ball| !is_inside(ball.at, &layout.walls)).count() as f64
        });
        let lost = each(peers, |maker| {
            let mut engine = (maker.build)(&layout, Tuning::Usual);
            let travelled: f64 = (0..60).map(|_| engine.measured_step()).sum();
            let due = 200.0 * speed * 60.0 / STEPS_A_SECOND;
            ((1.0 - travelled / due).abs() * 1e4).round() / 100.0
        });
        let escapes = Row::new(&scene, "escapes in 10,000 steps, of 200", escapes);
        let lost = Row::new(&scene, "% of distance lost in 60 steps, to 0.01", lost);
        [escapes, lost].map(|row| row.target(Target::AtMost(0.0)))
    };
    [10.0, 100.0, 1000.0].into_iter().flat_map(rows).collect()
}
