//! Reads and writes the files that commands name.

use std::path::Path;

use super::Failure;
use crate::{disk, text};

/// Reads a file of at most `limit` bytes.
pub fn read(path: &Path, limit: usize) -> Result<Vec<u8>, Failure> {
    disk::read(path, limit).map_err(|error| Failure::in_file(path, error))
}

/// Reads a text file of at most `limit` bytes, in any common encoding.
pub fn read_text(path: &Path, limit: usize) -> Result<String, Failure> {
    text::decode(&read(path, limit)?).map_err(|error| Failure::in_file(path, error))
}

/// Writes a file atomically.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    disk::write(path, bytes)
        .map_err(|error| Failure::in_file(path, format!("cannot write: {error}")))
}

/// Refuses an output that would take the place of the file that it is made from.
pub fn keep_apart(input: &Path, output: Option<&Path>) -> Result<(), Failure> {
    let output = output.and_then(|output| output.canonicalize().ok());
    if output.is_some() && output == input.canonicalize().ok() {
        return Err(Failure::in_file(input, "the output would write over this file"));
    }
    Ok(())
}
