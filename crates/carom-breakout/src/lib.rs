//! Breakout on exact physics: rules, levels, a bot and ghosts.
//!
//! A [`Game`] takes one [`Input`] a tick, 120 ticks a second, and answers with [`Event`]s. It knows
//! nothing of screens, files or the clock, and gives the same result on every machine. So a
//! [`Ghost`], which holds only a level and inputs, replays anywhere and proves its own result.
//!
//! ```
//! use carom_breakout::{Bot, Difficulty, Ghost, LevelSet, Outcome, Recorder, Start};
//!
//! let level = &LevelSet::built_in().levels[0];
//! let mut recorder = Recorder::new(level, Start::ranked(level, Difficulty::Easy));
//! let mut bot = Bot::new(7);
//! while recorder.game().outcome().is_none() {
//!     let input = bot.input(recorder.game());
//!     recorder.step(input);
//! }
//! let file = recorder.ghost("Bot").to_bytes();
//! assert_eq!(Ghost::from_bytes(&file)?.verify()?.outcome, Outcome::Cleared);
//! # Ok::<(), carom_breakout::GhostError>(())
//! ```
//!
//! | To | Use |
//! | --- | --- |
//! | Read, build and write levels | [`LevelSet`], [`Level`], [`Piece`] |
//! | Find the built-in levels, and where a level is set | [`LevelSet::campaign`], [`World`] |
//! | Play one level, or a set in order | [`Game`], [`Run`] |
//! | Record, check, watch and race | [`Recorder`], [`Ghost`], [`Replay`] |
//! | Make ghosts to beat, and the level of the day | [`Medals`], [`Level::daily`] |
//! | Send inputs over a network | [`pack_inputs`], [`unpack_inputs`] |

mod bot;
mod daily;
mod difficulty;
mod field;
mod format;
mod game;
mod ghost;
mod input;
mod level;
mod medals;
mod random;
mod run;

pub use bot::Bot;
pub use carom_physics::{Scalar, Vec2};
pub use difficulty::{Difficulty, UnknownDifficulty};
pub use field::*;
pub use format::{Misfit, ParseError};
pub use game::{
    BallView, BrickView, Event, Game, ItemView, MAX_TICKS, Outcome, PaddleView, RULES_VERSION,
    ShotView, Start, Summary,
};
pub use ghost::{Ghost, GhostError, Lead, Recorder, Replay, pack_inputs, unpack_inputs};
pub use input::Input;
pub use level::{
    Bonus, Brick, Cell, Colour, Hits, Level, LevelId, LevelSet, Motion, Nature, Piece, PieceError,
    Point, Shape, Turn, World,
};
pub use medals::{MedalMaker, Medals};
pub use run::Run;
