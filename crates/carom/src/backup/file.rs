//! The file: a line that gives its version, then a gzipped JSON object of names and Base64 content.

use std::{
    collections::BTreeMap,
    io::{Read, Write},
};

use base64::{Engine, engine::general_purpose::STANDARD};
use flate2::{Compression, read::GzDecoder, write::GzEncoder};

use crate::{platform::FILE_LIMIT, shell::SAVES_MARK as MARK};

const VERSION: u32 = 1;
const UNPACKED_LIMIT: usize = 64 << 20;
const MOST_SAVES: usize = 50_000;

/// The content of each save, by its name.
pub type Saves = BTreeMap<String, Vec<u8>>;

/// Refuses to make a file that could not be read back.
pub fn pack(saves: &Saves) -> Result<Vec<u8>, String> {
    let texts: BTreeMap<_, _> =
        saves.iter().map(|(name, it)| (name, STANDARD.encode(it))).collect();
    let json = serde_json::to_vec(&texts).map_err(|error| error.to_string())?;
    let mut file =
        GzEncoder::new(format!("{MARK}{VERSION}\n").into_bytes(), Compression::default());
    let file = file.write_all(&json).and_then(|()| file.finish()).map_err(|it| it.to_string())?;
    let fits =
        file.len() <= FILE_LIMIT && json.len() <= UNPACKED_LIMIT && saves.len() <= MOST_SAVES;
    fits.then_some(file).ok_or_else(too_large)
}

pub fn unpack(file: &[u8]) -> Result<Saves, String> {
    let rest = file.strip_prefix(MARK.as_bytes()).ok_or("this is not a file of Carom's saves")?;
    let (version, packed) = rest.split_at(rest.iter().position(|&it| it == b'\n').unwrap_or(0));
    match str::from_utf8(version).ok().and_then(|it| it.parse::<u32>().ok()) {
        Some(VERSION) => {}
        Some(newer) if newer > VERSION => return Err("these saves are from a newer Carom".into()),
        _ => return Err(damaged(())),
    }
    let mut json = Vec::new();
    let mut unpacked = GzDecoder::new(&packed[1..]).take(UNPACKED_LIMIT as u64 + 1);
    if unpacked.read_to_end(&mut json).map_err(damaged)? > UNPACKED_LIMIT
        || json.iter().filter(|&&byte| byte == b':').count() > MOST_SAVES
    {
        return Err(too_large());
    }
    let texts: BTreeMap<String, &str> = serde_json::from_slice(&json).map_err(damaged)?;
    texts.into_iter().map(|(name, it)| Ok((name, STANDARD.decode(it).map_err(damaged)?))).collect()
}

fn damaged<E>(_: E) -> String {
    "this file of saves is damaged or cut short".into()
}

fn too_large() -> String {
    let [packed, unpacked] = [FILE_LIMIT, UNPACKED_LIMIT].map(|limit| limit >> 20);
    format!("one file holds at most {MOST_SAVES} saves, in {packed} MiB that unpack to {unpacked}")
}
