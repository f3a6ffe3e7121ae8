//! The light on a board, which depends on the board alone.

mod circles;
mod network;
mod paradox;
mod path;
mod switches;
mod waiting;
mod wiring;

use network::{Network, Verdict};
use path::{Paths, Stride};
use switches::Keys;
pub(crate) use switches::{Set, Switches};
use wiring::Wiring;

use crate::{Board, Cell, Colour, Direction, Facing, Kind, Mix};

/// A straight stretch of a beam, in one colour. It ends at a piece or at the board's edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Leg {
    /// The piece that it starts from: a source, prism, mirror, filter, portal or door.
    pub from: Cell,
    /// The way that it runs.
    pub heading: Direction,
    /// Its length in cells. A leg that leaves the board counts the step to the first cell outside.
    pub steps: u8,
    /// The piece where it ends, or `None` off the board.
    pub to: Option<Cell>,
    /// Its colour.
    pub colour: Colour,
}

impl Leg {
    /// The cells of the board that it enters, in order, with the piece where it ends.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let (from, (across, down)) = (self.from, self.heading.step());
        let inside = self.steps - u8::from(self.to.is_none());
        (1..=inside as i8).map(move |step| {
            let x = from.x.wrapping_add_signed(across * step);
            Cell::new(x, from.y.wrapping_add_signed(down * step))
        })
    }
}

/// The light from one output of a source or a prism.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Beam {
    /// The source or prism.
    pub from: Cell,
    /// The way that it leaves.
    pub aim: Direction,
    /// Its colour as it leaves.
    pub colour: Colour,
    /// The piece where it ends, or `None` off the board.
    pub to: Option<Cell>,
    /// Its colour as it ends, after any filters.
    pub arrives: Colour,
    /// Whether the prism or switch at `to` declined it, because it would have closed a circle.
    pub declined: bool,
    /// Its path, from piece to piece. There is at least one leg.
    pub legs: Vec<Leg>,
}

/// Everything that shines on a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Light {
    beams: Vec<Beam>,
    /// What ends on each piece, in order of cell.
    received: Vec<(Cell, Mix)>,
    dead: Vec<Cell>,
    unmet: Vec<Cell>,
    thrown: Vec<Cell>,
    keys: Keys,
    solved: bool,
    emitters: Vec<Cell>,
    network: Network,
}

impl Board {
    /// Traces the light.
    pub fn light(&self) -> Light {
        let (mut paths, switches) = (Paths::new(self, None), Switches::of(self));
        let wiring = Wiring::of(self, &paths);
        let (thrown, refused) = settle(&switches, &wiring);
        let keys = switches.keys(thrown);
        paths.keys = Some(keys);
        let (network, emitters) = (Network::settled(&wiring, keys), wiring.emitters);
        let beam = |wire| self.beam(&paths, &network, emitters[wire / 2], wire);
        let mut beams: Vec<_> = (0..network.wires.len()).filter_map(beam).collect();

        let mut mixes = vec![Mix::DARK; self.area()];
        for beam in beams.iter().filter(|beam| !beam.declined) {
            if let Some(to) = beam.to {
                mixes[self.index(to)] = mixes[self.index(to)] | beam.arrives.into();
            }
        }
        for beam in &mut beams {
            beam.declined |= switches.among(refused).any(|switch| beam.to == Some(switch.at));
        }
        let thrown = switches.among(thrown).map(|switch| switch.at).collect();
        let received = self.pieces().map(|(at, _)| (at, mixes[self.index(at)])).collect();
        let targets = || self.pieces().filter_map(|(at, piece)| Some((at, piece.kind.wants()?)));
        let unmet = targets().filter(|&(at, wants)| mixes[self.index(at)] != wants);
        let unmet: Vec<_> = unmet.map(|(at, _)| at).collect();
        let prisms = emitters.iter().zip(&network.intakes);
        let dead = prisms.filter(|(_, it)| it.mix() == Mix::WHITE).map(|(&at, _)| at).collect();
        let solved = unmet.is_empty() && targets().next().is_some();
        Light { beams, received, dead, unmet, thrown, keys, solved, emitters, network }
    }

    fn beam(&self, paths: &Paths, network: &Network, from: Cell, wire: usize) -> Option<Beam> {
        let (aim, colour) = (network.wires[wire].aim, network.sent[wire].colour()?);
        let legs = self.legs(paths.from(from, aim), colour.into());
        let &Leg { to, colour: arrives, .. } = legs.last()?;
        let declined =
            network.verdicts[wire] == Verdict::Declined && network.arriving(wire) != Mix::DARK;
        Some(Beam { from, aim, colour, to, arrives, declined, legs })
    }

    /// Joins strides into legs, as far as any of the light that was sent gets.
    fn legs(&self, strides: impl Iterator<Item = Stride>, sent: Mix) -> Vec<Leg> {
        let mut legs: Vec<Leg> = Vec::new();
        for Stride { from, heading, to, passes, .. } in strides {
            let Some(colour) = (sent & passes).colour() else { break };
            match legs.last_mut() {
                Some(leg) if self.get(from).is_none() => (leg.steps, leg.to) = (leg.steps + 1, to),
                _ => legs.push(Leg { from, heading, steps: 1, to, colour }),
            }
        }
        legs
    }
}

/// The switches that end up thrown, and those that are declined while lit.
fn settle(switches: &Switches, wiring: &Wiring) -> (Set, Set) {
    if switches.is_empty() {
        return (0, 0);
    }
    let wiring = wiring.toward_switches();
    switches.settle(|keys| {
        let network = Network::settled(&wiring, keys);
        switches.those(|switch| {
            let wires = wiring.to_switches.iter().filter(|&&(_, to)| to == switch.at);
            let mix = wires.fold(Mix::DARK, |mix, &(wire, _)| mix | network.arriving(wire));
            mix == switch.colour.into()
        })
    })
}

impl Light {
    /// One beam for each lit output, by its emitter's row, column and output.
    pub fn beams(&self) -> &[Beam] {
        &self.beams
    }

    /// Whether the board has targets, and all are met.
    pub fn solved(&self) -> bool {
        self.solved
    }

    /// The targets that are not met, by row and then column.
    pub fn unmet(&self) -> &[Cell] {
        &self.unmet
    }

    /// The prisms that are dead white, by row and then column.
    pub fn dead(&self) -> &[Cell] {
        &self.dead
    }

    /// The switches that are thrown, by row and then column.
    pub fn thrown(&self) -> &[Cell] {
        &self.thrown
    }

    /// Whether a piece is a door that stands open.
    pub fn is_open(&self, door: Kind) -> bool {
        matches!(door, Kind::Door { key, open } if self.keys.opens(key, open))
    }

    /// The mix of the beams that end on the piece in a cell, but for those that a prism declines.
    pub fn received(&self, at: Cell) -> Mix {
        let found = self.received.binary_search_by_key(&at, |&(cell, _)| cell);
        found.map_or(Mix::DARK, |index| self.received[index].1)
    }

    /// The circle that a declined beam would have closed: the beam itself, then the taken wires
    /// from where it stops round to its emitter. It is empty for any other beam.
    ///
    /// Part of a circle may be unlit, so it is given as stretches of path: each is a piece, a
    /// heading, and the next piece. `board` is the one that was traced.
    ///
    /// The circle of a declined switch starts with the beam's last stretch, and jumps from each
    /// switch on it to a door that the switch works.
    pub fn circle(&self, board: &Board, beam: &Beam) -> Vec<(Cell, Direction, Cell)> {
        let wires = &self.network.wires;
        let output = |wire: usize| (self.emitters[wire / 2], wires[wire].aim);
        let declined = (0..wires.len()).find(|&wire| output(wire) == (beam.from, beam.aim));
        let Some(declined) = declined.filter(|_| beam.declined) else { return Vec::new() };
        if let Some(last) = beam.legs.last().filter(|_| wires[declined].end.is_none()) {
            return paradox::circle(board, (last.from, last.heading));
        }
        let paths = Paths::new(board, Some(self.keys));
        let circle = std::iter::once(declined).chain(self.network.way_back(declined));
        circle.map(output).flat_map(|(from, aim)| paths.stretches(from, aim)).collect()
    }

    /// Every line along which light that a target or a switch wants could come to it, traced back
    /// from there through the pieces as they stand. It is empty for any other cell.
    pub fn sight_lines(&self, board: &Board, at: Cell) -> Vec<Leg> {
        let Some(Kind::Target { colour } | Kind::Switch { colour, .. }) =
            board.get(at).map(|it| it.kind)
        else {
            return Vec::new();
        };
        let paths = Paths::new(board, Some(self.keys));
        Direction::ALL
            .into_iter()
            .flat_map(|way| board.legs(paths.from(at, way), colour.into()))
            .collect()
    }

    /// A prism to put down at `at`, aimed 45° either side of the beam there, or of north.
    pub fn new_prism(&self, at: Cell) -> Kind {
        let heading = self.heading_at(at).unwrap_or(Direction::N);
        Kind::Prism { aim: [heading.turned(-1), heading.turned(1)] }
    }

    /// A mirror to put down at `at`, which turns the beam there a right angle to its left.
    pub fn new_mirror(&self, at: Cell) -> Kind {
        let heading = self.heading_at(at).unwrap_or(Direction::E);
        Kind::Mirror { faces: Facing::from(heading.turned(-3)) }
    }

    /// Whether any wires, lit or not, form a circle.
    pub(crate) fn has_circles(&self) -> bool {
        self.network.has_circles
    }

    fn heading_at(&self, at: Cell) -> Option<Direction> {
        let mut legs = self.beams.iter().flat_map(|beam| &beam.legs);
        legs.find(|leg| leg.cells().any(|cell| cell == at)).map(|leg| leg.heading)
    }
}
