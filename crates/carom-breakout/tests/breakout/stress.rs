//! Random levels under wild play, audited on every tick.

use carom_breakout::{
    Bonus, Bot, Brick, Cell, Difficulty, Game, Input, Level, Motion, Piece, Point, Shape, Start,
    Turn,
};

use crate::{
    audit::{Nearby, PIXEL, audit, check},
    mouse::{Dice, record},
    rig::{SECOND, greedy, level},
};

/// Those of rules 1.
const FIRST_BRICKS: &[Brick] = Brick::ALL.split_at(29).0;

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
    let mut piece = Piece::new(pick(dice, FIRST_BRICKS), shape);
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
        let cell = Cell::new(Some(pick(dice, FIRST_BRICKS)), Some(pick(dice, Bonus::ALL)));
        level.set_cell(dice.roll(0..14) as usize, dice.roll(0..18) as usize, cell);
    }
    // Pieces past a limit are refused, and the rest are enough.
    (0..60).for_each(|_| _ = level.add_piece(random_piece(dice)));
    level
}

/// A piece with something of rules 2.
fn random_part(dice: &mut Dice) -> Piece {
    let mut piece = random_piece(dice);
    let (centre, radius, angle) = (piece.shape.centre(), dice.roll(20..90), dice.roll(0..360));
    let near = Point::new(centre.x + dice.roll(-60..60), centre.y + dice.roll(-60..60));
    let (to, width) = (angle + dice.roll(20..361), dice.roll(0..2) * dice.roll(4..12));
    piece.brick = pick(
        dice,
        &[Brick::Steel, Brick::Stone, Brick::Kicker, Brick::Core, piece.brick, piece.brick],
    );
    match dice.roll(0..9) {
        0 => piece.shape = Shape::Capsule { from: centre, to: near, radius: dice.roll(2..12) },
        1 | 2 => piece.shape = Shape::Arc { centre, radius, from: angle, to, width },
        3 => piece.shape = Shape::Gear { centre, radius: radius / 2 + 10, angle },
        4 => (piece.brick, piece.shape) = (Brick::Well, Shape::Disc { centre, radius }),
        5 => piece.brick = Brick::Wind,
        _ => {
            piece.shape = Shape::Disc { centre, radius: dice.roll(6..16) };
            (piece.loose, piece.motion) = (true, None);
        }
    }
    let (about, degrees) = (pick(dice, &[centre, near]), pick(dice, &[360, -360, 90, -200]));
    piece.turn =
        (!piece.loose && dice.roll(0..3) > 0).then(|| Turn::new(about, degrees, dice.roll(1..6)));
    piece
}

fn random_machine(dice: &mut Dice) -> Level {
    let mut level = Level::default();
    (0..40).for_each(|_| _ = level.add_piece(random_part(dice)));
    (0..12).for_each(|_| _ = level.add_piece(random_piece(dice)));
    level
}

#[test]
fn nothing_overlaps_or_escapes_whatever_the_level_and_the_player() {
    play_wildly(random_level, 90);
}

/// `CAROM_LEVELS=1000` makes a long run of it.
#[test]
fn nor_among_things_that_turn_curve_and_roll() {
    play_wildly(random_machine, std::env::var("CAROM_LEVELS").map_or(24, |it| it.parse().unwrap()));
}

fn play_wildly(random_level: fn(&mut Dice) -> Level, count: u64) {
    for seed in 0..count {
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

#[test]
fn the_audit_knows_curves_gears_and_things_that_have_turned() {
    let layout = "steel capsule 40,100 to 80,100 radius 5\nsteel arc 200,100 radius 40 from 0 to 180 width 10\n\
                  steel gear 320,100 radius 32 angle 90\nred box 460,100 size 80,10 turn 360 about 460,100 every 4";
    let mut game = Game::new(&level(layout), Start::standard(Difficulty::Easy, 1));
    (0..SECOND).for_each(|_| _ = game.step(Input::default()));
    let bricks: Vec<_> = game.bricks().map(Nearby::new).collect();
    let is_clear = |x, y| check(&game, &bricks, [x * PIXEL, y]).is_ok();
    for (x, y) in [(60, 111), (200, 151), (320, 138), (460, 146)] {
        let [touching, sunk] = [PIXEL / 1000, -PIXEL / 1000].map(|by| is_clear(x, y * PIXEL + by));
        assert!(touching && !sunk, "{x},{y}");
    }
    assert!(is_clear(200, 60 * PIXEL) && is_clear(490, 100 * PIXEL));
}
