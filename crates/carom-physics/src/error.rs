//! Why a world refuses something.

use core::{error, fmt};

use crate::Body;

/// Why a call was refused. The world is unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// A value is outside its limits.
    #[non_exhaustive]
    OutOfRange {
        /// Its name, such as `"radius"`.
        what: &'static str,
        /// Its limits, in words.
        limits: &'static str,
    },
    /// A wall has no length, a rectangle's `min` is not below its `max` in both parts, a polygon
    /// has no area or is not convex, an arc has no radius, or a group is empty or holds a group.
    BadShape,
    /// A shape other than a wall was made one-way.
    OneWayShape,
    /// The body would overlap this one.
    Overlap(Body),
    /// The handle's body has been removed.
    Removed,
    /// The solid is fixed, so it cannot be given a velocity.
    Fixed,
    /// A body cannot change its tag, nor a solid whether it is a mover. Add a new one.
    Identity,
    /// The bytes are not a snapshot, or are cut short or changed.
    DamagedSnapshot,
    /// The snapshot has this version, which only a later release can read.
    NewerSnapshot(u32),
    /// The thing of this name, such as `"spin"`, is only for a world under [rules 2](crate::Rules).
    NeedsRulesTwo(&'static str),
    /// The solid has no pivot, so it cannot be given a turn.
    NoPivot,
    /// A shape other than a wall or a capsule was made a belt.
    BeltShape,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::OutOfRange { what, limits } => return write!(f, "the {what} must be {limits}"),
            Self::BadShape => "the shape has no size, is inside out or is not convex",
            Self::OneWayShape => "only a wall can be one-way",
            Self::Overlap(Body::Ball(_)) => "it would overlap a ball",
            Self::Overlap(Body::Solid(_)) => "it would overlap a solid",
            Self::Removed => "the body is not in this world",
            Self::Fixed => "a fixed solid cannot be given a velocity",
            Self::Identity => "a body cannot change its tag, or whether it is a mover",
            Self::DamagedSnapshot => "the snapshot is damaged",
            Self::NeedsRulesTwo(what) => return write!(f, "{what} needs rules 2"),
            Self::NoPivot => "a solid without a pivot cannot turn",
            Self::BeltShape => "only a wall or a capsule can be a belt",
            Self::NewerSnapshot(version) => {
                return write!(f, "snapshot version {version} needs a newer release");
            }
        })
    }
}

impl error::Error for Error {}
