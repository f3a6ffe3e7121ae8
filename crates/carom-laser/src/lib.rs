//! A puzzle of mirrors and prisms: light, solver, generator and campaign.

#![forbid(unsafe_code)]

mod board;
mod campaign;
mod colour;
mod error;
mod file;
mod generator;
mod geometry;
mod hint;
mod light;
mod moves;
mod piece;
mod play;
mod random;
mod solver;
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
