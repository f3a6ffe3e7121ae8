//! Turns the bytes of a file, however it was saved, or a share [`code`], into clean text.

#![forbid(unsafe_code)]

pub mod code;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// Decodes UTF-8, UTF-16 or Windows-1252, drops a byte-order mark and ends every line with `\n`.
pub fn decode(bytes: &[u8]) -> Result<String, String> {
    let (text, encoding, damaged) = unmarked(bytes).decode(bytes);
    let text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
    match text.find(char::REPLACEMENT_CHARACTER).filter(|_| damaged) {
        Some(at) => {
            let line = text[..at].matches('\n').count() + 1;
            Err(format!("line {line}: this is not valid {} text", encoding.name()))
        }
        None => Ok(text),
    }
}

/// Replaces control characters, so that a user's text cannot steer a terminal.
pub fn printable(text: &str) -> String {
    let steers =
        |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.replace(steers, "\u{fffd}")
}

/// The encodings that a file with no byte-order mark has always been allowed. Add none.
fn unmarked(bytes: &[u8]) -> &'static Encoding {
    match bytes {
        // Every format of ours opens with ASCII, which UTF-16 pads with a zero byte.
        [1..=127, 0, ..] => UTF_16LE,
        [0, 1..=127, ..] => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_of_saving_reads_alike() {
        let little: Vec<u8> = "café\r\nb".encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = "\u{feff}café\rb".encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [&little[..], &big, b"caf\xe9\nb", "\u{feff}café\r\r\nb".as_bytes()] {
            assert_eq!(decode(bytes).unwrap(), "café\nb");
        }
    }

    #[test]
    fn damaged_text_names_its_line() {
        let error = decode(b"\xef\xbb\xbfa\nb\xff").unwrap_err();
        assert_eq!(error, "line 2: this is not valid UTF-8 text");
    }

    #[test]
    fn escape_codes_are_not_printed() {
        assert_eq!(printable("a\x1b[2J"), "a\u{fffd}[2J");
    }
}
