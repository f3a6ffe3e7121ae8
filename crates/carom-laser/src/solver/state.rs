//! The loose ends of a partly built solution, and how one choice moves them on.

use super::{
    grid::{At, Duty, Facings, Grid, Heading, Prism, Spot, Ways},
    outcomes,
};
use crate::{Kind, Mix, light::Set};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// A source's beam, which may turn out needed or stray.
    Undecided,
    /// It must bring something that a target, or a needed prism, lacks.
    Needed,
    /// The output of a prism that waits for its second beam.
    Waiting,
    /// It need only do no harm. Its mix is what it surely carries, which may be nothing.
    Stray,
    /// A stray from a source, which no prism can decline.
    SourceStray,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    /// From this output of a source or prism.
    Output(u8),
    /// Off a mirror, having come with this heading.
    Bounce(Heading),
}

/// A wire that has been followed as far as a piece, and has yet to leave it.
#[derive(Clone, Copy, Debug)]
pub struct End {
    pub at: At,
    pub exit: Exit,
    pub mix: Mix,
    pub role: Role,
}

impl End {
    pub fn is_stray(self) -> bool {
        matches!(self.role, Role::Stray | Role::SourceStray)
    }

    /// The ways that it may leave.
    pub fn exits(self, grid: &Grid) -> Ways {
        let (exits, sides) = match (grid.spot(self.at), self.exit) {
            (Spot::Source { aim }, _) => (aim, Ways::NONE),
            (Spot::Mirror { faces, sides }, Exit::Bounce(heading)) => (faces.exits(heading), sides),
            (Spot::Prism(prism), Exit::Output(output)) => {
                (prism.aims[output as usize], prism.sides)
            }
            _ => (Ways::NONE, Ways::NONE),
        };
        if self.is_stray() { exits } else { exits.without(sides) }
    }
}

/// What an end does in the cell that it runs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// It stops there.
    Stop,
    /// It meets a mirror, which is new if the cell is free.
    Mirror,
    /// It meets a prism, which is new if the cell is free, and is split. These outputs are needed.
    Split([bool; 2]),
    /// It is the first or second of two beams that a prism combines.
    Combine,
    /// It is a stray, and meets a prism.
    Spill,
}

#[derive(Clone, Copy, Debug)]
pub enum Choice {
    /// These switches end up thrown. It is the first choice of every search.
    Suppose(Set),
    /// The end leaves with this heading, and runs to a cell.
    Run { heading: Heading, to: At, action: Action },
    /// A source's beam is not needed.
    Abandon,
    /// The mirror that a stray has met absorbs it.
    Absorb,
    /// A swappable prism's outputs are settled.
    Order { at: At, swap: bool },
}

/// The pieces that may still be used.
#[derive(Clone, Copy, Debug, Default)]
pub struct Means {
    pub pieces: u32,
    pub mirrors: u32,
    pub prisms: u32,
    /// Prisms on the board that nothing has reached.
    pub unlit: u32,
}

#[derive(Default)]
pub struct State {
    pub ends: Vec<End>,
    pub means: Means,
}

impl State {
    pub fn start(grid: &Grid, pieces: u32) -> Self {
        let (mirrors, prisms) =
            (grid.board.stock().mirrors.into(), grid.board.stock().prisms.into());
        let mut state =
            Self { ends: Vec::new(), means: Means { pieces, mirrors, prisms, unlit: 0 } };
        for (cell, piece) in grid.board.pieces() {
            match piece.kind {
                Kind::Source { colour, .. } => {
                    state.emit(grid.at(cell), 0, colour.into(), Role::Undecided);
                }
                Kind::Prism { .. } if matches!(grid.spot(grid.at(cell)), Spot::Prism(_)) => {
                    state.means.unlit += 1;
                }
                _ => {}
            }
        }
        state
    }

    pub fn copy_from(&mut self, other: &Self) {
        self.ends.clone_from(&other.ends);
        self.means = other.means;
    }

    /// Makes a choice for the end with this index.
    pub fn choose(&mut self, grid: &mut Grid, index: usize, choice: Choice) {
        match choice {
            Choice::Suppose(thrown) => outcomes::suppose(grid, thrown),
            Choice::Abandon => self.ends[index].role = Role::SourceStray,
            Choice::Absorb => absorb(grid, self.ends.swap_remove(index)),
            Choice::Order { at, swap } => order(grid, at, swap),
            Choice::Run { heading, to, action } => {
                let end = self.ends.swap_remove(index);
                leave(grid, end, heading);
                let (mut at, mut mix) = grid.next(end.at, heading, end.mix);
                while at != to {
                    grid.set(at, Spot::Clear);
                    (at, mix) = grid.next(at, heading, mix);
                }
                let role = if end.role == Role::Undecided { Role::Needed } else { end.role };
                self.arrive(
                    grid,
                    End { at, exit: Exit::Bounce(heading), mix, role },
                    heading,
                    action,
                );
            }
        }
    }

    fn arrive(&mut self, grid: &mut Grid, end: End, heading: Heading, action: Action) {
        let entry = if end.is_stray() { Ways::NONE } else { Ways::entry(heading) };
        match (action, grid.spot(end.at)) {
            (Action::Stop, Spot::Target { wants, lacks }) => {
                grid.set(end.at, Spot::Target { wants, lacks: Mix(lacks.0 & !end.mix.0) });
            }
            (Action::Stop, _) => {}
            (Action::Mirror, spot) => {
                let (mut faces, sides) = self.mirror_at(spot);
                if !end.is_stray() {
                    faces = faces.sending(heading, Ways::ALL.without(sides.with(entry)));
                }
                grid.set(end.at, Spot::Mirror { faces, sides: sides.with(entry) });
                self.ends.push(end);
            }
            (_, spot) => {
                let mut prism = self.prism_at(spot);
                prism.sides = prism.sides.with(entry);
                match action {
                    Action::Split(needed) => self.split(&mut prism, end, needed),
                    Action::Combine => self.combine(&mut prism, end),
                    _ => self.spill(&mut prism, end.at),
                }
                grid.set(end.at, Spot::Prism(prism));
            }
        }
    }

    fn mirror_at(&mut self, spot: Spot) -> (Facings, Ways) {
        if let Spot::Mirror { faces, sides } = spot {
            return (faces, sides);
        }
        self.means.pieces -= 1;
        self.means.mirrors -= 1;
        (Facings::ALL, Ways::NONE)
    }

    fn prism_at(&mut self, spot: Spot) -> Prism {
        if let Spot::Prism(prism) = spot {
            self.means.unlit -= u32::from(prism.duty == Duty::Unlit);
            return prism;
        }
        self.means.pieces -= 1;
        self.means.prisms -= 1;
        Prism::FREE
    }

    // Once this is inlined, the optimiser of Rust 1.95 takes `swappable` to be always false on a
    // big-endian target. `cargo xtask cross s390x` shows it.
    #[inline(never)]
    fn split(&mut self, prism: &mut Prism, end: End, needed: [bool; 2]) {
        let mut parts = end.mix.colour().map_or([Mix::DARK; 2], |mix| mix.split().map(Mix::from));
        let copies = parts[0] == parts[1];
        prism.swappable = copies && prism.aims == [Ways::ALL; 2];
        prism.duty = match needed {
            [true, true] if prism.swappable => Duty::Twins,
            // A stray of the same primary may yet join, which puts the second output out.
            [true, false] if copies => Duty::Busy(std::mem::take(&mut parts[1])),
            _ => Duty::Busy(Mix::DARK),
        };
        for output in 0..2 {
            let role = if needed[output] { Role::Needed } else { Role::Stray };
            self.emit(end.at, output as u8, parts[output], role);
        }
    }

    fn combine(&mut self, prism: &mut Prism, end: End) {
        let Duty::Waiting(held) = prism.duty else {
            prism.duty = Duty::Waiting(end.mix);
            return self.emit(end.at, 0, end.mix, Role::Waiting);
        };
        prism.duty = Duty::Busy(held | end.mix);
        self.ends.retain(|other| other.at != end.at);
        self.emit(end.at, 0, held | end.mix, Role::Needed);
        // It ends up dark, but may be lit for a while as the feedback rule settles.
        self.emit(end.at, 1, Mix::DARK, Role::Stray);
    }

    fn spill(&mut self, prism: &mut Prism, at: At) {
        prism.duty = Duty::Stray;
        (0..2).for_each(|output| self.emit(at, output, Mix::DARK, Role::Stray));
    }

    fn emit(&mut self, at: At, output: u8, mix: Mix, role: Role) {
        self.ends.push(End { at, exit: Exit::Output(output), mix, role });
    }
}

/// Turns the piece that an end is at, so that the end leaves with this heading.
fn leave(grid: &mut Grid, end: End, heading: Heading) {
    let way = Ways::only(heading);
    let used = if end.is_stray() { Ways::NONE } else { way };
    let spot = match (grid.spot(end.at), end.exit) {
        (Spot::Mirror { faces, sides }, Exit::Bounce(came)) => {
            Spot::Mirror { faces: faces.sending(came, way), sides: sides.with(used) }
        }
        (Spot::Prism(mut prism), Exit::Output(output)) => {
            let earlier = Ways(way.0 - 1);
            let barred = match (prism.duty, output) {
                (Duty::Twins, 0) => earlier.with(way),
                (Duty::Twins, _) => Ways::ALL.without(earlier),
                _ => way,
            };
            let output = usize::from(output);
            prism.aims[output] = way;
            prism.aims[1 - output] = prism.aims[1 - output].without(barred);
            Spot::Prism(Prism { sides: prism.sides.with(used), ..prism })
        }
        _ => Spot::Source { aim: way },
    };
    grid.set(end.at, spot);
}

fn absorb(grid: &mut Grid, end: End) {
    if let (Spot::Mirror { faces, sides }, Exit::Bounce(heading)) = (grid.spot(end.at), end.exit) {
        grid.set(end.at, Spot::Mirror { faces: faces.absorbing(heading), sides });
    }
}

fn order(grid: &mut Grid, at: At, swap: bool) {
    if let Spot::Prism(mut prism) = grid.spot(at) {
        prism.aims.swap(0, usize::from(swap));
        grid.set(at, Spot::Prism(Prism { swappable: false, ..prism }));
    }
}
