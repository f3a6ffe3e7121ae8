//! Sources and prisms, and the wires between them. The board is walked once, however often its
//! doors move.

use super::{
    circles,
    path::Paths,
    switches::{Gates, Keys},
};
use crate::{Board, Cell, Colour, Direction, Kind, Mix};

/// The number of an emitter. A board has at most 4,096.
pub type Node = u16;

/// The path from one output. Those of emitter `e` are numbered `2e` and `2e + 1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wire {
    pub aim: Direction,
    /// The prism where it ends.
    pub end: Option<Node>,
    /// The primaries that its filters let through.
    pub passes: Mix,
    gates: Gates,
}

impl Wire {
    const UNUSED: Self =
        Self { aim: Direction::N, end: None, passes: Mix::DARK, gates: Gates::NONE };

    /// The wire as it is under some keys: behind a shut door, it delivers nothing anywhere.
    pub fn under(self, keys: Keys) -> Self {
        if self.gates.open_to(keys) { self } else { Self { aim: self.aim, ..Self::UNUSED } }
    }
}

/// The wires of a board, were all its doors open.
#[derive(Clone)]
pub struct Wiring {
    /// By row, then column.
    pub emitters: Vec<Cell>,
    pub sources: Vec<(Node, Colour)>,
    pub wires: Vec<Wire>,
    /// The wires that end on switches, with those switches.
    pub to_switches: Vec<(usize, Cell)>,
}

impl Wiring {
    pub fn of(board: &Board, paths: &Paths) -> Self {
        let mut prisms = vec![None; board.area()];
        let (mut emitters, mut sources, mut outputs) = (Vec::new(), Vec::new(), Vec::new());
        for (at, piece) in board.pieces() {
            let node = emitters.len() as Node;
            match piece.kind {
                Kind::Source { colour, .. } => sources.push((node, colour)),
                Kind::Prism { .. } => prisms[board.index(at)] = Some(node),
                _ => continue,
            }
            emitters.push(at);
            outputs.extend(piece.kind.outputs());
        }
        let (mut wires, mut to_switches) = (vec![Wire::UNUSED; outputs.len()], Vec::new());
        for (index, aim) in outputs.into_iter().enumerate() {
            let Some(aim) = aim else { continue };
            let Some(last) = paths.from(emitters[index / 2], aim).last() else { continue };
            let end = last.to.and_then(|to| prisms[board.index(to)]);
            wires[index] = Wire { aim, end, passes: last.passes, gates: last.gates };
            let is_switch =
                |&to: &Cell| board.get(to).is_some_and(|it| matches!(it.kind, Kind::Switch { .. }));
            to_switches.extend(last.to.filter(is_switch).map(|to| (index, to)));
        }
        Self { emitters, sources, wires, to_switches }
    }

    /// Without the wires from which no wires lead to a switch. The switches get the same light:
    /// no decision depends on what comes after it, and no circle is cut.
    pub fn toward_switches(&self) -> Self {
        let groups = circles::groups(&self.wires);
        let mut matters = vec![false; groups.len()];
        let group = |node: usize| usize::from(groups[node]);
        self.to_switches.iter().for_each(|&(wire, _)| matters[group(wire / 2)] = true);
        let mut last_first = Vec::from_iter(0..self.wires.len());
        last_first.sort_unstable_by_key(|&wire| std::cmp::Reverse(group(wire / 2)));
        for wire in last_first {
            let end = self.wires[wire].end;
            matters[group(wire / 2)] |= end.is_some_and(|end| matters[group(end.into())]);
        }
        let mut pruned = self.clone();
        for wire in &mut pruned.wires {
            wire.end.take_if(|&mut end| !matters[group(end.into())]);
        }
        pruned
    }
}
