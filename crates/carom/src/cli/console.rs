//! Where a command's words go.

use std::{
    io::{self, Write},
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

use crate::text::printable;

static DIVERTED: AtomicBool = AtomicBool::new(false);

/// Where to print a result: standard output, unless a file is being written there.
pub fn out() -> Box<dyn Write> {
    if is_diverted() { Box::new(io::stderr()) } else { Box::new(io::stdout()) }
}

/// Leaves standard output to a file.
pub fn divert() {
    DIVERTED.store(true, Relaxed);
}

pub fn is_diverted() -> bool {
    DIVERTED.load(Relaxed)
}

/// Tells a person something that is no part of the result.
pub fn note(line: &str) {
    let _ = writeln!(io::stderr(), "{}", printable(line));
}
