//! Times the tracer, the solver and the generator: `cargo bench -p carom-laser`.
//!
//! Times are the thread's CPU time. A word after `--` runs only the jobs with it in their name.

use std::{hint::black_box, time::Duration};

use carom_laser::{
    Answer, Board, Cell, Colour, Difficulty, Direction, Generator, Hold, Kind, Level, Piece,
    Solver, campaign,
};
use cpu_time::ThreadTime;

fn main() {
    println!("{:44} {:>10} {:>10}", "", "median", "slowest");
    for (name, board) in [("chain", chain(false)), ("two-way chain", chain(true))] {
        report(&format!("trace 64 x 64 prisms, {name}"), 0..10, |_| board.light());
    }
    let tangles: Vec<_> = (0..20).map(tangle).collect();
    report("trace 64 x 64 prisms, 20 tangles", &tangles, Board::light);
    let snarls: Vec<_> = (0..20).map(snarl).collect();
    report("trace the same, with 8 switches beside", &snarls, Board::light);
    let snarls: Vec<_> = snarls.into_iter().map(entangled).collect();
    report("trace the same, with 8 switches wired in", &snarls, Board::light);

    let levels = || campaign().iter().flat_map(|chapter| chapter.levels());
    report("trace each campaign solution", levels(), |level| level.solution().light());
    report("solve and prove each campaign level", levels(), solve);
    report("solve those of seven pieces or more", levels().filter(|level| level.par() >= 7), solve);
    for &difficulty in Difficulty::ALL {
        let generate = |seed| Generator::new(seed, difficulty).advance(u64::MAX);
        report(&format!("generator 1, {difficulty}, 20 seeds"), 0..20, generate);
    }
    for &difficulty in Difficulty::ALL {
        let generate = |seed| Generator::second(seed, difficulty).advance(u64::MAX);
        report(&format!("generator 2, {difficulty}, 100 seeds"), 0..100, generate);
    }
}

fn report<T, R>(name: &str, cases: impl IntoIterator<Item = T>, run: impl Fn(T) -> R) {
    if std::env::args().skip(1).any(|word| !word.starts_with('-') && !name.contains(&word)) {
        return;
    }
    let time = |case| {
        let start = ThreadTime::now();
        black_box(run(case));
        start.elapsed()
    };
    let mut times: Vec<Duration> = cases.into_iter().map(time).collect();
    times.sort();
    println!("{name:44} {:>10.1?} {:>10.1?}", times[times.len() / 2], times[times.len() - 1]);
}

fn solve(level: &Level) {
    let answer = Solver::new(level.board()).advance(u64::MAX);
    assert!(matches!(answer, Some(Answer::Fewest(board)) if board.placed().total() == level.par()));
}

fn filled(mut kind: impl FnMut(Cell) -> Kind) -> Board {
    let mut board = Board::new(64, 64).unwrap();
    for at in (0..64).flat_map(|y| (0..64).map(move |x| Cell::new(x, y))) {
        board.set(at, Some(Piece::new(kind(at), Hold::Fixed))).unwrap();
    }
    board
}

/// One snake of prisms from the bottom row to the top. Each second output goes back along the
/// snake, or on to the next row.
fn chain(two_way: bool) -> Board {
    use Direction::*;
    filled(|at| {
        let (along, first, last) = if at.y % 2 == 1 { (E, 0, 63) } else { (W, 63, 0) };
        let onward = if at.x == last { N } else { along };
        let back = if at.x == first { S } else { along.opposite() };
        let second = match (two_way, onward) {
            (true, _) => back,
            (false, N) => along,
            (false, _) => N,
        };
        match at {
            Cell { x: 0, y: 63 } => Kind::Source { colour: Colour::Red, aim: E },
            _ => Kind::Prism { aim: [onward, second] },
        }
    })
}

/// Prisms aimed at random, with one source in sixty-four.
fn tangle(mut seed: u64) -> Board {
    let mut below = |count: u64| {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        ((seed >> 33) % count) as i32
    };
    filled(|_| {
        let aim = Direction::N.turned(below(8));
        match below(64) {
            0 => Kind::Source { colour: Colour::ALL[below(3) as usize], aim },
            _ => Kind::Prism { aim: [aim, aim.turned(1 + below(7))] },
        }
    })
}

/// For each switch, the keys that it depends on, as bits, and whether an odd number of them light
/// it. These take 63 looks to settle, the most that a search of such networks found.
const SNARL: [(u8, bool); 8] = [
    (0x56, false),
    (0x18, false),
    (0xb2, false),
    (0xe0, true),
    (0x0c, true),
    (0x68, true),
    (0xb0, false),
    (0xe0, true),
];

/// A tangle with that network in one corner. At each of its keys a switch's beam keeps its row, or
/// if the key is thrown changes to the other. Only one row ends on the switch.
fn snarl(seed: u64) -> Board {
    use Direction::*;
    let mut board = tangle(seed);
    let mut put = |x, y, kind: Option<Kind>| {
        board.set(Cell::new(x, y), kind.map(|kind| Piece::new(kind, Hold::Fixed))).unwrap();
    };
    for (x, y) in (0..33).flat_map(|y| (0..15).map(move |x| (x, y))) {
        put(x, y, (x == 14 || y == 32).then_some(Kind::Wall));
    }
    for (own, (keys, odd)) in (1..).zip(SNARL) {
        let (top, bottom, end) = (4 * own - 4, 4 * own - 1, 1 + 3 * keys.count_ones() as u8);
        put(0, top, Some(Kind::Source { colour: Colour::Red, aim: E }));
        for (key, x) in (1..=8).filter(|key| keys >> (key - 1) & 1 == 1).zip((1..).step_by(3)) {
            for (y, inward, across) in [(top, top + 1, SE), (bottom, bottom - 1, NE)] {
                put(x, y, Some(Kind::Prism { aim: [E, across] }));
                put(x + 1, y, Some(Kind::Door { key, open: true }));
                put(x + 1, inward, Some(Kind::Door { key, open: false }));
            }
        }
        put(end, if odd { top } else { bottom }, Some(Kind::Wall));
        put(
            end,
            if odd { bottom } else { top },
            Some(Kind::Switch { colour: Colour::Red, key: own }),
        );
    }
    board
}

/// A snarl whose every look has to trace the tangle too: that has doors of all the keys, and wires
/// to the switches through doors that never open.
fn entangled(mut board: Board) -> Board {
    let mut put = |x, y, kind| board.set(Cell::new(x, y), Some(Piece::new(kind, Hold::Fixed)));
    for y in 0..32 {
        put(14, y, Kind::Door { key: 9, open: false }).unwrap();
        put(15, y, Kind::Prism { aim: [Direction::W, Direction::S] }).unwrap();
        put(20 + y, 2 * y, Kind::Door { key: 1 + y % 8, open: y % 3 == 0 }).unwrap();
    }
    board
}
