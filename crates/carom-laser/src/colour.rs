//! The six colours of beams, and their mixes.

use std::{
    fmt,
    ops::{BitAnd, BitOr},
};

/// The colour of a beam. Colours sort in the order that the feedback rule uses.
#[derive(Clone, Copy, Debug, Hash, PartialEq, Eq, PartialOrd, Ord)]
pub enum Colour {
    /// A primary.
    Red,
    /// A primary.
    Yellow,
    /// A primary.
    Blue,
    /// Red and yellow.
    Orange,
    /// Yellow and blue.
    Green,
    /// Red and blue.
    Purple,
}

impl Colour {
    /// All six, primaries first.
    pub const ALL: [Self; 6] =
        [Self::Red, Self::Yellow, Self::Blue, Self::Orange, Self::Green, Self::Purple];

    /// What a prism sends by its first and second outputs when this is its only beam.
    pub fn split(self) -> [Self; 2] {
        match self {
            Self::Orange => [Self::Red, Self::Yellow],
            Self::Green => [Self::Yellow, Self::Blue],
            Self::Purple => [Self::Red, Self::Blue],
            primary => [primary; 2],
        }
    }

    pub(crate) fn name(self) -> &'static str {
        ["red", "yellow", "blue", "orange", "green", "purple"][self as usize]
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|colour| colour.name().eq_ignore_ascii_case(name))
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A set of primaries: dark, a [`Colour`], or white. `|` mixes and `&` filters.
#[derive(Clone, Copy, Debug, Default, Hash, PartialEq, Eq)]
pub struct Mix(pub(crate) u8);

impl Mix {
    /// No light.
    pub const DARK: Self = Self(0);
    /// All three primaries, which no beam can carry.
    pub const WHITE: Self = Self(7);

    /// The colour, unless the mix is dark or white.
    pub fn colour(self) -> Option<Colour> {
        use Colour::*;
        [None, Some(Red), Some(Yellow), Some(Orange), Some(Blue), Some(Purple), Some(Green), None]
            [self.0 as usize]
    }

    /// Whether every primary of `other` is in this mix.
    pub fn contains(self, other: impl Into<Self>) -> bool {
        self | other.into() == self
    }

    pub(crate) fn is_pair(self) -> bool {
        matches!(self.0, 3 | 5 | 6)
    }

    /// The primaries in the mix, in the order red, yellow, blue.
    pub fn primaries(self) -> impl Iterator<Item = Colour> {
        Colour::ALL.into_iter().take(3).filter(move |&primary| self.contains(primary))
    }
}

impl From<Colour> for Mix {
    fn from(colour: Colour) -> Self {
        Self([1, 2, 4, 3, 6, 5][colour as usize])
    }
}

impl BitOr for Mix {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Mix {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl fmt::Display for Mix {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let colourless = if *self == Self::DARK { "dark" } else { "white" };
        f.pad(self.colour().map_or(colourless, Colour::name))
    }
}
