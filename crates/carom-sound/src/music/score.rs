//! How a piece is written, and which notes that comes to in each bar.

use super::{
    instruments::{self, Instrument},
    notation::{self, Chord},
};

/// The steps by which the band grows.
pub const TIERS: usize = 4;
/// The bars of a section.
pub const BARS: usize = 8;
const BRIDGE: usize = 2;
/// The order of the sections, each with the soloist that has its tune.
pub const FORM: [(usize, usize); 7] = [(0, 0), (0, 1), (1, 0), (BRIDGE, 1), (0, 0), (1, 1), (1, 0)];

/// A piece of music, which goes round and round.
pub struct Piece {
    /// Its title.
    pub name: &'static str,
    /// The semitones by which to move C's pentatonic scale so that it fits this piece.
    pub key: i8,
    /// Crotchets a minute. A step is a semiquaver.
    pub(super) tempo: f32,
    /// The steps of a bar, and of a beat.
    pub(super) steps: usize,
    pub(super) beat: usize,
    /// How late every other step comes, as a share of a step.
    pub(super) swing: f32,
    /// The seconds for which the hall rings.
    pub(super) hall: f32,
    pub(super) soloists: [&'static Instrument; 2],
    /// A verse, a chorus and a bridge.
    pub(super) sections: [Section; 3],
    pub(super) parts: &'static [Part],
    /// For each tier, a bar of each drum, parted by spaces.
    pub(super) drums: [&'static str; TIERS],
    /// What the drums add in the last bar of a section.
    pub(super) fill: &'static str,
}

pub struct Section {
    /// A word for each bar. Two chords with a comma between share it.
    pub chords: &'static str,
    /// Bars parted by `|`.
    pub tune: &'static str,
}

/// An accompaniment, which follows the chords.
pub struct Part {
    pub instrument: &'static Instrument,
    /// The lowest pitch that it may play.
    pub low: u8,
    /// A bar for each tier, in the signs of [`Chord::pitches`].
    pub bars: [&'static str; TIERS],
}

pub struct Note {
    pub instrument: &'static Instrument,
    pub pitch: u8,
    pub step: usize,
    pub length: usize,
    pub gain: f32,
}

impl Piece {
    /// How long it takes to come round.
    pub fn seconds(&self) -> f32 {
        (FORM.len() * BARS) as f32 * self.time_of(self.steps)
    }

    pub(super) fn step_seconds(&self) -> f32 {
        15.0 / self.tempo
    }

    /// The seconds from the start of a bar to one of its steps.
    pub(super) fn time_of(&self, step: usize) -> f32 {
        (step as f32 + (step % 2) as f32 * self.swing) * self.step_seconds()
    }

    /// The notes of a bar, counted from the start of the piece.
    pub(super) fn bar(&self, number: usize, tier: usize) -> Vec<Note> {
        let ((section, soloist), bar) = (FORM[number / BARS % FORM.len()], number % BARS);
        let chord_at = |step| self.sections[section].chord(bar, step as f32 / self.steps as f32);
        let mut notes = Vec::new();
        let mut add = |instrument, pitch, step, length, gain| {
            notes.push(Note { instrument, pitch, step, length, gain });
        };

        let mut step = 0;
        for (pitch, length) in notation::tune(self.sections[section].bar(bar)) {
            if let Some(pitch) = pitch {
                add(self.soloists[soloist], pitch, step, length, 0.6 + 0.4 * self.stress(step));
                let under = (0..=pitch - 3).rev().find(|&under| chord_at(step).has(under));
                if let Some(under) = under.filter(|_| tier == TIERS - 1) {
                    add(self.soloists[1 - soloist], under, step, length, 0.5);
                }
            }
            step += length;
        }

        for part in self.parts {
            for (sign, start, length) in notation::strokes(part.bars[tier].as_bytes()) {
                // What is held over a change of chord is struck again.
                let (half, end) = (self.steps / 2, start + length);
                let is_split = self.sections[section].changes_in(bar) && start < half && half < end;
                let middle = if is_split { half } else { end };
                for span in [start..middle, middle..end].into_iter().filter(|it| !it.is_empty()) {
                    for pitch in chord_at(span.start).pitches(sign, part.low) {
                        add(
                            part.instrument,
                            pitch,
                            span.start,
                            span.len(),
                            self.stress(span.start),
                        );
                    }
                }
            }
        }

        // The drums draw breath in the bridge, unless the end is near.
        let tier =
            if section == BRIDGE && tier < TIERS - 1 { tier.saturating_sub(1) } else { tier };
        let flourish = match bar {
            0 if tier >= 2 => "y",
            _ if bar == BARS - 1 && tier >= 1 => self.fill,
            _ => "",
        };
        let lanes = self.drums[tier].split(' ').chain([flourish]);
        for (sign, step, length) in lanes.flat_map(|lane| notation::strokes(lane.as_bytes())) {
            let (drum, pitch) = instruments::drum(sign).expect("pieces name only known drums");
            add(drum, pitch, step, length, self.stress(step));
        }
        notes
    }

    fn stress(&self, step: usize) -> f32 {
        match (step % self.beat, step % 2) {
            (0, _) => 1.0,
            (_, 0) => 0.85,
            _ => 0.65,
        }
    }
}

impl Section {
    pub fn bar(&self, bar: usize) -> &'static str {
        self.tune.split('|').nth(bar).unwrap_or_default()
    }

    /// The chord at a share of the way through a bar.
    pub fn chord(&self, bar: usize, share: f32) -> Chord {
        let word = self.word(bar);
        let (first, second) = word.split_once(',').unwrap_or((word, word));
        Chord::new(if share < 0.5 { first } else { second })
    }

    fn changes_in(&self, bar: usize) -> bool {
        self.word(bar).contains(',')
    }

    fn word(&self, bar: usize) -> &'static str {
        self.chords.split_whitespace().nth(bar).unwrap_or_default()
    }
}
