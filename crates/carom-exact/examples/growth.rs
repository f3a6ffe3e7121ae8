//! Why the engine rounds: one point in a triangle, as exact fractions and in `carom-physics`.
//!
//! `cargo run -p carom-exact --example growth`

use std::error::Error;

use carom_exact::{Flight, Segment, Vector};
use carom_physics::{Ball, Solid, Vec2, World};

const CORNERS: [(i32, i32); 3] = [(0, 0), (17, 2), (5, 13)];

fn main() -> Result<(), Box<dyn Error>> {
    let (mut walls, mut world) = (Vec::new(), World::new());
    for (side, (x, y)) in CORNERS.into_iter().enumerate() {
        let (to_x, to_y) = CORNERS[(side + 1) % CORNERS.len()];
        walls.push(Segment::new(Vector::new(x, y), Vector::new(to_x, to_y)));
        world.add_solid(Solid::wall(Vec2::new(x, y), Vec2::new(to_x, to_y)))?;
    }
    let mut flight = Flight::new(Vector::new(6, 5), Vector::new(3, 1));
    world.add_ball(Ball::new(Vec2::new(6, 5), 0).velocity(Vec2::new(3, 1)))?;

    println!("bounces  longest integer, bits  engine's snapshot, bytes");
    let (mut bounces, mut next_row) = (0, 1);
    let mut widths = [32, 64, 128].into_iter().peekable();
    while next_row <= 1000 {
        bounces += flight.step(&walls)?.len();
        world.step();
        // A signed integer has one bit fewer for its size.
        let overflowed = widths.next_if(|width| flight.bits() >= *width);
        if bounces >= next_row || overflowed.is_some() {
            let note = overflowed.map(|width| format!("  i{width} overflows")).unwrap_or_default();
            println!("{bounces:7}  {:21}  {:24}{note}", flight.bits(), world.snapshot().len());
        }
        if bounces >= next_row {
            next_row *= 10;
        }
    }
    Ok(())
}
