//! A text as a share code: `carom1-`, the packed text in URL-safe Base64, and a CRC-32 in hex.
//!
//! The text is packed with DEFLATE, as if it followed the words in `words-1.txt`. Other words would
//! need another version.

use std::io::Write;

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use flate2::{Compression, Crc, Decompress, FlushDecompress, Status, write::DeflateEncoder};

/// The most bytes of text that a code holds.
pub const TEXT_LIMIT: usize = 256 << 10;

const VERSION: u32 = 1;
const WORDS: &[u8] = include_bytes!("words-1.txt");
const CHECKSUM_DIGITS: usize = 8;
/// Text that does not pack at all grows by a third, and a little more.
const CODE_LIMIT: usize = TEXT_LIMIT * 3 / 2;

/// The code that holds `text`.
pub fn pack(text: &str) -> Result<String, String> {
    if text.len() > TEXT_LIMIT {
        return Err(too_long());
    }
    let packed = deflate(text).map_err(|error| error.to_string())?;
    Ok(format!("carom{VERSION}-{}{}", URL_SAFE_NO_PAD.encode(packed), checksum(text.as_bytes())))
}

/// The text of the code in `message`, or `None` if it has no code.
///
/// The code may be part of a link, stand among other words, or be broken over lines.
pub fn unpack(message: &str) -> Option<Result<String, String>> {
    let starts = message.match_indices(['c', 'C']).filter_map(|(at, _)| header(&message[at..]));
    // A link's host or folder may look like the start of a code.
    let mut readings = starts.take(8).map(|(version, rest)| read(version, rest));
    let first = readings.next()?;
    Some(first.or_else(|cause| readings.find(Result::is_ok).unwrap_or(Err(cause))))
}

/// The version that `text` opens with, and what follows it.
fn header(text: &str) -> Option<(u32, &str)> {
    let rest = text
        .get(.."carom".len())
        .filter(|name| name.eq_ignore_ascii_case("carom"))
        .map(|name| &text[name.len()..])?;
    let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
    Some((rest[..digits].parse().ok()?, rest[digits..].strip_prefix('-')?))
}

fn read(version: u32, rest: &str) -> Result<String, String> {
    if version > VERSION {
        return Err(format!("code version {version} is from a newer Carom"));
    }
    let damaged = || String::from("the code is damaged or cut short; copy all of it again");
    let letters =
        rest.chars().filter(|&c| !c.is_whitespace() && !matches!(c, '\u{ad}' | '\u{200b}'));
    let letters = letters.take_while(|&c| c.is_ascii_alphanumeric() || matches!(c, '-' | '_'));
    let letters: String = letters.take(CODE_LIMIT).collect();
    // The packed text marks its own end, so whatever follows it can be decoded along with it.
    let packed =
        URL_SAFE_NO_PAD.decode(&letters[..letters.len() / 4 * 4]).map_err(|_| damaged())?;
    let (text, used) = inflate(&packed).ok_or_else(damaged)?;
    if text.len() > TEXT_LIMIT {
        return Err(too_long());
    }
    let claimed =
        letters.get((used * 4).div_ceil(3)..).and_then(|rest| rest.get(..CHECKSUM_DIGITS));
    if claimed != Some(&checksum(&text)) {
        return Err(damaged());
    }
    String::from_utf8(text).map_err(|_| damaged())
}

fn deflate(text: &str) -> std::io::Result<Vec<u8>> {
    let mut encoder = DeflateEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(WORDS)?;
    encoder.flush()?;
    let words_end = encoder.get_ref().len();
    encoder.write_all(text.as_bytes())?;
    Ok(encoder.finish()?.split_off(words_end))
}

/// The text, cut off just past the limit, and how many of the bytes held it.
fn inflate(packed: &[u8]) -> Option<(Vec<u8>, usize)> {
    let length = WORDS.len() as u16;
    let stored_words = [&[0][..], &length.to_le_bytes(), &(!length).to_le_bytes(), WORDS].concat();
    let mut text = Vec::with_capacity(WORDS.len() + TEXT_LIMIT + 1);
    let mut decoder = Decompress::new(false);
    let stream = [&stored_words, packed].concat();
    let status = decoder.decompress_vec(&stream, &mut text, FlushDecompress::None).ok()?;
    let (text, used) = (text.get(WORDS.len()..)?.to_vec(), decoder.total_in() as usize);
    (status == Status::StreamEnd || text.len() > TEXT_LIMIT)
        .then(|| (text, used - stored_words.len()))
}

fn checksum(text: &[u8]) -> String {
    let mut crc = Crc::new();
    crc.update(text);
    format!("{:0CHECKSUM_DIGITS$x}", crc.sum())
}

fn too_long() -> String {
    format!("a code holds at most {} KiB; share a file instead", TEXT_LIMIT / 1024)
}

#[cfg(test)]
mod tests {
    use super::*;

    const BOARD: &str = include_str!("samples/board.toml");
    const CODE: &str = include_str!("samples/board-1.code");

    #[test]
    fn the_first_version_opens() {
        assert_eq!(unpack(CODE), Some(Ok(BOARD.into())));
        assert_eq!(checksum(WORDS), "289b1a85", "old codes need the same words");
    }

    #[test]
    fn every_text_comes_back() {
        let noise: String =
            (0..80_000_u32).filter_map(|n| char::from_u32(n * 7919 % 0xd000)).collect();
        let prefixes = (0..BOARD.len()).map(|end| &BOARD[..end]);
        for text in prefixes.chain([&noise[..], &"x".repeat(TEXT_LIMIT)]) {
            assert_eq!(unpack(&pack(text).unwrap()), Some(Ok(text.into())));
        }
    }

    #[test]
    fn the_words_shorten_a_code() {
        let mut plain = DeflateEncoder::new(Vec::new(), Compression::best());
        plain.write_all(BOARD.as_bytes()).unwrap();
        assert!(deflate(BOARD).unwrap().len() < plain.finish().unwrap().len() / 2);
    }

    #[test]
    fn a_code_opens_as_people_pass_it_on() {
        let code = CODE.trim();
        for message in [
            format!("https://carom2-games.example/carom/#{code}"),
            format!("Can you solve <{code}>?"),
            format!("try {code} and tell me"),
            format!("  {}\r\n  {}\u{200b}{}\n", &code[..20], &code[20..40], &code[40..]),
            code.replacen('c', "C", 1),
        ] {
            assert_eq!(unpack(&message), Some(Ok(BOARD.into())), "{message}");
        }
    }

    #[test]
    fn other_text_has_no_code() {
        for text in ["", "carom levels 1", "carom-1", "carom1", "caroé1-", BOARD] {
            assert_eq!(unpack(text), None);
        }
    }

    #[test]
    fn a_damaged_code_never_opens_as_another_text() {
        let code = CODE.trim();
        for at in "carom1-".len()..code.len() {
            assert!(unpack(&code[..at]).unwrap().unwrap_err().contains("cut short"));
            for letter in ["A", "_", "é", ""] {
                let text = unpack(&[&code[..at], letter, &code[at + 1..]].concat()).unwrap();
                assert!(text.is_err() || text == Ok(BOARD.into()));
            }
        }
    }

    #[test]
    fn a_newer_code_is_refused() {
        let refusal = unpack(&CODE.replace("carom1", "carom2"));
        assert_eq!(refusal, Some(Err("code version 2 is from a newer Carom".into())));
    }

    #[test]
    fn a_small_code_cannot_unpack_past_the_limit() {
        let text = "x".repeat(TEXT_LIMIT * 8);
        assert_eq!(pack(&text), Err(too_long()));
        let packed = URL_SAFE_NO_PAD.encode(deflate(&text).unwrap());
        let code = format!("carom1-{packed}{}", checksum(text.as_bytes()));
        assert_eq!(unpack(&code), Some(Err(too_long())));
    }
}
