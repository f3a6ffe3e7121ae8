//! Scenes, rounded and unrounded.

#![no_main]

use carom_physics::World;
use carom_scene::Scene;
use carom_text::decode;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some(scene) = decode(bytes).ok().and_then(|text| Scene::parse(&text).ok()) else { return };
    if let Ok(exact) = scene.unrounded() {
        for point in &exact.points {
            let _ = point.clone().max_bits(256).step(&exact.walls);
        }
    }
    let Ok(mut run) = scene.start() else { return };
    for _ in 0..4 {
        run.step();
    }
    // Restoring refuses a world in which anything overlaps.
    let mut copy = run.clone();
    *copy.world_mut() = World::restore(&run.world().snapshot()).unwrap();
    assert_eq!(copy.step(), run.step());
    assert_eq!(copy.world().state_hash(), run.world().state_hash());
});
