//! Reads and writes the files that commands name. `-` is standard input or output.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
    sync::Mutex,
};

use super::{Failure, console};
use crate::{disk, text};

/// The files that this command has read, none of which it may destroy.
static INPUTS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// Reads a file of at most `limit` bytes.
pub fn read(path: &Path, limit: usize) -> Result<Vec<u8>, Failure> {
    INPUTS.lock().into_iter().for_each(|mut inputs| inputs.push(source(path).into()));
    let bytes =
        if is_dash(path) { disk::read_from(io::stdin(), limit) } else { disk::read(path, limit) };
    bytes.map_err(|error| Failure::in_file(path, error))
}

/// Reads a text file of at most `limit` bytes, in any common encoding.
pub fn read_text(path: &Path, limit: usize) -> Result<String, Failure> {
    text::decode(&read(path, limit)?).map_err(|error| Failure::in_file(path, error))
}

/// Writes a file atomically. One that the command has read is first copied to a name beside it.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    if is_standard_output(path) {
        let mut out = io::stdout().lock();
        return Ok(out.write_all(bytes).and_then(|()| out.flush())?);
    }
    let is_input = INPUTS.lock().is_ok_and(|all| all.iter().any(|it| disk::is_same(it, path)));
    let kept = if is_input && path.is_file() { keep_old(path) } else { Ok(()) };
    kept.and_then(|()| disk::write(path, bytes))
        .map_err(|error| Failure::in_file(path, format!("cannot write: {error}")))
}

/// Refuses an output that is of another kind than the input, and would take its place.
pub fn keep_apart(input: &Path, output: Option<&Path>) -> Result<(), Failure> {
    let resolve = |path: &Path| path.canonicalize().ok().filter(|path| path.is_file());
    let output = output.filter(|output| !is_dash(output)).and_then(resolve);
    if output.is_some() && output == resolve(source(input)) {
        return Err(Failure::in_file(input, "the output would write over this file"));
    }
    Ok(())
}

/// What to call an output in a message.
pub fn shown(path: &Path) -> String {
    if is_dash(path) { "standard output".into() } else { text::printable(&path.to_string_lossy()) }
}

pub fn is_dash(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// Whether this is `-`, `/dev/stdout`, or any other way to where standard output goes.
pub fn is_standard_output(path: &Path) -> bool {
    let is = |other: &str| disk::is_same(path, Path::new(other));
    is_dash(path) || cfg!(unix) && is("/dev/stdout") && !is("/dev/null")
}

/// The file that is read for `path`, where the system has a name for it.
fn source(path: &Path) -> &Path {
    if is_dash(path) { Path::new("/dev/stdin") } else { path }
}

fn keep_old(path: &Path) -> io::Result<()> {
    let copies = (1..).map(|copy| if copy == 1 { "bak".into() } else { format!("{copy}.bak") });
    let mut names = copies.map(|extension| path.with_added_extension(extension));
    let kept = names.find(|name| name.symlink_metadata().is_err()).unwrap_or_default();
    fs::copy(path, &kept).inspect_err(|_| _ = fs::remove_file(&kept))?;
    let (path, kept) = (path.display(), kept.display());
    console::note(&format!("{path} is also the input, so the old file is kept as {kept}."));
    Ok(())
}
