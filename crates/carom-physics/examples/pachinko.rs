//! Pachinko: balls drop and roll through a field of pins, and sensors count where they land.

use carom_physics::{Ball, Error, Event, Rules, Scalar, Settings, Solid, Vec2, World, num, vec2};

const CUPS: i32 = 13;
const ROWS: i32 = 12;
const BALLS: i64 = 500;

fn main() -> Result<(), Error> {
    let mut world = machine()?;
    let mut cups = [0; CUPS as usize];
    let mut dropped = 0;
    while cups.iter().sum::<i64>() < BALLS && world.tick() < 60_000 {
        let at = Vec2::new(Scalar::ratio(dropped * 37 % 101 - 50, 100) + num!(0.003) + CUPS, 3);
        let ball = Ball::new(at, num!(0.35)).bounce(num!(0.45)).friction(num!(0.2));
        // While the last ball is still in the chute this is refused, and tried again later.
        if dropped < BALLS && world.tick() % 20 == 0 && world.add_ball(ball).is_ok() {
            dropped += 1;
        }
        world.step_with(|world, event| {
            if let Event::Enter { ball, sensor, .. } = *event {
                cups[sensor.tag() as usize] += 1;
                world.remove(ball).expect("the ball is in the machine");
            }
        });
    }
    for count in cups {
        println!("{count:3} {}", "#".repeat(count as usize / 2));
    }
    println!("{} ticks; on every machine the hash is {:016x}", world.tick(), world.state_hash());
    Ok(())
}

fn machine() -> Result<World, Error> {
    let mut world = World::with(Settings::default().rules(Rules::Two).gravity(vec2!(0, -0.01)))?;
    let bottom = -2 * ROWS - 2;
    for x in [0, 2 * CUPS] {
        world.add_solid(Solid::wall(Vec2::new(x, bottom), Vec2::new(x, 9)))?;
    }
    for row in 0..ROWS {
        for x in (row % 2..=2 * CUPS).step_by(2).filter(|x| (2..2 * CUPS - 1).contains(x)) {
            world.add_solid(Solid::peg(Vec2::new(x, -2 * row), num!(0.25)))?;
        }
    }
    for cup in 0..CUPS {
        let mouth = Solid::wall(Vec2::new(2 * cup, bottom), Vec2::new(2 * cup + 2, bottom));
        world.add_solid(mouth.sensor().tag(cup as u64))?;
    }
    Ok(world)
}
