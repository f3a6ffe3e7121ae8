//! The sound device through cpal, as miniaudio's bindings do not build with MinGW.

use std::{
    sync::mpsc::{self, Receiver, RecvTimeoutError::Timeout, Sender},
    time::Duration,
};

use carom_sound::Frame;
use cpal::{
    ErrorKind::{DeviceNotAvailable, StreamInvalidated},
    Stream,
    traits::{DeviceTrait, HostTrait, StreamTrait},
};

const RATE: u32 = 44_100;
const RETRY: Duration = Duration::from_millis(500);

/// Plays what `fill` gives, at 44,100 Hz, until `closed` hangs up.
///
/// A stream dies with its device, as when headphones are plugged in, so it is then opened anew.
pub fn play(fill: impl FnMut(&mut [Frame]) + Clone + Send + 'static, closed: &Receiver<()>) {
    let (died, deaths) = mpsc::channel();
    let mut stream = open(fill.clone(), died.clone());
    while closed.recv_timeout(RETRY) == Err(Timeout) {
        if deaths.try_iter().count() > 0 || stream.is_none() {
            drop(stream);
            stream = open(fill.clone(), died.clone());
        }
    }
}

fn open(mut fill: impl FnMut(&mut [Frame]) + Send + 'static, died: Sender<()>) -> Option<Stream> {
    let device = cpal::default_host().default_output_device()?;
    let config = device.default_output_config().ok()?.config();
    let (channels, rate) = (usize::from(config.channels), config.sample_rate);
    // The device keeps its own rate, so each frame lies between the last two samples.
    let (mut pair, mut ahead) = ([[0.0; 2]; 2], 0);
    let feed = move |out: &mut [f32], _: &_| {
        for frame in out.chunks_mut(channels) {
            ahead += RATE;
            while ahead >= rate {
                (pair[0], ahead) = (pair[1], ahead - rate);
                fill(&mut pair[1..]);
            }
            let share = ahead as f32 / rate as f32;
            let [left, right] =
                [0, 1].map(|ear| pair[0][ear] + (pair[1][ear] - pair[0][ear]) * share);
            frame.fill(0.0);
            match frame {
                [first, second, ..] => (*first, *second) = (left, right),
                only => only.fill((left + right) / 2.0),
            }
        }
    };
    let watch = move |error: cpal::Error| {
        if matches!(error.kind(), DeviceNotAvailable | StreamInvalidated) {
            let _ = died.send(());
        }
    };
    let stream = device.build_output_stream(config, feed, watch, None).ok()?;
    stream.play().ok()?;
    Some(stream)
}
