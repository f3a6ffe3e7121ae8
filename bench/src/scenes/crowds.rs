//! Many balls in a room: speed, drift and growth with size.

use carom_physics::Rules;

use super::each;
use crate::{
    dice::Dice,
    engines::{Engine, Maker, Tuning, carom, makers},
    layout::{Ball, Block, Layout, room},
    measure::{Rounds, heap, rounds, seconds},
    report::{Row, Target, number},
};

const SPEED: f64 = 10.0;

/// 14 x 10 abutting bricks, over balls that ignore each other.
fn brick_room(balls: usize) -> Layout {
    let brick = |n: u32| {
        let (x, row) = (f64::from(1 + n % 14), f64::from(n / 14));
        Block { min: [x, 7.0 + 0.4 * row], max: [x + 1.0, 7.0 + 0.4 * (row + 1.0)] }
    };
    let mut dice = Dice::new(1);
    let ball = |_| Ball {
        at: [dice.between(0.5, 15.5), dice.between(0.5, 6.5)],
        velocity: dice.heading(SPEED),
    };
    let (blocks, balls) = ((0..140).map(brick).collect(), (0..balls).map(ball).collect());
    Layout { walls: room(16.0, 12.0), blocks, balls, ..Layout::default() }
}

/// Colliding balls, a thousand to each 16 x 12 m, starting near the points of a grid.
fn gas_room(balls: usize) -> Layout {
    let scale = (balls as f64 / 1000.0).sqrt();
    let (width, height, columns) = (16.0 * scale, 12.0 * scale, (40.0 * scale) as usize);
    let pitch = [width / columns as f64, height / balls.div_ceil(columns) as f64];
    let mut dice = Dice::new(2);
    let ball = |n: usize| {
        let cell = [n % columns, n / columns];
        let at = [0, 1].map(|k| (cell[k] as f64 + 0.5) * pitch[k] + dice.between(-0.05, 0.05));
        Ball { at, velocity: dice.heading(SPEED) }
    };
    let balls = (0..balls).map(ball).collect();
    Layout { walls: room(width, height), balls, balls_collide: true, ..Layout::default() }
}

/// Seconds a step, over `steps` steps that follow the first ten.
fn step_time(mut engine: Box<dyn Engine>, steps: usize) -> f64 {
    engine.run(10);
    seconds(|| engine.run(steps)) / steps as f64
}

fn race(peers: bool, layout: &Layout, steps: usize, unit: f64) -> Vec<(&'static str, Rounds)> {
    let time = |maker: &Maker| step_time((maker.build)(layout, Tuning::Fastest), steps) / unit;
    let times = rounds(7, makers(peers), time);
    makers(peers).iter().map(|maker| maker.name).zip(times).collect()
}

pub fn bricks(peers: bool) -> Vec<Row> {
    let row = |(scene, balls, steps): (&str, usize, usize)| {
        let times = race(peers, &brick_room(balls), steps, 1e-9 * balls as f64);
        Row::new(scene, "ns a ball-step", times).target(Target::Faster(10.0))
    };
    [("Bricks, 1 ball", 1, 10_000), ("Bricks, 1,000 balls", 1000, 300)].map(row).into()
}

pub fn gas(peers: bool) -> Vec<Row> {
    let times = race(peers, &gas_room(1000), 100, 1e-6);
    vec![Row::new("Gas", "µs a step", times).target(Target::Faster(3.0))]
}

/// What balls in flight pay for rules 2.
pub fn flight(_peers: bool) -> Vec<Row> {
    let row = |(scene, layout, steps): (&str, Layout, usize)| {
        let time = |rules: &Rules| step_time(carom::build_under(*rules, &layout), steps);
        let times = rounds(7, &[Rules::One, Rules::Two], time);
        let speed = [("Carom", times[0].over(&times[1]).times(100.0))];
        Row::new(scene, "speed under rules 2, as % of rules 1", speed).target(Target::AtLeast(80.0))
    };
    [("Bricks, 1,000 balls", brick_room(1000), 300), ("Gas", gas_room(1000), 100)].map(row).into()
}

/// Parallel walls at 45°, 1 m apart and 14 km long, with a ball between each pair.
fn slanted_walls(count: usize) -> Layout {
    const RISE: f64 = 10_000.0;
    let mut dice = Dice::new(13);
    let wall = |n: usize| [[n as f64, 0.0], [n as f64 + RISE, RISE]];
    let ball = |n: usize| {
        let y = dice.between(100.0, RISE - 100.0);
        Ball { at: [n as f64 + 0.5 + y, y], velocity: dice.heading(SPEED) }
    };
    let (walls, balls) = ((0..count).map(wall).collect(), (0..count).map(ball).collect());
    Layout { walls, balls, balls_collide: true, ..Layout::default() }
}

pub fn slants(_peers: bool) -> Vec<Row> {
    let time = |layout: &Layout| seconds(|| carom::build(layout, Tuning::Usual).run(60));
    let times = rounds(3, &[1000, 10_000].map(slanted_walls), time);
    let row = |figure, value| Row::new("Slanted walls, 10,000", figure, [("Carom", value)]);
    vec![
        row("ms to load and make 60 steps", times[1].times(1e3)),
        row("times that of a tenth as many", times[1].over(&times[0])).target(Target::AtMost(20.0)),
    ]
}

pub fn drift(peers: bool) -> Vec<Row> {
    let speeds_after = |maker: &Maker, layout: Layout| {
        let mut engine = (maker.build)(&layout, Tuning::Usual);
        engine.run(10_000);
        engine.balls().iter().map(|ball| ball.speed() / SPEED).collect::<Vec<_>>()
    };
    let median = each(peers, |maker| {
        let mut speeds = speeds_after(maker, brick_room(101));
        speeds.sort_by(f64::total_cmp);
        speeds[50]
    });
    let energy = each(peers, |maker| {
        let energy: f64 = speeds_after(maker, gas_room(1000)).iter().map(|s| s * s).sum();
        (energy / 1000.0 - 1.0).abs()
    });
    vec![
        Row::new("Bricks, 101 balls", "median speed after 10,000 steps, from 1", median),
        Row::new("Gas", "share of energy gained or lost in 10,000 steps", energy)
            .target(Target::AtMost(1e-4)),
    ]
}

/// Carom alone: the peers would take minutes.
pub fn scale(_peers: bool) -> Vec<Row> {
    let layouts = [1000, 10_000, 100_000].map(gas_room);
    let times = rounds(3, &layouts, |layout| step_time(carom::build(layout, Tuning::Usual), 20));
    let row = |layout: &Layout, figure: &str, value: Rounds| {
        let scene = format!("Gas, {} balls", number(layout.balls.len() as f64));
        Row::new(scene, figure, [("Carom", value)])
    };
    let mut rows = Vec::new();
    for (layout, pair) in layouts[1..].iter().zip(times.windows(2)) {
        rows.push(row(layout, "ms a step", pair[1].times(1e3)));
        let growth = row(layout, "times the step of a tenth as many", pair[1].over(&pair[0]));
        rows.push(growth.target(Target::AtMost(15.0)));
    }
    let peak = heap(|| carom::build(&layouts[2], Tuning::Usual).run(60)).peak as f64 / 1e6;
    rows.push(row(&layouts[2], "peak heap, MB", peak.into()).target(Target::AtMost(100.0)));
    for (scene, layout) in [("Bricks, 1,000 balls", &brick_room(1000)), ("Gas", &layouts[0])] {
        let mut engine = carom::build(layout, Tuning::Usual);
        engine.run(1000);
        let allocations = [("Carom", heap(|| engine.run(1000)).allocations as f64)];
        let row = Row::new(scene, "allocations in steps 1,000 to 2,000", allocations);
        rows.push(row.target(Target::AtMost(0.0)));
    }
    rows
}
