//! The feedback rule, which settles the light in the wires while the doors stand still.
//!
//! The rule lights the whole board again after each decision. Here only what changes is lit
//! again, in an order that every taken wire runs forward in: by group, then by depth.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::{
    circles,
    switches::Keys,
    waiting::Waiting,
    wiring::{Node, Wire, Wiring},
};
use crate::{Colour, Mix};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Undecided,
    Taken,
    Declined,
}

/// The beams that a prism has taken. A byte each counts those that hold red, yellow and blue, and
/// the last counts them all. There are at most eight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Intake(u32);

impl Intake {
    fn exchange(&mut self, old: Mix, new: Mix) {
        let counts = |Mix(bits): Mix| {
            u32::from_le_bytes([bits & 1, bits >> 1 & 1, bits >> 2, u8::from(bits != 0)])
        };
        self.0 = self.0 + counts(new) - counts(old);
    }

    pub fn mix(self) -> Mix {
        let [red, yellow, blue, _] = self.0.to_le_bytes().map(|count| u8::from(count > 0));
        Mix(red | yellow << 1 | blue << 2)
    }

    fn outputs(self) -> [Mix; 2] {
        match self.mix().colour() {
            None => [Mix::DARK; 2],
            Some(colour) if self.0 >> 24 == 1 => colour.split().map(Mix::from),
            Some(colour) => [colour.into(), Mix::DARK],
        }
    }
}

/// The light in each wire of a [`Wiring`], and at each of its emitters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Network {
    pub wires: Vec<Wire>,
    pub sent: Vec<Mix>,
    pub verdicts: Vec<Verdict>,
    pub intakes: Vec<Intake>,
    pub has_circles: bool,
    groups: Vec<Node>,
    depths: Vec<u16>,
}

impl Network {
    pub fn settled(wiring: &Wiring, keys: Keys) -> Self {
        let wires: Vec<_> = wiring.wires.iter().map(|wire| wire.under(keys)).collect();
        let groups = circles::groups(&wires);
        let verdict = |(index, wire): (usize, &Wire)| match wire.end {
            Some(end) if groups[usize::from(end)] == groups[index / 2] => Verdict::Undecided,
            _ => Verdict::Taken,
        };
        let verdicts: Vec<_> = wires.iter().enumerate().map(verdict).collect();
        let network = Self {
            sent: vec![Mix::DARK; wires.len()],
            intakes: vec![Intake::default(); groups.len()],
            depths: vec![0; groups.len()],
            has_circles: verdicts.contains(&Verdict::Undecided),
            wires,
            verdicts,
            groups,
        };
        Settling::new(network).finish(&wiring.sources)
    }

    /// The light that gets to the end of a wire.
    pub fn arriving(&self, wire: usize) -> Mix {
        self.sent[wire] & self.wires[wire].passes
    }

    /// The taken wires that lead from the end of a declined wire back to its emitter.
    pub fn way_back(&self, wire: usize) -> Vec<usize> {
        let mut trail = Trail::new(self.groups.len());
        let Some(end) = self.wires[wire].end.map(usize::from) else { return Vec::new() };
        self.leads(end, wire / 2, &mut trail);
        let last = |at: usize| trail.came_by[at].filter(|_| at != end).map(usize::from);
        let mut wires: Vec<_> = std::iter::successors(last(wire / 2), |by| last(by / 2)).collect();
        wires.reverse();
        wires
    }

    /// The end of a wire that is taken, and stays in its group.
    fn onward(&self, wire: usize) -> Option<usize> {
        let end = usize::from(self.wires[wire].end?);
        let inside = self.groups[end] == self.groups[wire / 2];
        (self.verdicts[wire] == Verdict::Taken && inside).then_some(end)
    }

    /// Whether taken wires lead from one emitter to another of its group.
    fn leads(&self, from: usize, goal: usize, trail: &mut Trail) -> bool {
        trail.start(from);
        let mut next = 0;
        while let Some(&at) = trail.visited.get(next) {
            if at == goal {
                return true;
            }
            if self.depths[at] < self.depths[goal] {
                for wire in [2 * at, 2 * at + 1] {
                    self.onward(wire).into_iter().for_each(|end| trail.visit(end, wire));
                }
            }
            next += 1;
        }
        false
    }
}

/// A network on its way to rest.
struct Settling {
    network: Network,
    waiting: Waiting,
    /// Emitters to visit, least first: a rank, and below it the emitter in 16 bits.
    queue: BinaryHeap<Reverse<u64>>,
    trail: Trail,
}

impl Settling {
    fn new(network: Network) -> Self {
        let (waiting, trail) = (Waiting::new(network.sent.len()), Trail::new(network.groups.len()));
        Self { network, waiting, queue: BinaryHeap::new(), trail }
    }

    fn finish(mut self, sources: &[(Node, Colour)]) -> Network {
        sources.iter().for_each(|&(at, colour)| self.send(2 * usize::from(at), colour.into()));
        self.relight();
        while let Some(wire) = self.waiting.pop_first() {
            self.decide(wire);
        }
        self.network
    }

    fn decide(&mut self, wire: usize) {
        let network = &mut self.network;
        let Some(end) = network.wires[wire].end.map(usize::from) else { return };
        if network.leads(end, wire / 2, &mut self.trail) {
            network.verdicts[wire] = Verdict::Declined;
            return;
        }
        network.verdicts[wire] = Verdict::Taken;
        self.deepen(wire);
        self.deliver(end, Mix::DARK, self.network.arriving(wire));
        self.relight();
    }

    fn push(&mut self, rank: u32, at: usize) {
        self.queue.push(Reverse(u64::from(rank) << 16 | at as u64));
    }

    fn pop(&mut self) -> Option<usize> {
        self.queue.pop().map(|Reverse(entry)| usize::from(entry as u16))
    }

    /// Makes a wire that was just taken, and each taken wire after it, end deeper than it starts.
    fn deepen(&mut self, wire: usize) {
        self.lower_end(wire);
        while let Some(at) = self.pop() {
            self.lower_end(2 * at);
            self.lower_end(2 * at + 1);
        }
    }

    fn lower_end(&mut self, wire: usize) {
        let Some(end) = self.network.onward(wire) else { return };
        let (least, depth) = (self.network.depths[wire / 2] + 1, self.network.depths[end]);
        if depth < least {
            self.network.depths[end] = least;
            self.push(depth.into(), end);
        }
    }

    fn relight(&mut self) {
        while let Some(at) = self.pop() {
            let [first, second] = self.network.intakes[at].outputs();
            self.send(2 * at, first);
            self.send(2 * at + 1, second);
        }
    }

    fn send(&mut self, wire: usize, mix: Mix) {
        let old = self.network.arriving(wire);
        self.network.sent[wire] = mix;
        let new = self.network.arriving(wire);
        let Some(end) = self.network.wires[wire].end.filter(|_| old != new) else { return };
        match self.network.verdicts[wire] {
            Verdict::Declined => {}
            Verdict::Taken => self.deliver(end.into(), old, new),
            Verdict::Undecided => {
                let colours = [old, new].into_iter().filter_map(Mix::colour);
                colours.for_each(|colour| self.waiting.toggle(colour, wire));
            }
        }
    }

    /// Changes one beam at a prism, which is to be lit again if that changes what it sends.
    fn deliver(&mut self, at: usize, old: Mix, new: Mix) {
        let Network { intakes, sent, groups, depths, .. } = &mut self.network;
        intakes[at].exchange(old, new);
        if intakes[at].outputs() != [sent[2 * at], sent[2 * at + 1]] {
            let rank = u32::from(groups[at]) << 16 | u32::from(depths[at]);
            self.push(rank, at);
        }
    }
}

/// The emitters that a search came to, in order, and the wire to each. It is cheap to clear.
struct Trail {
    came_by: Vec<Option<u16>>,
    visited: Vec<usize>,
}

impl Trail {
    fn new(emitters: usize) -> Self {
        Self { came_by: vec![None; emitters], visited: Vec::new() }
    }

    fn start(&mut self, from: usize) {
        self.visited.drain(..).for_each(|at| self.came_by[at] = None);
        self.visited.push(from);
    }

    fn visit(&mut self, at: usize, by: usize) {
        if self.came_by[at].is_none() {
            self.came_by[at] = Some(by as u16);
            self.visited.push(at);
        }
    }
}
