//! Packs inputs into a few bits each, with a binary arithmetic coder that learns as it goes.
//!
//! A tick is a handful of yes-or-no questions about the buttons and the paddle's step. The odds of
//! each are kept apart by the last two steps, which is what tells a sweep from a tremor, and finds
//! the beat of a mouse that is read less often than the game ticks.

use super::GhostError;
use crate::{Input, MAX_TICKS};

/// Packs the inputs of any stretch of play, from one tick to a whole game. The count is not stored.
pub fn pack_inputs(inputs: &[Input]) -> Vec<u8> {
    let mut encoder = Encoder { range: Range::FULL, bytes: Vec::new() };
    let mut model = Model::new();
    for &input in inputs {
        model.code(&mut encoder, input);
    }
    encoder.finish()
}

/// Unpacks the `count` inputs that [`pack_inputs`] packed.
///
/// # Errors
/// If `count` is over [`MAX_TICKS`], or the bytes plainly do not hold that many. A wrong count
/// can go unnoticed, so store or send it under a check of your own.
pub fn unpack_inputs(bytes: &[u8], count: usize) -> Result<Vec<Input>, GhostError> {
    if count > MAX_TICKS as usize {
        return Err(GhostError::TooLong);
    }
    let mut decoder = Decoder::new(bytes);
    let mut model = Model::new();
    let inputs = (0..count).map(|_| model.code(&mut decoder, Input::default())).collect();
    match decoder.read - Decoder::LOOK_AHEAD == bytes.len() {
        true => Ok(inputs),
        false => Err(GhostError::Malformed("its inputs do not match their count".into())),
    }
}

/// Writes an answer or reads one, so that one model serves both ways.
trait Coder {
    /// Returns the answer: `answer` itself when writing, and the stored one when reading.
    fn code(&mut self, odds: &mut Odds, answer: bool) -> bool;
}

/// The chance of "yes", in 65,536ths.
#[derive(Clone, Copy)]
struct Odds {
    yes: u16,
    seen: u8,
}

impl Odds {
    const EVEN: Self = Self { yes: 1 << 15, seen: 0 };
    const UNLIKELY: Self = Self { yes: 1 << 11, seen: 6 };

    /// Moves half way at first and a 64th of the way in the end. The chance never reaches 0 or 1.
    fn learn(&mut self, answer: bool) {
        let shift = (self.seen + 2).ilog2();
        self.seen = (self.seen + 1).min(62);
        self.yes =
            if answer { self.yes + (!self.yes >> shift) } else { self.yes - (self.yes >> shift) };
    }
}

/// The odds for one kind of recent movement.
#[derive(Clone, Copy)]
struct Context {
    moves: Odds,
    leftward: Odds,
    /// By direction: whether the step has more than so many binary digits.
    longer: [[Odds; 6]; 2],
    /// By direction and length: the digit after the leading one.
    second_digit: [[Odds; 6]; 2],
}

struct Model {
    last: Input,
    steps: [i16; 2],
    /// Whether fire and turbo change, by whether they are held.
    buttons: [[Odds; 2]; 2],
    contexts: [[Context; 5]; 9],
}

impl Model {
    fn new() -> Self {
        let digits = [[Odds::EVEN; 6]; 2];
        let context = Context {
            moves: Odds::EVEN,
            leftward: Odds::EVEN,
            longer: digits,
            second_digit: digits,
        };
        let buttons = [[Odds::UNLIKELY; 2]; 2];
        Self { last: Input::default(), steps: [0; 2], buttons, contexts: [[context; 5]; 9] }
    }

    fn code(&mut self, coder: &mut impl Coder, input: Input) -> Input {
        let mut button = |which: usize, was: bool, is: bool| {
            was != coder.code(&mut self.buttons[which][usize::from(was)], was != is)
        };
        let (fire, turbo) =
            (button(0, self.last.fire, input.fire), button(1, self.last.turbo, input.turbo));
        let step = self.code_step(coder, input.x.wrapping_sub(self.last.x) as i16);
        self.steps = [step, self.steps[0]];
        self.last = Input { x: self.last.x.wrapping_add_signed(step), fire, turbo };
        self.last
    }

    fn code_step(&mut self, coder: &mut impl Coder, step: i16) -> i16 {
        let [last, before] = self.steps;
        let context = &mut self.contexts[class(last, &[1, 2, 4, 8])][class(before, &[1, 4])];
        if !coder.code(&mut context.moves, step != 0) {
            return 0;
        }
        let leftward = coder.code(&mut context.leftward, step < 0);
        let (side, wanted) = (usize::from(leftward), step.unsigned_abs());
        let mut digits = 0;
        while digits < 15
            && coder.code(&mut context.longer[side][digits.min(5)], wanted >> digits > 1)
        {
            digits += 1;
        }
        let mut size = 1_u16;
        for digit in (0..digits).rev() {
            let mut even = Odds::EVEN;
            let odds =
                if size == 1 { &mut context.second_digit[side][digit.min(5)] } else { &mut even };
            size = size << 1 | u16::from(coder.code(odds, wanted >> digit & 1 == 1));
        }
        if leftward { (size as i16).wrapping_neg() } else { size as i16 }
    }
}

/// Sorts a step by its sign and by how many of the sizes it reaches.
fn class(step: i16, sizes: &[u16]) -> usize {
    let reached = sizes.iter().filter(|&&size| step.unsigned_abs() >= size).count();
    if step < 0 { sizes.len() + reached } else { reached }
}

/// The codes that the answers so far leave open, both ends included.
struct Range {
    low: u32,
    high: u32,
}

impl Range {
    const FULL: Self = Self { low: 0, high: u32::MAX };

    /// The last code that means "yes".
    fn split(&self, odds: Odds) -> u32 {
        self.low + ((u64::from(self.high - self.low) * u64::from(odds.yes)) >> 16) as u32
    }

    fn narrow(&mut self, odds: &mut Odds, answer: bool) {
        let split = self.split(*odds);
        (self.low, self.high) = if answer { (self.low, split) } else { (split + 1, self.high) };
        odds.learn(answer);
    }

    /// Takes off the leading byte, if it is settled.
    fn shift(&mut self) -> Option<u8> {
        let byte = (self.low >> 24 == self.high >> 24).then_some((self.low >> 24) as u8)?;
        (self.low, self.high) = (self.low << 8, self.high << 8 | 0xff);
        Some(byte)
    }
}

struct Encoder {
    range: Range,
    bytes: Vec<u8>,
}

impl Encoder {
    /// The ends differ in their leading byte, so the higher one's, followed by zeros, is in range.
    fn finish(mut self) -> Vec<u8> {
        self.bytes.push((self.range.high >> 24) as u8);
        self.bytes
    }
}

impl Coder for Encoder {
    fn code(&mut self, odds: &mut Odds, answer: bool) -> bool {
        self.range.narrow(odds, answer);
        while let Some(byte) = self.range.shift() {
            self.bytes.push(byte);
        }
        answer
    }
}

struct Decoder<'a> {
    range: Range,
    code: u32,
    bytes: &'a [u8],
    read: usize,
}

impl<'a> Decoder<'a> {
    /// It reads this many zeros past the encoder's last byte.
    const LOOK_AHEAD: usize = 3;

    fn new(bytes: &'a [u8]) -> Self {
        let mut decoder = Self { range: Range::FULL, code: 0, bytes, read: 0 };
        (0..=Self::LOOK_AHEAD).for_each(|_| decoder.read_byte());
        decoder
    }

    fn read_byte(&mut self) {
        self.code = self.code << 8 | u32::from(self.bytes.get(self.read).copied().unwrap_or(0));
        self.read += 1;
    }
}

impl Coder for Decoder<'_> {
    fn code(&mut self, odds: &mut Odds, _: bool) -> bool {
        let answer = self.code <= self.range.split(*odds);
        self.range.narrow(odds, answer);
        while self.range.shift().is_some() {
            self.read_byte();
        }
        answer
    }
}
