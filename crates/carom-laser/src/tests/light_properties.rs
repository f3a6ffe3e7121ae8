//! What holds of the light on any board, tried on crowded ones.

use std::collections::BTreeMap;

use super::{any_move, crowded};
use crate::{Beam, Board, Cell, Colour, Direction, Kind, Light, Mix, Stock, random::Random};

fn boards() -> impl Iterator<Item = (Random, Board)> {
    (0..1500).map(|seed| {
        let random = Random::new(seed);
        let side = random.within(3..=9);
        let mut board = crowded(&random, (side, side), usize::from(side * side));
        board.set_stock(Stock::new(3, 3)).unwrap();
        (random, board)
    })
}

fn taken_at(light: &Light, at: Cell) -> impl Iterator<Item = &Beam> {
    light.beams().iter().filter(move |beam| beam.to == Some(at) && !beam.declined)
}

fn outputs(inputs: &[Colour]) -> [Option<Colour>; 2] {
    match inputs {
        [only] => only.split().map(Some),
        _ => [inputs.iter().fold(Mix::DARK, |mix, &colour| mix | colour.into()).colour(), None],
    }
}

#[test]
fn every_beam_goes_back_to_a_source() {
    for (_, board) in boards() {
        let light = board.light();
        // Beams can be taken away in the order that light flows only if there is no circle.
        let mut left: Vec<_> = light.beams().iter().collect();
        while let Some(first) = left.iter().position(|beam| {
            !left.iter().any(|other| other.to == Some(beam.from) && !other.declined)
                || matches!(board.get(beam.from).unwrap().kind, Kind::Source { .. })
        }) {
            let beam = left.swap_remove(first);
            let is_source = matches!(board.get(beam.from).unwrap().kind, Kind::Source { .. });
            assert!(is_source || taken_at(&light, beam.from).next().is_some());
        }
        assert!(left.is_empty(), "{}", board.to_toml());
    }
}

#[test]
fn each_prism_sends_what_follows_from_what_it_took() {
    for (_, board) in boards() {
        let light = board.light();
        for (at, piece) in board.pieces() {
            let Kind::Prism { aim } = piece.kind else { continue };
            let inputs: Vec<_> = taken_at(&light, at).map(|beam| beam.arrives).collect();
            let sent = |aim| light.beams().iter().find(|beam| (beam.from, beam.aim) == (at, aim));
            assert_eq!(aim.map(|aim| sent(aim).map(|beam| beam.colour)), outputs(&inputs));
            assert_eq!(light.dead().contains(&at), light.received(at) == Mix::WHITE);
        }
    }
}

#[test]
fn a_beam_is_declined_only_on_a_circle() {
    let mut declined = 0;
    for (_, board) in boards() {
        let light = board.light();
        for beam in light.beams().iter().filter(|beam| beam.declined) {
            let circle = light.circle(&board, beam);
            assert_eq!((circle[0].0, circle[0].1), (beam.from, beam.aim));
            for (stretch, next) in circle.iter().zip(circle.iter().cycle().skip(1)) {
                assert_eq!(board.twin(stretch.2).unwrap_or(stretch.2), next.0);
            }
            declined += 1;
        }
    }
    assert!(declined > 200, "only {declined} beams were declined");
}

#[test]
fn light_depends_on_the_board_alone_and_every_move_can_be_reversed() {
    for (random, mut board) in boards().take(300) {
        for _ in 0..20 {
            let (before, light) = (board.clone(), board.light());
            let change = any_move(&board, &random);
            if let Ok(reverse) = board.apply(change) {
                let mut undone = board.clone();
                undone.apply(reverse).unwrap();
                assert_eq!((undone.light(), undone), (light, before));
            } else {
                assert_eq!(board, before);
            }
        }
        let text = board.to_toml();
        let (pieces, rest): (Vec<_>, Vec<_>) = text.lines().partition(|line| line.starts_with(' '));
        let backward: Vec<_> = pieces.into_iter().rev().collect();
        let reordered = format!("{}\n{}]", rest[..rest.len() - 1].join("\n"), backward.join("\n"));
        let reloaded = Board::from_toml(&reordered).unwrap();
        assert_eq!((reloaded.light(), &reloaded), (board.light(), &board));
    }
}

#[test]
fn the_tracer_agrees_with_the_rules_read_literally() {
    for (_, board) in boards() {
        let light = board.light();
        let traced =
            light.beams().iter().map(|beam| (beam.from, beam.aim, beam.colour, beam.declined));
        assert_eq!(traced.collect::<Vec<_>>(), literally(&board), "{}", board.to_toml());
    }
}

struct Wire {
    from: Cell,
    output: usize,
    aim: Direction,
    /// The prism where it ends.
    to: Option<Cell>,
    passes: Mix,
}

fn wires(board: &Board) -> Vec<Wire> {
    let follow = |from, output, aim| {
        let (mut at, mut heading, mut passes) = (from, aim, Mix::WHITE);
        let mut run = || loop {
            at = board.neighbour(at, heading)?;
            match board.get(at).map(|piece| piece.kind) {
                None => {}
                Some(Kind::Mirror { faces }) => heading = faces.reflect(heading)?,
                Some(Kind::Filter { colour }) => passes = passes & colour.into(),
                Some(Kind::Portal { .. }) => at = board.twin(at)?,
                Some(kind) => return matches!(kind, Kind::Prism { .. }).then_some(at),
            }
        };
        Wire { from, output, aim, to: run(), passes }
    };
    let of_piece = |(at, piece): (Cell, crate::Piece)| match piece.kind {
        Kind::Source { aim, .. } => vec![follow(at, 0, aim)],
        Kind::Prism { aim } => vec![follow(at, 0, aim[0]), follow(at, 1, aim[1])],
        _ => Vec::new(),
    };
    board.pieces().flat_map(of_piece).collect()
}

fn leads(wires: &[Wire], usable: impl Fn(usize) -> bool, from: Cell, goal: Cell) -> bool {
    let mut reached = vec![from];
    while let Some(next) = (0..wires.len()).find_map(|n| {
        wires[n]
            .to
            .filter(|to| usable(n) && reached.contains(&wires[n].from) && !reached.contains(to))
    }) {
        reached.push(next);
    }
    reached.contains(&goal)
}

/// The four steps of the feedback rule, with the whole board lit again each time.
fn literally(board: &Board) -> Vec<(Cell, Direction, Colour, bool)> {
    let wires = wires(board);
    let closes = |usable: &dyn Fn(usize) -> bool, n: usize| {
        wires[n].to.is_some_and(|to| leads(&wires, usable, to, wires[n].from))
    };
    let all = 0..wires.len();
    let mut taken: BTreeMap<_, _> =
        all.clone().filter(|&n| !closes(&|_| true, n)).map(|n| (n, true)).collect();
    let arriving =
        |sent: &[Option<Colour>], n: usize| (Mix::from(sent[n]?) & wires[n].passes).colour();
    loop {
        let is_taken = |n| taken.get(&n) == Some(&true);
        let send = |sent: &[Option<Colour>], wire: &Wire| match board.get(wire.from)?.kind {
            Kind::Source { colour, .. } => Some(colour),
            _ => {
                let inputs = all.clone().filter(|&n| wires[n].to == Some(wire.from) && is_taken(n));
                outputs(&inputs.filter_map(|n| arriving(sent, n)).collect::<Vec<_>>())[wire.output]
            }
        };
        let (mut sent, mut last) = (vec![None; wires.len()], Vec::new());
        while sent != last {
            let next = wires.iter().map(|wire| send(&sent, wire)).collect();
            last = std::mem::replace(&mut sent, next);
        }
        let undecided = all.clone().filter(|n| !taken.contains_key(n));
        let Some((_, first)) = undecided.filter_map(|n| Some((arriving(&sent, n)?, n))).min()
        else {
            let declined = |n| !is_taken(n) && arriving(&sent, n).is_some();
            return all
                .filter_map(|n| Some((wires[n].from, wires[n].aim, sent[n]?, declined(n))))
                .collect();
        };
        let take = !closes(&is_taken, first);
        taken.insert(first, take);
    }
}
