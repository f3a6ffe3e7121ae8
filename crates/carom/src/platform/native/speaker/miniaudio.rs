//! The sound device through miniaudio, which builds without any system's headers.

use std::{env, sync::mpsc::Receiver};

use carom_sound::Frame;
use maudio::{
    audio::sample_rate::SampleRate,
    backend::Backend,
    context::ContextBuilder,
    device::device_builder::{DeviceBuilder, DeviceBuilderOps},
};

/// Plays what `fill` gives, at 44,100 Hz, until `closed` hangs up.
pub fn play(fill: impl FnMut(&mut [Frame]) + Send + 'static, closed: &Receiver<()>) {
    let _device = open(fill);
    let _ = closed.recv();
}

fn open(mut fill: impl FnMut(&mut [Frame]) + Send + 'static) -> Option<impl Sized> {
    let context = ContextBuilder::new().preferred_backends(backends()).build().ok()?;
    let mut device = DeviceBuilder::playback()
        .f32()
        .context(&context)
        .playback_channels(2)
        .sample_rate(SampleRate::Sr44100)
        .with_callback(move |_, out| fill(out.as_chunks_mut().0))
        .ok()?;
    device.device_start().ok()?;
    Some((device, context))
}

/// The sound systems to try. With no card and no set-up, ALSA only fills the terminal with errors.
fn backends() -> Vec<Backend> {
    use Backend::{Alsa, CoreAudio, Oss, PulseAudio, Sndio};
    let signs = [
        Some("/dev/snd".into()),
        Some("/etc/asound.conf".into()),
        dirs::home_dir().map(|home| home.join(".asoundrc")),
        dirs::config_dir().map(|config| config.join("alsa")),
    ];
    let has_alsa = env::var_os("ALSA_CONFIG_PATH").is_some()
        || signs.into_iter().flatten().any(|path| path.exists());
    let all = [CoreAudio, Sndio, Oss, PulseAudio, Alsa];
    all.into_iter().filter(|&backend| backend != Alsa || has_alsa).collect()
}
