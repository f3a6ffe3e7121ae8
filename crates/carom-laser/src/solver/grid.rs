//! The board as the search sees it: what each cell may still become, with a trail to undo by.

use super::outcomes;
use crate::{Board, Cell, Direction, Facing, Hold, Kind, Mix, Piece};

/// The number of a cell in a grid, which has a border of walls.
pub type At = u16;
/// A [`Direction`] by number.
pub type Heading = u8;

/// A set of directions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ways(pub u8);

impl Ways {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(0xff);

    pub fn only(heading: Heading) -> Self {
        Self(1 << heading)
    }

    /// The side of a piece that a beam with this heading comes in by.
    pub fn entry(heading: Heading) -> Self {
        Self::only(heading ^ 4)
    }

    pub fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// The direction that `kept` has if it is still possible, or else the first that is.
    fn settle(self, kept: Direction) -> Direction {
        let possible = |way: &Direction| self.meets(Self::only(*way as u8));
        std::iter::once(kept).chain(Direction::ALL).find(possible).unwrap_or(kept)
    }
}

impl Iterator for Ways {
    type Item = Heading;

    fn next(&mut self) -> Option<Heading> {
        let first = (self.0 != 0).then_some(self.0.trailing_zeros() as u8);
        self.0 &= self.0.wrapping_sub(1);
        first
    }
}

/// A set of [`Facing`]s. Seven in a row reflect any one beam, toward seven directions in a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Facings(pub u16);

impl Facings {
    pub const ALL: Self = Self(0xffff);

    fn first_bright(heading: Heading) -> u32 {
        2 * u32::from(heading) + 5
    }

    /// Where these facings can send a beam.
    pub fn exits(self, heading: Heading) -> Ways {
        let bright = self.0.rotate_right(Self::first_bright(heading)) as u8 & 0x7f;
        Ways(bright.rotate_left(u32::from(heading) + 1))
    }

    /// Where they can send a needed beam, which must keep off the sides that others use.
    pub fn free_exits(self, heading: Heading, used: Ways) -> Ways {
        let entry = Ways::entry(heading);
        if used.meets(entry) { Ways::NONE } else { self.exits(heading).without(used.with(entry)) }
    }

    /// Those that send a beam one of these ways.
    pub fn sending(self, heading: Heading, exits: Ways) -> Self {
        let bright = exits.0.rotate_right(u32::from(heading) + 1) & 0x7f;
        Self(self.0 & u16::from(bright).rotate_left(Self::first_bright(heading)))
    }

    /// Those that absorb a beam.
    pub fn absorbing(self, heading: Heading) -> Self {
        Self(self.0 & !self.sending(heading, Ways::ALL).0)
    }

    fn settle(self, kept: Facing) -> Facing {
        let possible = |faces: &Facing| self.0 & 1 << faces.sixteenths() != 0;
        std::iter::once(kept).chain(Facing::all()).find(possible).unwrap_or(kept)
    }
}

/// What the search has made of a prism.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Duty {
    Unlit,
    /// It has one beam of this mix, and must get a second.
    Waiting(Mix),
    /// It copies a primary, and both copies are needed. They are alike, so the first output
    /// is kept before the second in compass order.
    Twins,
    /// It is needed, and a further beam within this mix does no harm.
    Busy(Mix),
    /// Only stray wires reach it.
    Stray,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prism {
    pub aims: [Ways; 2],
    /// The sides that needed beams use. No two of those share a line.
    pub sides: Ways,
    pub duty: Duty,
    /// Whether the search tried only one order of its outputs.
    pub swappable: bool,
}

impl Prism {
    pub const FREE: Self =
        Self { aims: [Ways::ALL; 2], sides: Ways::NONE, duty: Duty::Unlit, swappable: false };

    /// Whether a needed beam with this heading may still come in.
    pub fn admits(self, heading: Heading) -> bool {
        matches!(self.duty, Duty::Unlit | Duty::Waiting(_))
            && !self.sides.meets(Ways::entry(heading))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    /// Empty, and a piece may go here.
    Free,
    /// Empty, and a wire counts on that.
    Clear,
    Wall,
    Source {
        aim: Ways,
    },
    Target {
        wants: Mix,
        lacks: Mix,
    },
    Filter(Mix),
    Portal {
        twin: At,
    },
    Mirror {
        faces: Facings,
        sides: Ways,
    },
    Prism(Prism),
}

pub struct Grid {
    /// The puzzle, with nothing placed.
    pub board: Board,
    /// The targets that want light, and the switches, which may be supposed to.
    pub targets: Vec<At>,
    pub has_filters: bool,
    pub has_doors: bool,
    spots: Vec<Spot>,
    offsets: [i16; 8],
    trail: Vec<(At, Spot)>,
}

impl Grid {
    pub fn new(board: Board) -> Self {
        let width = i16::from(board.columns()) + 2;
        let offsets =
            Direction::ALL.map(|way| i16::from(way.step().0) + width * i16::from(way.step().1));
        let spots = vec![Spot::Wall; width as usize * (usize::from(board.rows()) + 2)];
        let has_filters =
            board.pieces().any(|(_, piece)| matches!(piece.kind, Kind::Filter { .. }));
        let has_doors = board.pieces().any(|(_, piece)| matches!(piece.kind, Kind::Door { .. }));
        let mut grid = Self {
            board,
            targets: Vec::new(),
            has_filters,
            has_doors,
            spots,
            offsets,
            trail: Vec::new(),
        };
        for cell in grid.board.cells() {
            let (at, spot) = (grid.at(cell), grid.starting_spot(cell));
            grid.spots[usize::from(at)] = spot;
            let kind = grid.board.get(cell).map(|piece| piece.kind);
            if matches!(spot, Spot::Target { lacks, .. } if lacks != Mix::DARK)
                || matches!(kind, Some(Kind::Switch { .. }))
            {
                grid.targets.push(at);
            }
        }
        grid
    }

    fn starting_spot(&self, cell: Cell) -> Spot {
        let Some(Piece { kind, hold }) = self.board.get(cell) else { return Spot::Free };
        let turns = hold == Hold::Turnable;
        let ways = |aim: Direction| if turns { Ways::ALL } else { Ways::only(aim as u8) };
        match kind {
            Kind::Wall | Kind::Switch { .. } => Spot::Wall,
            Kind::Door { open, .. } => outcomes::door(open),
            Kind::Source { aim, .. } => Spot::Source { aim: ways(aim) },
            Kind::Target { colour } => Spot::Target { wants: colour.into(), lacks: colour.into() },
            Kind::DarkTarget => Spot::Target { wants: Mix::DARK, lacks: Mix::DARK },
            Kind::Filter { colour } => Spot::Filter(colour.into()),
            Kind::Portal { .. } => self
                .board
                .twin(cell)
                .map_or(Spot::Wall, |twin| Spot::Portal { twin: self.at(twin) }),
            Kind::Mirror { faces } => {
                let faces = if turns { Facings::ALL } else { Facings(1 << faces.sixteenths()) };
                Spot::Mirror { faces, sides: Ways::NONE }
            }
            Kind::Prism { aim } if !turns && let Some(lacks) = self.doomed(cell, aim) => {
                Spot::Target { wants: Mix::WHITE, lacks }
            }
            Kind::Prism { aim } => Spot::Prism(Prism { aims: aim.map(ways), ..Prism::FREE }),
        }
    }

    /// What a fixed prism lacks of white, if it has to be dead and can affect nothing else: a
    /// source is next to it, and its outputs end at once, the first on a dark target.
    fn doomed(&self, cell: Cell, aim: [Direction; 2]) -> Option<Mix> {
        let beside = |way| self.board.neighbour(cell, way).map(|at| self.board.get(at));
        let is_dark = |way| beside(way).flatten().is_some_and(|it| it.kind == Kind::DarkTarget);
        let fed = Direction::ALL.into_iter().filter_map(|way| match beside(way)?? {
            Piece { kind: Kind::Source { colour, aim }, hold: Hold::Fixed } => {
                (aim == way.opposite()).then_some(Mix::from(colour))
            }
            _ => None,
        });
        let sealed = is_dark(aim[0]) && (is_dark(aim[1]) || beside(aim[1]).is_none());
        fed.reduce(|all, mix| all | mix).filter(|_| sealed).map(|fed| Mix(Mix::WHITE.0 & !fed.0))
    }

    pub fn at(&self, cell: Cell) -> At {
        (At::from(cell.y) + 1) * (At::from(self.board.columns()) + 2) + At::from(cell.x) + 1
    }

    /// The steps between two cells, as a king moves.
    pub fn distance(&self, from: At, to: At) -> u32 {
        let width = At::from(self.board.columns()) + 2;
        (from / width).abs_diff(to / width).max((from % width).abs_diff(to % width)).into()
    }

    pub fn area(&self) -> usize {
        self.spots.len()
    }

    pub fn spot(&self, at: At) -> Spot {
        self.spots[usize::from(at)]
    }

    pub fn set(&mut self, at: At, spot: Spot) {
        self.trail.push((at, std::mem::replace(&mut self.spots[usize::from(at)], spot)));
    }

    pub fn checkpoint(&self) -> usize {
        self.trail.len()
    }

    pub fn rewind(&mut self, checkpoint: usize) {
        for (at, spot) in self.trail.drain(checkpoint..).rev() {
            self.spots[usize::from(at)] = spot;
        }
    }

    /// The next cell on a straight line that is free or that ends the line, and what the filters
    /// on the way leave of `mix`.
    #[inline]
    pub fn next(&self, mut at: At, heading: Heading, mut mix: Mix) -> (At, Mix) {
        let offset = self.offsets[usize::from(heading)];
        loop {
            at = at.wrapping_add_signed(offset);
            match self.spot(at) {
                Spot::Clear => {}
                Spot::Filter(passes) => mix = mix & passes,
                Spot::Portal { twin } => at = twin,
                _ => return (at, mix),
            }
        }
    }

    /// A real board that agrees with all that has been decided.
    pub fn settled(&self) -> Board {
        let mut board = self.board.clone();
        for cell in self.board.cells() {
            let old = self.board.get(cell);
            let kind = match (self.spot(self.at(cell)), old.map(|old| old.kind)) {
                (Spot::Source { aim: ways }, Some(Kind::Source { colour, aim })) => {
                    Kind::Source { colour, aim: ways.settle(aim) }
                }
                (Spot::Mirror { faces: all, .. }, Some(Kind::Mirror { faces })) => {
                    Kind::Mirror { faces: all.settle(faces) }
                }
                (Spot::Mirror { faces, .. }, _) => {
                    Kind::Mirror { faces: faces.settle(Facing::new(0)) }
                }
                (Spot::Prism(Prism { duty: Duty::Unlit, .. }), _) => continue,
                (Spot::Prism(prism), _) => {
                    Kind::Prism { aim: prism.aims.map(|ways| ways.settle(Direction::N)) }
                }
                _ => continue,
            };
            let piece = Piece::new(kind, old.map_or(Hold::Placed, |old| old.hold));
            board.set(cell, Some(piece)).expect("the search keeps to the stock and the rules");
        }
        board
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sets_of_facings_reflect_as_mirrors_do() {
        for (faces, heading) in Facing::all().flat_map(|f| Direction::ALL.map(|way| (f, way))) {
            let set = Facings(1 << faces.sixteenths());
            let exits = faces.reflect(heading).map_or(Ways::NONE, |way| Ways::only(way as u8));
            assert_eq!(set.exits(heading as u8), exits);
            let (sending, absorbing) =
                (Facings::ALL.sending(heading as u8, exits), set.absorbing(heading as u8));
            assert_eq!(if exits == Ways::NONE { absorbing } else { sending }, set);
        }
    }
}
