//! How many prisms the colours alone call for, wherever things stand.

use super::{
    grid::{Grid, Spot},
    state::End,
};
use crate::Mix;

const PRIMARIES: [usize; 3] = [1, 2, 4];
const PAIRS: [usize; 3] = [3, 6, 5];

/// The beams in hand and what the targets lack. Arrays are indexed by the bits of a [`Mix`].
#[derive(Clone, Copy, Default)]
pub struct Palette {
    beams: [u32; 8],
    /// For each colour of target, how many lack each primary.
    lacking: [[u32; 3]; 8],
    /// All that any target lacks.
    pub lacks: Mix,
    has_filters: bool,
}

impl Palette {
    pub fn of(grid: &Grid, ends: &[End]) -> Self {
        let mut palette = Self { has_filters: grid.has_filters, ..Self::default() };
        for end in ends.iter().filter(|end| !end.is_stray()) {
            palette.beams[usize::from(end.mix.0)] += 1;
        }
        for &at in &grid.targets {
            let Spot::Target { wants, lacks } = grid.spot(at) else { continue };
            palette.lacks = palette.lacks | lacks;
            for (primary, count) in palette.lacking[usize::from(wants.0)].iter_mut().enumerate() {
                *count += u32::from(lacks.0 >> primary & 1);
            }
        }
        palette
    }

    pub fn has_beam(&self, mix: Mix) -> bool {
        self.beams[usize::from(mix.0)] > 0
    }

    /// The palette after one beam is replaced by two others, which may be dark.
    pub fn replacing(mut self, beam: Mix, parts: [Mix; 2]) -> Self {
        self.beams[usize::from(beam.0)] -= 1;
        parts.into_iter().for_each(|part| self.beams[usize::from(part.0)] += 1);
        self
    }

    /// The fewest splits that give every target its colour, or `None` if no number will.
    ///
    /// Targets mix for themselves, so combining never saves a split.
    pub fn splits(&self) -> Option<u32> {
        let pairs = PAIRS.map(|pair| self.beams[pair]);
        // A filter parts a pair for nothing. With many pairs, that bound is also the quick one.
        if self.has_filters || pairs.iter().sum::<u32>() > 6 {
            return self.copies(pairs);
        }
        let mut fewest = None;
        for orange in 0..=pairs[0] {
            for green in 0..=pairs[1] {
                for purple in 0..=pairs[2] {
                    let copies = self.copies([orange, green, purple]);
                    let splits = copies.map(|copies| copies + orange + green + purple);
                    fewest = fewest.into_iter().chain(splits).min();
                }
            }
        }
        fewest
    }

    /// The copies of primaries needed once so many of each pair are parted, and the others go
    /// whole to targets of their colour.
    fn copies(&self, parted: [u32; 3]) -> Option<u32> {
        let mut copies = 0;
        for (index, primary) in PRIMARIES.into_iter().enumerate() {
            let (mut have, mut want) = (self.beams[primary], self.lacking[primary][index]);
            for (pair, parted) in PAIRS.into_iter().zip(parted).filter(|p| p.0 & primary != 0) {
                have += parted;
                want += self.lacking[pair][index].saturating_sub(self.beams[pair] - parted);
            }
            if have == 0 && want > 0 {
                return None;
            }
            copies += want.saturating_sub(have);
        }
        Some(copies)
    }
}
