//! Grows one solved network that shows some ideas.

use super::{
    Brief,
    garden::Garden,
    growth::{self, Growth},
    locks,
};
use crate::{Board, Hold, Piece, idea::Seen, random::Random};

/// How often each step is tried before the board is given up.
const TRIES: usize = 16;
const MOST_SOURCES: usize = 4;

/// The steps that make an idea likely: those that grow the network, and those that come after its
/// targets. Any other idea is left to chance.
fn steps(idea: &str) -> (&'static [Growth], &'static [Growth]) {
    use growth::*;
    use locks::*;
    match idea {
        "fixed-mirror" => (&[fixed_mirror], &[]),
        "fixed-prism" => (&[fixed_prism], &[]),
        "shared-mirror" => (&[bend, share], &[]),
        "two-shared-mirrors" => (&[bend, share, bend, share], &[]),
        "shield" | "both-sides" => (&[bend, shield], &[]),
        "copy" | "part" => (&[split], &[]),
        "combine" => (&[combine], &[]),
        "escort" => (&[escort], &[]),
        "merge" => (&[merge], &[]),
        "filter" => (&[filter], &[]),
        "filter-twice" => (&[filter, again], &[]),
        "portal" => (&[portal], &[]),
        "portal-twice" => (&[portal, again], &[]),
        "portal-thrice" => (&[portal, again, again], &[]),
        "dead" => (&[split, kill], &[]),
        "declined" | "own-circle" => (&[fixed_prism, circle], &[]),
        "pecking-order" => (&[fixed_prism, circle, feed], &[]),
        "hush" => (&[fixed_prism, source, circle, close], &[]),
        "door" => (&[split, merge], &[switch, door]),
        "door-twice" => (&[split], &[switch, door]),
        "two-keys" => (&[split, split], &[switch, door, switch, door]),
        "shutter" => (&[split], &[switch, shutter]),
        "toggle" => (&[split], &[switch, door, shutter]),
        "mixed-switch" => (&[split, merge], &[switch, door]),
        "declined-switch" => (&[fixed_prism], &[paradox]),
        _ => (&[], &[]),
    }
}

/// The steps that need no idea, by weight.
const FILLERS: [Growth; 10] = {
    use growth::*;
    [bend, bend, bend, split, split, split, merge, merge, combine, share]
};

/// A solved board that shows the ideas with few pieces, unless the attempt fails.
pub fn plant(brief: &Brief, random: &Random) -> Option<Board> {
    let ideas = &brief.planted;
    let mut garden = Garden::new(Board::new(brief.size.0, brief.size.1).ok()?, random)?;
    let (growths, locks): (Vec<_>, Vec<_>) = ideas.split_whitespace().map(steps).unzip();
    grow(&mut garden, brief, growth::source)?;
    for step in growths.concat() {
        if random.one_in(3) {
            grow(&mut garden, brief, random.pick(FILLERS)?)?;
        }
        grow(&mut garden, brief, step)?;
    }
    while garden.board.placed().total() < brief.pieces.min(2).into() {
        grow(&mut garden, brief, random.pick(FILLERS)?)?;
    }
    garden.harvest()?;
    for step in locks.concat() {
        attempt(&mut garden, step, |locked| locked.light.solved())?;
    }
    finish(garden, ideas)
}

/// The solved board with more pieces, at the start of a beam or at its end.
pub fn extend(board: &Board, brief: &Brief, random: &Random) -> Option<Board> {
    let mut garden = Garden::new(board.clone(), random)?;
    if random.one_in(3) {
        grow(&mut garden, brief, growth::withdraw)?;
    } else {
        attempt(&mut garden, growth::loosen, |_| true)?;
        while garden.board.placed() == board.placed() {
            grow(&mut garden, brief, random.pick(FILLERS)?)?;
        }
    }
    garden.harvest()?;
    finish(garden, &brief.planted)
}

fn grow(garden: &mut Garden, brief: &Brief, step: Growth) -> Option<()> {
    attempt(garden, step, |grown| {
        grown.board.placed().total() <= brief.pieces.into()
            && grown.board.cells_of(|kind| kind.name() == "source").count() <= MOST_SOURCES
            && grown.is_sound()
    })
}

/// The board with no more stock than it uses, if it needs each piece and shows the ideas.
fn finish(Garden { mut board, .. }: Garden, ideas: &str) -> Option<Board> {
    board.set_stock(board.placed()).ok()?;
    let puzzle = board.cleared();
    let seen = Seen::new(&puzzle, &board);
    let needed = |(at, piece): (_, Piece)| {
        piece.hold != Hold::Placed || !board.with(at, None).light().solved()
    };
    let shown = seen.light.solved() && seen.shows(ideas) && seen.is_one_network();
    (shown && board.pieces().all(needed)).then_some(board)
}

/// Tries a step until it gives a garden that passes a test.
fn attempt(garden: &mut Garden, step: Growth, test: impl Fn(&Garden) -> bool) -> Option<()> {
    *garden = (0..TRIES).find_map(|_| {
        let mut grown = garden.clone();
        step(&mut grown).filter(|()| test(&grown)).map(|()| grown)
    })?;
    Some(())
}
