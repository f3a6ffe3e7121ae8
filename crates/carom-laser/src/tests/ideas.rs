//! The ideas that levels are designed around, as tests of a solved board.

use crate::{Beam, Board, Cell, Hold, Kind, Leg, Light, Mix};

/// Whether a solution of `puzzle` shows an idea. `via-X-Y` means that a beam which gets
/// somewhere useful meets the cell.
pub fn shows(puzzle: &Board, solution: &Board, idea: &str) -> bool {
    let seen = Seen { board: solution, light: solution.light() };
    let deflection = |eighths| seen.bounces().any(|(_, turn)| turn == eighths);
    let inputs =
        |test: &dyn Fn(Cell, &[Mix]) -> bool| seen.prisms().any(|at| test(at, &seen.inputs(at)));
    match idea {
        "right-angle" => deflection(2),
        "glance" => deflection(1),
        "hairpin" => deflection(3),
        "crossing" => seen.crosses(|one, other| one != other),
        "knot" => seen.crosses(|one, other| one == other),
        "shared-mirror" => seen.shared_mirrors() >= 1,
        "two-shared-mirrors" => seen.shared_mirrors() >= 2,
        "shield" => seen.shields().next().is_some(),
        "both-sides" => seen.shields().any(|at| seen.bounces().any(|bounce| bounce.0 == at)),
        "copy" => inputs(&|at, mixes| seen.useful_outputs(at) == 2 && !mixes[0].is_pair()),
        "part" => inputs(&|at, mixes| seen.useful_outputs(at) == 2 && mixes[0].is_pair()),
        "discard" => inputs(&|at, mixes| mixes.len() == 1 && seen.useful_outputs(at) == 1),
        "combine" => {
            inputs(&|at, mixes| seen.combines(at) && !mixes.contains(&seen.light.received(at)))
        }
        "escort" => {
            inputs(&|at, mixes| seen.combines(at) && mixes.contains(&seen.light.received(at)))
        }
        "dead" => !seen.light.dead().is_empty(),
        "declined" => seen.light.beams().iter().any(|beam| beam.declined),
        "merge" => seen
            .cells(|kind| kind.wants().is_some())
            .any(|at| seen.inputs(at).iter().any(|&mix| mix != seen.light.received(at))),
        "idle-source" => (seen.cells(|kind| matches!(kind, Kind::Source { .. })))
            .any(|at| seen.useful_outputs(at) == 0),
        "filter" => seen.useful().any(|beam| beam.colour != beam.arrives),
        "filter-twice" => seen.passes(|kind| matches!(kind, Kind::Filter { .. })) >= 2,
        "portal" => seen.passes(|kind| matches!(kind, Kind::Portal { .. })) >= 1,
        "portal-twice" => seen.passes(|kind| matches!(kind, Kind::Portal { .. })) >= 2,
        "portal-thrice" => seen.passes(|kind| matches!(kind, Kind::Portal { .. })) >= 3,
        "sacrifice" => sacrifices(puzzle, &seen),
        _ => {
            let via = idea.strip_prefix("via-").and_then(|cell| cell.split_once('-'));
            let (x, y) = via.unwrap_or_else(|| panic!("there is no idea called {idea}"));
            let via = Cell::new(x.parse().unwrap(), y.parse().unwrap());
            seen.useful_legs().any(|leg| leg.cells().any(|at| at == via))
        }
    }
}

/// Whether a beam that lit a target at the start no longer gets there as it did.
fn sacrifices(puzzle: &Board, seen: &Seen) -> bool {
    let start = puzzle.light();
    let is_met =
        |at| puzzle.get(at).and_then(|piece| piece.kind.wants()) == Some(start.received(at));
    let mut serving = start.beams().iter().filter(|beam| beam.to.is_some_and(is_met));
    serving.any(|beam| !seen.light.beams().contains(beam))
}

struct Seen<'a> {
    board: &'a Board,
    light: Light,
}

impl Seen<'_> {
    fn is(&self, at: Cell, test: impl Fn(Kind) -> bool) -> bool {
        self.board.get(at).is_some_and(|piece| test(piece.kind))
    }

    fn cells(&self, test: impl Fn(Kind) -> bool) -> impl Iterator<Item = Cell> {
        self.board.pieces().filter(move |(_, piece)| test(piece.kind)).map(|(at, _)| at)
    }

    fn prisms(&self) -> impl Iterator<Item = Cell> {
        self.cells(|kind| matches!(kind, Kind::Prism { .. }))
    }

    /// Whether a beam's light gets to a target.
    fn is_useful(&self, beam: &Beam) -> bool {
        beam.to.filter(|_| !beam.declined).is_some_and(|to| {
            self.is(to, |kind| kind.wants().is_some())
                || self.is(to, |kind| matches!(kind, Kind::Prism { .. }))
                    && self.useful_outputs(to) > 0
        })
    }

    fn useful(&self) -> impl Iterator<Item = &Beam> {
        self.light.beams().iter().filter(|beam| self.is_useful(beam))
    }

    fn useful_legs(&self) -> impl Iterator<Item = &Leg> {
        self.useful().flat_map(|beam| &beam.legs)
    }

    fn useful_outputs(&self, at: Cell) -> usize {
        self.light.beams().iter().filter(|beam| beam.from == at && self.is_useful(beam)).count()
    }

    fn inputs(&self, at: Cell) -> Vec<Mix> {
        let taken = self.light.beams().iter().filter(|beam| beam.to == Some(at) && !beam.declined);
        taken.map(|beam| beam.arrives.into()).collect()
    }

    fn combines(&self, at: Cell) -> bool {
        self.inputs(at).len() > 1 && self.useful_outputs(at) > 0
    }

    /// Each mirror that a useful beam turns at, and by how many eighths.
    fn bounces(&self) -> impl Iterator<Item = (Cell, u8)> {
        let turns = self.useful().flat_map(|beam| beam.legs.windows(2)).map(|legs| {
            let eighths = (legs[0].heading as u8).abs_diff(legs[1].heading as u8);
            (legs[1].from, eighths.min(8 - eighths))
        });
        turns.filter(|&(_, eighths)| eighths > 0)
    }

    fn shared_mirrors(&self) -> usize {
        let uses = |at| self.bounces().filter(|bounce| bounce.0 == at).count();
        self.cells(|kind| matches!(kind, Kind::Mirror { .. })).filter(|&at| uses(at) > 1).count()
    }

    /// The player's mirrors that absorb a beam.
    fn shields(&self) -> impl Iterator<Item = Cell> {
        self.light.beams().iter().filter_map(|beam| beam.to).filter(|&at| {
            self.is(at, |kind| matches!(kind, Kind::Mirror { .. }))
                && self.board.get(at).is_some_and(|piece| piece.hold != Hold::Fixed)
        })
    }

    /// The most times that useful light goes through one filter, or one pair of portals.
    fn passes(&self, test: impl Fn(Kind) -> bool) -> usize {
        let through = |at| {
            let ends = [Some(at), self.board.twin(at)];
            self.useful_legs().filter(|leg| ends.contains(&Some(leg.from))).count()
        };
        self.cells(test).map(through).max().unwrap_or(0)
    }

    /// Whether two useful beams, chosen by their numbers, cross in an empty cell.
    fn crosses(&self, chosen: impl Fn(usize, usize) -> bool) -> bool {
        let legs = self
            .useful()
            .enumerate()
            .flat_map(|(n, beam)| beam.legs.iter().map(move |leg| (n, leg)));
        let cells: Vec<_> = legs.flat_map(|(n, leg)| leg.cells().map(move |at| (n, at))).collect();
        cells.iter().enumerate().any(|(index, &(one, at))| {
            self.board.get(at).is_none()
                && cells[..index].iter().any(|&(other, cell)| cell == at && chosen(one, other))
        })
    }
}
