//! Archives that hold one folder.

use std::io::{Cursor, Write};

use anyhow::Result;
use zip::{ZipWriter, write::SimpleFileOptions};

/// Every file's date, so that the same files make the same archive: 1 January 2000.
const DATE: u64 = 946_684_800;

pub struct Entry {
    name: String,
    bytes: Vec<u8>,
    mode: u32,
}

impl Entry {
    pub fn new(name: &str, bytes: impl Into<Vec<u8>>) -> Self {
        Self { name: name.into(), bytes: bytes.into(), mode: 0o644 }
    }

    pub fn executable(self) -> Self {
        Self { mode: 0o755, ..self }
    }
}

pub fn tar_gz(folder: &str, entries: &[Entry]) -> Result<Vec<u8>> {
    let mut archive = tar::Builder::new(Vec::new());
    for Entry { name, bytes, mode } in entries {
        let mut header = tar::Header::new_gnu();
        header.set_size(bytes.len() as u64);
        header.set_mode(*mode);
        header.set_uid(0);
        header.set_gid(0);
        header.set_mtime(DATE);
        archive.append_data(&mut header, format!("{folder}/{name}"), bytes.as_slice())?;
    }
    crate::web::gzip(&archive.into_inner()?)
}

pub fn zip(folder: &str, entries: &[Entry]) -> Result<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for Entry { name, bytes, mode } in entries {
        let options = SimpleFileOptions::default().unix_permissions(*mode);
        archive.start_file(format!("{folder}/{name}"), options)?;
        archive.write_all(bytes)?;
    }
    Ok(archive.finish()?.into_inner())
}

#[cfg(test)]
mod tests {
    use std::io::read_to_string;

    use flate2::read::GzDecoder;

    use super::*;

    #[test]
    fn both_kinds_unpack_to_an_executable_in_a_folder() {
        let entries = [Entry::new("carom", "program").executable()];
        let packed = tar_gz("top", &entries).unwrap();
        let mut archive = tar::Archive::new(GzDecoder::new(packed.as_slice()));
        let file = archive.entries().unwrap().next().unwrap().unwrap();
        assert_eq!(
            (&*file.path_bytes(), file.header().mode().unwrap()),
            (&b"top/carom"[..], 0o755)
        );
        assert_eq!(read_to_string(file).unwrap(), "program");

        let mut archive = zip::ZipArchive::new(Cursor::new(zip("top", &entries).unwrap())).unwrap();
        assert_eq!(read_to_string(archive.by_name("top/carom").unwrap()).unwrap(), "program");
    }
}
