//! Share codes.

#![no_main]

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use carom_text::code::{TEXT_LIMIT, pack, unpack};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // The bytes stand in turn for a code's packed text, a pasted message and a text to share.
    let _ = unpack(&format!("carom1-{}00000000", URL_SAFE_NO_PAD.encode(bytes)));
    let Ok(text) = str::from_utf8(bytes) else { return };
    match unpack(text) {
        Some(unpacked) => assert!(unpacked.unwrap_or_default().len() <= TEXT_LIMIT),
        None => assert_eq!(unpack(&pack(text).unwrap()), Some(Ok(text.into()))),
    }
});
