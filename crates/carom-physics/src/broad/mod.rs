//! The broad phase: finds what may be near, and has no say in any result.

mod grid;
mod tree;

pub use grid::Grid;
pub use tree::Tree;

/// Ends a list, or stands for no node.
const NONE: u32 = u32::MAX;
