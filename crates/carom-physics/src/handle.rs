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
#[doc(alias("b2BodyId", "RigidBodyHandle"))]
pub struct BallId {
    pub(crate) slot: Slot,
    pub(crate) tag: u64,
}

/// Names a solid, as [`BallId`] names a ball.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[doc(alias("b2ShapeId", "ColliderHandle"))]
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

    /// The handle as a number that can be stored or sent. It is the same in every release.
    pub fn to_bits(self) -> u128 {
        Body::from(self).to_bits()
    }

    /// The handle of [`Self::to_bits`], or `None` if the bits are not those of a ball's.
    pub fn from_bits(bits: u128) -> Option<Self> {
        Body::from_bits(bits)?.ball()
    }
}

impl SolidId {
    /// The tag that the solid was added with, even after it is removed.
    pub fn tag(self) -> u64 {
        self.tag
    }

    /// The handle as a number that can be stored or sent. It is the same in every release.
    pub fn to_bits(self) -> u128 {
        Body::from(self).to_bits()
    }

    /// The handle of [`Self::to_bits`], or `None` if the bits are not those of a solid's.
    pub fn from_bits(bits: u128) -> Option<Self> {
        Body::from_bits(bits)?.solid()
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

    /// The ball, if it is one.
    pub fn ball(self) -> Option<BallId> {
        if let Self::Ball(ball) = self { Some(ball) } else { None }
    }

    /// The solid, if it is one.
    pub fn solid(self) -> Option<SolidId> {
        if let Self::Solid(solid) = self { Some(solid) } else { None }
    }

    /// The handle as a number that can be stored or sent. It is the same in every release: from the
    /// top, 64 bits of tag, 32 of generation, 30 of place, and 2 that are 0 for a ball, 1 for a
    /// fixed solid and 2 for a mover.
    #[inline]
    pub fn to_bits(self) -> u128 {
        let (Slot { index, generation }, store) = match self {
            Self::Ball(ball) => (ball.slot, 0),
            Self::Solid(solid) => (solid.slot, 1 + u32::from(solid.moves)),
        };
        u128::from(self.tag()) << 64 | u128::from(generation) << 32 | u128::from(index << 2 | store)
    }

    /// The handle of [`Self::to_bits`], or `None` if the bits are no handle's. A world refuses one
    /// that names none of its bodies.
    #[inline]
    pub fn from_bits(bits: u128) -> Option<Self> {
        let slot = Slot { index: bits as u32 >> 2, generation: (bits >> 32) as u32 };
        let tag = (bits >> 64) as u64;
        match bits & 3 {
            0 => Some(BallId { slot, tag }.into()),
            store @ (1 | 2) => Some(SolidId { slot, moves: store == 2, tag }.into()),
            _ => None,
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
