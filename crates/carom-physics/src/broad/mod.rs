//! The broad phase: finds what may be near, and has no say in any result.

mod block;
mod cells;
mod grid;
mod tree;

pub use grid::Grid;
pub use tree::Tree;
