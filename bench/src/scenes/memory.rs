//! What a body costs, with its share of every index.

use carom_physics::{Solid, World};

use super::piles::jar;
use crate::{engines::carom::vector, measure::heap, report::Row};

const BODIES: usize = 10_000;

fn solids(solid: fn([f64; 2]) -> Solid) {
    let mut world = World::new();
    for n in 0..BODIES {
        world.add_solid(solid([n % 100, n / 100].map(|cell| 4.0 * cell as f64))).unwrap();
    }
    world.step();
}

fn pile() {
    let mut world = jar(false, BODIES, 1000.5, 1.0);
    (0..120).for_each(|_| _ = world.step());
}

pub fn memory(_peers: bool) -> Vec<Row> {
    let bodies: [(&str, fn()); 3] = [
        ("10,000 pegs", || solids(|at| Solid::peg(vector(at), 1))),
        ("10,000 walls", || {
            solids(|[x, y]| Solid::wall(vector([x, y]), vector([x + 2.0, y + 1.0])))
        }),
        ("10,000 balls in a pile", pile),
    ];
    let row = |(scene, work): (&str, fn())| {
        let bytes = heap(work).peak as f64 / BODIES as f64;
        Row::new(scene, "peak heap, bytes each", [("Carom", bytes)])
    };
    bodies.map(row).into()
}
