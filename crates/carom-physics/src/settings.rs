//! What holds for a whole world.

use crate::Vec2;

/// What [`World::with`](crate::World::with) takes. Start from `Settings::default()`.
///
/// Each field has a method of the same name that sets it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    /// Added to each ball's velocity every tick. It is kept to 2⁻²⁵, and at most 4,000 long.
    /// The default is none.
    pub gravity: Vec2,
    /// Whether balls meet each other, where their layers allow. The default is that they do.
    pub balls_collide: bool,
    /// The hits that one ball may make in a tick before it is held, from 1 to 1,000,000.
    /// This bounds the work of a step. The default is 16,384.
    pub hit_limit: u32,
}

impl Default for Settings {
    fn default() -> Self {
        Self { gravity: Vec2::ZERO, balls_collide: true, hit_limit: 16_384 }
    }
}

impl Settings {
    setters! { gravity: Vec2, balls_collide: bool, hit_limit: u32, }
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
