//! A hand on a mouse, for the tests and the benchmark.

use std::ops::Range;

use carom_breakout::{Bot, Game, Ghost, Input, Level, Recorder, Start};

/// A small seeded generator.
pub struct Dice(pub u64);

impl Dice {
    pub fn roll(&mut self, range: Range<i32>) -> i32 {
        self.0 =
            self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        range.start + (self.0 >> 33) as i32 % (range.end - range.start)
    }
}

/// Records a player until the game ends, or for `ticks`.
pub fn record(
    level: &Level,
    start: Start,
    ticks: u32,
    mut player: impl FnMut(&Game) -> Input,
) -> Ghost {
    let mut recorder = Recorder::new(level, start);
    while recorder.game().outcome().is_none() && recorder.game().tick() < ticks {
        recorder.step(player(recorder.game()));
    }
    recorder.ghost("Tester")
}

/// The bot with a shaking hand: up to `shake` pixels of fresh noise at each reading of the mouse.
pub fn jittery(shake: i32, readings_a_second: u32) -> impl FnMut(&Game) -> Input {
    let (mut bot, mut dice, mut x) = (Bot::casual(1), Dice(1), 280);
    move |game| {
        let input = bot.input(game);
        if game.tick() * readings_a_second % 120 < readings_a_second {
            x = i32::from(input.x) + dice.roll(-shake..shake + 1);
        }
        Input::at(x).firing(input.fire || game.is_serving())
    }
}
