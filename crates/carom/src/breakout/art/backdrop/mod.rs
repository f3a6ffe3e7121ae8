//! The six worlds' backdrops. Each is kept dark and soft, so that nothing in it looks like a piece.

mod cosmos;
mod foundry;
mod funfair;
mod harvest;
mod reef;
mod scenery;
mod summit;

use std::sync::OnceLock;

use carom_breakout::World;
use eframe::egui::{Mesh, Painter, emath::TSTransform};

use scenery::Scenery;

/// Three layers, from the back. Only the middle one moves, and it is given the time in seconds.
struct Backdrop {
    far: fn(&mut Scenery),
    alive: fn(&mut Scenery, f32),
    near: fn(&mut Scenery),
}

const BACKDROPS: [Backdrop; 6] = [
    harvest::BACKDROP,
    funfair::BACKDROP,
    reef::BACKDROP,
    summit::BACKDROP,
    foundry::BACKDROP,
    cosmos::BACKDROP,
];

/// Draws a world as it is after so many seconds. It spills past the field, so clip the painter.
pub fn draw(painter: &Painter, view: TSTransform, world: World, seconds: f32) {
    let (alive, [far, near]) = layers(world);
    let alive = Scenery::paint(|scenery| alive(scenery, seconds));
    add(painter, view, &[far, &alive, near]);
}

/// Draws only what never moves, which is enough for a small picture.
pub fn draw_still(painter: &Painter, view: TSTransform, world: World) {
    add(painter, view, &layers(world).1.each_ref());
}

fn layers(world: World) -> (fn(&mut Scenery, f32), &'static [Mesh; 2]) {
    static STILL: [OnceLock<[Mesh; 2]>; BACKDROPS.len()] = [const { OnceLock::new() }; _];
    let index = world as usize % BACKDROPS.len();
    let Backdrop { far, alive, near } = BACKDROPS[index];
    (alive, STILL[index].get_or_init(|| [far, near].map(Scenery::paint)))
}

fn add(painter: &Painter, view: TSTransform, layers: &[&Mesh]) {
    let mut mesh = Mesh::default();
    layers.iter().for_each(|layer| mesh.append_ref(layer));
    mesh.vertices.iter_mut().for_each(|vertex| vertex.pos = view * vertex.pos);
    painter.add(mesh);
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Every level's card carries the still layers, so they must stay small.
    #[test]
    fn each_backdrop_is_a_small_sound_mesh_that_moves_even_after_an_hour() {
        for &world in World::ALL {
            let (alive, [far, near]) = layers(world);
            let [now, soon] =
                [3599.0, 3600.0].map(|seconds| Scenery::paint(|it| alive(it, seconds)));
            assert!(now != soon, "{world:?}");
            for mesh in [far, near, &now] {
                assert!(
                    mesh.is_valid() && mesh.vertices.iter().all(|it| it.pos.is_finite()),
                    "{world:?}"
                );
            }
            let counts = [far.vertices.len() + near.vertices.len(), now.vertices.len()];
            assert!(counts.iter().all(|&count| count < 12_000), "{world:?} {counts:?}");
        }
    }
}
