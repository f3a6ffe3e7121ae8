//! Six pieces, played from their notes as they are heard.

mod band;
mod instruments;
mod notation;
mod pieces;
mod room;
mod score;
#[cfg(test)]
mod tests;
mod voice;

pub use pieces::PIECES;
pub use score::Piece;

use crate::{Frame, SAMPLE_RATE};
use band::Band;

/// The frames that are made at once. Envelopes and filters move only between blocks.
const BLOCK: usize = 32;
const BLOCK_SECONDS: f32 = BLOCK as f32 / SAMPLE_RATE;
const FADE_SECONDS: f32 = 0.35;
/// A piece that was stopped is taken up again at the start of a phrase of this many bars.
const PHRASE: usize = 4;

/// What to play.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Cue {
    /// Which of [`PIECES`].
    pub piece: usize,
    /// From 0 to 1. The higher it is, the more of the band plays.
    pub heat: f32,
    /// From 0 to 1. Loudness follows its square.
    pub volume: f32,
}

/// Plays music for as long as it is asked to, so that whatever stops the asking brings silence.
#[derive(Default)]
pub struct Player {
    cue: Cue,
    seconds_left: f32,
    band: Option<Band>,
    /// From 0, when faded out, to 1.
    presence: f32,
    gain: f32,
    /// The bar at which each piece stopped.
    bookmarks: [usize; PIECES.len()],
    block: [Frame; BLOCK],
    unheard: usize,
}

impl Player {
    /// Plays for the next `seconds`, and then fades out unless asked again.
    pub fn hold(&mut self, cue: Cue, seconds: f32) {
        self.cue = Cue { piece: cue.piece % PIECES.len(), ..cue };
        self.seconds_left = if cue.volume > 0.0 { seconds } else { 0.0 };
    }

    /// Whether there is nothing to be heard until the next [`Self::hold`].
    pub fn is_silent(&self) -> bool {
        self.band.is_none() && self.seconds_left <= 0.0
    }

    /// The next frame of the music.
    pub fn frame(&mut self) -> Frame {
        if self.unheard == 0 {
            (self.block, self.unheard) = (self.next_block(), BLOCK);
        }
        self.unheard -= 1;
        self.block[BLOCK - 1 - self.unheard]
    }

    fn next_block(&mut self) -> [Frame; BLOCK] {
        if self.is_silent() {
            return [[0.0; 2]; BLOCK];
        }
        let Cue { piece, heat, volume } = self.cue;
        let band = self.band.get_or_insert_with(|| {
            (self.presence, self.gain) = (1.0, 0.0);
            Band::new(piece, self.bookmarks[piece])
        });
        let is_wanted = self.seconds_left > 0.0 && band.piece == piece;
        self.seconds_left -= BLOCK_SECONDS;
        let change = if is_wanted { BLOCK_SECONDS } else { -BLOCK_SECONDS } / FADE_SECONDS;
        self.presence = (self.presence + change).clamp(0.0, 1.0);

        let (mut block, goal) = (band.play(heat), (self.presence * volume).powi(2));
        for frame in &mut block {
            // A slider moves in jumps, which would click.
            self.gain += (goal - self.gain) * 0.005;
            *frame = frame.map(|sample| sample * self.gain);
        }
        if self.presence == 0.0 {
            self.bookmarks[band.piece] = band.bar() / PHRASE * PHRASE;
            self.band = None;
        }
        block
    }
}
