//! The undecided wires that are lit, in the order that the feedback rule picks them.

use crate::Colour;

/// A bit for each colour and wire, and above those a bit for each word that has any.
pub struct Waiting {
    words: Vec<u64>,
    summary: Vec<u64>,
    /// How many bits of a place are the wire's.
    shift: u32,
}

impl Waiting {
    pub fn new(wires: usize) -> Self {
        let shift = wires.next_power_of_two().ilog2();
        let words = (Colour::ALL.len() << shift).div_ceil(64);
        Self { words: vec![0; words], summary: vec![0; words.div_ceil(64)], shift }
    }

    /// Adds a wire in a colour, or takes it out if it is there.
    pub fn toggle(&mut self, colour: Colour, wire: usize) {
        let place = (colour as usize) << self.shift | wire;
        let word = place / 64;
        self.words[word] ^= 1 << (place % 64);
        let summary = &mut self.summary[word / 64];
        *summary = *summary & !(1 << (word % 64)) | u64::from(self.words[word] != 0) << (word % 64);
    }

    pub fn pop_first(&mut self) -> Option<usize> {
        let lowest = |bits: &[u64], at: usize| 64 * at + bits[at].trailing_zeros() as usize;
        let word = lowest(&self.summary, self.summary.iter().position(|&bits| bits != 0)?);
        let place = lowest(&self.words, word);
        let wire = place & ((1 << self.shift) - 1);
        self.toggle(Colour::ALL[place >> self.shift], wire);
        Some(wire)
    }
}
