//! Every sound is synthesised from a few tones.

use std::f32::consts::TAU;

use crate::platform::SAMPLE_RATE;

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
    pub fn new(wave: Wave, hertz: f32, seconds: f32) -> Self {
        Self { wave, hertz, end_hertz: hertz, seconds, delay: 0.0, gain: 1.0 }
    }

    /// A bell on a step of the pentatonic scale from middle C, so that any two sound well together.
    pub fn note(step: u8, seconds: f32) -> Self {
        let semitones =
            f32::from(step / 5) * 12.0 + [0.0, 2.0, 4.0, 7.0, 9.0][usize::from(step % 5)];
        Self::new(Wave::Bell, 261.63 * (semitones / 12.0).exp2(), seconds)
    }

    pub fn slide_to(self, end_hertz: f32) -> Self {
        Self { end_hertz, ..self }
    }

    pub fn after(self, delay: f32) -> Self {
        Self { delay, ..self }
    }

    pub fn gain(self, gain: f32) -> Self {
        Self { gain, ..self }
    }

    fn samples(self) -> impl Iterator<Item = f32> {
        let count = (self.seconds * SAMPLE_RATE) as usize;
        let (mut phase, mut noise, mut hiss) = (0.0f32, 1u32, 0.0);
        (0..count).map(move |index| {
            let share = index as f32 / count as f32;
            let pitch = (self.hertz + (self.end_hertz - self.hertz) * share) / SAMPLE_RATE;
            phase = (phase + pitch).fract();
            let wave = match self.wave {
                Wave::Bell => (phase * TAU).sin() + 0.3 * (1.0 - share) * (phase * 2.0 * TAU).sin(),
                Wave::Reed => 0.6 * (3.0 * (phase * TAU).sin()).tanh(),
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

/// The sounds that all screens share.
#[derive(Clone, Copy)]
pub enum Sound {
    /// Widgets play this by themselves.
    Click,
    Good,
    Bad,
    Win,
    Lose,
}

impl Sound {
    pub(super) fn tones(self) -> Vec<Tone> {
        let tune = |steps: &[u8], pace: f32, ring: f32| {
            let note = |(beat, &step)| Tone::note(step, ring).after(beat as f32 * pace).gain(0.7);
            steps.iter().enumerate().map(note).collect()
        };
        match self {
            Self::Click => vec![Tone::note(8, 0.06).gain(0.45)],
            Self::Good => tune(&[5, 8, 10], 0.05, 0.22),
            Self::Bad => vec![Tone::new(Wave::Reed, 240.0, 0.3).slide_to(130.0)],
            Self::Win => tune(&[3, 5, 7, 8, 10, 12], 0.085, 0.7),
            Self::Lose => tune(&[4, 2, 1, 0], 0.17, 0.6),
        }
    }
}

/// Mixes tones into samples. Loudness follows the square of `volume`, as the ear expects.
pub(super) fn render(tones: &[Tone], volume: f32) -> Vec<f32> {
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
        let samples = render(&[Tone::new(Wave::Reed, 440.0, 1.0).after(0.5)], 1.0);
        let rises = samples.windows(2).filter(|pair| pair[0] <= 0.0 && pair[1] > 0.0).count();
        assert!((440..=441).contains(&rises), "{rises}");
        assert_eq!(samples.len(), 66_150);
        assert!(samples[22_050].abs() + samples[66_149].abs() < 1e-4);
    }
}
