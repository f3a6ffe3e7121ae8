//! Carom's music and sounds, synthesised from notes. This crate serves the app, and promises no API.

#![forbid(unsafe_code)]

mod bonuses;
mod music;
mod tone;
mod waves;

pub use bonuses::bonus_tones;
pub use music::{Cue, PIECES, Piece, Player};
pub use tone::{Tone, Wave, mix};

/// Samples a second, of all sound.
pub const SAMPLE_RATE: f32 = 44_100.0;

/// One sample for each ear, the left first.
pub type Frame = [f32; 2];
