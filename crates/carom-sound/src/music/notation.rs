//! Reads notes and chords as they are written in the pieces. Pitches are MIDI's: middle C is 60.

/// A note's letter and any accidental, in semitones above C, and what follows them.
fn letter(word: &str) -> (u8, &str) {
    let natural = [9, 11, 0, 2, 4, 5, 7][usize::from(word.as_bytes()[0] - b'A')];
    match word.as_bytes().get(1) {
        Some(b'#') => (natural + 1, &word[2..]),
        Some(b'b') => (natural - 1, &word[2..]),
        _ => (natural, &word[1..]),
    }
}

/// One bar of a tune, as pitches and their lengths in steps.
///
/// `F#5:3` lasts three steps, `F#5` lasts two, and `r` in place of the note is a rest.
pub fn tune(bar: &str) -> impl Iterator<Item = (Option<u8>, usize)> {
    bar.split_whitespace().map(|word| {
        let (name, length) = word.split_once(':').unwrap_or((word, "2"));
        let pitch = (name != "r").then(|| letter(name)).map(|(class, octave)| {
            class + 12 * (octave.parse::<u8>().expect("a note has an octave") + 1)
        });
        (pitch, length.parse().expect("a length is a number"))
    })
}

/// One bar of an accompaniment, as its signs with their steps and lengths.
///
/// Each letter is a step. A `-` holds the sign before it, and a `.` is a rest.
pub fn strokes(bar: &[u8]) -> impl Iterator<Item = (u8, usize, usize)> {
    let struck = bar.iter().enumerate().filter(|(_, sign)| sign.is_ascii_alphanumeric());
    struck.map(|(step, &sign)| {
        (sign, step, 1 + bar[step + 1..].iter().take_while(|&&sign| sign == b'-').count())
    })
}

#[derive(Clone, Copy)]
pub struct Chord {
    root: u8,
    /// Semitones above the root.
    tones: &'static [u8],
}

impl Chord {
    /// Reads a name such as `Bb`, `F#m7` or `Asus`.
    pub fn new(name: &str) -> Self {
        let (root, kind) = letter(name);
        let tones: &[u8] = match kind {
            "" => &[0, 4, 7],
            "m" => &[0, 3, 7],
            "dim" => &[0, 3, 6],
            "sus" => &[0, 5, 7],
            "7" => &[0, 4, 7, 10],
            "m7" => &[0, 3, 7, 10],
            "M7" => &[0, 4, 7, 11],
            _ => unreachable!("pieces are constants, and `{name}` is no chord"),
        };
        Self { root, tones }
    }

    pub fn has(self, pitch: u8) -> bool {
        self.tones.contains(&((pitch - self.root) % 12))
    }

    /// The pitches that a sign stands for, none of them under `low`.
    ///
    /// `r`, `t`, `f` and `o` are the root, third, fifth and octave, `x` is the chord, and a digit
    /// counts up through its tones. Those last two stay near `low`, so that chords join smoothly.
    pub fn pitches(self, sign: u8, low: u8) -> Vec<u8> {
        let root = low + (self.root + 12 - low % 12) % 12;
        // The bass has the root of a seventh chord, which up here could be a semitone from its seventh.
        let is_spare = |pitch: u8| self.tones.len() > 3 && pitch % 12 == self.root;
        let upward = (low..).filter(|&pitch| self.has(pitch) && !is_spare(pitch));
        match sign {
            b'r' => vec![root],
            b't' => vec![root + self.tones[1]],
            b'f' => vec![root + self.tones[2]],
            b'o' => vec![root + 12],
            b'x' => upward.take(3).collect(),
            digit => upward.skip(usize::from(digit - b'0')).take(1).collect(),
        }
    }
}
