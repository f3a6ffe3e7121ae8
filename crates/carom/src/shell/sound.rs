//! Sounds and music, at the volumes that the player has set.

use carom_sound::{Cue, Tone, mix};

use super::Shell;

/// Music outlasts the last call for it by this long, which bridges a slow frame.
const MUSIC_SECONDS: f32 = 0.3;
const SAMPLE_SECONDS: f32 = 2.5;

/// The sounds that all screens share.
#[derive(Clone, Copy)]
pub enum Sound {
    /// Widgets play this by themselves.
    Click,
    Good,
    Win,
    Lose,
}

impl Sound {
    fn tones(self) -> Vec<Tone> {
        let tune = |steps: &[u8], pace: f32, ring: f32| {
            let note = |(beat, &step)| Tone::note(step, ring).after(beat as f32 * pace).gain(0.7);
            steps.iter().enumerate().map(note).collect()
        };
        match self {
            Self::Click => vec![Tone::note(8, 0.06).gain(0.45)],
            Self::Good => tune(&[5, 8, 10], 0.05, 0.22),
            Self::Win => tune(&[3, 5, 7, 8, 10, 12], 0.085, 0.7),
            Self::Lose => tune(&[4, 2, 1, 0], 0.17, 0.6),
        }
    }
}

impl Shell {
    pub fn play(&self, sound: Sound) {
        self.play_tones(&sound.tones());
    }

    /// Plays a sound of the caller's own making.
    pub fn play_tones(&self, tones: &[Tone]) {
        if self.settings.volume > 0.0 && !tones.is_empty() {
            self.speaker.play(&mix(tones, self.settings.volume));
        }
    }

    /// Plays a piece for as long as this is called every frame. So a pause, another screen and a
    /// hidden window each bring silence without a word.
    pub fn play_music(&self, piece: usize, heat: f32) {
        self.hold_music(piece, heat, MUSIC_SECONDS);
    }

    /// Lets the player hear how loud the music is.
    pub fn sample_music(&self) {
        self.hold_music(0, 0.5, SAMPLE_SECONDS);
    }

    fn hold_music(&self, piece: usize, heat: f32, seconds: f32) {
        let volume = self.settings.volume * self.settings.music;
        self.speaker.hold_music(Cue { piece, heat, volume }, seconds);
    }

    /// The loudest of the next `seconds` of all sound.
    #[cfg(test)]
    pub fn listen(&self, seconds: f32) -> f32 {
        self.speaker.listen(seconds)
    }
}
