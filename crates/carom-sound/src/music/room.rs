//! The echo and the hall that all instruments share.

use std::array;

use super::BLOCK;
use crate::{Frame, SAMPLE_RATE};

/// The hall's paths in samples. They are primes, so that no two ring together.
const PATHS: [usize; 8] = [1049, 1277, 1571, 1823, 2137, 2447, 2749, 3121];

/// What the voices have played, by where it goes.
#[derive(Default)]
pub struct Buses {
    pub dry: [Frame; BLOCK],
    pub echo: [f32; BLOCK],
    pub hall: [f32; BLOCK],
}

/// A delay that dulls and weakens what passes through.
struct Path {
    samples: Vec<f32>,
    at: usize,
    dulled: f32,
    gain: f32,
}

impl Path {
    fn new(length: usize, gain: f32) -> Self {
        Self { samples: vec![0.0; length], at: 0, dulled: 0.0, gain }
    }

    fn read(&mut self) -> f32 {
        self.dulled += (self.samples[self.at] - self.dulled) * 0.5;
        self.dulled * self.gain
    }

    fn write(&mut self, sample: f32) {
        self.samples[self.at] = sample;
        self.at = if self.at + 1 == self.samples.len() { 0 } else { self.at + 1 };
    }
}

pub struct Room {
    /// An echo goes to the left, and from there to the right.
    echoes: [Path; 2],
    hall: [Path; PATHS.len()],
}

impl Room {
    /// The hall's sound falls by 60 dB in `ring` seconds.
    pub fn new(echo_seconds: f32, ring: f32) -> Self {
        let path = |length| Path::new(length, 0.001_f32.powf(length as f32 / SAMPLE_RATE / ring));
        let echoes = array::from_fn(|_| Path::new((echo_seconds * SAMPLE_RATE) as usize, 0.55));
        Self { echoes, hall: PATHS.map(path) }
    }

    pub fn sound(&mut self, buses: &Buses) -> [Frame; BLOCK] {
        array::from_fn(|at| {
            let echoes = self.echoes.each_mut().map(Path::read);
            self.echoes[0].write(buses.echo[at] + echoes[1]);
            self.echoes[1].write(echoes[0]);

            // Each path feeds all the others, by a reflection that loses nothing.
            let returns = self.hall.each_mut().map(Path::read);
            let shared = returns.iter().sum::<f32>() * 2.0 / PATHS.len() as f32;
            let (mut sent, mut hall) = (buses.hall[at] + 0.3 * echoes[0], [0.0; 2]);
            for (index, (path, back)) in self.hall.iter_mut().zip(returns).enumerate() {
                path.write(sent + back - shared);
                hall[index / 2 % 2] += 0.3 * back;
                sent = -sent;
            }
            array::from_fn(|ear| buses.dry[at][ear] + echoes[ear] + hall[ear])
        })
    }
}
