//! A fruit-merging game: two equal fruits that touch become one of the next size, which pushes its
//! neighbours aside as it swells. A simple player drops a thousand.

use carom_physics::{
    Ball, BallId, Body, Error, Event, Rules, Scalar, Settings, Solid, Vec2, World, num, vec2,
};

const DROPS: u64 = 1000;
const TICKS_A_DROP: u32 = 20;
const WIDTH: i32 = 40;
/// A fruit's tag is its place here. Two of the largest vanish.
const RADII: [Scalar; 8] =
    [num!(1), num!(1.3), num!(1.7), num!(2.2), num!(2.8), num!(3.5), num!(4.4), num!(5.5)];
const SWELLING: Scalar = num!(0.15);

fn main() -> Result<(), Error> {
    let (world, merges) = play(DROPS)?;
    println!("{DROPS} drops and {merges} merges, none refused");
    for (size, radius) in (0..).zip(RADII) {
        let count = world.balls().filter(|(id, _)| id.tag() == size).count();
        println!("radius {radius:.1}: {}", "o".repeat(count));
    }
    println!("on every machine the hash is {:016x}", world.state_hash());
    Ok(())
}

/// Gives the jar as it ends, and the number of merges. Any refusal is an error.
fn play(drops: u64) -> Result<(World, u32), Error> {
    let mut world = World::with(Settings::default().rules(Rules::Two).gravity(vec2!(0, -0.03)))?;
    let jar = [(0, 1000), (0, 0), (WIDTH, 0), (WIDTH, 1000)].map(|(x, y)| Vec2::new(x, y));
    for ends in jar.windows(2) {
        world.add_solid(Solid::wall(ends[0], ends[1]))?;
    }
    let mut merges = Vec::new();
    for drop in 0..drops {
        let size = drop * drop % 11 % 4;
        world.add_ball(fruit(aim(&world, size, drop), size))?;
        for _ in 0..TICKS_A_DROP {
            world.step_with(|world, event| {
                let pair = match *event {
                    Event::Hit(hit) => (hit.ball(), hit.other()),
                    Event::Touch { ball, other, .. } => (ball, other),
                    _ => return,
                };
                if let (ball, Body::Ball(other)) = pair
                    && ball.tag() == other.tag()
                {
                    merges.push(merge(world, ball, other));
                }
            });
        }
    }
    let count = merges.into_iter().try_fold(0, |count, merge| merge.map(|()| count + 1))?;
    Ok((world, count))
}

fn fruit(at: Vec2, size: u64) -> Ball {
    let radius = RADII[size as usize];
    Ball::new(at, radius).mass(radius * radius).bounce(num!(0.1)).friction(num!(0.3)).tag(size)
}

/// Above the highest fruit of the same size, or else anywhere, and clear of the pile.
fn aim(world: &World, size: u64, drop: u64) -> Vec2 {
    let fruits = || world.balls().map(|(_, ball)| ball);
    let mate = fruits().filter(|ball| ball.tag == size).max_by_key(|ball| ball.at.y);
    let x = mate.map_or(Scalar::from_int((drop * 17 % 40) as i64), |mate| mate.at.x + num!(0.1));
    let radius = RADII[size as usize];
    let x = x.clamp(radius + num!(0.1), Scalar::from(WIDTH) - radius - num!(0.1));
    let beneath = fruits().filter(|ball| (ball.at.x - x).abs() <= ball.radius + radius + 1);
    let top = beneath.map(|ball| ball.at.y + ball.radius).max().unwrap_or_default();
    Vec2::new(x, top + radius + 1)
}

fn merge(world: &mut World, first: BallId, second: BallId) -> Result<(), Error> {
    let (a, b) = (world.ball(first)?, world.ball(second)?);
    world.remove(first)?;
    world.remove(second)?;
    if first.tag() as usize + 1 < RADII.len() {
        let at = a.at + (b.at - a.at) * (a.radius / (a.radius + b.radius));
        world.squeeze_in(
            fruit(at, first.tag() + 1).velocity((a.velocity + b.velocity) / 2),
            SWELLING,
        )?;
    }
    Ok(())
}

#[test]
fn a_thousand_drops_merge_with_none_refused() {
    let (world, merges) = play(DROPS).unwrap();
    assert!(merges > 800, "{merges} merges");
    assert!(world.balls().all(|(_, ball)| ball.at.y > Scalar::ZERO && ball.at.y < num!(200)));
}
