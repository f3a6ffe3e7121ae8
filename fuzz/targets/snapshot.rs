//! Snapshots of the engine's world.

#![no_main]

use carom_physics::World;

/// The engine's checksum: SplitMix64 over the length, and then over little-endian words.
fn checksum(bytes: &[u8]) -> u64 {
    let mix = |state: u64, word: u64| carom_splitmix::first_word(state ^ word);
    let word = |chunk: &[u8]| chunk.iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte));
    bytes.chunks(8).map(word).fold(mix(0, bytes.len() as u64), mix)
}

fn restore(bytes: &[u8]) -> Option<World> {
    let (body, _) = bytes.split_last_chunk::<8>()?;
    World::restore(&[body, &checksum(body).to_le_bytes()].concat()).ok()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // A wedged ball may rightly use all of a large hit limit, which would look like a hang.
    let Some(mut world) = restore(bytes).filter(|world| world.settings().hit_limit <= 20_000)
    else {
        return;
    };
    for _ in 0..3 {
        let mut copy = restore(&world.snapshot()).expect("a world's own snapshot restores");
        world.step();
        copy.step();
        assert_eq!(copy.state_hash(), world.state_hash());
    }
});
