//! Something that will happen, and which of two happens first.

use core::cmp::Ordering;

use crate::{
    bodies::{Bodies, Key},
    geometry::{Feature, Point},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Impact {
    pub instant: u32,
    pub kind: Kind,
    /// Where the subject is then.
    pub at: Point,
    /// From the other body toward the subject, at any length.
    pub normal: Point,
    /// A ball, unless a mover is reaching a stop or the edge.
    pub subject: Key,
    /// The subject again, if it meets nothing.
    pub other: Key,
    /// Which part of a group.
    pub part: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A turning solid has come to a stop, or to within an instant of one.
    Stop,
    Leave,
    Solid(Feature),
    Ball,
    Edge,
    Enter,
}

/// The order of impacts. Released results depend on every place in it.
pub type Rank = (Geometry, Identity);
type Geometry = (u32, (u8, u64), (i64, i64), (i64, i64));
type Identity = ([u64; 2], [(u8, u32); 2], u16);

impl Kind {
    #[inline]
    fn rank(self) -> (u8, u64) {
        match self {
            Self::Stop => (0, 0),
            Self::Leave => (1, 0),
            Self::Solid(feature) => (2, feature.rank()),
            Self::Ball => (3, 0),
            Self::Edge => (4, 0),
            Self::Enter => (5, 0),
        }
    }
}

impl Impact {
    /// Time first, then what is met, where, and which way.
    #[inline]
    fn geometry(&self) -> Geometry {
        (self.instant, self.kind.rank(), self.at.rank(), self.normal.rank())
    }

    /// Then all else that tells two bodies apart. Where they are stored decides only between
    /// bodies that are alike in every way, so the order of insertion never shows.
    fn identity(&self, bodies: &Bodies) -> Identity {
        let keys = [self.subject, self.other];
        (keys.map(|key| bodies.fingerprint(key, self.instant)), keys.map(Key::rank), self.part)
    }

    /// The least happens first. Needs both bodies to be as they were when it was predicted.
    pub fn rank(&self, bodies: &Bodies) -> Rank {
        (self.geometry(), self.identity(bodies))
    }

    /// Compares ranks, and hashes nothing unless there is a tie.
    #[inline]
    pub fn precedes(&self, other: &Self, bodies: &Bodies) -> bool {
        match self.geometry().cmp(&other.geometry()) {
            Ordering::Equal => self.identity(bodies) < other.identity(bodies),
            order => order.is_lt(),
        }
    }
}
