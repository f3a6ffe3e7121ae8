//! Sources and prisms joined by wires, and the feedback rule that settles their light.
//!
//! The rule lights the whole board again after each decision. Here only what changes is lit
//! again, in an order that every taken wire runs forward in: by group, then by depth.

use std::collections::{BTreeSet, VecDeque};

use super::{circles, path::Paths};
use crate::{Board, Cell, Colour, Direction, Kind, Mix};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Undecided,
    Taken,
    Declined,
}

/// The path from one output. Those of emitter `e` are numbered `2e` and `2e + 1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wire {
    pub aim: Direction,
    pub sent: Mix,
    pub verdict: Verdict,
    /// The prism where it ends.
    pub end: Option<usize>,
    /// The piece where it ends, of any kind.
    to: Option<Cell>,
    passes: Mix,
}

impl Wire {
    const UNUSED: Self = Self {
        aim: Direction::N,
        sent: Mix::DARK,
        verdict: Verdict::Taken,
        end: None,
        to: None,
        passes: Mix::DARK,
    };

    pub fn arriving(&self) -> Option<Colour> {
        (self.sent & self.passes).colour()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Emitter {
    pub at: Cell,
    source: Option<Colour>,
    /// How many beams of each colour it has taken.
    taken: [u8; 6],
    group: usize,
    depth: usize,
}

impl Emitter {
    pub fn mix(&self) -> Mix {
        let colours = Colour::ALL.into_iter().filter(|&colour| self.taken[colour as usize] > 0);
        colours.fold(Mix::DARK, |mix, colour| mix | colour.into())
    }

    fn outputs(&self) -> [Mix; 2] {
        match (self.source, self.mix().colour()) {
            (Some(colour), _) => [colour.into(), Mix::DARK],
            (None, None) => [Mix::DARK; 2],
            (None, Some(mix)) if self.taken.iter().sum::<u8>() == 1 => mix.split().map(Mix::from),
            (None, Some(mix)) => [mix.into(), Mix::DARK],
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Network {
    /// By row, then column.
    pub emitters: Vec<Emitter>,
    pub wires: Vec<Wire>,
    /// The undecided wires that are lit, in the order that the rule picks them.
    waiting: BTreeSet<(Colour, usize)>,
    pub has_circles: bool,
}

impl Network {
    pub fn settled(board: &Board, paths: &Paths) -> Self {
        let mut network = Self::wired(board, paths);
        network.find_circles();
        let emitters = network.emitters.iter().enumerate();
        let sources = emitters.filter(|(_, emitter)| emitter.source.is_some()).map(|(at, _)| at);
        network.relight(sources.collect());
        let mut trail = Trail::new(network.emitters.len());
        while let Some((colour, wire)) = network.waiting.pop_first() {
            network.decide(wire, colour, &mut trail);
        }
        network
    }

    /// The mix of all the light that ends on a piece that absorbs it.
    pub fn ending_on(&self, at: Cell) -> Mix {
        let wires = self.wires.iter().filter(|wire| wire.to == Some(at));
        wires.fold(Mix::DARK, |mix, wire| mix | (wire.sent & wire.passes))
    }

    /// The taken wires that lead from the end of a declined wire back to its emitter.
    pub fn way_back(&self, wire: usize) -> Vec<usize> {
        let mut trail = Trail::new(self.emitters.len());
        let Some(end) = self.wires[wire].end else { return Vec::new() };
        self.leads(end, wire / 2, &mut trail);
        let last = |at: usize| trail.came_by[at].filter(|_| at != end);
        let mut wires: Vec<_> = std::iter::successors(last(wire / 2), |by| last(by / 2)).collect();
        wires.reverse();
        wires
    }

    fn wired(board: &Board, paths: &Paths) -> Self {
        let mut prisms = vec![None; board.area()];
        let (mut emitters, mut aims) = (Vec::new(), Vec::new());
        for (at, piece) in board.pieces() {
            let source = match piece.kind {
                Kind::Source { colour, .. } => Some(colour),
                Kind::Prism { .. } => None,
                _ => continue,
            };
            prisms[board.index(at)] = source.is_none().then_some(emitters.len());
            emitters.push(Emitter { at, source, taken: [0; 6], group: 0, depth: 0 });
            aims.extend(piece.kind.outputs().map(|aim| aim.map(|aim| (at, aim))));
        }
        let wire = |(at, aim)| {
            let last = paths.from(at, aim).last()?;
            let end = last.to.and_then(|to| prisms[board.index(to)]);
            Some(Wire { aim, end, to: last.to, passes: last.passes, ..Wire::UNUSED })
        };
        let wires = aims.into_iter().map(|aim| aim.and_then(wire).unwrap_or(Wire::UNUSED));
        Self { emitters, wires: wires.collect(), waiting: BTreeSet::new(), has_circles: false }
    }

    fn find_circles(&mut self) {
        let ends = |emitter: usize| [0, 1].map(|output| self.wires[2 * emitter + output].end);
        let groups = circles::groups(self.emitters.len(), ends);
        for (index, wire) in self.wires.iter_mut().enumerate() {
            self.emitters[index / 2].group = groups[index / 2];
            if wire.end.is_some_and(|end| groups[end] == groups[index / 2]) {
                wire.verdict = Verdict::Undecided;
                self.has_circles = true;
            }
        }
    }

    fn decide(&mut self, wire: usize, colour: Colour, trail: &mut Trail) {
        let Some(end) = self.wires[wire].end else { return };
        if self.leads(end, wire / 2, trail) {
            self.wires[wire].verdict = Verdict::Declined;
            return;
        }
        self.wires[wire].verdict = Verdict::Taken;
        self.deepen(wire / 2);
        self.emitters[end].taken[colour as usize] += 1;
        self.relight(vec![end]);
    }

    /// The taken wires from an emitter that stay in its group, with their ends.
    fn onward(&self, from: usize) -> [Option<(usize, usize)>; 2] {
        [2 * from, 2 * from + 1].map(|wire| {
            let end = self.wires[wire].end?;
            let inside = self.emitters[end].group == self.emitters[from].group;
            (inside && self.wires[wire].verdict == Verdict::Taken).then_some((wire, end))
        })
    }

    /// Whether taken wires lead from one emitter to another of its group.
    fn leads(&self, from: usize, goal: usize, trail: &mut Trail) -> bool {
        trail.clear();
        let mut queue = VecDeque::from([from]);
        while let Some(at) = queue.pop_front() {
            if at == goal {
                return true;
            }
            if self.emitters[at].depth < self.emitters[goal].depth {
                let onward = self.onward(at).into_iter().flatten();
                queue.extend(onward.filter(|&(by, end)| trail.visit(end, by)).map(|(_, end)| end));
            }
        }
        false
    }

    /// Makes every taken wire after `from` end deeper than it starts.
    fn deepen(&mut self, from: usize) {
        let mut queue = BTreeSet::from([(0, from)]);
        while let Some((_, at)) = queue.pop_first() {
            let least = self.emitters[at].depth + 1;
            for (_, end) in self.onward(at).into_iter().flatten() {
                let depth = &mut self.emitters[end].depth;
                if *depth < least {
                    queue.insert((std::mem::replace(depth, least), end));
                }
            }
        }
    }

    fn relight(&mut self, changed: Vec<usize>) {
        let rank = |emitters: &[Emitter], at: usize| (emitters[at].group, emitters[at].depth, at);
        let mut queue: BTreeSet<_> = changed.iter().map(|&at| rank(&self.emitters, at)).collect();
        while let Some((_, _, at)) = queue.pop_first() {
            for (output, mix) in self.emitters[at].outputs().into_iter().enumerate() {
                queue.extend(self.send(2 * at + output, mix).map(|end| rank(&self.emitters, end)));
            }
        }
    }

    /// Sends light down a wire, and gives the prism whose input that changes.
    fn send(&mut self, index: usize, mix: Mix) -> Option<usize> {
        let wire = &mut self.wires[index];
        let old = wire.arriving();
        wire.sent = mix;
        let new = wire.arriving();
        let end = wire.end.filter(|_| old != new)?;
        match wire.verdict {
            Verdict::Declined => None,
            Verdict::Undecided => {
                if let Some(old) = old {
                    self.waiting.remove(&(old, index));
                }
                self.waiting.extend(new.map(|new| (new, index)));
                None
            }
            Verdict::Taken => {
                let taken = &mut self.emitters[end].taken;
                old.into_iter().for_each(|old| taken[old as usize] -= 1);
                new.into_iter().for_each(|new| taken[new as usize] += 1);
                Some(end)
            }
        }
    }
}

/// The wire by which a search came to each emitter, cheap to clear.
struct Trail {
    came_by: Vec<Option<usize>>,
    visited: Vec<usize>,
}

impl Trail {
    fn new(emitters: usize) -> Self {
        Self { came_by: vec![None; emitters], visited: Vec::new() }
    }

    fn visit(&mut self, at: usize, by: usize) -> bool {
        let first = self.came_by[at].is_none();
        if first {
            self.came_by[at] = Some(by);
            self.visited.push(at);
        }
        first
    }

    fn clear(&mut self) {
        self.visited.drain(..).for_each(|at| self.came_by[at] = None);
    }
}
