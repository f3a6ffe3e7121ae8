//! Bounded reads and atomic writes.

use std::{
    env,
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
    sync::atomic::{AtomicU32, Ordering},
    time::Duration,
};

/// How the name of a draft starts and ends.
const DRAFT: [&str; 2] = [".carom-", ".tmp"];

/// The data folder that `CAROM_DATA_DIR` names, if it does.
pub fn chosen_data_folder() -> Option<PathBuf> {
    env::var_os("CAROM_DATA_DIR").filter(|folder| !folder.is_empty()).map(PathBuf::from)
}

/// Where the app keeps its saves.
pub fn data_folder() -> PathBuf {
    chosen_data_folder().unwrap_or_else(|| dirs::data_dir().unwrap_or_default().join("carom"))
}

/// Reads a file, refusing one of more than `limit` bytes without reading the rest.
pub fn read(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    read_from(File::open(path)?, limit)
}

/// Reads a stream as [`read`] does a file.
pub fn read_from(source: impl Read, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > limit {
        let reason = format!("the file is larger than the limit of {} KiB", limit / 1024);
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, reason));
    }
    Ok(bytes)
}

/// Replaces a file whole or not at all, even if the process is killed or the disk fills.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    static DRAFTS: AtomicU32 = AtomicU32::new(0);
    // A pipe or a device cannot be replaced, only written to.
    let old = fs::metadata(path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return fs::write(path, bytes);
    }
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let ([start, end], serial) = (DRAFT, DRAFTS.fetch_add(1, Ordering::Relaxed));
    let draft = path.with_file_name(format!("{start}{}-{serial}{end}", std::process::id()));
    sweep(&path.with_file_name("."));
    let written = File::create(&draft).and_then(|mut file| {
        // A file system without locks can still be written to, and is never swept.
        let _ = file.lock();
        if let Some(old) = old {
            file.set_permissions(old.permissions())?;
        }
        file.write_all(bytes)?;
        file.sync_all()?;
        fs::rename(&draft, &path)
    });
    written.inspect_err(|_| _ = fs::remove_file(&draft))
}

/// Removes the drafts that killed processes have left in a folder.
pub fn sweep(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name();
        if name.to_str().is_some_and(|name| name.starts_with(DRAFT[0]) && name.ends_with(DRAFT[1]))
            && is_abandoned(&entry).unwrap_or(false)
        {
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// A writer locks its draft before the first byte, and the lock ends with the process.
fn is_abandoned(draft: &fs::DirEntry) -> io::Result<bool> {
    let about = draft.metadata()?;
    let age = about.modified()?.elapsed().unwrap_or_default();
    let was_locked = about.len() > 0 || age > Duration::from_secs(60);
    Ok(about.is_file() && was_locked && File::open(draft.path())?.try_lock().is_ok())
}

/// Whether two paths lead to one file, by whatever links.
pub fn is_same(one: &Path, other: &Path) -> bool {
    #[cfg(unix)]
    let identity = |path| {
        use std::os::unix::fs::MetadataExt;
        fs::metadata(path).map(|file| (file.dev(), file.ino())).ok()
    };
    #[cfg(not(unix))]
    let identity = |path| fs::canonicalize(path).ok();
    identity(one).is_some_and(|one| identity(other) == Some(one))
}

/// Waits until no other copy of the app holds a folder, and holds it until the result is dropped.
pub fn lock(folder: &Path) -> io::Result<File> {
    fs::create_dir_all(folder)?;
    let file = File::create(folder.join(".lock"))?;
    file.lock().map(|()| file)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_write_replaces_the_file_and_leaves_no_draft() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("save");
        write(&path, b"old").unwrap();
        write(&path, b"new").unwrap();
        assert_eq!(read(&path, 3).unwrap(), b"new");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
        assert_eq!(read(&path, 2).unwrap_err().kind(), io::ErrorKind::FileTooLarge);
    }

    #[test]
    fn a_write_clears_away_dead_drafts_and_no_others() {
        let folder = tempfile::tempdir().unwrap();
        let names = [".carom-1-0.tmp", ".carom-2-0.tmp", ".carom-3-0.tmp", "notes.tmp"];
        let [dead, busy, fresh, other] = names.map(|name| folder.path().join(name));
        for (path, text) in [(&dead, "half"), (&busy, "half"), (&fresh, ""), (&other, "mine")] {
            fs::write(path, text).unwrap();
        }
        let writer = File::open(&busy).unwrap();
        writer.lock().unwrap();
        write(&folder.path().join("save"), b"new").unwrap();
        assert_eq!([dead, busy, fresh, other].map(|path| path.exists()), [false, true, true, true]);
    }
}
