//! The cells that a path covers, and a quick test between two paths in one cell.

use core::hint::select_unpredictable;

use crate::geometry::Bounds;

/// A block is at most this many cells each way.
pub const WIDEST: i64 = 8;
/// A cell is 2^6 parts wide.
const PART_BITS: u32 = 6;
/// One in each of a word's four 16-bit lanes.
const LANES: u64 = 0x0001_0001_0001_0001;
/// The top bits of the first two lanes.
const FIRST_COLUMN: u64 = 1 << 15;
const FIRST_ROW: u64 = 1 << 31;

/// Bounds in parts of a cell.
pub struct Block {
    min: [i64; 2],
    max: [i64; 2],
}

/// A path as one cell sees it, packed so that [`Probe::finds`] is one subtraction.
///
/// Each lane has 14 bits of one side. Sides wrap every 256 cells, which can only add a false find.
#[derive(Clone, Copy, Default)]
pub struct Mark(u64);

/// Looks for marks in one cell.
#[derive(Clone, Copy)]
pub struct Probe {
    sides: u64,
    failures: u64,
}

impl Block {
    /// `scale` is cells per coarse unit, times 2^32. Gives `None` if there are too many cells.
    #[inline]
    pub fn new(bounds: &Bounds, scale: i64) -> Option<Self> {
        let parts = |side: i32| i64::from(side).wrapping_mul(scale) >> (32 - PART_BITS);
        let (min, max) = (bounds.min.map(parts), bounds.max.map(parts));
        let fits = |axis: usize| (max[axis] >> PART_BITS) - (min[axis] >> PART_BITS) < WIDEST;
        (fits(0) && fits(1)).then_some(Self { min, max })
    }

    #[inline]
    pub fn for_each_cell(&self, mut visit: impl FnMut([i64; 2], Mark, Probe)) {
        let Self { min, max } = *self;
        let low = pack([min[0], min[1], -max[0], -max[1]]);
        // Bit 14 of each lane takes the borrow, and bit 13 is then the sign of the difference.
        let sides =
            pack([max[0], max[1], -min[0], -min[1]]) | LANES << 14 | FIRST_COLUMN | FIRST_ROW;
        let [first, last] = [min, max].map(|corner| corner.map(|parts| parts >> PART_BITS));
        let [mut x, mut y] = first;
        while y <= last[1] {
            // Of the cells that two paths share, only one is in a first column and a first row.
            let firsts =
                (u64::from(x == first[0]) * FIRST_COLUMN) | (u64::from(y == first[1]) * FIRST_ROW);
            let failures = LANES << 13 | (firsts ^ (FIRST_COLUMN | FIRST_ROW));
            visit([x, y], Mark(low | firsts), Probe { sides, failures });
            let row_ends = x == last[0];
            (x, y) = (select_unpredictable(row_ends, first[0], x + 1), y + i64::from(row_ends));
        }
    }
}

impl Probe {
    /// Whether the two paths may touch, and this is the one cell that should say so.
    #[inline]
    pub fn finds(self, mark: Mark) -> bool {
        self.sides.wrapping_sub(mark.0) & self.failures == 0
    }
}

#[inline]
fn pack(sides: [i64; 4]) -> u64 {
    sides.into_iter().rev().fold(0, |word, side| word << 16 | (side as u64 & 0x3fff))
}
