//! Random levels under wild play, audited on every tick.

use carom_breakout::{
    Bonus, Bot, Brick, Cell, Difficulty, Game, Input, Level, Motion, Piece, Point, Shape, Start,
};

use crate::{
    audit::{Nearby, PIXEL, audit, check},
    mouse::{Dice, record},
    rig::{SECOND, greedy, level},
};

fn pick<T: Copy>(dice: &mut Dice, choices: &[T]) -> T {
    choices[dice.roll(0..choices.len() as i32) as usize]
}

fn random_piece(dice: &mut Dice) -> Piece {
    let mut point = || Point::new(dice.roll(0..561), dice.roll(0..401));
    let (centre, other) = (point(), point());
    let shape = match dice.roll(0..5) {
        0 => Shape::Line { from: centre, to: other },
        1 => Shape::Disc { centre, radius: dice.roll(2..30) },
        _ => Shape::Box {
            centre,
            width: dice.roll(4..90),
            height: dice.roll(4..30),
            angle: 15 * dice.roll(-12..12),
        },
    };
    let mut piece = Piece::new(pick(dice, Brick::ALL), shape);
    piece.bonus = Some(pick(dice, Bonus::ALL));
    piece.motion = match (dice.roll(0..4), dice.roll(1..9)) {
        (0, seconds) => {
            Some(Motion::Slide { by: Point::new(other.x - centre.x, other.y - centre.y), seconds })
        }
        (1, seconds) => Some(Motion::Orbit { around: other, seconds, clockwise: seconds % 2 == 0 }),
        _ => None,
    };
    piece
}

fn random_level(dice: &mut Dice) -> Level {
    let mut level = Level::default();
    for _ in 0..dice.roll(0..120) {
        let cell = Cell::new(Some(pick(dice, Brick::ALL)), Some(pick(dice, Bonus::ALL)));
        level.set_cell(dice.roll(0..14) as usize, dice.roll(0..18) as usize, cell);
    }
    // Pieces past a limit are refused, and the rest are enough.
    (0..60).for_each(|_| _ = level.add_piece(random_piece(dice)));
    level
}

#[test]
fn nothing_overlaps_or_escapes_whatever_the_level_and_the_player() {
    for seed in 0..90 {
        let mut dice = Dice(seed);
        let (level, mut bot) = (random_level(&mut dice), Bot::new(seed));
        let start = Start::standard(pick(&mut dice, Difficulty::ALL), seed);
        let ghost = record(&level, start, 40 * SECOND, |game| match seed % 3 {
            0 => greedy(game).with_turbo(game.tick() % 100 < 50),
            1 => bot.input(game),
            // Swipes from wall to wall, which strike balls side on and pin them.
            _ => Input::at(dice.roll(-200..760)).firing(dice.roll(0..9) == 0),
        });
        assert_eq!(audit(&ghost), Ok(()), "seed {seed}");
    }
}

#[test]
fn the_audit_tells_touching_from_overlapping() {
    let layout = "row 1 ..d...........\nred disc 300,100 radius 10\nsteel line 100,200 to 140,230\n\
                  red box 400,200 size 20,40 angle 90";
    let game = Game::new(&level(layout), Start::standard(Difficulty::Easy, 1));
    let bricks: Vec<_> = game.bricks().map(Nearby::new).collect();
    let is_clear = |x, y| check(&game, &bricks, [x, y]).is_ok();
    // Under a brick, a disc, a line's end and the ceiling.
    for (x, y) in [(100, 26), (300, 116), (140, 236), (500, 6)] {
        assert!(is_clear(x * PIXEL, y * PIXEL) && !is_clear(x * PIXEL, y * PIXEL - 1), "{x},{y}");
    }
    assert!(
        is_clear(400 * PIXEL, 216 * PIXEL) && !is_clear(400 * PIXEL, 216 * PIXEL - PIXEL / 1000)
    );
    assert!(is_clear(280 * PIXEL, 414 * PIXEL) && !is_clear(280 * PIXEL, 414 * PIXEL + 1));
    assert!(!is_clear(400 * PIXEL, 200 * PIXEL) && !is_clear(120 * PIXEL, 218 * PIXEL));
}
