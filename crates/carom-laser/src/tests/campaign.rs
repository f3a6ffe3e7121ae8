//! What every built-in level must be.

use std::collections::BTreeMap;

use super::{digest, solver::fewest};
use crate::{
    Board, Cell, Colour, Direction, Facing, Hold, Kind, Level, Mix, Move, Piece, campaign,
    campaign::{CHAPTERS, entries, field},
    idea::Seen,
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

/// Each level that is built around an idea, with the names of what it needs.
fn designed() -> impl Iterator<Item = (&'static Level, &'static str)> {
    let needs = CHAPTERS.into_iter().flat_map(entries).map(|entry| field(entry, "needs"));
    levels().zip(needs).filter(|(level, _)| level.idea().is_some())
}

/// The solutions with at most so many pieces.
pub fn solutions(board: &Board, pieces: u32) -> impl Iterator<Item = Board> {
    let mut search = Search::new(board, pieces);
    std::iter::from_fn(move || match search.run(&mut { u64::MAX }) {
        Step::Found(solution) => Some(solution),
        _ => None,
    })
}

/// The puzzle without the pieces that an idea rests on, if it rests on any.
fn without(board: &Board, idea: &str) -> Option<Board> {
    let kind = match idea {
        "filter" | "filter-twice" => "filter",
        "portal" | "portal-twice" | "portal-thrice" => "portal",
        "door" | "door-twice" | "two-keys" | "shutter" | "toggle" | "mixed-switch" => "switch",
        "fixed-mirror" => "mirror",
        "fixed-prism" => "prism",
        _ => return None,
    };
    let gone = board.cells_of(|it| it.name() == kind);
    Some(gone.fold(board.clone(), |board, at| board.with(at, None)))
}

/// How a level can be solved at par without one of its ideas, if it can.
fn bypass(level: &Level, needs: &str) -> Option<Board> {
    let (board, par) = (level.board(), level.par());
    let mut reduced = needs.split(' ').filter_map(|idea| without(board, idea));
    let unshown = solutions(board, par).find(|it| !Seen::new(board, it).shows(needs));
    unshown.or_else(|| reduced.find_map(|board| solutions(&board, par).next()))
}

/// Whether the stock allows a solution over par that needs each of its pieces.
fn has_long_way(level: &Level) -> bool {
    let needs_all = |solution: &Board| {
        let mut placed = solution.pieces().filter(|(_, piece)| piece.hold == Hold::Placed);
        placed.all(|(at, _)| !solution.with(at, None).light().solved())
    };
    let mut all = solutions(level.board(), level.board().stock().total());
    all.any(|solution| solution.placed().total() > level.par() && needs_all(&solution))
}

#[test]
fn no_solution_at_par_does_without_the_idea_of_a_designed_level() {
    for (level, needs) in designed() {
        assert!(!needs.is_empty() && level.idea().unwrap().len() <= 100, "{}", level.id());
        assert_eq!(bypass(level, needs).map(|it| it.to_toml()), None, "{}", level.id());
    }
    let keyhole = levels().find(|level| level.id() == "keyhole-saw").unwrap();
    assert!(bypass(keyhole, "portal").is_some(), "the check can fail");
}

#[test]
fn spare_pieces_open_a_longer_way() {
    let has_spares = |level: &&Level| level.board().stock().total() > level.par();
    let spared: Vec<_> = designed().map(|(level, _)| level).filter(has_spares).collect();
    assert!(spared.len() >= 60, "{}", spared.len());
    spared.into_iter().for_each(|level| assert!(has_long_way(level), "{}", level.id()));
}

/// A player who could get round a door or a circle with the spare mirror would never meet it.
#[test]
fn no_spare_piece_gets_round_a_door_a_dead_prism_or_a_circle() {
    const RULES: &str = "door door-twice two-keys shutter toggle release spoiled-switch dead \
        declined own-circle hush pecking-order declined-switch";
    for (level, needs) in designed() {
        let (board, stock) = (level.board(), level.board().stock().total());
        let is_rule = |name: &&str| RULES.split(' ').any(|rule| rule == *name);
        let rules = Vec::from_iter(needs.split(' ').filter(is_rule)).join(" ");
        if stock > level.par() && !rules.is_empty() {
            let round = solutions(board, stock).find(|it| !Seen::new(board, it).shows(&rules));
            assert_eq!(round.map(|it| it.to_toml()), None, "{}", level.id());
        }
    }
}

#[test]
fn the_campaign_is_long_and_designed_and_only_its_last_chapter_is_aside() {
    let (aside, chapters) = campaign().split_last().unwrap();
    assert!(aside.is_aside() && designed().count() >= 160);
    assert_eq!(chapters.iter().map(|it| it.levels().len()).sum::<usize>(), designed().count());
    assert!(campaign().iter().all(|chapter| !chapter.epilogue().is_empty()));
}

#[test]
fn each_chapter_climbs_by_small_steps_to_its_highest_par() {
    for chapter in campaign().iter().filter(|chapter| !chapter.is_aside()) {
        let pars: Vec<_> = chapter.levels().iter().map(Level::par).collect();
        let highest = |count: usize| pars[..count].iter().copied().max().unwrap();
        assert!((1..pars.len()).all(|n| pars[n] <= highest(n) + 1), "{}: {pars:?}", chapter.name());
        assert!(pars[0] < highest(pars.len()), "{}: {pars:?}", chapter.name());
        assert_eq!(pars.last(), Some(&highest(pars.len())), "{}: {pars:?}", chapter.name());
    }
}

#[test]
fn the_first_level_needs_the_turn_that_it_teaches() {
    let board = levels().next().unwrap().board();
    for at in board.cells() {
        let (mut board, kind) = (board.clone(), board.light().new_mirror(at));
        assert!(board.apply(Move::Place { at, kind }).is_err() || !board.light().solved());
    }
}

/// Saved moves go by a level's id, and are legal as long as its pieces stay and its stock is
/// no less.
#[test]
fn every_released_level_keeps_its_id_and_its_pieces() {
    let by_id: BTreeMap<_, _> = levels().map(|level| (level.id(), level.board())).collect();
    assert_eq!(by_id.len(), levels().count());
    let pins = include_str!("boards/levels.txt").lines();
    assert_eq!(pins.clone().count(), by_id.len(), "a new level needs a line in levels.txt");
    for pin in pins {
        let [id, pinned, mirrors, prisms] = pin.split(' ').collect::<Vec<_>>()[..] else {
            panic!()
        };
        let (text, stock) = (by_id[id].to_toml(), by_id[id].stock());
        let is_layout =
            |line: &&str| !["name", "note", "stock"].iter().any(|it| line.starts_with(it));
        let layout: String = text.split_inclusive('\n').filter(is_layout).collect();
        assert_eq!(digest(&layout), pinned, "{id}");
        assert!(
            stock.mirrors >= mirrors.parse().unwrap() && stock.prisms >= prisms.parse().unwrap()
        );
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
        Kind::Switch { colour, key } => Kind::Switch { colour: paint(colour), key },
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
