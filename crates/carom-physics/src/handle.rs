//! How a game names a body.

/// A place in a store, and which of its occupants is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Slot {
    pub index: u32,
    pub generation: u32,
}

/// Names a ball. Once the ball is removed, using it is an error and never reaches another ball.
///
/// It is also good for any later clone or snapshot of the world that made it. In another world, or
/// one from before it was made, it may name a different ball: roll handles back with their world.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BallId {
    pub(crate) slot: Slot,
    pub(crate) tag: u64,
}

/// Names a solid, as [`BallId`] names a ball.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SolidId {
    pub(crate) slot: Slot,
    pub(crate) moves: bool,
    pub(crate) tag: u64,
}

/// Names a ball or a solid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Body {
    /// A ball.
    Ball(BallId),
    /// A solid.
    Solid(SolidId),
}

impl BallId {
    /// The tag that the ball was added with, even after it is removed.
    pub fn tag(self) -> u64 {
        self.tag
    }
}

impl SolidId {
    /// The tag that the solid was added with, even after it is removed.
    pub fn tag(self) -> u64 {
        self.tag
    }
}

impl Body {
    /// The tag that the body was added with, even after it is removed.
    pub fn tag(self) -> u64 {
        match self {
            Self::Ball(ball) => ball.tag,
            Self::Solid(solid) => solid.tag,
        }
    }
}

impl From<BallId> for Body {
    fn from(ball: BallId) -> Self {
        Self::Ball(ball)
    }
}

impl From<SolidId> for Body {
    fn from(solid: SolidId) -> Self {
        Self::Solid(solid)
    }
}
