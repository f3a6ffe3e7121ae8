//! Breakout on exact physics: rules, levels, a bot and ghosts.

mod difficulty;
mod field;
mod format;
mod level;

pub use difficulty::{Difficulty, UnknownDifficulty};
pub use field::*;
pub use format::{Misfit, ParseError};
pub use level::{
    Bonus, Brick, Cell, Colour, Hits, Level, LevelId, LevelSet, Motion, Nature, Piece, PieceError,
    Point, Shape,
};
