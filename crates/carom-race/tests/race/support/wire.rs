//! A batch of inputs, written from `docs/protocol.md` and not by the crate.

use carom_breakout::{Game, Input, pack_inputs};

/// Plays the inputs on `game`, and gives the message that says so in a room's first race.
pub fn batch(racer: u8, game: &mut Game, inputs: &[Input]) -> Vec<u8> {
    let mut body = vec![1, 0, racer, inputs.len() as u8];
    body.extend(game.tick().to_le_bytes());
    for &input in inputs {
        game.step(input);
    }
    body.extend(game.hash().to_le_bytes());
    body.extend(pack_inputs(inputs));
    [&[1][..], &(body.len() as u16).to_le_bytes(), &body].concat()
}
