//! What every built-in level must be.

use std::collections::BTreeMap;

use super::{ideas, solver::fewest};
use crate::{
    Board, Cell, Colour, Direction, Facing, Hold, Kind, Level, Mix, Piece, campaign,
    campaign::{CHAPTERS, entries, field},
    solver::{Search, Step},
};

fn levels() -> impl Iterator<Item = &'static Level> {
    campaign().iter().flat_map(|chapter| chapter.levels())
}

#[test]
fn each_level_starts_unsolved_and_its_par_is_the_fewest_pieces() {
    for level in levels() {
        let (board, id) = (level.board(), level.id());
        assert!(!board.light().solved() && level.solution().light().solved(), "{id}");
        assert_eq!(fewest(board), Some(level.par()), "{id}");
        assert!(board.columns() <= 9 && board.rows() <= 11, "{id} does not fit a phone");
        assert!(board.note().len() <= 80, "the note of {id} is more than a line");
    }
}

#[test]
fn no_solution_bypasses_the_idea_of_a_designed_level() {
    let ideas = CHAPTERS.into_iter().flat_map(entries).map(|entry| field(entry, "idea"));
    let designed: Vec<_> = levels().zip(ideas).filter(|(_, idea)| !idea.is_empty()).collect();
    assert!(designed.len() >= 50);
    for (level, idea) in designed {
        let mut search = Search::new(level.board(), level.board().stock().total());
        let mut solutions = 0;
        loop {
            match search.step() {
                Step::Working => continue,
                Step::Exhausted => break,
                Step::Found(solution) => idea.split(' ').for_each(|idea| {
                    let shown = ideas::shows(level.board(), &solution, idea);
                    assert!(shown, "{idea} is bypassed by {}", solution.to_toml());
                }),
            }
            solutions += 1;
        }
        assert!(solutions > 0, "{}", level.id());
    }
}

#[test]
fn the_campaign_is_long_and_ends_hard() {
    assert!(levels().count() >= 100);
    assert!(levels().filter(|level| level.par() >= 7).count() >= 20);
}

#[test]
fn the_ids_that_saved_progress_uses_are_all_there() {
    let mut ids: Vec<_> = levels().map(Level::id).collect();
    ids.sort();
    ids.dedup();
    assert_eq!(ids.len(), levels().count());
    for id in include_str!("boards/level-ids.txt").split_whitespace() {
        assert!(ids.contains(&id), "{id} is gone");
    }
}

#[test]
fn no_two_levels_are_the_same_turned_mirrored_or_recoloured() {
    let mut seen = BTreeMap::new();
    for level in levels() {
        assert_eq!(seen.insert(canonical(level.board()), level.id()), None, "{}", level.id());
    }
    let [one, other] = ["R>E . \n M:NNW (o)", "Y>S M:WNW \n . (g)"].map(super::drawn);
    assert_eq!(canonical(&one), canonical(&other));
}

/// The least of the board's 48 disguises.
fn canonical(board: &Board) -> Vec<(Cell, Kind)> {
    let orders = [[1, 2, 4], [1, 4, 2], [2, 1, 4], [2, 4, 1], [4, 1, 2], [4, 2, 1]];
    let disguises = (0..8).flat_map(|turn| orders.map(|order| (turn, order)));
    let disguised = disguises.map(|(symmetry, order)| {
        let mut pieces: Vec<_> = (board.pieces())
            .map(|(at, piece)| (moved(board, at, symmetry), disguised(piece, symmetry, order)))
            .collect();
        pieces.sort();
        pieces
    });
    disguised.min().unwrap()
}

/// Symmetries 4 to 7 flip left and right first. Then each makes so many quarter turns clockwise.
fn moved(board: &Board, mut at: Cell, symmetry: i32) -> Cell {
    let (mut columns, mut rows) = (board.columns(), board.rows());
    if symmetry >= 4 {
        at.x = columns - 1 - at.x;
    }
    for _ in 0..symmetry % 4 {
        (at, columns, rows) = (Cell::new(rows - 1 - at.y, at.x), rows, columns);
    }
    at
}

fn disguised(piece: Piece, symmetry: i32, order: [u8; 3]) -> Kind {
    let point = |n: u8| if symmetry >= 4 { -i32::from(n) } else { i32::from(n) } + 4 * symmetry;
    let way = |way: Direction| Direction::N.turned(point(2 * way as u8) / 2);
    let paint = |colour: Colour| {
        let bits = Mix::from(colour).primaries().map(|primary| order[primary as usize]);
        Mix(bits.sum()).colour().unwrap()
    };
    match piece.kind {
        // How a turnable piece starts is no part of the puzzle.
        Kind::Mirror { .. } if piece.hold == Hold::Turnable => Kind::Portal { pair: 10 },
        Kind::Prism { .. } if piece.hold == Hold::Turnable => Kind::Portal { pair: 11 },
        Kind::Source { colour, aim } => Kind::Source { colour: paint(colour), aim: way(aim) },
        Kind::Target { colour } => Kind::Target { colour: paint(colour) },
        Kind::Filter { colour } => Kind::Filter { colour: paint(colour) },
        Kind::Mirror { faces } => Kind::Mirror { faces: Facing::new(point(faces.sixteenths())) },
        Kind::Prism { aim } => {
            let mut aim = aim.map(way);
            aim.sort();
            Kind::Prism { aim }
        }
        Kind::Portal { .. } => Kind::Portal { pair: 1 },
        other => other,
    }
}
