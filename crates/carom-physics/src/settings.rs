//! What holds for a whole world.

use crate::{Scalar, Vec2};

/// What [`World::with`](crate::World::with) takes. Start from `Settings::default()`.
///
/// Each field has a method of the same name that sets it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(default, deny_unknown_fields)
)]
#[doc(alias("b2WorldDef", "IntegrationParameters"))]
pub struct Settings {
    /// Added to each ball's velocity every tick. It is kept to 2⁻²⁵, and at most 4,000 long.
    /// The default is none.
    pub gravity: Vec2,
    /// Whether balls meet each other, where their layers allow. The default is that they do.
    pub balls_collide: bool,
    /// The hits that one ball may make in a tick before it is held, from 1 to 1,000,000.
    /// This bounds the work of a step. The default is 16,384.
    pub hit_limit: u32,
    /// How balls behave in contact. The default is [`Rules::One`]; a new game wants [`Rules::Two`].
    pub rules: Rules,
    /// Under rules 2, whether balls that have come to rest fall asleep. The default is that they do.
    pub sleep: bool,
    /// Under rules 2, a table under every ball, seen from above. The default is none.
    pub cloth: Option<Cloth>,
}

/// A set of rules gives the same bits in every release, so better behaviour is a new set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Rules {
    /// For balls in flight. Every contact is a hit, and nothing spins, turns or sleeps.
    One,
    /// Also for balls that rest, roll or are pushed: lasting contact, spin, sleep, hits at one
    /// instant solved together, curves and things that turn.
    Two,
}

/// What a table takes from the speed of a ball on it, in units a tick each tick.
///
/// A ball skids until its [`roll`](field@crate::Ball::roll) matches its velocity, and then rolls to
/// a stop. The rim speed of its spin falls by `roll` over its inertia.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
pub struct Cloth {
    /// While it skids: from 0 to 4,000, and kept to 2⁻²⁶.
    pub slide: Scalar,
    /// While it rolls, likewise.
    pub roll: Scalar,
}

impl Cloth {
    /// For a real table, each is a coefficient of friction times gravity: about 0.2 and 0.01 of it.
    pub fn new(slide: impl Into<Scalar>, roll: impl Into<Scalar>) -> Self {
        Self { slide: slide.into(), roll: roll.into() }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            gravity: Vec2::ZERO,
            balls_collide: true,
            hit_limit: 16_384,
            rules: Rules::One,
            sleep: true,
            cloth: None,
        }
    }
}

impl Settings {
    setters! { gravity: Vec2, balls_collide: bool, hit_limit: u32, rules: Rules, sleep: bool, cloth: impl Into<Option<Cloth>>, }
}

/// Builder methods, one for each named field.
macro_rules! setters {
    ($($field:ident: $Type:ty,)*) => {$(
        #[doc = concat!("Sets [`", stringify!($field), "`](field@Self::", stringify!($field), ").")]
        #[must_use]
        #[inline]
        pub fn $field(self, $field: $Type) -> Self {
            Self { $field: $field.into(), ..self }
        }
    )*};
}

pub(crate) use setters;
