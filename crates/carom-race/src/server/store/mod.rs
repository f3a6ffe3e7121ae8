//! The database of ghosts. Every call here blocks, so none is made on a thread that runs races.

pub mod boards;
mod either;
pub mod ghosts;
pub mod postgres;
mod released;
pub mod run;
pub mod sql;
mod sqlite;
pub mod standings;
#[cfg(test)]
mod tests;
pub mod transfer;
pub mod url;

pub use either::{FILE, Store};
