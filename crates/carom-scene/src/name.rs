//! How a file, and a message about it, name a body.

use std::fmt;

/// A list of bodies in a scene file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each is the list of that name")]
pub enum Kind {
    Ball,
    Wall,
    Box,
    Peg,
    Polygon,
    Capsule,
    Arc,
    Flipper,
    Field,
}

/// An entry of a list. It displays as people count, from 1: `ball 3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Name {
    /// The list.
    pub kind: Kind,
    /// Its place there, from 0.
    pub index: usize,
}

impl Kind {
    /// In the order in which bodies get their tags, which are hashed. A new kind goes last.
    pub(crate) const ALL: [Self; 9] = [
        Self::Ball,
        Self::Wall,
        Self::Box,
        Self::Peg,
        Self::Polygon,
        Self::Capsule,
        Self::Arc,
        Self::Flipper,
        Self::Field,
    ];

    /// The list's key in a file.
    pub fn key(self) -> &'static str {
        match self {
            Self::Ball => "ball",
            Self::Wall => "wall",
            Self::Box => "box",
            Self::Peg => "peg",
            Self::Polygon => "polygon",
            Self::Capsule => "capsule",
            Self::Arc => "arc",
            Self::Flipper => "flipper",
            Self::Field => "field",
        }
    }
}

impl Name {
    /// Reads a name as it displays, in lower case.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let (key, number) = text.split_once(' ')?;
        let kind = Kind::ALL.into_iter().find(|kind| kind.key() == key)?;
        Some(Self { kind, index: number.trim().parse::<usize>().ok()?.checked_sub(1)? })
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.kind.key(), self.index + 1)
    }
}
