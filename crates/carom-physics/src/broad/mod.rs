//! The broad phase: finds what may be near, and has no say in any result.

mod block;
mod cells;
mod clearing;
mod grid;
mod lists;
mod neighbours;
mod slants;
mod solids;
mod tree;

pub use clearing::Clearing;
pub use grid::Grid;
pub use lists::{Lists, keep_if};
pub use neighbours::Neighbours;
pub use solids::{SlimWall, SolidIndex};
use tree::Tree;
