//! Board files, which are TOML.

mod read;
mod write;

/// The version of the format that is written, and the newest that is read.
const FORMAT: i64 = 1;
