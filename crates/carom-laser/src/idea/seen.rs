//! A solved board, looked at for what its light does.

use std::collections::BTreeSet;

use crate::{Beam, Board, Cell, Direction, Hold, Kind, Leg, Light, Mix};

/// What tells two solutions apart: where the player's mirrors and prisms stand, and each step of
/// the useful light.
pub type Outline = (Vec<(Cell, &'static str)>, BTreeSet<(Cell, Direction)>);

pub struct Seen<'a> {
    pub puzzle: &'a Board,
    pub board: &'a Board,
    pub light: Light,
}

impl<'a> Seen<'a> {
    pub fn new(puzzle: &'a Board, solution: &'a Board) -> Self {
        Self { puzzle, board: solution, light: solution.light() }
    }

    pub fn outline(&self) -> Outline {
        let placed = self.board.pieces().filter(|(_, piece)| piece.hold == Hold::Placed);
        let steps = self.useful_legs().flat_map(|leg| leg.cells().map(|at| (at, leg.heading)));
        (placed.map(|(at, piece)| (at, piece.kind.name())).collect(), steps.collect())
    }

    /// Whether light and keys join every source, every lit target and all the player's pieces.
    pub fn is_one_network(&self) -> bool {
        let legs = self.light.beams().iter().flat_map(|beam| &beam.legs);
        let mut links: Vec<_> = legs.filter_map(|leg| Some([leg.from, leg.to?])).collect();
        links.retain(|&[_, to]| !self.is(to, "wall") && !self.is(to, "source"));
        let mut members = Vec::new();
        for (at, piece) in self.board.pieces() {
            match piece.kind {
                Kind::Portal { .. } => links.extend(self.board.twin(at).map(|twin| [at, twin])),
                Kind::Switch { key, .. } => links.extend(self.board.doors(key).map(|to| [at, to])),
                Kind::Source { .. } | Kind::Target { .. } => members.push(at),
                _ => members.extend((piece.hold == Hold::Placed).then_some(at)),
            }
        }
        let mut joined = Vec::from_iter(members.first().copied());
        while let Some(next) =
            links.iter().position(|link| link.iter().any(|at| joined.contains(at)))
        {
            joined.extend(links.swap_remove(next));
        }
        members.iter().all(|at| joined.contains(at))
    }

    /// Whether the piece in a cell is of the kind with this name.
    pub fn is(&self, at: Cell, name: &str) -> bool {
        self.board.get(at).is_some_and(|piece| piece.kind.name() == name)
    }

    pub fn is_fixed(&self, at: Cell) -> bool {
        self.board.get(at).is_some_and(|piece| piece.hold == Hold::Fixed)
    }

    pub fn all(&self, name: &'static str) -> impl Iterator<Item = Cell> {
        self.board.cells_of(move |kind| kind.name() == name)
    }

    /// Whether a beam's light gets to a target, throws or spoils a switch, or kills a prism.
    fn is_useful(&self, beam: &Beam) -> bool {
        beam.to.filter(|_| !beam.declined).is_some_and(|to| {
            let works_switch = self.light.thrown().contains(&to) || self.is_spoiled(to);
            self.is(to, "target") || works_switch || self.is_busy_prism(to)
        })
    }

    pub fn is_busy_prism(&self, at: Cell) -> bool {
        self.is(at, "prism") && (self.light.dead().contains(&at) || self.useful_outputs(at) > 0)
    }

    pub fn useful(&self) -> impl Iterator<Item = &Beam> {
        self.light.beams().iter().filter(|beam| self.is_useful(beam))
    }

    pub fn useful_legs(&self) -> impl Iterator<Item = &Leg> {
        self.useful().flat_map(|beam| &beam.legs)
    }

    pub fn useful_outputs(&self, at: Cell) -> usize {
        self.light.beams().iter().filter(|beam| beam.from == at && self.is_useful(beam)).count()
    }

    pub fn taken_at(&self, at: Cell) -> impl Iterator<Item = &Beam> {
        self.light.beams().iter().filter(move |beam| beam.to == Some(at) && !beam.declined)
    }

    /// Whether any prism passes a test of its inputs, their mix and its useful outputs.
    pub fn any_prism(&self, test: impl Fn(&[Mix], Mix, usize) -> bool) -> bool {
        self.all("prism").any(|at| {
            let inputs: Vec<_> = self.taken_at(at).map(|beam| beam.arrives.into()).collect();
            test(&inputs, self.light.received(at), self.useful_outputs(at))
        })
    }

    /// Whether beams of different colours mix on a piece of this kind.
    pub fn mixes_on(&self, name: &'static str) -> bool {
        let partial = |at, beam: &Beam| self.light.received(at) != beam.arrives.into();
        self.all(name).any(|at| self.taken_at(at).any(|beam| partial(at, beam)))
    }

    /// Whether a switch gets its colour, and another besides.
    pub fn is_spoiled(&self, at: Cell) -> bool {
        let (kind, mix) = (self.board.get(at).map(|piece| piece.kind), self.light.received(at));
        matches!(kind, Some(Kind::Switch { colour, .. }) if mix.contains(colour) && mix != colour.into())
    }

    /// Whether one of the player's pieces gets no light. It may have while the switches settled.
    pub fn has_unlit_piece(&self) -> bool {
        let legs = || self.light.beams().iter().flat_map(|beam| &beam.legs);
        let mut placed = self.board.pieces().filter(|(_, piece)| piece.hold == Hold::Placed);
        placed.any(|(at, _)| legs().all(|leg| leg.to != Some(at)))
    }

    /// Each mirror that a useful beam turns at, and by how many eighths.
    pub fn bounces(&self) -> impl Iterator<Item = (Cell, u8)> {
        let turns = self.useful().flat_map(|beam| beam.legs.windows(2)).map(|legs| {
            let eighths = (legs[0].heading as u8).abs_diff(legs[1].heading as u8);
            (legs[1].from, eighths.min(8 - eighths))
        });
        turns.filter(|&(_, eighths)| eighths > 0)
    }

    pub fn shared_mirrors(&self) -> usize {
        let uses = |at| self.bounces().filter(|bounce| bounce.0 == at).count();
        self.all("mirror").filter(|&at| uses(at) > 1).count()
    }

    /// The player's mirrors that absorb a beam.
    pub fn shields(&self) -> impl Iterator<Item = Cell> {
        let ends = self.light.beams().iter().filter_map(|beam| beam.to);
        ends.filter(|&at| self.is(at, "mirror") && !self.is_fixed(at))
    }

    /// The most times that useful light goes through one piece of a kind, or one pair of portals.
    pub fn passes(&self, name: &'static str) -> usize {
        let through = |at| {
            let ends = [Some(at), self.board.twin(at)];
            self.useful_legs().filter(|leg| ends.contains(&Some(leg.from))).count()
        };
        self.all(name).map(through).max().unwrap_or(0)
    }

    /// Whether a pair of useful beams, or one beam twice, is chosen and crosses in an empty cell.
    pub fn crosses(&self, chosen: impl Fn(&Beam, &Beam) -> bool) -> bool {
        let cells_of = |beam: &'_ Beam| beam.legs.iter().flat_map(Leg::cells).collect::<Vec<_>>();
        let cells =
            self.useful().flat_map(|beam| cells_of(beam).into_iter().map(move |at| (beam, at)));
        let cells: Vec<_> = cells.filter(|&(_, at)| self.board.get(at).is_none()).collect();
        cells.iter().enumerate().any(|(index, &(one, at))| {
            let mut others = cells[..index].iter().filter(|other| other.1 == at);
            others.any(|&(other, _)| chosen(one, other) || chosen(other, one))
        })
    }

    /// The beams that end on a target at the start, with only light that it wants.
    pub fn serving_at_first(&self) -> Vec<Beam> {
        let wanted = |beam: &Beam| {
            let wants = beam.to.and_then(|to| self.puzzle.get(to)?.kind.wants());
            wants.is_some_and(|wants| wants.contains(beam.arrives))
        };
        self.puzzle.light().beams().iter().filter(|beam| wanted(beam)).cloned().collect()
    }

    /// The keys of the doors that useful light goes through, and that start open or not.
    pub fn doors_passed(&self, starts_open: bool) -> BTreeSet<u8> {
        self.useful_legs().filter_map(|leg| self.key_of(leg.from, starts_open)).collect()
    }

    /// The keys of the doors that start open, and stop a beam.
    pub fn doors_slammed(&self) -> BTreeSet<u8> {
        let shut = |at: &Cell| self.board.get(*at).is_some_and(|it| !self.light.is_open(it.kind));
        let ends = self.light.beams().iter().filter_map(|beam| beam.to);
        ends.filter(shut).filter_map(|at| self.key_of(at, true)).collect()
    }

    fn key_of(&self, at: Cell, starts_open: bool) -> Option<u8> {
        match self.board.get(at)?.kind {
            Kind::Door { key, open } if open == starts_open => Some(key),
            _ => None,
        }
    }

    /// Whether a busy prism declines a beam that passes a test, with the pieces on its circle.
    pub fn declines(&self, test: impl Fn(&Beam, &[Cell]) -> bool) -> bool {
        let declined = self.light.beams().iter().filter(|beam| beam.declined);
        declined.filter(|beam| beam.to.is_some_and(|to| self.is_busy_prism(to))).any(|beam| {
            let circle = self.light.circle(self.board, beam);
            test(beam, &circle.iter().map(|stretch| stretch.0).collect::<Vec<_>>())
        })
    }
}
