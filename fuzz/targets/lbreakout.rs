//! LBreakout sets, in and out again.

#![no_main]

use carom_breakout::LevelSet;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some(set) = carom_fuzz::try_set(bytes) else { return };
    if let Ok(exported) = set.to_lbreakout() {
        assert_eq!(LevelSet::parse(&exported).unwrap().levels, set.levels);
    }
});
