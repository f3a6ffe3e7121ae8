//! How a command ends when it does not succeed.

use std::{
    fmt::Display,
    io::{self, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use serde_json::{Value, json};

use super::console;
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
    /// One that concerns a file.
    In(PathBuf, Box<Self>),
    /// One that comes with a result all the same, a JSON object that the error joins.
    With(Value, Box<Self>),
}

impl Failure {
    /// Bad input in a file. The cause starts with `line N: ` where there is a line.
    pub fn in_file(path: &Path, cause: impl Display) -> Self {
        Self::BadInput(cause.to_string()).about(path)
    }

    pub fn about(self, file: &Path) -> Self {
        Self::In(file.into(), self.into())
    }

    pub fn with_result(self, result: Value) -> Self {
        Self::With(result, self.into())
    }

    /// Prints the reason on standard error, and under `--json` as an object. Gives the exit code.
    pub fn report(self, json: bool) -> ExitCode {
        // The reader has all that it wants, as `head` does.
        if matches!(&self, Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        if !(json && console::is_diverted()) {
            console::note(&format!("carom: {}", self.reason()));
        }
        if json {
            let _ = writeln!(console::out(), "{}", self.as_json());
        }
        ExitCode::from(self.code())
    }

    fn code(&self) -> u8 {
        match self {
            Self::No(_) => 1,
            Self::BadInput(_) | Self::Output(_) => 2,
            Self::Undecided(_) => 3,
            Self::In(_, failure) | Self::With(_, failure) => failure.code(),
        }
    }

    fn reason(&self) -> String {
        match self {
            Self::No(reason) | Self::BadInput(reason) | Self::Undecided(reason) => reason.clone(),
            Self::Output(error) => format!("cannot write the output: {error}"),
            Self::In(file, failure) => format!("{}: {}", file.display(), failure.reason()),
            Self::With(_, failure) => failure.reason(),
        }
    }

    pub fn as_json(&self) -> Value {
        let mut object = self.details();
        object["error"] = printable(&self.reason()).into();
        object
    }

    fn details(&self) -> Value {
        match self {
            Self::With(result, failure) => {
                let mut object = failure.details();
                for (field, value) in result.as_object().into_iter().flatten() {
                    object[field] = value.clone();
                }
                object
            }
            Self::In(file, failure) => match line_in(&failure.reason()) {
                Some(line) => json!({ "file": file.to_string_lossy(), "line": line }),
                None => json!({ "file": file.to_string_lossy() }),
            },
            _ => json!({}),
        }
    }
}

fn line_in(cause: &str) -> Option<u64> {
    cause.strip_prefix("line ")?.split([':', ',']).next()?.parse().ok()
}

/// Lets commands print with `writeln!(out, ..)?`. Errors from files go through [`Failure::in_file`].
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}
