//! A lower bound on the pieces that a partly built solution still needs.
//!
//! A needed beam that can reach nothing useful is *blocked*, and a target or waiting prism that no
//! useful beam can reach is *starved*. Each needs a new piece in one of the free cells that it
//! sees. One piece helps at most two of each: needed beams never share a line, so a mirror has room
//! for two of them, and a prism needs no more than two inputs.

use std::ops::Range;

use super::{
    flood::{Flood, Visit},
    grid::{At, Duty, Grid, Spot, Ways},
    state::{End, Role, State},
};
use crate::Mix;

#[derive(Clone, Copy, Default)]
struct Mark {
    /// The primaries that can get here.
    lit: Mix,
    /// Those that can with one more piece.
    next: Mix,
    /// How many blocked beams, and how many starved pieces, see this cell, up to two.
    load: [u8; 2],
}

const BLOCKED: usize = 0;
const STARVED: usize = 1;

pub struct Survey {
    pub flood: Flood,
    /// The end with the fewest ways to go on.
    pub narrowest: Option<usize>,
    /// How many beams are blocked, and how many pieces starved.
    wanting: [u32; 2],
    marks: Vec<Mark>,
    /// Each blocked beam and starved piece, with the part of `cells` that it sees.
    wants: Vec<(usize, Range<usize>)>,
    cells: Vec<At>,
    /// Light that leaves prisms which the search has not finished with.
    relays: Vec<(At, Ways, Mix)>,
    frontier: Vec<At>,
    /// For each primary that a target lacks, the fewest new pieces on its way there.
    pub distances: Vec<(At, Mix, u32)>,
}

impl Survey {
    pub fn new(grid: &Grid) -> Self {
        Self {
            flood: Flood::new(grid),
            narrowest: None,
            wanting: [0; 2],
            marks: vec![Mark::default(); grid.area()],
            wants: Vec::new(),
            cells: Vec::new(),
            relays: Vec::new(),
            frontier: Vec::new(),
            distances: Vec::new(),
        }
    }

    /// Whether the state may be finished with the pieces that it has left. With `measure`, a
    /// true answer also fills in `distances`.
    pub fn allows(&mut self, grid: &Grid, state: &State, measure: bool) -> bool {
        self.marks.fill(Mark::default());
        self.flood.steps += grid.area() as u64 / 32;
        self.wants.clear();
        self.cells.clear();
        self.relays.clear();
        self.frontier.clear();
        self.wanting = [0; 2];
        let left = state.means.pieces;
        let Some(serving) = self.look_ahead(grid, state) else { return false };
        self.relay(grid);
        let Some((sinks, all_near)) = self.look_back(grid, state) else { return false };
        if state.means.unlit == 0 && sinks > serving + 2 * left || self.packing() > left {
            return false;
        }
        (all_near && !measure) || self.measure(grid, left)
    }

    /// Whether enough pieces would be left for the blocked and the starved after one goes here.
    pub fn has_room(&self, at: At, left: u32) -> bool {
        let load = self.marks[usize::from(at)].load;
        [BLOCKED, STARVED]
            .iter()
            .all(|&side| self.wanting[side] <= u32::from(load[side]) + 2 * (left - 1))
    }

    pub fn blocked(&self) -> u32 {
        self.wanting[BLOCKED]
    }

    /// Floods from every end, and counts those that can reach something useful.
    fn look_ahead(&mut self, grid: &Grid, state: &State) -> Option<u32> {
        let (mut serving, mut narrowest) = (0, None);
        for (index, &end) in state.ends.iter().enumerate().filter(|(_, end)| !end.is_stray()) {
            let first = self.cells.len();
            let serves = self.flood_from(grid, end);
            if end.role != Role::Waiting {
                let width = (self.cells.len() - first, index);
                narrowest = Some(narrowest.map_or(width, |least| width.min(least)));
            }
            serving += u32::from(serves);
            if !serves && end.role != Role::Undecided {
                self.want(BLOCKED, first, state.means.pieces)?;
            }
        }
        self.narrowest = narrowest.map(|(_, index)| index);
        Some(serving)
    }

    fn flood_from(&mut self, grid: &Grid, end: End) -> bool {
        let Self { flood, marks, cells, relays, frontier, .. } = self;
        let exits = end.exits(grid);
        // What a waiting prism will send is not known yet.
        let known = end.role != Role::Waiting;
        if !known {
            relays.push((end.at, exits, end.mix));
        }
        let mut serves = false;
        flood.run(grid, (end.at, exits, if known { end.mix } else { Mix::WHITE }), |visit| {
            let Visit { at, spot, heading, mix } = visit;
            let useful = match spot {
                Spot::Target { wants, lacks } => {
                    lacks & mix != Mix::DARK && (!known || wants.contains(mix))
                }
                Spot::Prism(prism) => {
                    prism.admits(heading)
                        && !matches!(prism.duty, Duty::Waiting(held) if known && !(held | mix).is_pair())
                }
                _ => {
                    cells.push(at);
                    true
                }
            };
            serves |= useful && !matches!(spot, Spot::Free);
            if useful && known {
                light(marks, relays, frontier, visit);
            }
            true
        });
        serves
    }

    /// Passes light on through prisms, taking each primary to go wherever any could.
    fn relay(&mut self, grid: &Grid) {
        let Self { flood, marks, relays, frontier, .. } = self;
        while let Some(start) = relays.pop() {
            flood.run(grid, start, |visit| light(marks, relays, frontier, visit));
        }
    }

    /// Floods back from everything starved. Gives the number of pieces that still lack light, and
    /// whether one new piece each could bring it.
    fn look_back(&mut self, grid: &Grid, state: &State) -> Option<(u32, bool)> {
        let waiting = state.ends.iter().filter(|end| end.role == Role::Waiting).map(|end| end.at);
        let (mut sinks, mut all_near) = (0, true);
        for at in grid.targets.iter().copied().chain(waiting) {
            let Mark { next: lit, .. } = self.marks[usize::from(at)];
            let (missing, sides) = match grid.spot(at) {
                Spot::Target { lacks: Mix::DARK, .. } | Spot::Wall => continue,
                Spot::Target { lacks, .. } => (Mix(lacks.0 & !lit.0), Ways::NONE),
                Spot::Prism(prism) if lit == Mix::DARK => (Mix::WHITE, prism.sides),
                _ => (Mix::DARK, Ways::NONE),
            };
            sinks += 1;
            if missing != Mix::DARK {
                let first = self.cells.len();
                let (near, relayed) =
                    self.flood_back(grid, (at, Ways::ALL.without(sides), missing));
                all_near &= near == missing || missing == Mix::WHITE;
                if state.means.pieces == 0 {
                    return None;
                } else if !relayed {
                    self.want(STARVED, first, state.means.pieces)?;
                }
            }
        }
        Some((sinks, all_near))
    }

    /// Gives the primaries that one new piece could bring, and whether a prism could pass some on.
    fn flood_back(&mut self, grid: &Grid, start: (At, Ways, Mix)) -> (Mix, bool) {
        let Self { flood, marks, cells, .. } = self;
        let (mut near, mut relayed) = (Mix::DARK, false);
        flood.run(grid, start, |Visit { at, spot, heading, mix }| {
            match spot {
                Spot::Free => {
                    cells.push(at);
                    near = near | (marks[usize::from(at)].next & mix);
                }
                Spot::Prism(prism) if prism.admits(heading) => {
                    relayed |= prism.aims[0].with(prism.aims[1]).meets(Ways::entry(heading));
                }
                _ => {}
            }
            true
        });
        (near, relayed)
    }

    /// Records that one of the cells from `first` on needs a piece, unless that cannot be.
    fn want(&mut self, side: usize, first: usize, left: u32) -> Option<()> {
        for &at in &self.cells[first..] {
            let load = &mut self.marks[usize::from(at)].load[side];
            *load = (*load + 1).min(2);
        }
        self.wants.push((side, first..self.cells.len()));
        self.wanting[side] += 1;
        (first < self.cells.len() && self.wanting[side] <= 2 * left).then_some(())
    }

    /// Charges each want its share of the busiest cell that it sees, so no piece is charged more
    /// than once in all. That is done for the blocked, for the starved, and for both together.
    fn packing(&self) -> u32 {
        const TWELFTHS: [u32; 5] = [0, 12, 6, 4, 3];
        let mut charges = [0; 3];
        for (side, cells) in &self.wants {
            let loads =
                self.cells[cells.clone()].iter().map(|&at| self.marks[usize::from(at)].load);
            let (own, both) = loads.fold((0, 0), |(own, both), load| {
                (load[*side].max(own), (load[BLOCKED] + load[STARVED]).max(both))
            });
            charges[*side] += TWELFTHS[usize::from(own)];
            charges[2] += TWELFTHS[usize::from(both)];
        }
        charges.into_iter().fold(0, u32::max).div_ceil(12)
    }

    /// Spreads light by one new piece at a time, until every target has all that it lacks.
    fn measure(&mut self, grid: &Grid, left: u32) -> bool {
        self.distances.clear();
        for &at in &grid.targets {
            let Spot::Target { lacks, .. } = grid.spot(at) else { continue };
            self.distances.extend(lacks.primaries().map(|primary| (at, primary.into(), 0)));
        }
        for pieces in 1.. {
            let mut reached = true;
            for (at, primary, distance) in &mut self.distances {
                if !self.marks[usize::from(*at)].next.contains(*primary) {
                    (*distance, reached) = (pieces, false);
                }
            }
            if reached || pieces > left || self.frontier.is_empty() {
                return reached;
            }
            for at in self.frontier.drain(..) {
                let mark = &mut self.marks[usize::from(at)];
                self.relays.push((at, Ways::ALL, Mix(mark.next.0 & !mark.lit.0)));
                mark.lit = mark.next;
            }
            self.relay(grid);
        }
        false
    }
}

/// Notes that light gets to a cell, and says whether it is worth following further.
#[inline]
fn light(
    marks: &mut [Mark],
    relays: &mut Vec<(At, Ways, Mix)>,
    frontier: &mut Vec<At>,
    Visit { at, spot, heading, mix }: Visit,
) -> bool {
    let mark = &mut marks[usize::from(at)];
    if !mark.next.contains(mix) {
        match spot {
            Spot::Prism(prism) if !prism.admits(heading) => return false,
            Spot::Prism(prism) => {
                let second = if prism.duty == Duty::Unlit { prism.aims[1] } else { Ways::NONE };
                relays.push((at, prism.aims[0].with(second).without(prism.sides), mix));
            }
            Spot::Free if mark.next == mark.lit => frontier.push(at),
            _ => {}
        }
        mark.next = mark.next | mix;
    }
    !mark.lit.contains(mix)
}
