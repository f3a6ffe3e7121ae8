//! Writes each piece and each bonus's sound as a WAV file in a folder, and prints their levels.
//!
//! A piece goes round once, and builds from start to end as it does over a level.

use std::{env, error::Error, fs, path::Path, time::Instant};

use carom_breakout::Bonus;
use carom_sound::{Cue, Frame, PIECES, Player, SAMPLE_RATE, bonus_tones, mix};
use hound::{SampleFormat, WavSpec, WavWriter};

fn main() -> Result<(), Box<dyn Error>> {
    let folder = env::args().nth(1).ok_or("name a folder to write to")?;
    fs::create_dir_all(&folder)?;
    println!("{:24} seconds  peak dB  mean dB  time to make", "");
    for (index, piece) in PIECES.iter().enumerate() {
        let (mut player, length) = (Player::default(), (piece.seconds() * SAMPLE_RATE) as usize);
        let frame = |at| {
            if at < length {
                player.hold(
                    Cue { piece: index, heat: at as f32 / length as f32, volume: 1.0 },
                    0.001,
                );
            }
            (!player.is_silent()).then(|| player.frame())
        };
        write(folder.as_ref(), &format!("music {}", piece.name), || {
            (0..).map_while(frame).collect()
        })?;
    }
    for &bonus in Bonus::ALL {
        let make = || mix(&bonus_tones(bonus), 1.0).into_iter().map(|it| [it; 2]).collect();
        write(folder.as_ref(), &format!("bonus {}", bonus.name()), make)?;
    }
    Ok(())
}

fn write(folder: &Path, name: &str, make: impl FnOnce() -> Vec<Frame>) -> hound::Result<()> {
    let start = Instant::now();
    let frames = make();
    let (took, samples) = (start.elapsed(), frames.as_flattened());
    let seconds = frames.len() as f32 / SAMPLE_RATE;
    let squares = samples.iter().map(|&sample| f64::from(sample).powi(2));
    let peak = 10.0 * squares.clone().fold(0.0, f64::max).log10();
    let mean = 10.0 * (squares.sum::<f64>() / samples.len() as f64).log10();
    println!("{name:24} {seconds:7.2} {peak:8.1} {mean:8.1}  {took:.1?}");

    let (sample_rate, sample_format) = (SAMPLE_RATE as u32, SampleFormat::Float);
    let spec = WavSpec { channels: 2, sample_rate, bits_per_sample: 32, sample_format };
    let file = format!("{}.wav", name.to_lowercase().replace(' ', "-").replace(',', ""));
    let mut file = WavWriter::create(folder.join(file), spec)?;
    samples.iter().try_for_each(|&sample| file.write_sample(sample))?;
    file.finalize()
}
