//! Level sets in our own format.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| drop(carom_fuzz::try_set(bytes)));
