//! One note as it sounds: a source, through a filter, under an envelope.

use std::f32::consts::{PI, TAU};

use super::{
    BLOCK, BLOCK_SECONDS,
    instruments::{Instrument, Pass, Source},
    room::Buses,
    score::Note,
};
use crate::{
    SAMPLE_RATE,
    waves::{saw, sine, wrap},
};

/// A voice ends when its envelope has fallen this low.
const FAINTEST: f32 = 0.001;

pub struct Voice {
    instrument: &'static Instrument,
    hertz: f32,
    /// The gain for each ear.
    ears: [f32; 2],
    /// Seconds since it began, below zero until then, and how long it is held.
    age: f32,
    held: f32,
    level: f32,
    /// Of the wave and of its modulator, in turns.
    phases: [f32; 2],
    noise: u32,
    filter: [f32; 2],
}

impl Voice {
    /// One voice, or for an instrument with a chorus a pair that is a little out of tune.
    pub fn all_for(note: &Note, delay: f32, held: f32) -> impl Iterator<Item = Self> {
        let instrument = note.instrument;
        let sides: &[f32] = if instrument.chorus > 0.0 { &[-1.0, 1.0] } else { &[0.0] };
        sides.iter().map(move |side| {
            let semitones = f32::from(note.pitch) - 69.0 + side * instrument.chorus;
            let (pan, gain) = (instrument.pan + 0.6 * side, note.gain * instrument.gain);
            Self {
                instrument,
                hertz: 440.0 * (semitones / 12.0).exp2(),
                ears: [1.0 - pan, 1.0 + pan]
                    .map(|share| gain * (share / sides.len() as f32).sqrt()),
                age: -delay,
                held,
                level: 0.0,
                phases: [0.15 * side.max(0.0); 2],
                noise: (note.step as u32 + 1).wrapping_mul(0x9e37_79b9),
                filter: [0.0; 2],
            }
        })
    }

    /// Adds a block to the buses, and says whether there is more to come.
    pub fn play(&mut self, brightness: f32, buses: &mut Buses) -> bool {
        self.age += BLOCK_SECONDS;
        if self.age <= 0.0 {
            return true;
        }
        let mut samples = self.source();
        self.filter(&mut samples, brightness);
        let (goal, Instrument { echo, hall, .. }) = (self.envelope(), self.instrument);
        let (rise, both) = ((goal - self.level) / BLOCK as f32, self.ears[0].max(self.ears[1]));
        for (at, sample) in samples.into_iter().enumerate() {
            self.level += rise;
            let sample = sample * self.level;
            buses.dry[at][0] += sample * self.ears[0];
            buses.dry[at][1] += sample * self.ears[1];
            buses.echo[at] += sample * both * echo;
            buses.hall[at] += sample * both * hall;
        }
        goal > FAINTEST || self.age < self.instrument.attack
    }

    fn envelope(&self) -> f32 {
        let Instrument { attack, decay, sustain, release, .. } = *self.instrument;
        let let_go = (self.age - self.held).max(0.0);
        let held = self.age - let_go;
        let fallen = sustain + (1.0 - sustain) * (-self.age / decay).exp();
        (held / attack).min(1.0) * fallen * (-let_go / release).exp()
    }

    fn source(&mut self) -> [f32; BLOCK] {
        let Instrument { source, vibrato, breath, .. } = *self.instrument;
        let fading = |seconds: f32| (-self.age / seconds).exp();
        let (bend, depth) = match source {
            Source::Skin { above, seconds } => (above * fading(seconds), 0.0),
            Source::Fm { depth, seconds, .. } => (0.0, depth * (0.15 + fading(seconds)) / TAU),
            _ => (0.0, 0.0),
        };
        // A singer's vibrato comes in late.
        let waver = vibrato * (self.age * 2.5 - 0.4).clamp(0.0, 1.0) * sine(self.age * 5.3);
        let pace = self.hertz * (1.0 + bend + waver) / SAMPLE_RATE;
        let mut samples = [0.0; BLOCK];
        for sample in &mut samples {
            let [phase, modulator] = &mut self.phases;
            *phase = wrap(*phase + pace);
            let wave = match source {
                Source::Saw => saw(*phase, pace),
                Source::Pulse { width } => {
                    0.7 * (saw(*phase, pace) - saw(wrap(*phase + width), pace))
                }
                Source::Fm { ratio, .. } => {
                    *modulator = wrap(*modulator + pace * ratio);
                    sine(*phase + 2.0 + depth * sine(*modulator))
                }
                Source::Skin { .. } => sine(*phase),
            };
            self.noise = self.noise.wrapping_mul(747_796_405).wrapping_add(2_891_336_453);
            *sample = wave + (self.noise as i32 as f32 / i32::MAX as f32 - wave) * breath;
        }
        samples
    }

    /// A state-variable filter, integrated by trapezoids so that it is stable at any cutoff.
    fn filter(&mut self, samples: &mut [f32; BLOCK], brightness: f32) {
        let Instrument { pass, cutoff: [struck, rest], sweep, damping, .. } = *self.instrument;
        let cutoff = rest + (struck - rest) * (-self.age / sweep).exp();
        let cutoff = if pass == Pass::Low { cutoff * brightness } else { cutoff };
        let slope = (PI * cutoff.min(16_000.0) / SAMPLE_RATE).tan();
        let scale = 1.0 / (1.0 + slope * (slope + damping));
        let [first, second] = &mut self.filter;
        for sample in samples {
            let middle = scale * (*first + slope * (*sample - *second));
            let low = *second + slope * middle;
            (*first, *second) = (2.0 * middle - *first, 2.0 * low - *second);
            *sample = if pass == Pass::Low { low } else { middle * damping };
        }
    }
}
