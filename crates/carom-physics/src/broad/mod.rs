//! The broad phase: finds what may be near, and has no say in any result.

mod block;
mod cells;
mod grid;
mod neighbours;
mod slants;
mod solids;
mod tree;

pub use grid::Grid;
pub use neighbours::Neighbours;
pub use solids::{SlimWall, SolidIndex};
use tree::Tree;
