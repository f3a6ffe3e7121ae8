//! The shapes of the dailies. Each is half a picture, which is mirrored.

use crate::{COLUMNS, random::Random};

pub(super) const HALF: i32 = COLUMNS as i32 / 2;

/// A cell in the right half of a figure.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    /// From the middle, and from the top.
    pub column: i32,
    pub row: i32,
    rows: i32,
    /// In hundredths: from the middle to the side, from the top to the bottom, and from the
    /// middle to either.
    out: i32,
    down: i32,
    off: i32,
}

impl Spot {
    pub fn new(column: i32, row: i32, rows: i32) -> Self {
        let (out, down) = ((2 * column + 1) * 50 / HALF, (2 * row + 1) * 50 / rows);
        Self { column, row, rows, out, down, off: (2 * row + 1 - rows).abs() * 100 / rows }
    }
}

#[derive(Clone, Copy)]
pub(super) enum Figure {
    Pattern(Pattern),
    Drawing(&'static str),
}

impl Figure {
    /// Any 31 days in a row have all 31, with a pattern about every fourth day.
    pub fn of_day(number: u32) -> (&'static str, Self) {
        let index = number as usize * PATTERNS.len() % (PATTERNS.len() + DRAWINGS.len());
        match index.checked_sub(PATTERNS.len()) {
            Some(index) => (DRAWINGS[index].0, Self::Drawing(DRAWINGS[index].1)),
            None => (PATTERNS[index].0, Self::Pattern(PATTERNS[index].1)),
        }
    }

    /// Its number of rows, and whether it is upside down.
    pub fn pose(self, random: &mut Random) -> (i32, bool) {
        match self {
            Self::Pattern(_) => (9 + random.below(4) as i32, random.below(2) == 1),
            Self::Drawing(rows) => (rows.split(' ').count() as i32, false),
        }
    }

    /// A cell's band, which decides its colour, or `None` where there is no brick.
    pub fn band(self, at: Spot) -> Option<i32> {
        match self {
            Self::Pattern(pattern) => pattern(at),
            Self::Drawing(rows) => {
                let cell =
                    rows.split(' ').nth(at.row as usize)?.chars().nth_back(at.column as usize)?;
                cell.to_digit(10).map(|band| band as i32)
            }
        }
    }
}

/// Each row from the left wall to the middle, with a digit for each brick's band.
#[rustfmt::skip]
const DRAWINGS: [(&str, &str); 23] = [
    ("Crab",      ".00.... 0.0..4. 00...2. .0.2222 ..22222 ..23333 .122222 1..2222 ..1.1.. .1..1.."),
    ("Owl",       "..0.... ..00000 ..04440 ..04.40 ..04442 ..00002 .110303 .113030 .110303 ..10000 ....2.."),
    ("Rocket",    "......0 .....00 .....22 .....24 .....24 .....22 ....022 ...0022 ..00022 ..00.11 ..0..33 ......3"),
    ("Fir",       "......4 ......0 .....00 ....020 .....11 ....111 ...1311 ....000 ...0003 ..03000 .000000 ......5"),
    ("Castle",    "......4 .0.0..4 .000..2 .030.22 .000.23 .000.22 .001111 .031111 .00111. .00111. .00111."),
    ("Moth",      "....4.. 00...4. 000...3 0220..3 0222003 .022003 ..00003 ...1113 ..11213 ..111.3 ..1...."),
    ("Anchor",    "......4 .....4. ......4 ....222 ......2 ......2 .0....2 000...2 .0....2 .00...2 ..00001 ....000"),
    ("Goblet",    "...0000 .440111 .4.0111 .4.0113 ..40111 ....011 .....00 ......2 ......2 .....22 ...4444"),
    ("Toadstool", "....000 ..00030 .030000 .000300 0030003 0000000 .111111 .....44 .....44 .....44 ....444"),
    ("Saucer",    ".....44 ....455 ....455 ..00000 0011111 0131313 .000000 ...2..2 ..2...2 .2....2"),
    ("Cat",       "..0.... ..00... ..020.. ..00000 ..00000 ..04400 ..04.00 3300000 ..00002 3300020 ...0000"),
    ("Bat",       ".....2. 0....22 00...42 010..22 0110022 0111122 0111122 01.1.22 0.....2 ......2"),
    ("Lantern",   "......4 ....333 ...0000 ..01111 .011222 .012222 .011222 ..01111 ...0000 ....333 .....4. .....4."),
    ("Robot",     "......4 ....000 ....030 ....000 ......1 ..22222 .1.2224 .1.2244 .1.2222 .3..2.. ....2.. ...11.."),
    ("Tulips",    ".....0. .....00 .2.2.00 .222..0 .222..4 ..4...4 ..4.4.4 4.4..44 .44...4 ..4...4 5555555"),
    ("Temple",    "......0 ....000 ..00011 0000000 .222222 .3.3.3. .3.3.3. .3.3.3. .3.3.3. .222222 4444444"),
    ("Parasol",   ".....02 ...0122 ..01122 .001122 0011122 0011122 0.1.1.2 ......4 ......4 ......4 ....444"),
    ("Bridge",    "..0.... .202... 2.0.2.. 2.0..2. ..0...2 1111111 ..0.... ..0.... ..0.... 4404444 .5.5.5."),
    ("Frog",      "..000.. ..040.. ..00000 .000000 .030000 .003333 ..00000 1..0222 11.0222 .110022 111.11."),
    ("Balloon",   ".....02 ....102 ...0102 ...0102 ...0102 ....102 .....02 33....2 333..4. .....4. .....55 .....55"),
    ("Octopus",   "....000 ...0000 ...0000 ...0400 ...0000 2...000 2..1111 .22.1.1 ...1..1 ..1..1. .1...1."),
    ("Crown",     "......4 .4....0 .0..4.0 .00.0.0 .000000 .000000 .030303 .111111 .222222"),
    ("Heart",     "..000.. .01110. 0122210 0123321 0123333 .012333 ..01233 ...0123 ....012 .....01 ......0"),
];

type Pattern = fn(Spot) -> Option<i32>;

const PATTERNS: [(&str, Pattern); 8] = [
    ("Diamond", |at| band(at.out + at.off, 0..110, 22)),
    ("Halo", |at| band(radius(at.out, at.off), 0..102, 21).filter(|&band| band != 2)),
    ("Pyramid", |at| band(at.down + 6 - at.out, 0..110, 22)),
    ("Hourglass", |at| band(at.off + 20 - at.out, 0..125, 25)),
    ("Arch", |at| band(radius(at.out, 100 - at.down), 42..108, 17)),
    ("Saltire", |at| ((at.out - at.off).abs() <= 30).then_some(at.out.max(at.off) / 21)),
    ("Chevrons", |at| {
        let slant = at.row + at.column - HALF + 1;
        band(slant, -2..at.rows - 3, 3).filter(|_| (slant + 2) % 3 != 2)
    }),
    ("Frames", |at| {
        let depth = (HALF - 1 - at.column).min(at.row).min(at.rows - 1 - at.row);
        (depth != 0 && depth != 2).then_some(depth)
    }),
];

/// Which of the stripes across `range`, each `width` wide, a measure falls in.
fn band(measure: i32, range: std::ops::Range<i32>, width: i32) -> Option<i32> {
    range.contains(&measure).then(|| (measure - range.start) / width)
}

fn radius(x: i32, y: i32) -> i32 {
    (x * x + y * y).isqrt()
}
