//! A level for every date.
//!
//! Players compare their times on it, so what a date gives may never change.

use crate::{
    Bonus, Brick, COLUMNS, Cell, Colour, FIELD_WIDTH, Hits, Level, Motion, Piece, Point, Shape,
    random::Random,
};

const HALF: i32 = COLUMNS as i32 / 2;
const TOP_ROW: usize = 2;

const RAINBOW: [Colour; 8] = {
    use Colour::{Blue, Cyan, Green, Orange, Pink, Red, Violet, Yellow};
    [Red, Orange, Yellow, Green, Cyan, Blue, Violet, Pink]
};
const GIFTS: [Bonus; 6] = {
    use Bonus::{EnergyBall, ExplosiveBall, ExtraBall, GoldShower, Gun, Widen};
    [Widen, ExtraBall, Gun, EnergyBall, ExplosiveBall, GoldShower]
};
const SPICE: [Bonus; 3] = [Bonus::Points1000, Bonus::Points2000, Bonus::Fast];

/// A cell in the right half of a figure.
#[derive(Clone, Copy)]
struct Spot {
    /// From the middle, and from the top.
    column: i32,
    row: i32,
    rows: i32,
    /// In hundredths: from the middle to the side, from the top to the bottom, and from the
    /// middle to either.
    out: i32,
    down: i32,
    off: i32,
}

/// Gives a cell's band, which decides its colour, or `None` where the figure has no brick.
type Figure = fn(Spot) -> Option<i32>;

const FIGURES: [(&str, Figure); 10] = [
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
    ("Crown", |at| {
        let is_point = at.row >= [0, 2, 4, 2, 4, 1, at.rows][at.column as usize];
        (is_point && at.row < at.rows - 2).then_some(at.row / 2)
    }),
    ("Heart", |at| {
        let lobes = radius((at.out - 42) * 2, (at.down - 32) * 3) <= 100;
        (lobes || at.down >= 32 && at.out * 3 <= (104 - at.down) * 4).then_some(at.down / 21)
    }),
];

/// Which of the stripes across `range`, each `width` wide, a measure falls in.
fn band(measure: i32, range: std::ops::Range<i32>, width: i32) -> Option<i32> {
    range.contains(&measure).then(|| (measure - range.start) / width)
}

fn radius(x: i32, y: i32) -> i32 {
    (x * x + y * y).isqrt()
}

impl Level {
    /// The level of a date, which is the same on every machine and in every release.
    ///
    /// It is symmetric, and nothing in it shields a brick for good.
    pub fn daily(year: u16, month: u8, day: u8) -> Self {
        let mut random = Random(u64::from(year) << 16 | u64::from(month) << 8 | u64::from(day));
        // Any ten days in a row within a month have all ten figures.
        let turn = usize::from(year) + 7 * usize::from(month) + 3 * usize::from(day);
        let (name, figure) = FIGURES[turn % FIGURES.len()];
        let mut cells = paint(figure, name != "Heart" && name != "Crown", &mut random);
        season(&mut cells, &mut random);

        let mut level = Self::default();
        level.set_title(&format!("{name}, {year:04}-{month:02}-{day:02}"));
        level.set_author("Carom");
        for (spot, cell) in cells {
            for column in [HALF + spot.column, HALF - 1 - spot.column] {
                level.set_cell(column as usize, TOP_ROW + spot.row as usize, cell);
            }
        }
        for piece in furniture(&mut random) {
            level.add_piece(piece).expect("the tests make every kind");
        }
        level
    }
}

/// The figure in a run of the rainbow, with one band of it perhaps tougher.
fn paint(figure: Figure, may_flip: bool, random: &mut Random) -> Vec<(Spot, Cell)> {
    let (rows, is_flipped) = (9 + random.below(4) as i32, random.below(2) == 1 && may_flip);
    let (hue, stride, tough) =
        (random.below(8) as i32, random.pick(&[1, 7]), random.below(7) as i32);
    let cell = |index: i32| {
        let (column, row) = (index % HALF, index / HALF);
        let (out, down) = ((2 * column + 1) * 50 / HALF, (2 * row + 1) * 50 / rows);
        let spot =
            Spot { column, row, rows, out, down, off: (2 * row + 1 - rows).abs() * 100 / rows };
        let band = figure(spot)?;
        let plain = Brick::Plain(RAINBOW[((hue + stride * band) % 8) as usize]);
        let brick = if band == tough { Brick::Strong(Hits::Two) } else { plain };
        let row = if is_flipped { rows - 1 - row } else { row };
        Some((Spot { row, ..spot }, Cell::new(Some(brick), None)))
    };
    (0..rows * HALF).filter_map(cell).collect()
}

/// Hides bombs and items in the figure, spread from its top to its bottom.
fn season(cells: &mut [(Spot, Cell)], random: &mut Random) {
    let part = cells.len().div_ceil(5);
    for (index, stretch) in cells.chunks_mut(part).enumerate() {
        let (_, cell) = &mut stretch[random.below(stretch.len() as u32) as usize];
        match index {
            2 => cell.brick = Some(Brick::Bomb),
            0 => cell.bonus = Some(random.pick(&SPICE)),
            _ => cell.bonus = Some(random.pick(&GIFTS)),
        }
    }
}

/// What stands between the paddle and the figure: a pair of pieces, or nothing.
fn furniture(random: &mut Random) -> Vec<Piece> {
    let (kind, reach) = (random.below(5), 150 + 20 * random.below(4) as i32);
    let colour = Brick::Plain(random.pick(&RAINBOW));
    let piece = |side: i32| {
        let centre = Point::new(FIELD_WIDTH / 2 + side * reach, 315);
        let plank = |angle| Shape::Box { centre, width: 60, height: 12, angle };
        let moving = |shape, motion| Piece { motion: Some(motion), ..Piece::new(colour, shape) };
        Some(match kind {
            0 => Piece::new(Brick::Bumper, Shape::Disc { centre, radius: 14 }),
            1 => Piece::new(Brick::Strong(Hits::Two), plank(-25 * side)),
            2 => moving(
                plank(0),
                Motion::Slide { by: Point::new(-side * (reach - 40), 0), seconds: 6 },
            ),
            3 => {
                let around = Point::new(centre.x - side * 24, centre.y);
                let orbit = Motion::Orbit { around, seconds: 5, clockwise: side > 0 };
                moving(Shape::Disc { centre, radius: 10 }, orbit)
            }
            _ => return None,
        })
    };
    [-1, 1].into_iter().filter_map(piece).collect()
}
