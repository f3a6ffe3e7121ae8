//! Ghosts.

#![no_main]

use carom_breakout::{Game, Ghost};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = Ghost::from_bytes(bytes);
    let mut file = bytes.to_vec();
    carom_fuzz::reseal(&mut file);
    let Ok(ghost) = Ghost::from_bytes(&file) else { return };
    assert_eq!(Ghost::from_bytes(&ghost.to_bytes()).as_ref(), Ok(&ghost));
    if ghost.inputs().len() <= 1200 {
        let _ = ghost.verify();
    }
    // Verifying stops at the first second that differs, and this goes on.
    let mut game = Game::new(ghost.level(), ghost.start());
    for &input in ghost.inputs().iter().take(360) {
        game.step(input);
    }
});
