//! Switches and doors: their light, their files, and the solver among them.

use super::{
    any_cell, any_colour, crowded, drawn,
    solver::{brute_force, effort, fewest, search_finds, solve_by_chance},
    stocked,
};
use crate::{Board, Cell, Colour, Hold, Kind, Move, Piece, Refusal, Stock, random::Random};

/// The rows of the thrown switches, the rows of the declined beams, and whether it is solved.
fn settled(picture: &str) -> (Vec<u8>, Vec<u8>, bool) {
    let light = drawn(picture).light();
    let declined = light.beams().iter().filter(|beam| beam.declined).map(|beam| beam.from.y);
    (light.thrown().iter().map(|at| at.y).collect(), declined.collect(), light.solved())
}

const RING: &str = "R>E d3 r!1 \n Y>E d1 y!2 \n B>E d2 b!3";

#[test]
fn a_switch_opens_a_door_in_its_exact_colour_only() {
    assert_eq!(settled("R>E . r!1 \n B>E D1 (b)"), (vec![0], vec![], true));
    assert_eq!(settled("O>E . r!1 \n B>E D1 (b)"), (vec![], vec![], false));
    assert_eq!(settled("R>E o!1 Y>W \n B>E D1 (b)"), (vec![0], vec![], true));
    assert_eq!(settled("R>E r!1"), (vec![0], vec![], false));
}

#[test]
fn two_thrown_switches_with_one_key_do_not_cancel() {
    assert_eq!(settled("R>E . r!1 \n Y>E . y!1 \n B>E D1 (b)"), (vec![0, 1], vec![], true));
}

#[test]
fn a_switch_behind_its_own_door_stays_dark() {
    let light = drawn("R>E D1 r!1").light();
    assert_eq!((light.thrown(), light.beams()[0].to), (&[][..], Some(Cell::new(1, 0))));
}

#[test]
fn a_switch_that_loses_its_light_to_another_is_released() {
    assert_eq!(settled("R>E d2 r!1 \n Y>E . y!2 \n B>E d1 (b)"), (vec![1], vec![], true));
}

#[test]
fn a_switch_that_would_shut_out_its_cause_is_declined() {
    assert_eq!(settled("R>E d1 r!1 \n B>E D1 (b)"), (vec![], vec![0], false));
    assert_eq!(settled(RING), (vec![1], vec![0], false));
}

#[test]
fn the_circle_of_a_declined_switch_runs_through_the_doors_to_blame() {
    let board = drawn(RING);
    let light = board.light();
    let circle = light.circle(&board, &light.beams()[0]);
    let ends: Vec<_> = circle.iter().map(|&(from, _, to)| [from.x, from.y, to.x, to.y]).collect();
    assert_eq!(ends, [[1, 0, 2, 0], [1, 1, 2, 1], [1, 2, 2, 2]]);
}

#[test]
fn the_circle_of_a_switch_that_would_spoil_itself_follows_the_spoiling_light() {
    let board = drawn("R>E . r!1 \n Y>E D1 M:NW");
    let light = board.light();
    let circle = light.circle(&board, &light.beams()[0]);
    let ends: Vec<_> = circle.iter().map(|&(from, _, to)| [from.x, from.y, to.x, to.y]).collect();
    assert_eq!(ends, [[0, 0, 2, 0], [1, 1, 2, 1], [2, 1, 2, 0]]);
}

#[test]
fn the_committed_sample_reads_and_is_written_back_the_same() {
    let sample = include_str!("boards/format-1-doors.toml");
    assert_eq!(Board::from_toml(sample), Ok(drawn("R>E d9 D1 g!1")));
    assert_eq!(Board::from_toml(&sample.replace(", open = false", "")).unwrap().to_toml(), sample);
}

#[test]
fn nothing_goes_on_a_door_and_a_ninth_switch_is_refused() {
    let mut board = stocked(&format!("d1 {}", "r!1 ".repeat(8)), 1, 0);
    let (door, switch) = (Cell::new(0, 0), Cell::new(1, 0));
    let kind = board.light().new_mirror(door);
    assert_eq!(board.apply(Move::Place { at: door, kind }), Err(Refusal::Occupied(door)));
    assert_eq!(board.set(door, board.get(switch)), Err(Refusal::TooManySwitches));
    assert!(board.set(switch, board.get(switch)).is_ok());
}

fn fix(board: &mut Board, at: Cell, kind: Kind) {
    board.set(at, Some(Piece::new(kind, Hold::Fixed))).unwrap();
}

/// A crowded board with doors on its beams, and switches that are mostly lit at first.
fn gated(random: &Random, side: u8, clutter: usize, switches: u8) -> Board {
    let mut board = crowded(random, (side, side), clutter);
    let keys = random.within(1..=switches);
    for door in (0..switches).flat_map(|_| [false, true]) {
        let light = board.light();
        let legs = light.beams().iter().flat_map(|beam| &beam.legs);
        let lit = legs.flat_map(|leg| leg.cells().map(|at| (at, leg.colour)));
        let lit = random.pick(lit.filter(|&(at, _)| board.get(at).is_none()));
        let lit = lit.filter(|_| !random.one_in(5));
        let (at, colour) = lit.unwrap_or((any_cell(&board, random), any_colour(random)));
        let (key, open) = (random.within(1..=keys), !random.one_in(3));
        let kind = if door { Kind::Door { key, open } } else { Kind::Switch { colour, key } };
        fix(&mut board, at, kind);
    }
    board
}

fn switches(board: &Board) -> Vec<(Cell, Colour, u8)> {
    let switch = |(at, piece): (Cell, Piece)| match piece.kind {
        Kind::Switch { colour, key } => Some((at, colour, key)),
        _ => None,
    };
    board.pieces().filter_map(switch).collect()
}

/// The lit switches, from a board with walls for the switches and the shut doors.
fn lit_literally(board: &Board, thrown: &[Cell]) -> Vec<Cell> {
    let (switches, mut plain) = (switches(board), board.clone());
    let worked = |key| switches.iter().any(|it| it.2 == key && thrown.contains(&it.0));
    for (at, piece) in board.pieces() {
        match piece.kind {
            Kind::Door { key, open } if open != worked(key) => _ = plain.set(at, None).unwrap(),
            Kind::Door { .. } | Kind::Switch { .. } => fix(&mut plain, at, Kind::Wall),
            _ => {}
        }
    }
    let light = plain.light();
    switches.iter().filter(|it| light.received(it.0) == it.1.into()).map(|it| it.0).collect()
}

#[test]
fn the_tracer_agrees_with_the_rule_read_literally() {
    let mut refusals = 0;
    for seed in 0..3500 {
        let random = Random::new(seed);
        let board = gated(&random, 8, 20, random.within(1..=8));
        let lit = |thrown: &[Cell]| lit_literally(&board, thrown);
        let (mut thrown, mut declined, mut stood) = (vec![], vec![], vec![vec![]]);
        while let Some(switch) =
            lit(&thrown).into_iter().find(|at| !thrown.contains(at) && !declined.contains(at))
        {
            let mut tried = [thrown.clone(), vec![switch]].concat();
            tried.sort();
            while let Some(unlit) = tried.iter().position(|at| !lit(&tried).contains(at)) {
                tried.remove(unlit);
            }
            if !tried.contains(&switch) || stood.contains(&tried) {
                declined.push(switch);
            } else {
                stood.push(tried.clone());
                thrown = tried;
            }
        }
        let (light, lit) = (board.light(), lit(&thrown));
        assert_eq!(light.thrown(), thrown, "{}", board.to_toml());
        for (at, ..) in switches(&board) {
            for beam in light.beams().iter().filter(|beam| beam.to == Some(at)) {
                assert_eq!(beam.declined, declined.contains(&at) && lit.contains(&at));
                assert_eq!(light.circle(&board, beam).is_empty(), !beam.declined);
                refusals += usize::from(beam.declined);
            }
        }
    }
    assert!(refusals > 300, "only {refusals} switches were declined");
}

#[test]
fn the_solver_agrees_with_brute_force_among_doors() {
    // How many boards were impossible, and how many were solved with a switch thrown.
    let (mut impossible, mut thrown) = (0, 0);
    for seed in 0..4000 {
        let random = Random::new(seed);
        let stock = Stock::new(random.within(0..=2).into(), random.within(0..=1).into());
        let board = gated(&random, 4, random.below(6), random.within(1..=2));
        let Some(solved) = solve_by_chance(board, &random, stock) else { continue };
        let mut board = solved.cleared();
        if random.one_in(3) {
            let at = any_cell(&board, &random);
            fix(&mut board, at, Kind::Target { colour: any_colour(&random) });
        }
        let answer = fewest(&board);
        let ruled_out = answer.unwrap_or(stock.total() + 1);
        if ruled_out > 0 && effort(&board, ruled_out - 1) < 10_000 {
            let missed = (0..ruled_out).find(|&pieces| brute_force(&mut board.clone(), 0, pieces));
            assert_eq!(missed, None, "{}", board.to_toml());
            impossible += usize::from(answer.is_none());
            thrown += usize::from(answer.is_some() && !solved.light().thrown().is_empty());
        }
    }
    assert!(impossible > 20 && thrown > 20, "{impossible} and {thrown}");
}

#[test]
fn the_exhaustive_search_misses_no_solution_among_doors() {
    for seed in 0..4000 {
        let random = Random::new(seed);
        let stock = Stock::new(random.within(0..=2).into(), random.within(0..=1).into());
        let board = gated(&random, 5, random.below(12), random.within(1..=3));
        if let Some(solved) = solve_by_chance(board, &random, stock) {
            assert!(search_finds(&solved.cleared()), "{}", solved.to_toml());
        }
    }
}

#[test]
fn the_solver_spends_a_piece_on_light_that_only_starts_a_latch() {
    // The mirror lights the first switch through a door that the second switch then shuts.
    let latch = "R>E d2 m:SW # # \n # # r!1 D1 R>W \n Y>E D1 y!2 # # \n B>E D2 (b) # #";
    assert!(drawn(latch).light().solved());
    assert_eq!(fewest(&drawn(latch).cleared()), Some(1));
}

#[test]
fn the_solver_finds_a_solution_that_needs_a_declined_switch() {
    let picture = "R>E d1 P:S,E (r) \n # # r!1 # \n B>E d1 (b) #";
    assert_eq!(settled(picture), (vec![], vec![0], true));
    assert_eq!(fewest(&drawn(picture)), Some(0));
}
