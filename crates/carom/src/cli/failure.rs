//! How a command ends when it does not succeed.

use std::{
    fmt::Display,
    io::{self, Write},
    path::Path,
    process::ExitCode,
};

use crate::text::printable;

/// The reason that a command stopped, which decides its exit code.
#[derive(Debug)]
pub enum Failure {
    /// A true "no", such as a ghost that does not verify: exit 1.
    No(String),
    /// Bad input: exit 2.
    BadInput(String),
    /// The time limit came before an answer: exit 3.
    Undecided(String),
    /// Standard output could not be written.
    Output(io::Error),
}

impl Failure {
    /// Bad input in a file. The cause starts with `line N: ` where there is a line.
    pub fn in_file(path: &Path, cause: impl Display) -> Self {
        Self::BadInput(format!("{}: {cause}", path.display()))
    }

    /// Prints the reason on standard error and gives the exit code.
    pub fn report(self) -> ExitCode {
        let (code, reason) = match self {
            Self::No(reason) => (1, reason),
            Self::BadInput(reason) => (2, reason),
            Self::Undecided(reason) => (3, reason),
            // The reader has all that it wants, as `head` does.
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Self::Output(error) => (2, format!("cannot write the output: {error}")),
        };
        let _ = writeln!(io::stderr(), "carom: {}", printable(&reason));
        ExitCode::from(code)
    }
}

/// Lets commands print with `writeln!(out, ..)?`. Errors from files go through [`Failure::in_file`].
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}
