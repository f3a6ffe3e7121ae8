//! A sound is a few tones.

use std::f32::consts::TAU;

use crate::{
    SAMPLE_RATE,
    waves::{sine, soft_square, wrap},
};

/// What a tone sounds like.
#[derive(Clone, Copy)]
pub enum Wave {
    /// A sine with a little of its octave.
    Bell,
    /// A softened square.
    Reed,
    /// A hiss that is as bright as the pitch.
    Noise,
}

/// A note that is struck and dies away.
#[derive(Clone, Copy)]
#[must_use]
pub struct Tone {
    wave: Wave,
    hertz: f32,
    end_hertz: f32,
    seconds: f32,
    delay: f32,
    gain: f32,
}

impl Tone {
    /// A tone at full strength, starting at once.
    pub fn new(wave: Wave, hertz: f32, seconds: f32) -> Self {
        Self { wave, hertz, end_hertz: hertz, seconds, delay: 0.0, gain: 1.0 }
    }

    /// A bell on a step of the pentatonic scale from middle C, so that any two sound well together.
    pub fn note(step: u8, seconds: f32) -> Self {
        let semitones =
            f32::from(step / 5) * 12.0 + [0.0, 2.0, 4.0, 7.0, 9.0][usize::from(step % 5)];
        Self::new(Wave::Bell, 261.63 * (semitones / 12.0).exp2(), seconds)
    }

    /// Glides to another pitch as it dies away.
    pub fn slide_to(self, end_hertz: f32) -> Self {
        Self { end_hertz, ..self }
    }

    /// Starts this many seconds late.
    pub fn after(self, delay: f32) -> Self {
        Self { delay, ..self }
    }

    /// Scales its strength.
    pub fn gain(self, gain: f32) -> Self {
        Self { gain, ..self }
    }

    /// Moves it into another key.
    pub fn transposed(self, semitones: i8) -> Self {
        let ratio = (f32::from(semitones) / 12.0).exp2();
        Self { hertz: self.hertz * ratio, end_hertz: self.end_hertz * ratio, ..self }
    }

    fn samples(self) -> impl Iterator<Item = f32> {
        let count = (self.seconds * SAMPLE_RATE) as usize;
        let (mut phase, mut noise, mut hiss) = (0.0f32, 1u32, 0.0);
        (0..count).map(move |index| {
            let share = index as f32 / count as f32;
            let pitch = (self.hertz + (self.end_hertz - self.hertz) * share) / SAMPLE_RATE;
            phase = wrap(phase + pitch);
            let wave = match self.wave {
                Wave::Bell => sine(phase) + 0.3 * (1.0 - share) * sine(2.0 * phase),
                Wave::Reed => 0.6 * soft_square(phase),
                Wave::Noise => {
                    noise = noise.wrapping_mul(747_796_405).wrapping_add(2_891_336_453);
                    hiss += (noise as i32 as f32 / i32::MAX as f32 - hiss) * (pitch * TAU).min(1.0);
                    2.5 * hiss
                }
            };
            // A start of a few milliseconds keeps the speaker from clicking.
            let attack = (index as f32 / 120.0).min(1.0);
            wave * attack * (1.0 - share).powi(3) * self.gain
        })
    }
}

/// Mixes tones into samples. Loudness follows the square of `volume`, as the ear expects.
pub fn mix(tones: &[Tone], volume: f32) -> Vec<f32> {
    let mut mix = Vec::new();
    for tone in tones {
        let start = (tone.delay * SAMPLE_RATE) as usize;
        mix.resize(mix.len().max(start + (tone.seconds * SAMPLE_RATE) as usize), 0.0);
        for (sum, sample) in mix[start..].iter_mut().zip(tone.samples()) {
            *sum += sample * volume * volume * 0.5;
        }
    }
    mix
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tone_has_its_pitch_and_starts_and_ends_in_silence() {
        let samples = mix(&[Tone::new(Wave::Reed, 440.0, 1.0).after(0.5)], 1.0);
        let rises = samples.windows(2).filter(|pair| pair[0] <= 0.0 && pair[1] > 0.0).count();
        assert!((440..=441).contains(&rises), "{rises}");
        assert_eq!(samples.len(), 66_150);
        assert!(samples[22_050].abs() + samples[66_149].abs() < 1e-4);
    }
}
