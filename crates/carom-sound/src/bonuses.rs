//! A sound for each bonus, which says what it does. The good are bright, and the bad are reedy.

use carom_breakout::Bonus;

use crate::{
    Tone,
    Wave::{self, Bell, Noise, Reed},
};

/// What is heard when a bonus acts.
pub fn bonus_tones(bonus: Bonus) -> Vec<Tone> {
    let hiss = |from, to, seconds| slide(Noise, from, to, seconds);
    match bonus {
        // The more points, the longer the run of coins.
        Bonus::Points200 => run(&[10, 13], 0.06, 0.16),
        Bonus::Points500 => run(&[10, 12, 13], 0.05, 0.2),
        Bonus::Points1000 => run(&[10, 12, 13, 15], 0.05, 0.24),
        Bonus::Points2000 => run(&[8, 10, 12, 13, 15], 0.045, 0.3),
        Bonus::Points5000 => run(&[7, 8, 10, 12, 13, 15, 17], 0.045, 0.36),
        Bonus::Points10000 => run(&[5, 7, 8, 10, 12, 13, 15, 17, 18, 15], 0.045, 0.5),
        Bonus::GoldShower => run(&[19, 16, 18, 15, 17, 14, 16, 13, 15, 12, 14], 0.05, 0.14),
        Bonus::Widen => vec![slide(Bell, 392.0, 262.0, 0.5), slide(Bell, 392.0, 784.0, 0.5)],
        Bonus::ExtraLife => {
            let chord = [10, 12, 15].map(|step| Tone::note(step, 0.9).after(0.36).gain(0.4));
            [run(&[8, 8, 9], 0.12, 0.14), chord.into()].concat()
        }
        Bonus::Sticky => echoed(slide(Bell, 180.0, 620.0, 0.13), 2, 0.14),
        Bonus::EnergyBall => {
            vec![slide(Reed, 131.0, 1047.0, 0.6), slide(Reed, 196.0, 1568.0, 0.6).after(0.04)]
        }
        Bonus::ExtraBall => echoed(slide(Bell, 660.0, 1320.0, 0.08), 4, 0.09),
        Bonus::Floor => [vec![slide(Bell, 160.0, 65.0, 0.25)], run(&[0, 3, 5], 0.03, 0.7)].concat(),
        Bonus::Gun => {
            let cock = echoed(hiss(5000.0, 1500.0, 0.05), 2, 0.09);
            [cock, vec![slide(Reed, 1600.0, 500.0, 0.16).after(0.2)]].concat()
        }
        Bonus::Slow => paced(&[13, 12, 10, 8, 7], 0.05, 1.5),
        Bonus::Joker => run(&[10, 15, 9, 14, 8, 13, 15], 0.07, 0.1),
        Bonus::ExplosiveBall => {
            let bang = [hiss(700.0, 50.0, 0.5), slide(Bell, 131.0, 49.0, 0.4)];
            [vec![hiss(3000.0, 7000.0, 0.25).gain(0.25)], bang.map(|it| it.after(0.2)).into()]
                .concat()
        }
        Bonus::GoodMagnet => throb(Bell, 523.0, 784.0),
        Bonus::ExtraTime => {
            let ticks = [0.0, 0.12, 0.24].map(|delay| hiss(6000.0, 4000.0, 0.02).after(delay));
            [ticks.into(), vec![Tone::note(15, 0.7).after(0.36).gain(0.6)]].concat()
        }
        Bonus::Mystery => {
            let question = slide(Bell, 554.0, 990.0, 0.4).after(0.2);
            vec![
                slide(Bell, 622.0, 622.0, 0.12),
                slide(Bell, 440.0, 440.0, 0.12).after(0.1),
                question,
            ]
        }
        Bonus::Cancel => vec![slide(Bell, 1047.0, 40.0, 0.3), hiss(4000.0, 200.0, 0.12).gain(0.3)],
        Bonus::Narrow => vec![slide(Reed, 196.0, 330.0, 0.4), slide(Reed, 523.0, 311.0, 0.4)],
        Bonus::Freeze => {
            let ice =
                [2093.0, 2217.0, 2960.0].map(|hertz| slide(Bell, hertz, hertz, 0.7).gain(0.2));
            [ice.into(), vec![hiss(7000.0, 5000.0, 0.15).gain(0.3)]].concat()
        }
        Bonus::Fast => {
            let revs = [(0.0, 196.0), (0.14, 247.0), (0.24, 311.0), (0.31, 392.0), (0.36, 494.0)];
            revs.map(|(delay, hertz)| slide(Reed, hertz, 1.5 * hertz, 0.14).after(delay)).into()
        }
        Bonus::Darkness => vec![slide(Reed, 110.0, 73.0, 1.1), slide(Reed, 156.0, 104.0, 1.1)],
        Bonus::Chaos => {
            let pitches = [311.0, 880.0, 233.0, 659.0, 415.0, 1109.0, 185.0, 554.0];
            let leap = |(beat, pair): (usize, &[f32])| {
                slide(Reed, pair[0], pair[1], 0.09).after(0.06 * beat as f32)
            };
            pitches.windows(2).enumerate().map(leap).collect()
        }
        Bonus::Phantom => echoed(slide(Bell, 740.0, 466.0, 0.35), 4, 0.17),
        Bonus::BadMagnet => throb(Reed, 208.0, 139.0),
        Bonus::WeakBall => {
            vec![slide(Reed, 294.0, 262.0, 0.2), slide(Reed, 247.0, 165.0, 0.45).after(0.18)]
        }
        _ => run(&[5, 8, 10], 0.05, 0.22),
    }
}

fn slide(wave: Wave, from: f32, to: f32, seconds: f32) -> Tone {
    let gain = if matches!(wave, Reed) { 0.9 } else { 0.6 };
    Tone::new(wave, from, seconds).slide_to(to).gain(gain)
}

/// Steps of the scale, `pace` seconds apart.
fn run(steps: &[u8], pace: f32, ring: f32) -> Vec<Tone> {
    let note = |(beat, &step)| Tone::note(step, ring).after(beat as f32 * pace).gain(0.5);
    steps.iter().enumerate().map(note).collect()
}

/// Steps of the scale, each gap `drag` times the one before.
fn paced(steps: &[u8], pace: f32, drag: f32) -> Vec<Tone> {
    let delay = |beat: i32| pace * (drag.powi(beat) - 1.0) / (drag - 1.0);
    (0..)
        .zip(steps)
        .map(|(beat, &step)| Tone::note(step, 0.3).after(delay(beat)).gain(0.5))
        .collect()
}

fn echoed(tone: Tone, times: u8, gap: f32) -> Vec<Tone> {
    let echo = |n: u8| tone.after(f32::from(n) * gap).gain(0.7 * 0.7_f32.powi(n.into()));
    (0..times).map(echo).collect()
}

/// Two tones a little apart, which beat as a coil hums.
fn throb(wave: Wave, from: f32, to: f32) -> Vec<Tone> {
    [0.0, 14.0].map(|apart| slide(wave, from + apart, to + apart, 0.7).gain(0.45)).into()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mix;

    #[test]
    fn every_bonus_is_loud_enough_unclipped_and_unlike_every_other() {
        let sounds: Vec<_> =
            Bonus::ALL.iter().map(|&it| (it, mix(&bonus_tones(it), 1.0))).collect();
        let dot = |a: &[f32], b: &[f32]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f32>();
        for (index, (bonus, sound)) in sounds.iter().enumerate() {
            let peak = sound.iter().fold(0.0, |peak, sample| sample.abs().max(peak));
            assert!((0.2..1.0).contains(&peak), "{bonus:?} peaks at {peak}");
            for (other, theirs) in &sounds[..index] {
                let likeness =
                    dot(sound, theirs) / (dot(sound, sound) * dot(theirs, theirs)).sqrt();
                assert!(likeness < 0.9, "{bonus:?} is {likeness} like {other:?}");
            }
        }
    }
}
