//! Sound output.

#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(not(windows), path = "miniaudio.rs")]
mod device;

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex, mpsc},
    thread,
};

/// The samples still to be heard, all sounds summed.
type Queue = Arc<Mutex<VecDeque<f32>>>;

/// Why there may be no sound. A desktop has no silent switch to explain.
pub fn sound_advice() -> Option<&'static str> {
    None
}

/// Plays sounds over one another. The default one is silent, as is one with no device.
#[derive(Default)]
pub struct Speaker {
    queue: Queue,
    /// The device closes when this is dropped.
    _open: Option<mpsc::Sender<()>>,
}

impl Speaker {
    /// Opens the device on a thread of its own, since a sound server can be slow to answer.
    pub fn open() -> Self {
        let queue = Queue::default();
        let (open, closed) = mpsc::channel::<()>();
        let shared = queue.clone();
        thread::spawn(move || device::play(move |out| drain(&shared, out), &closed));
        Self { queue, _open: Some(open) }
    }

    /// Starts a mono sound now.
    pub fn play(&self, samples: &[f32]) {
        let Ok(mut queue) = self.queue.lock() else { return };
        let length = queue.len().max(samples.len());
        queue.resize(length, 0.0);
        queue.iter_mut().zip(samples).for_each(|(sum, sample)| *sum += sample);
    }
}

fn drain(queue: &Queue, out: &mut [f32]) {
    match queue.lock() {
        // The curve keeps a pile of sounds from clipping.
        Ok(mut queue) => out.fill_with(|| queue.pop_front().map_or(0.0, f32::tanh)),
        Err(_) => out.fill(0.0),
    }
}
