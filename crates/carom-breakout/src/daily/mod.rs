//! A level for every date.
//!
//! Players compare their times on it, so what a date gives may never change.

mod figures;

use crate::{
    Bonus, Brick, Cell, Colour, FIELD_WIDTH, Hits, Level, Motion, Piece, Point, Shape,
    random::Random,
};
use figures::{Figure, HALF, Spot};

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

impl Level {
    /// The level of a date, which is the same on every machine and in every release.
    ///
    /// It is symmetric, and nothing in it shields a brick for good.
    pub fn daily(year: u16, month: u8, day: u8) -> Self {
        let mut random = Random(u64::from(year) << 16 | u64::from(month) << 8 | u64::from(day));
        let (name, figure) = Figure::of_day(day_number(year, month, day));
        let mut cells = paint(figure, &mut random);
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

/// One more for each day of the calendar than for the day before.
fn day_number(year: u16, month: u8, day: u8) -> u32 {
    // With the year starting in March, the leap day comes last.
    let (years, months) =
        (u32::from(year) + 400 - u32::from(month < 3), (u32::from(month) + 9) % 12);
    365 * years + years / 4 - years / 100 + years / 400 + (153 * months + 2) / 5 + u32::from(day)
}

/// The figure in a run of the rainbow, with one band of it perhaps tougher.
fn paint(figure: Figure, random: &mut Random) -> Vec<(Spot, Cell)> {
    let (rows, is_flipped) = figure.pose(random);
    let (hue, stride, tough) =
        (random.below(8) as i32, random.pick(&[1, 7]), random.below(7) as i32);
    let cell = |index: i32| {
        let spot = Spot::new(index % HALF, index / HALF, rows);
        let band = figure.band(spot)?;
        let plain = Brick::Plain(RAINBOW[((hue + stride * band) % 8) as usize]);
        let brick = if band == tough { Brick::Strong(Hits::Two) } else { plain };
        let row = if is_flipped { rows - 1 - spot.row } else { spot.row };
        Some((Spot::new(spot.column, row, rows), Cell::new(Some(brick), None)))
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
