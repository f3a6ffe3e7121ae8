//! A puzzle of mirrors and prisms: light, solver, generator and campaign.

#![forbid(unsafe_code)]

mod board;
mod colour;
mod error;
mod file;
mod geometry;
mod light;
mod moves;
mod piece;
mod play;

pub use board::Board;
pub use colour::{Colour, Mix};
pub use error::{ReadError, Refusal};
pub use geometry::{Cell, Direction, Facing};
pub use light::{Beam, Leg, Light};
pub use moves::Move;
pub use piece::{Hold, Kind, Piece, Stock};
pub use play::Play;
