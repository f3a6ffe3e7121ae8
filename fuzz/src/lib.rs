//! What the fuzz targets share.

use carom_breakout::{Difficulty, Game, Input, LevelSet, Start};

/// Reads a level set, which must write back as itself, and plays its first level for a second.
pub fn try_set(bytes: &[u8]) -> Option<LevelSet> {
    let set = LevelSet::parse(&carom_text::decode(bytes).ok()?).ok()?;
    assert_eq!(LevelSet::parse(&set.to_text()).as_ref(), Ok(&set));
    let level = &set.levels[0];
    let mut game = Game::new(level, Start::ranked(level, Difficulty::Hard));
    for tick in 0..120 {
        game.step(Input::at(tick * 5).firing(true).with_turbo(true));
    }
    Some(set)
}

/// Mends the length and the checksum of a ghost or a run, so that the rest of it is read.
pub fn reseal(file: &mut [u8]) {
    let length = file.len() as u32;
    if let Some((sealed, checksum)) = file.split_last_chunk_mut()
        && let Some(field) = sealed.get_mut(10..14)
    {
        field.copy_from_slice(&length.to_le_bytes());
        *checksum = crc32fast::hash(sealed).to_le_bytes();
    }
}
