//! Finds the web page that `carom serve` hands to browsers.

use std::{
    env,
    io::{self, Read},
    path::{Path, PathBuf},
};

use flate2::read::GzDecoder;

use crate::disk;

/// What to tell someone whose binary has no page.
pub const HOW_TO_GET: &str = "This server has no web page, so only the desktop app can join it. \
    To get the page, run `cargo xtask web` in Carom's source, or use a release archive.";

/// The most bytes in one file, packed or unpacked.
const LIMIT: usize = 64 << 20;

/// One file of the page.
pub struct File {
    pub name: &'static str,
    pub media_type: &'static str,
    pub bytes: Vec<u8>,
    pub gzipped: Vec<u8>,
}

/// A file's name, its media type, and its gzipped bytes if they are inside the binary.
type Part = (&'static str, &'static str, Option<&'static [u8]>);

macro_rules! part {
    ($name:literal, $media_type:literal) => {{
        #[cfg(embedded_page)]
        let inside =
            Some(include_bytes!(concat!(env!("CAROM_PAGE"), "/", $name, ".gz")).as_slice());
        #[cfg(not(embedded_page))]
        let inside = None;
        ($name, $media_type, inside)
    }};
}

static PARTS: [Part; 5] = [
    part!("index.html", "text/html; charset=utf-8"),
    part!("carom.js", "text/javascript; charset=utf-8"),
    part!("carom.wasm", "application/wasm"),
    part!("icon.svg", "image/svg+xml"),
    part!("icon.png", "image/png"),
];

/// The page in `folder`, else the one inside the binary, else the one that `cargo xtask web` left
/// in this binary's `target` folder. No files means no page.
pub fn find(folder: Option<&Path>) -> Result<Vec<File>, String> {
    let folder = folder.map(Path::to_owned).or_else(beside_binary);
    PARTS.iter().filter_map(|part| load(part, folder.as_deref())).collect()
}

fn beside_binary() -> Option<PathBuf> {
    let target = env::current_exe().ok()?.parent()?.parent()?.to_owned();
    // Cargo marks its folders, so an installed binary never serves a stranger's `page`.
    let built = target.join("CACHEDIR.TAG").exists() && target.join("page/index.html.gz").exists();
    (built && !cfg!(embedded_page)).then(|| target.join("page"))
}

fn load(&(name, media_type, inside): &Part, folder: Option<&Path>) -> Option<Result<File, String>> {
    let path = folder.unwrap_or(Path::new("")).join(format!("{name}.gz"));
    let gzipped = if folder.is_some() { disk::read(&path, LIMIT) } else { Ok(inside?.to_vec()) };
    let file =
        gzipped.and_then(|gzipped| Ok(File { name, media_type, bytes: unzip(&gzipped)?, gzipped }));
    Some(file.map_err(|error| format!("{}: {error}", path.display())))
}

fn unzip(gzipped: &[u8]) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    GzDecoder::new(gzipped).take(LIMIT as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > LIMIT { Err(io::ErrorKind::FileTooLarge.into()) } else { Ok(bytes) }
}

#[cfg(test)]
mod tests {
    use std::{fs, io::Write};

    use flate2::{Compression, write::GzEncoder};

    use super::*;

    #[test]
    fn a_folder_gives_every_file_or_names_the_one_that_it_lacks() {
        let folder = tempfile::tempdir().unwrap();
        for (name, ..) in PARTS {
            let missing = find(Some(folder.path())).err().unwrap();
            assert!(missing.contains(&format!("{name}.gz: ")), "{missing}");
            let file = fs::File::create(folder.path().join(format!("{name}.gz"))).unwrap();
            GzEncoder::new(file, Compression::fast()).write_all(name.as_bytes()).unwrap();
        }
        let files = find(Some(folder.path())).unwrap();
        assert_eq!(files.len(), PARTS.len());
        assert!(files.iter().all(|file| file.bytes == file.name.as_bytes()));
    }
}
