//! A puzzle of mirrors and prisms: light, solver, generator and campaign.
//!
//! A [`Board`] holds the pieces, and its [`Light`] depends on them alone. A [`Play`] makes
//! [`Move`]s with undo and redo. [`Solver`], [`Hinter`] and [`Generator`] work in slices that the
//! caller asks for, so they need neither threads nor a clock.
//!
//! ```
//! use carom_laser::{Answer, Play, Solver, campaign};
//!
//! let board = campaign()[0].levels()[0].board();
//! let mut solver = Solver::new(board);
//! let answer = loop {
//!     // A game would draw a frame between slices.
//!     if let Some(answer) = solver.advance(10_000) {
//!         break answer;
//!     }
//! };
//! let Answer::Fewest(solution) = answer else { panic!("every level has a solution") };
//!
//! let mut play = Play::new(board.clone());
//! play.apply(&board.moves_to(&solution))?;
//! assert!(play.light().solved());
//! play.undo();
//! assert_eq!(play.board(), board);
//! # Ok::<(), carom_laser::Refusal>(())
//! ```

#![forbid(unsafe_code)]

mod board;
mod campaign;
mod colour;
mod error;
mod file;
mod generator;
mod geometry;
mod hint;
mod idea;
mod light;
mod moves;
mod piece;
mod play;
mod random;
mod solver;
mod study;
#[cfg(test)]
mod tests;

pub use board::Board;
pub use campaign::{Chapter, Level, campaign};
pub use colour::{Colour, Mix};
pub use error::{ReadError, Refusal};
pub use generator::{Difficulty, Generator};
pub use geometry::{Cell, Direction, Facing};
pub use hint::{Hint, Hinter};
pub use light::{Beam, Leg, Light};
pub use moves::Move;
pub use piece::{Hold, Kind, Piece, Stock};
pub use play::Play;
pub use solver::{Answer, Progress, Solver};
pub use study::Study;
