//! Sound output.

use std::{
    collections::VecDeque,
    env,
    sync::{Arc, Mutex, mpsc},
    thread,
};

use maudio::{
    MaResult,
    audio::sample_rate::SampleRate,
    backend::Backend,
    context::ContextBuilder,
    device::device_builder::{DeviceBuilder, DeviceBuilderOps},
};

/// The samples still to be heard, all sounds summed.
type Queue = Arc<Mutex<VecDeque<f32>>>;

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
        let (open, closed) = mpsc::channel();
        let shared = queue.clone();
        thread::spawn(move || feed_device(shared, &closed).ok());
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

fn feed_device(queue: Queue, closed: &mpsc::Receiver<()>) -> MaResult<()> {
    let context = ContextBuilder::new().preferred_backends(backends()).build()?;
    let mut device = DeviceBuilder::playback()
        .f32()
        .context(&context)
        .playback_channels(1)
        .sample_rate(SampleRate::Sr44100)
        .with_callback(move |_, out| match queue.lock() {
            // The curve keeps a pile of sounds from clipping.
            Ok(mut queue) => out.fill_with(|| queue.pop_front().map_or(0.0, f32::tanh)),
            Err(_) => out.fill(0.0),
        })?;
    device.device_start()?;
    let _ = closed.recv();
    Ok(())
}

/// The sound systems to try. With no card and no set-up, ALSA only fills the terminal with errors.
fn backends() -> Vec<Backend> {
    use Backend::{Alsa, CoreAudio, DSound, Oss, PulseAudio, Sndio, Wasapi};
    let signs = [
        Some("/dev/snd".into()),
        Some("/etc/asound.conf".into()),
        dirs::home_dir().map(|home| home.join(".asoundrc")),
        dirs::config_dir().map(|config| config.join("alsa")),
    ];
    let has_alsa = env::var_os("ALSA_CONFIG_PATH").is_some()
        || signs.into_iter().flatten().any(|path| path.exists());
    let all = [Wasapi, DSound, CoreAudio, Sndio, Oss, PulseAudio, Alsa];
    all.into_iter().filter(|&backend| backend != Alsa || has_alsa).collect()
}
