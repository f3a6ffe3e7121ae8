//! Which bodies meet.

/// Two sets of up to 32 layers, one bit each. Two bodies meet only if each is a member of a
/// layer that is in the other's mask.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
#[doc(alias("b2Filter", "InteractionGroups", "collision_groups", "categoryBits"))]
pub struct Layers {
    /// The layers that the body is on.
    pub member: u32,
    /// The layers that it meets.
    pub mask: u32,
}

impl Layers {
    /// On every layer, and meeting every layer. Bodies start so.
    pub const ALL: Self = Self { member: u32::MAX, mask: u32::MAX };
    /// Meeting nothing.
    pub const NONE: Self = Self { member: 0, mask: 0 };

    #[inline]
    pub(crate) fn meets(self, other: Self) -> bool {
        self.member & other.mask != 0 && other.member & self.mask != 0
    }
}
