//! Balls that stay in touch. A unit is the radius of a usual ball.

use std::cell::RefCell;

use carom_physics::{Ball, Pivot, Rules, Settings, Shape, Solid, World, num, vec2};

use crate::{
    dice::Dice,
    engines::carom::{point, scalar, vector},
    layout::{Point, distance, nearest_on},
    measure::{Rounds, heap, rounds, seconds},
    report::{Row, Target},
    twins::{Maker, Setup, Twin, each, makers},
};

/// At this scale, gravity is the 10 m/s² that the peers are tuned for.
const SETUP: Setup = Setup { metres: 10.0 / 36.0, continuous: false };
const TIMED_TICKS: usize = 600;
/// A pile that is still awake after this many ticks is given up on.
const PATIENCE: usize = 3000;

fn world(sleep: bool, path: &[Point]) -> World {
    let settings = Settings::default().rules(Rules::Two).sleep(sleep).gravity(vec2!(0, -0.01));
    let mut world = World::with(settings).unwrap();
    add_walls(&mut world, path);
    world
}

fn add_walls(world: &mut World, path: &[Point]) {
    for ends in path.windows(2) {
        world.add_solid(Solid::wall(vector(ends[0]), vector(ends[1])).friction(num!(0.3))).unwrap();
    }
}

fn ball(at: Point, radius: f64) -> Ball {
    let ball = Ball::new(vector(at), scalar(radius)).mass(scalar(radius * radius));
    ball.bounce(num!(0.1)).friction(num!(0.3))
}

/// Adds balls of radius 1 to `largest` in loose rows, from a corner.
fn fill(world: &mut World, corner: Point, width: f64, balls: usize, largest: f64) {
    let (mut dice, pitch) = (Dice::new(9), 2.0 * largest + 0.3);
    let columns = (width / pitch) as usize;
    for n in 0..balls {
        let cell = [(n % columns) as f64 + 0.5, (n / columns) as f64 + 0.5];
        let pitch = [width / columns as f64, pitch];
        let at = [0, 1].map(|k| corner[k] + cell[k] * pitch[k] + dice.between(-0.1, 0.1));
        world.add_ball(ball(at, dice.between(1.0, largest))).unwrap();
    }
}

pub fn jar(sleep: bool, balls: usize, width: f64, largest: f64) -> World {
    let mut world = world(sleep, &[[0.0, 400.0], [0.0, 0.0], [width, 0.0], [width, 400.0]]);
    fill(&mut world, [0.0; 2], width, balls, largest);
    world
}

/// Speed and overlap with sleep off, and then how soon it sleeps.
fn pile(peers: bool, scene: &str, make: impl Fn(bool) -> World) -> Vec<Row> {
    let mut rows = awake(peers, scene, &make(false));
    let world = make(true);
    let ticks = each(peers, (&world, SETUP), |twin| settle(twin, &world) as f64);
    let row = Row::new(scene, "ticks until all sleep, up to 3,000", ticks);
    rows.push(row.target(Target::Within(1.5, "Box2D")));
    rows
}

fn awake(peers: bool, scene: &str, world: &World) -> Vec<Row> {
    let time = |maker: &Maker| {
        let mut twin = (maker.build)(world, SETUP);
        seconds(|| twin.run(TIMED_TICKS)) * 1e6 / TIMED_TICKS as f64
    };
    let times = makers(peers).iter().map(|maker| maker.name).zip(rounds(3, makers(peers), time));
    let overlaps = each(peers, (world, SETUP), |twin| {
        let deepest = |_| {
            twin.run(5);
            overlap(twin, world)
        };
        // This rounding only hides that of the floats which measure it.
        ((0..TIMED_TICKS / 5).map(deepest).fold(0.0, f64::max) * 1e6).round() / 1e6
    });
    vec![
        Row::new(scene, "µs a tick", times).target(Target::Faster(1.0)),
        Row::new(scene, "deepest overlap, in radii", overlaps).target(Target::AtMost(0.0)),
    ]
}

/// Steps until every ball sleeps, and counts the ticks.
fn settle(twin: &mut dyn Twin, world: &World) -> usize {
    let balls = world.balls().count();
    let asleep = |_: &usize| {
        twin.step();
        (0..balls).all(|index| twin.ball(index).asleep)
    };
    (1..PATIENCE).find(asleep).unwrap_or(PATIENCE)
}

/// How far any ball is into another, or into a fixed wall, as a share of the smaller radius.
fn overlap(twin: &dyn Twin, start: &World) -> f64 {
    let radii = start.balls().map(|(_, ball)| ball.radius.to_f64());
    let mut balls: Vec<_> = radii.enumerate().map(|(n, r)| (twin.ball(n).at, r)).collect();
    balls.sort_by(|a, b| a.0[0].total_cmp(&b.0[0]));
    let largest = balls.iter().map(|ball| ball.1).fold(0.0, f64::max);
    let mut deepest: f64 = 0.0;
    for (n, &(at, radius)) in balls.iter().enumerate() {
        for &(other, r) in balls[n + 1..].iter().take_while(|b| b.0[0] - at[0] < 2.0 * largest) {
            deepest = deepest.max((radius + r - distance(at, other)) / radius.min(r));
        }
    }
    for (_, solid) in start.solids() {
        let Shape::Wall { from, to } = solid.shape else { continue };
        for &(at, radius) in &balls {
            deepest =
                deepest.max(1.0 - distance(at, nearest_on([from, to].map(point), at)) / radius);
        }
    }
    deepest
}

pub fn jars(peers: bool) -> Vec<Row> {
    let jars = [
        ("Jar, 100", 100, 24.5),
        ("Jar, 100, exactly 12 wide", 100, 24.0),
        ("Jar, 400", 400, 40.5),
    ];
    let rows = |(scene, balls, width)| pile(peers, scene, |sleep| jar(sleep, balls, width, 1.0));
    jars.into_iter().flat_map(rows).collect()
}

pub fn big_jar(peers: bool) -> Vec<Row> {
    pile(peers, "Jar, 2,000", |sleep| jar(sleep, 2000, 100.5, 1.0))
}

pub fn mixed(peers: bool) -> Vec<Row> {
    pile(peers, "Jar, 200 of radii 1 to 3", |sleep| jar(sleep, 200, 50.0, 3.0))
}

pub fn hopper(peers: bool) -> Vec<Row> {
    pile(peers, "Hopper, 400", |sleep| {
        let mut world = world(sleep, &[[0.0, 400.0], [0.0, -65.0], [40.5, -65.0], [40.5, 400.0]]);
        add_walls(&mut world, &[[0.0, 0.0], [15.25, -15.25]]);
        add_walls(&mut world, &[[40.5, 0.0], [25.25, -15.25]]);
        fill(&mut world, [0.0; 2], 40.5, 400, 1.0);
        world
    })
}

pub fn heavy(peers: bool) -> Vec<Row> {
    pile(peers, "1,000 times the mass on two balls", |sleep| {
        let mut world = jar(sleep, 0, 2.5, 1.0);
        for (at, mass) in [([1.25, 1.1], 1), ([1.3, 3.3], 1), ([1.2, 6.0], 1000)] {
            world.add_ball(ball(at, 1.0).mass(mass)).unwrap();
        }
        world
    })
}

pub fn tumbler(peers: bool) -> Vec<Row> {
    let mut world = world(false, &[]);
    let corners = [vec2!(-24, -24), vec2!(24, -24), vec2!(24, 24), vec2!(-24, 24)];
    let sides = (0..4).map(|n| Shape::Wall { from: corners[n], to: corners[(n + 1) % 4] });
    let drum = Solid::group(sides.collect::<Vec<_>>()).friction(num!(0.3));
    world.add_solid(drum.pivot(Pivot::new(vec2!(0, 0)).turn(num!(0.5)))).unwrap();
    fill(&mut world, [-24.0; 2], 48.0, 200, 1.0);
    let mut rows = awake(peers, "Tumbler, 200", &world);
    let behind = each(false, (&world, SETUP), |twin| {
        twin.run(300);
        (150.0 - twin.angle(0)).max(0.0)
    });
    rows.push(Row::new("Tumbler, 200", "degrees held back, of 150", behind));
    rows
}

/// Seconds a tick, in rounds of some ticks of each world.
fn tick_times<const N: usize>(twins: [Box<dyn Twin>; N], ticks: usize) -> [Rounds; N] {
    let time = |twin: &RefCell<Box<dyn Twin>>| seconds(|| twin.borrow_mut().run(ticks));
    let times = rounds(5, &twins.map(RefCell::new), |twin| time(twin) / ticks as f64);
    times.try_into().unwrap_or_else(|_| unreachable!("there is one for each world"))
}

fn run(world: &mut World, ticks: usize) {
    (0..ticks).for_each(|_| _ = world.step());
}

/// Carom alone.
pub fn sleep(_peers: bool) -> Vec<Row> {
    let [mut awake, mut asleep] = [false, true].map(|sleep| jar(sleep, 2000, 100.5, 1.0));
    run(&mut awake, 800);
    run(&mut asleep, 800);
    let mut rolling = asleep.clone();
    add_walls(&mut rolling, &[[110.0, 0.0], [1000.0, 0.0]]);
    rolling.add_ball(ball([112.0, 1.0], 1.0).velocity(vec2!(0.3, 0))).unwrap();
    let mut twins = [awake, asleep, rolling].map(|world| (makers(false)[0].build)(&world, SETUP));
    twins.iter_mut().for_each(|twin| twin.run(50));
    let [awake, asleep, rolling] = tick_times(twins, 60);
    let row = |(scene, time): (&str, Rounds)| {
        let share = [("Carom", time.over(&awake).times(100.0))];
        Row::new(scene, "% of an awake tick", share).target(Target::AtMost(2.0))
    };
    [("Jar, 2,000, asleep", asleep), ("Jar, 2,000, asleep, and one rolling", rolling)]
        .map(row)
        .into()
}

pub fn wide_jar(peers: bool) -> Vec<Row> {
    let mut worlds = [(2000, 100.5), (20_000, 990.5)].map(|(n, width)| jar(false, n, width, 1.0));
    let times = makers(peers).iter().map(|maker| {
        let mut twins = worlds.each_ref().map(|world| (maker.build)(world, SETUP));
        twins.iter_mut().for_each(|twin| twin.run(350));
        (maker.name, tick_times(twins, 10))
    });
    let times: Vec<_> = times.collect();
    let wide = times.iter().map(|(name, [_, wide])| (*name, wide.times(1e3)));
    let growth = times.iter().map(|(name, [narrow, wide])| (*name, wide.over(narrow)));
    run(&mut worlds[0], 350);
    let allocations = [("Carom", heap(|| run(&mut worlds[0], 200)).allocations as f64)];
    vec![
        Row::new("Jar, 20,000", "ms a tick", wide),
        Row::new("Jar, 20,000", "times the tick of 2,000 as deep", growth)
            .target(Target::AtMost(13.0)),
        Row::new("Jar, 2,000", "allocations in ticks 350 to 550", allocations)
            .target(Target::AtMost(0.0)),
    ]
}
