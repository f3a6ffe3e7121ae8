//! Follows light everywhere that it could go with no new piece.

use super::grid::{At, Grid, Heading, Spot, Ways};
use crate::Mix;

/// A cell that a flood comes to: a free one, a target or a prism.
#[derive(Clone, Copy)]
pub struct Visit {
    pub at: At,
    pub spot: Spot,
    pub heading: Heading,
    pub mix: Mix,
}

pub struct Flood {
    /// Cells looked at so far, which is the measure of the search's work.
    pub steps: u64,
    serial: u64,
    /// For each mirror, the last flood to meet it, and a bit for each heading and mix that did.
    met: Vec<(u64, u64)>,
    pending: Vec<(At, Ways, Mix)>,
}

impl Flood {
    pub fn new(grid: &Grid) -> Self {
        Self { steps: 0, serial: 0, met: vec![(0, 0); grid.area()], pending: Vec::new() }
    }

    /// Runs from a cell by every exit, and off mirrors every way that they may still be turned.
    /// A line goes on past a free cell if `visit` says so.
    ///
    /// Mirrors, filters and portals work the same both ways, so this also runs backward.
    #[inline]
    pub fn run(
        &mut self,
        grid: &Grid,
        start: (At, Ways, Mix),
        mut visit: impl FnMut(Visit) -> bool,
    ) {
        self.serial += 1;
        let mut next = Some(start);
        while let Some((from, exits, sent)) = next {
            for heading in exits {
                let (mut at, mut mix) = grid.next(from, heading, sent);
                while mix != Mix::DARK {
                    self.steps += 1;
                    match grid.spot(at) {
                        Spot::Free if visit(Visit { at, spot: Spot::Free, heading, mix }) => {
                            (at, mix) = grid.next(at, heading, mix);
                            continue;
                        }
                        spot @ (Spot::Target { .. } | Spot::Prism(_)) => {
                            visit(Visit { at, spot, heading, mix });
                        }
                        Spot::Mirror { faces, sides } => {
                            self.bounce(at, heading, faces.free_exits(heading, sides), mix);
                        }
                        _ => {}
                    }
                    break;
                }
            }
            next = self.pending.pop();
        }
    }

    fn bounce(&mut self, at: At, heading: Heading, exits: Ways, mix: Mix) {
        let (serial, met) = &mut self.met[usize::from(at)];
        let before = if std::mem::replace(serial, self.serial) == self.serial { *met } else { 0 };
        *met = before | 1 << (heading * 8 + mix.0);
        if *met != before && exits != Ways::NONE {
            self.pending.push((at, exits, mix));
        }
    }
}
