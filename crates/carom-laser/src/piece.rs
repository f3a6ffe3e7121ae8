//! The things that stand on a board.

use crate::{Colour, Direction, Facing, Mix};

/// What a piece is, with its colour and the way that it is turned.
#[derive(Clone, Copy, Debug, Hash, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Kind {
    /// Emits a beam, and absorbs what hits it.
    Source {
        /// The colour of the beam.
        colour: Colour,
        /// The way that it leaves.
        aim: Direction,
    },
    /// Absorbs.
    Wall,
    /// Absorbs, and is met when the mix of its beams is exactly its colour.
    Target {
        /// The colour that it wants.
        colour: Colour,
    },
    /// Absorbs, and is met while no beam ends on it.
    DarkTarget,
    /// Reflects on its bright side, and absorbs on the other.
    Mirror {
        /// The way that the bright side looks.
        faces: Facing,
    },
    /// Splits one beam, or combines several.
    Prism {
        /// The first and second outputs, which differ.
        aim: [Direction; 2],
    },
    /// Lets through the primaries of its colour, and absorbs the others.
    Filter {
        /// What may pass.
        colour: Colour,
    },
    /// Sends a beam on from its twin, in the same direction. Without a twin it absorbs.
    Portal {
        /// The number, from 1 to 9, that it shares with its twin.
        pair: u8,
    },
    /// Absorbs, and is lit when the mix of its beams is exactly its colour. It is no target.
    Switch {
        /// The colour that lights it.
        colour: Colour,
        /// The number, from 1 to 9, of the doors that it works.
        key: u8,
    },
    /// A wall while it is shut, and lets all light through while it is open.
    Door {
        /// It is the opposite of how it starts while any switch with this key is thrown.
        key: u8,
        /// Whether it starts open.
        open: bool,
    },
}

impl Kind {
    /// The word for this kind in board files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Source { .. } => "source",
            Self::Wall => "wall",
            Self::Target { .. } | Self::DarkTarget => "target",
            Self::Mirror { .. } => "mirror",
            Self::Prism { .. } => "prism",
            Self::Filter { .. } => "filter",
            Self::Portal { .. } => "portal",
            Self::Switch { .. } => "switch",
            Self::Door { .. } => "door",
        }
    }

    /// The mix that a target wants, or `None` for any other piece.
    pub fn wants(self) -> Option<Mix> {
        match self {
            Self::Target { colour } => Some(colour.into()),
            Self::DarkTarget => Some(Mix::DARK),
            _ => None,
        }
    }

    /// The whole piece turned clockwise by so many of its steps: sixteenths of a turn for a
    /// mirror, eighths for a prism or a source. Other pieces stay as they are.
    pub fn turned(self, steps: i32) -> Self {
        match self {
            Self::Source { colour, aim } => Self::Source { colour, aim: aim.turned(steps) },
            Self::Mirror { faces } => Self::Mirror { faces: faces.turned(steps) },
            Self::Prism { aim } => Self::Prism { aim: aim.map(|aim| aim.turned(steps)) },
            other => other,
        }
    }

    /// A prism with output 0 or 1 aimed `toward`. If the other output is there, the two swap.
    /// Other pieces stay as they are.
    pub fn with_output(self, output: usize, toward: Direction) -> Self {
        let Self::Prism { mut aim } = self else { return self };
        if aim.contains(&toward) && aim[output % 2] != toward {
            aim.reverse();
        }
        aim[output % 2] = toward;
        Self::Prism { aim }
    }

    /// Where its first and second outputs point.
    pub(crate) fn outputs(self) -> [Option<Direction>; 2] {
        match self {
            Self::Source { aim, .. } => [Some(aim), None],
            Self::Prism { aim } => aim.map(Some),
            _ => [None; 2],
        }
    }

    pub(crate) fn is_turning_of(self, other: Self) -> bool {
        match (self, other) {
            (Self::Source { colour, .. }, Self::Source { colour: other, .. }) => colour == other,
            (Self::Mirror { .. }, Self::Mirror { .. }) => true,
            (Self::Prism { .. }, Self::Prism { .. }) => true,
            _ => false,
        }
    }
}

/// What the player may do with a piece.
#[derive(Clone, Copy, Debug, Hash, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Hold {
    /// Nothing.
    Fixed,
    /// Turn it where it stands. For mirrors, prisms and sources.
    Turnable,
    /// Turn it, move it or take it back: it came from the stock. For mirrors and prisms.
    Placed,
}

/// A piece on a board.
#[derive(Clone, Copy, Debug, Hash, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Piece {
    /// What it is.
    pub kind: Kind,
    /// What the player may do with it.
    pub hold: Hold,
}

impl Piece {
    /// A piece of this kind and hold.
    pub const fn new(kind: Kind, hold: Hold) -> Self {
        Self { kind, hold }
    }
}

/// A number of mirrors and of prisms.
#[derive(Clone, Copy, Debug, Default, Hash, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stock {
    /// How many mirrors.
    pub mirrors: u16,
    /// How many prisms.
    pub prisms: u16,
}

impl Stock {
    /// So many mirrors and prisms.
    pub const fn new(mirrors: u16, prisms: u16) -> Self {
        Self { mirrors, prisms }
    }

    /// Mirrors and prisms together.
    pub fn total(self) -> u32 {
        u32::from(self.mirrors) + u32::from(self.prisms)
    }

    /// The count that pieces of this kind belong to, if they are stocked at all.
    pub(crate) fn count_of(&mut self, kind: Kind) -> Option<&mut u16> {
        match kind {
            Kind::Mirror { .. } => Some(&mut self.mirrors),
            Kind::Prism { .. } => Some(&mut self.prisms),
            _ => None,
        }
    }
}
