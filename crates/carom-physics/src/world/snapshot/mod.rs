//! A world as portable bytes. The guide gives the layout.
//!
//! Bodies are stored as games describe them and go back in through the same checks, so no bytes
//! can make a world that breaks a promise.

mod read;
mod write;

use alloc::vec::Vec;

use super::World;
use crate::{Error, Rules, bodies::Digest};

const MAGIC: &[u8; 8] = b"CAROMSNP";
const DAMAGED: Error = Error::DamagedSnapshot;

/// A world writes the oldest version that can hold it, so that old releases can still read it.
fn version_of(rules: Rules) -> u32 {
    match rules {
        Rules::One => 1,
        Rules::Two => 2,
    }
}

impl World {
    /// The whole world as bytes, which any machine and any later release can [restore](Self::restore).
    ///
    /// # Panics
    /// In the [middle of a tick](World::is_mid_tick): at an event, or on a clone taken there and not
    /// yet stepped.
    #[doc(alias("serialize", "save"))]
    pub fn snapshot(&self) -> Vec<u8> {
        assert!(!self.state.in_tick, "a snapshot cannot be taken during a step");
        write::write(&self.state)
    }

    /// The world of a [snapshot](Self::snapshot). It goes on bit for bit as the original does, and
    /// the original's handles are good for it.
    ///
    /// # Errors
    /// If the bytes are damaged, or come from a later release.
    pub fn restore(bytes: &[u8]) -> Result<Self, Error> {
        let (body, sum) = bytes.split_last_chunk().ok_or(DAMAGED)?;
        let head = body.strip_prefix(MAGIC).and_then(<[u8]>::split_first_chunk);
        let (version, rest) =
            head.map(|(version, rest)| (u32::from_le_bytes(*version), rest)).ok_or(DAMAGED)?;
        match [Rules::One, Rules::Two].into_iter().find(|&rules| version_of(rules) == version) {
            Some(rules) if checksum(body) == u64::from_le_bytes(*sum) => {
                read::read(rest, rules).map_err(|_| DAMAGED)
            }
            None if version > 0 => Err(Error::NewerSnapshot(version)),
            _ => Err(DAMAGED),
        }
    }
}

fn checksum(bytes: &[u8]) -> u64 {
    let word = |chunk: &[u8]| chunk.iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte));
    bytes.chunks(8).map(word).fold(Digest::new().word(bytes.len() as u64), Digest::word).finish()
}
