//! What a player does in one tick.

use crate::FIELD_WIDTH;

/// Everything that a player, or the bot, gives the game in one tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Input {
    /// Where the paddle's centre should be after this tick, in pixels from the left wall.
    /// The paddle stops at the walls, so anything past [`FIELD_WIDTH`] means the right wall.
    pub x: u16,
    /// Launches the balls that rest on the paddle, and shoots the gun.
    pub fire: bool,
    /// Doubles the speed of the balls.
    pub turbo: bool,
}

impl Input {
    /// The paddle at `x`, or as near as the field allows, with no button held.
    pub fn at(x: i32) -> Self {
        Self { x: x.clamp(0, FIELD_WIDTH) as u16, fire: false, turbo: false }
    }

    /// The same, with fire held or not.
    #[must_use]
    pub fn firing(self, fire: bool) -> Self {
        Self { fire, ..self }
    }

    /// The same, with turbo held or not.
    #[must_use]
    pub fn with_turbo(self, turbo: bool) -> Self {
        Self { turbo, ..self }
    }
}

/// The paddle in the middle, where it starts.
impl Default for Input {
    fn default() -> Self {
        Self::at(FIELD_WIDTH / 2)
    }
}
