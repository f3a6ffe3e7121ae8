//! One piece being played.

use super::{
    BLOCK, BLOCK_SECONDS, PIECES,
    room::{Buses, Room},
    score::TIERS,
    voice::Voice,
};
use crate::Frame;

pub struct Band {
    pub piece: usize,
    next_bar: usize,
    /// Seconds until that bar.
    wait: f32,
    /// Follows the heat slowly, and opens the filters.
    brightness: Option<f32>,
    voices: Vec<Voice>,
    room: Room,
}

impl Band {
    pub fn new(piece: usize, bar: usize) -> Self {
        let room = Room::new(3.0 * PIECES[piece].step_seconds(), PIECES[piece].hall);
        Self { piece, next_bar: bar, wait: 0.0, brightness: None, voices: Vec::new(), room }
    }

    /// The bar that is being played.
    pub fn bar(&self) -> usize {
        self.next_bar.saturating_sub(1)
    }

    /// Parts come and go with the heat, but only between bars.
    pub fn play(&mut self, heat: f32) -> [Frame; BLOCK] {
        if self.wait <= 0.0 {
            self.begin_bar(((heat * TIERS as f32) as usize).min(TIERS - 1));
        }
        self.wait -= BLOCK_SECONDS;
        let brightness = self.brightness.get_or_insert(heat);
        *brightness += (heat - *brightness) * BLOCK_SECONDS;
        let mut buses = Buses::default();
        self.voices.retain_mut(|voice| voice.play(0.8 + 0.6 * *brightness, &mut buses));
        self.room.sound(&buses)
    }

    fn begin_bar(&mut self, tier: usize) {
        let piece = &PIECES[self.piece];
        for note in piece.bar(self.next_bar, tier) {
            let [start, end] = [note.step, note.step + note.length].map(|it| piece.time_of(it));
            self.voices.extend(Voice::all_for(&note, start, end - start));
        }
        self.wait += piece.time_of(piece.steps);
        self.next_bar += 1;
    }
}
