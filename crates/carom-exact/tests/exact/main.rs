//! The crate through its public API.

mod flight;
mod geometry;
mod rational;

use carom_exact::{Rational, Segment, Vector};
use carom_splitmix::{GAMMA, mix};

/// A seeded source of test values.
struct Dice(u64);

impl Dice {
    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(GAMMA);
        mix(self.0)
    }

    /// A signed integer of at most `bits` bits, sign included.
    fn integer(&mut self, bits: u32) -> i128 {
        (i128::from(self.next()) << 64 | i128::from(self.next())) >> (128 - bits)
    }

    fn vector(&mut self, bits: u32) -> Vector {
        let mut fraction = || Rational::new(self.integer(bits), self.integer(bits).max(1));
        Vector::new(fraction(), fraction())
    }
}

fn number(text: &str) -> Rational {
    text.parse().unwrap()
}

fn segment([ax, ay]: [i32; 2], [bx, by]: [i32; 2]) -> Segment {
    Segment::new(Vector::new(ax, ay), Vector::new(bx, by))
}
