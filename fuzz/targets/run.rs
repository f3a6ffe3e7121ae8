//! Saved runs.

#![no_main]

use carom_breakout::{Ghost, Input, Run};
use carom_fuzz::reseal;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut file = bytes.to_vec();
    // A run ends with a ghost, after that ghost's length and before its own checksum.
    let end = file.len().saturating_sub(4);
    if let Some(start) = (4..end).find(|&at| Ghost::recognises(&file[at..])) {
        file[start - 4..start].copy_from_slice(&((end - start) as u32).to_le_bytes());
        reseal(&mut file[start..end]);
    }
    reseal(&mut file);
    let Ok(mut run) = Run::from_bytes(&file) else { return };
    run.step(Input::at(0));
    run.advance();
    run.restart();
    assert_eq!(Run::from_bytes(&run.to_bytes()).unwrap().game().hash(), run.game().hash());
});
