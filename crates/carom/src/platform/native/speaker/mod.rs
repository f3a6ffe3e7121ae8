//! Sound output.

#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(not(windows), path = "miniaudio.rs")]
mod device;

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex, mpsc},
    thread,
};

use carom_sound::{Cue, Frame, Player};

#[derive(Default)]
struct Mixer {
    /// The samples still to be heard, all sounds summed.
    sounds: VecDeque<f32>,
    /// It plays on the device's thread, so music costs a frame nothing.
    music: Player,
}

/// Why there may be no sound. A desktop has no silent switch to explain.
pub fn sound_advice() -> Option<&'static str> {
    None
}

/// Plays sounds over one another. The default one is silent, as is one with no device.
#[derive(Default)]
pub struct Speaker {
    mixer: Arc<Mutex<Mixer>>,
    /// The device closes when this is dropped.
    _open: Option<mpsc::Sender<()>>,
}

impl Speaker {
    /// Opens the device on a thread of its own, since a sound server can be slow to answer.
    pub fn open() -> Self {
        let mixer = Arc::<Mutex<Mixer>>::default();
        let (open, closed) = mpsc::channel::<()>();
        let shared = mixer.clone();
        thread::spawn(move || device::play(move |out| drain(&shared, out), &closed));
        Self { mixer, _open: Some(open) }
    }

    /// Starts a mono sound now.
    pub fn play(&self, samples: &[f32]) {
        let Ok(mut mixer) = self.mixer.lock() else { return };
        let length = mixer.sounds.len().max(samples.len());
        mixer.sounds.resize(length, 0.0);
        mixer.sounds.iter_mut().zip(samples).for_each(|(sum, sample)| *sum += sample);
    }

    /// As [`Player::hold`].
    pub fn hold_music(&self, cue: Cue, seconds: f32) {
        _ = self.mixer.lock().map(|mut mixer| mixer.music.hold(cue, seconds));
    }

    /// Stands in for the device, and gives the loudest sample that it would have played.
    #[cfg(test)]
    pub fn listen(&self, seconds: f32) -> f32 {
        let mut frames = vec![[0.0; 2]; (seconds * carom_sound::SAMPLE_RATE) as usize];
        drain(&self.mixer, &mut frames);
        frames.as_flattened().iter().fold(0.0, |peak, sample| sample.abs().max(peak))
    }
}

fn drain(mixer: &Mutex<Mixer>, out: &mut [Frame]) {
    let Ok(mut mixer) = mixer.lock() else { return out.fill([0.0; 2]) };
    out.fill_with(|| {
        // The curve keeps a pile of sounds from clipping.
        let sounds = mixer.sounds.pop_front().unwrap_or_default();
        mixer.music.frame().map(|music| (music + sounds).tanh())
    });
}
