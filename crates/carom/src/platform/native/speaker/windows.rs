//! The sound device through cpal, as miniaudio's bindings do not build with MinGW.

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

const RATE: u32 = 44_100;

/// Plays what `fill` gives, in mono at 44,100 Hz, until the result is dropped.
pub fn open(mut fill: impl FnMut(&mut [f32]) + Send + 'static) -> Option<impl Sized> {
    let device = cpal::default_host().default_output_device()?;
    let config = device.default_output_config().ok()?.config();
    let (channels, rate) = (usize::from(config.channels), config.sample_rate);
    // The device keeps its own rate, so each frame lies between the last two samples.
    let (mut pair, mut ahead) = ([0.0; 2], 0);
    let feed = move |out: &mut [f32], _: &_| {
        for frame in out.chunks_mut(channels) {
            ahead += RATE;
            while ahead >= rate {
                (pair[0], ahead) = (pair[1], ahead - rate);
                fill(&mut pair[1..]);
            }
            frame.fill(pair[0] + (pair[1] - pair[0]) * ahead as f32 / rate as f32);
        }
    };
    let stream = device.build_output_stream(config, feed, drop, None).ok()?;
    stream.play().ok()?;
    Some(stream)
}
