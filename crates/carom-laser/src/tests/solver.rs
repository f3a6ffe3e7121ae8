//! The solver, against brute force and on the cases that are easy to get wrong.

use super::{any_cell, any_colour, any_direction, any_mirror, any_prism, crowded, stocked};
use crate::{
    Answer, Board, Cell, Direction, Facing, Hold, Kind, Mix, Move, Piece, Solver, Stock,
    random::Random,
    solver::{Search, Step},
};

/// The fewest pieces, with the answer checked by making its moves.
pub fn fewest(board: &Board) -> Option<u32> {
    let Answer::Fewest(solution) = Solver::new(board).advance(u64::MAX).unwrap() else {
        return None;
    };
    let mut played = board.clone();
    board.moves_to(&solution).into_iter().for_each(|change| _ = played.apply(change).unwrap());
    assert!(played == solution && played.light().solved());
    Some(solution.placed().total())
}

fn every_mirror_and_prism() -> impl Iterator<Item = Kind> {
    let aims = Direction::ALL.into_iter().flat_map(|way| (1..8).map(move |n| [way, way.turned(n)]));
    Facing::all().map(|faces| Kind::Mirror { faces }).chain(aims.map(|aim| Kind::Prism { aim }))
}

/// Whether any turning of the pieces, with so many more placed, solves the board. It tries
/// everything in the cells from the `first` on.
pub fn brute_force(board: &mut Board, first: usize, pieces: u32) -> bool {
    let Some(at) = board.cells().nth(first) else { return pieces == 0 && board.light().solved() };
    let (moves, left): (Vec<_>, _) = match board.get(at) {
        None if pieces > 0 => {
            (every_mirror_and_prism().map(|kind| Move::Place { at, kind }).collect(), pieces - 1)
        }
        Some(Piece { kind, hold: Hold::Turnable }) => {
            let kinds = every_mirror_and_prism().chain((0..8).map(|steps| kind.turned(steps)));
            (kinds.map(|kind| Move::Turn { at, kind }).collect(), pieces)
        }
        _ => (Vec::new(), pieces),
    };
    brute_force(board, first + 1, pieces)
        || moves.into_iter().any(|change| {
            board.apply(change).is_ok_and(|reverse| {
                let solved = brute_force(board, first + 1, left);
                board.apply(reverse).unwrap();
                solved
            })
        })
}

/// A crowded board with pieces placed on its beams, and targets that suit the light.
fn solved_by_chance(random: &Random, side: u8, clutter: usize, stock: Stock) -> Option<Board> {
    solve_by_chance(crowded(random, (side, side), clutter), random, stock)
}

pub fn solve_by_chance(mut board: Board, random: &Random, stock: Stock) -> Option<Board> {
    let source = Kind::Source { colour: any_colour(random), aim: any_direction(random) };
    board.set(any_cell(&board, random), Some(Piece::new(source, Hold::Fixed))).unwrap();
    board.set_stock(stock).unwrap();
    let lit_and_empty = |board: &Board| {
        let light = board.light();
        let cells = light.beams().iter().flat_map(|beam| &beam.legs).flat_map(|leg| leg.cells());
        random.pick(cells.filter(|&at| board.get(at).is_none()))
    };
    while board.spare().total() > 0 {
        let mirror = random.below(board.spare().total() as usize) < board.spare().mirrors.into();
        let kind = if mirror { any_mirror(random) } else { any_prism(random) };
        board.apply(Move::Place { at: lit_and_empty(&board)?, kind }).unwrap();
    }
    for at in (0..3).filter_map(|_| lit_and_empty(&board)).collect::<Vec<_>>() {
        board.set(at, Some(Piece::new(Kind::Wall, Hold::Fixed))).unwrap();
    }
    let light = board.light();
    for (at, piece) in board.clone().pieces() {
        if piece.kind == Kind::Wall || piece.kind.wants().is_some() {
            let kind = match light.received(at) {
                Mix::WHITE => Kind::Wall,
                mix => mix.colour().map_or(Kind::DarkTarget, |colour| Kind::Target { colour }),
            };
            board.set(at, Some(Piece::new(kind, Hold::Fixed))).unwrap();
        }
    }
    board.light().solved().then_some(board)
}

/// How many boards brute force would have to trace.
pub fn effort(board: &Board, pieces: u32) -> u64 {
    let turnable = board.pieces().filter(|(_, piece)| piece.hold == Hold::Turnable);
    let turnings = turnable.map(|(_, piece)| if piece.kind.name() == "prism" { 64 } else { 24 });
    let empty = (board.area() - board.pieces().count()) as u64;
    let kinds = if board.stock().prisms > 0 { 36 } else { 16 };
    turnings.product::<u64>() * (kinds * empty).pow(pieces)
}

const BOARDS: u64 = 1500;

#[test]
fn it_agrees_with_brute_force_on_small_boards() {
    // How often it was checked that a board is impossible, or needs one piece, or more.
    let mut checked = [0; 3];
    for seed in 0..BOARDS {
        let random = Random::new(seed);
        let stock = Stock::new(random.within(0..=2).into(), random.within(0..=1).into());
        let side = random.within(3..=4);
        let clutter = random.below(usize::from(side * side) / 2);
        let Some(solved) = solved_by_chance(&random, side, clutter, stock) else { continue };
        let mut board = solved.cleared();
        if random.one_in(2) {
            let target = Kind::Target { colour: any_colour(&random) };
            board.set(any_cell(&board, &random), Some(Piece::new(target, Hold::Fixed))).unwrap();
        }
        // A solution speaks for itself. What needs checking is that nothing less will do.
        let answer = fewest(&board);
        let ruled_out = answer.unwrap_or(stock.total() + 1);
        if ruled_out > 0 && effort(&board, ruled_out - 1) < 20_000 {
            let missed = (0..ruled_out).find(|&pieces| brute_force(&mut board.clone(), 0, pieces));
            assert_eq!(missed, None, "{}", board.to_toml());
            checked[answer.unwrap_or(0).min(2) as usize] += 1;
        }
    }
    assert!(checked.iter().all(|&count| count > 0), "{checked:?}");
}

#[test]
fn the_exhaustive_search_misses_no_solution_made_by_chance() {
    for seed in 0..4 * BOARDS {
        let random = Random::new(seed);
        let stock = Stock::new(random.within(0..=3).into(), random.within(0..=2).into());
        let clutter = random.below(16);
        let Some(solved) = solved_by_chance(&random, 5, clutter, stock) else { continue };
        let mut board = solved.cleared();
        // Walls everywhere else leave few other solutions to hide behind.
        for at in board.cells().filter(|&at| solved.get(at).is_none() && seed % 2 == 0) {
            let light = solved.light();
            let mut legs = light.beams().iter().flat_map(|beam| &beam.legs);
            if !light.has_circles() && !legs.any(|leg| leg.cells().any(|cell| cell == at)) {
                board.set(at, Some(Piece::new(Kind::Wall, Hold::Fixed))).unwrap();
            }
        }
        assert!(search_finds(&board), "{}", solved.to_toml());
    }
}

/// Whether the exhaustive search alone finds a solution.
pub fn search_finds(board: &Board) -> bool {
    (0..=board.stock().total()).any(|pieces| {
        let mut search = Search::new(board, pieces);
        let mut steps = std::iter::repeat_with(|| search.step());
        matches!(steps.find(|step| !matches!(step, Step::Working)), Some(Step::Found(_)))
    })
}

#[test]
fn it_ignores_placed_pieces() {
    assert_eq!(fewest(&super::drawn("R>E m:SW (r) \n . m:NE m:NW")), Some(0));
}

#[test]
fn it_finds_a_solution_that_needs_a_declined_beam() {
    assert_eq!(fewest(&stocked("P>E P:S,E M:W \n . (r) .", 0, 0)), Some(0));
}

#[test]
fn it_spends_a_piece_to_block_a_beam() {
    assert_eq!(fewest(&stocked("R>E (r) . B>W", 0, 1)), Some(1));
    assert_eq!(fewest(&stocked("R>E (r) B>W .", 1, 1)), None);
}

#[test]
fn it_proves_at_once_that_a_missing_colour_or_a_sealed_target_is_hopeless() {
    for picture in ["R>E . . (b)", "R>E . # (r)", "P>E . (r) (b)", "R>E . . ."] {
        let mut solver = Solver::new(&stocked(picture, 50, 0));
        assert_eq!(solver.advance(0), Some(Answer::Impossible), "{picture}");
    }
}

#[test]
fn a_wrong_beam_that_nothing_can_block_is_seen_early() {
    let picture = format!("R>E . . . B>E (r) . . \n{}", ". . . . . . . . \n".repeat(9));
    assert_eq!(Solver::new(&stocked(&picture, 6, 3)).advance(100_000), Some(Answer::Impossible));
}

#[test]
fn slicing_the_work_changes_nothing() {
    let board = crate::campaign().last().unwrap().levels()[0].board();
    let (mut whole, mut sliced) = (Solver::new(board), Solver::new(board));
    let answer = std::iter::repeat_with(|| sliced.advance(7)).flatten().next();
    assert_eq!(answer, whole.advance(u64::MAX));
    assert_eq!(sliced.progress(), whole.progress());
}

#[test]
fn it_agrees_with_brute_force_round_a_prism_that_has_to_be_dead() {
    let mut killed = 0;
    for seed in 0..300 {
        let random = Random::new(seed);
        let mut board = crowded(&random, (4, 4), 3);
        let sources = (0..2).map(|_| (any_cell(&board, &random), any_direction(&random)));
        let fixed: Vec<_> = (sources.chain([(Cell::new(0, 0), Direction::E)]))
            .map(|(at, aim)| (at, Kind::Source { colour: any_colour(&random), aim }))
            .chain([(Cell::new(1, 0), Kind::Prism { aim: [Direction::E, Direction::N] })])
            .chain([(Cell::new(2, 0), Kind::DarkTarget)])
            .collect();
        fixed.into_iter().for_each(|(at, kind)| board = board.with(at, Some(kind)));
        board.set_stock(Stock::new(1, u16::from(random.one_in(2)))).unwrap();
        let answer = fewest(&board);
        if effort(&board, 1) < 5_000 {
            let least = (0..2).find(|&pieces| brute_force(&mut board.clone(), 0, pieces));
            assert_eq!(answer.filter(|&pieces| pieces < 2), least, "{}", board.to_toml());
            killed += usize::from(least.is_some());
        }
    }
    assert!(killed > 10, "{killed}");
}
