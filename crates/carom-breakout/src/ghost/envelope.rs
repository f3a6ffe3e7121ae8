//! The frame that ghosts and saved runs share: a mark, a version, a length and a checksum.

use miniz_oxide::{
    DataFormat, MZFlush, MZStatus,
    deflate::compress_to_vec,
    inflate::stream::{InflateState, inflate},
};

use super::GhostError;
use crate::LevelSet;

/// The bytes of the mark, the version and the length, and of the checksum.
const HEAD: usize = 8 + 2 + 4;
const TAIL: usize = 4;

/// One kind of file.
pub(crate) struct Envelope {
    pub mark: &'static [u8; 8],
    pub version: u16,
    pub max_bytes: usize,
}

impl Envelope {
    pub fn seal(&self, body: &Writer) -> Vec<u8> {
        let length = (HEAD + body.0.len() + TAIL) as u32;
        let mut bytes =
            [self.mark, &self.version.to_le_bytes()[..], &length.to_le_bytes(), &body.0].concat();
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes
    }

    pub fn open<'a>(&self, bytes: &'a [u8]) -> Result<Reader<'a>, GhostError> {
        if !bytes.iter().zip(self.mark).all(|(byte, mark)| byte == mark) {
            return Err(GhostError::Unrecognised);
        } else if bytes.len() < HEAD + TAIL {
            return Err(GhostError::Cut);
        } else if bytes.len() > self.max_bytes {
            return Err(GhostError::TooLarge);
        }
        let (sealed, checksum) = bytes.split_at(bytes.len() - TAIL);
        let mut reader = Reader(&sealed[self.mark.len()..]);
        let (version, length) = (u16::from_le_bytes(reader.array()?), reader.length()?);
        if version > self.version {
            Err(GhostError::NewerFormat(version))
        } else if bytes.len() < length {
            Err(GhostError::Cut)
        } else if bytes.len() > length || checksum != crc32fast::hash(sealed).to_le_bytes() {
            Err(GhostError::Changed)
        } else if version == 0 {
            Err(malformed("format versions start at 1"))
        } else {
            Ok(reader)
        }
    }
}

pub(crate) fn malformed(cause: &str) -> GhostError {
    GhostError::Malformed(cause.to_owned())
}

#[derive(Default)]
pub(crate) struct Writer(Vec<u8>);

impl Writer {
    pub fn array<const N: usize>(&mut self, bytes: [u8; N]) {
        self.0.extend(bytes);
    }

    pub fn length(&mut self, length: usize) {
        self.array((length as u32).to_le_bytes());
    }

    pub fn block(&mut self, bytes: &[u8]) {
        self.length(bytes.len());
        self.0.extend(bytes);
    }

    pub fn levels(&mut self, set: &LevelSet) {
        self.block(&compress_to_vec(set.to_text().as_bytes(), 6));
    }
}

pub(crate) struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    fn take(&mut self, count: usize) -> Result<&'a [u8], GhostError> {
        self.0.split_off(..count).ok_or_else(|| malformed("a part runs past its end"))
    }

    pub fn array<const N: usize>(&mut self) -> Result<[u8; N], GhostError> {
        Ok(self.take(N)?.try_into().expect("N bytes were taken"))
    }

    pub fn length(&mut self) -> Result<usize, GhostError> {
        Ok(u32::from_le_bytes(self.array()?) as usize)
    }

    pub fn block(&mut self) -> Result<&'a [u8], GhostError> {
        let length = self.length()?;
        self.take(length)
    }

    /// Reads a level set whose text unpacks to at most `limit` bytes.
    pub fn levels(&mut self, limit: usize) -> Result<LevelSet, GhostError> {
        let (packed, mut text) = (self.block()?, vec![0; limit]);
        let mut state = InflateState::new_boxed(DataFormat::Raw);
        let done = inflate(&mut state, packed, &mut text, MZFlush::Finish);
        let text = str::from_utf8(&text[..done.bytes_written]).ok();
        let text = (text.filter(|_| done.status == Ok(MZStatus::StreamEnd)))
            .ok_or_else(|| malformed("its level does not unpack within the limit"))?;
        let set =
            LevelSet::parse(text).map_err(|error| malformed(&format!("in its level, {error}")))?;
        // Comments and empty DEFLATE blocks could pad it too. No packer adds more than this.
        let most = set.to_text().len() * 9 / 8 + 64;
        if done.bytes_consumed < packed.len() || packed.len() > most {
            return Err(malformed("its level has bytes to spare"));
        }
        Ok(set)
    }

    pub fn finish(self) -> Result<(), GhostError> {
        if self.0.is_empty() { Ok(()) } else { Err(malformed("it has bytes to spare")) }
    }
}
