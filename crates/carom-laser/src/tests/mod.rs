//! Tests that span modules, and the boards that they share.

mod campaign;
mod doors;
mod files;
mod generator;
mod hints;
mod light;
mod light_properties;
mod play;
mod solver;
mod study;

use crate::{
    Board, Cell, Colour, Direction, Facing, Hold, Kind, Move, Piece, Stock, campaign::sketch,
    random::Random,
};

/// The board in a picture, with its placed pieces.
fn drawn(picture: &str) -> Board {
    sketch::read(picture, Stock::default()).unwrap().1
}

/// The board in a picture, with this stock and nothing placed.
fn stocked(picture: &str, mirrors: u16, prisms: u16) -> Board {
    sketch::read(picture, Stock::new(mirrors, prisms)).unwrap().0
}

/// FNV-1a, to pin a text in a few letters.
fn digest(text: &str) -> String {
    let fold = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    format!("{:08x}", text.bytes().fold(0x811c_9dc5, fold))
}

fn any_direction(random: &Random) -> Direction {
    Direction::ALL[random.below(8)]
}

fn any_colour(random: &Random) -> Colour {
    Colour::ALL[random.below(6)]
}

fn any_mirror(random: &Random) -> Kind {
    Kind::Mirror { faces: Facing::new(random.below(16) as i32) }
}

fn any_prism(random: &Random) -> Kind {
    let first = any_direction(random);
    Kind::Prism { aim: [first, first.turned(random.within(1..=7).into())] }
}

fn any_cell(board: &Board, random: &Random) -> Cell {
    random.pick(board.cells()).unwrap()
}

/// A board on which so many pieces of every kind have been dropped, some on top of others.
fn crowded(random: &Random, (columns, rows): (u8, u8), pieces: usize) -> Board {
    let mut board = Board::new(columns, rows).unwrap();
    for _ in 0..pieces {
        let kind = match random.below(20) {
            0..=3 => Kind::Source { colour: any_colour(random), aim: any_direction(random) },
            4..=11 => any_prism(random),
            12..=14 => any_mirror(random),
            15 => Kind::Filter { colour: any_colour(random) },
            16 | 17 => Kind::Portal { pair: random.within(1..=2) },
            18 => Kind::Target { colour: any_colour(random) },
            _ => random.pick([Kind::Wall, Kind::DarkTarget]).unwrap(),
        };
        let turns = kind.is_turning_of(kind) && random.one_in(4);
        let hold = if turns { Hold::Turnable } else { Hold::Fixed };
        // A third portal of a pair is refused.
        let _ = board.set(any_cell(&board, random), Some(Piece::new(kind, hold)));
    }
    board
}

/// A move that may or may not be legal.
fn any_move(board: &Board, random: &Random) -> Move {
    let at = any_cell(board, random);
    match (board.get(at), random.below(3)) {
        (None, 0) => Move::Place { at, kind: any_mirror(random) },
        (None, _) => Move::Place { at, kind: any_prism(random) },
        (Some(_), 0) => Move::Remove { at },
        (Some(_), 1) => Move::Shift { from: at, to: any_cell(board, random) },
        (Some(piece), _) => {
            let kind = piece.kind.turned(random.below(16) as i32);
            Move::Turn { at, kind: kind.with_output(random.below(2), any_direction(random)) }
        }
    }
}
