//! A pool break: fifteen touching balls, cushions, cloth and six pockets. Lengths are centimetres,
//! and a tick is a sixtieth of a second.

use carom_physics::{
    Ball, Cloth, Error, Event, Rules, Scalar, Settings, Solid, Vec2, World, num, vec2,
};

const RADIUS: Scalar = num!(2.85);
const GRAVITY: Scalar = num!(0.2725);
const CUE: u64 = 0;

fn main() -> Result<(), Error> {
    let mut world = table()?;
    let ball = |at, number| {
        Ball::new(at, RADIUS).inertia(num!(0.4)).bounce(num!(0.95)).friction(num!(0.05)).tag(number)
    };
    let rack = (0..5).flat_map(|row| (0..=row).map(move |place| (row, place)));
    for ((row, place), number) in rack.zip(1..) {
        let offset = Vec2::new(num!(3).sqrt() * row, 2 * place - row) * RADIUS;
        world.add_ball(ball(vec2!(190.5, 63.5) + offset, number))?;
    }
    // Struck low, the cue ball spins backward, and draws back off the rack.
    let shot = vec2!(127, 3).with_length(18);
    world.add_ball(ball(vec2!(63.5, 60), CUE).velocity(shot).roll(-shot / 2))?;

    let mut hits = 0;
    while world.balls().any(|(_, ball)| !ball.asleep) {
        world.step_with(|world, event| match *event {
            Event::Hit(_) => hits += 1,
            Event::Enter { ball, sensor, .. } => {
                let seconds = Scalar::from_int(world.tick() as i64) / 60;
                println!("{seconds:.2} s: ball {} drops in pocket {}", ball.tag(), sensor.tag());
                world.remove(ball).expect("the ball is on the table");
            }
            _ => {}
        });
    }
    for (id, ball) in world.balls() {
        println!("ball {:2} stops at {:.1}", id.tag(), ball.at);
    }
    println!("{hits} hits; on every machine the hash is {:016x}", world.state_hash());
    Ok(())
}

fn table() -> Result<World, Error> {
    let cloth = Cloth::new(GRAVITY * num!(0.2), GRAVITY * num!(0.01));
    let mut world = World::with(Settings::default().rules(Rules::Two).cloth(cloth))?;
    let rim = [(0, 0), (127, 0), (254, 0), (254, 127), (127, 127), (0, 127), (0, 0)];
    for (ends, pocket) in rim.map(|(x, y)| Vec2::new(x, y)).windows(2).zip(1..) {
        world.add_solid(Solid::wall(ends[0], ends[1]).bounce(num!(0.8)).friction(num!(0.2)))?;
        world.add_solid(Solid::peg(ends[0], 4).sensor().tag(pocket))?;
    }
    Ok(world)
}
