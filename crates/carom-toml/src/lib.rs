//! TOML values that know their key and line, so that a reader can say where a file is wrong.
//!
//! Keys may be in any letter case, and a number keeps its digits.
//!
//! ```
//! let document = carom_toml::Document::parse("# A board.\nSize = [8, 'ten']")?;
//! let [columns, rows] = document.root().need("size")?.two("[8, 10]")?;
//! assert_eq!(columns.integer()?, 8);
//! assert_eq!(rows.integer().unwrap_err().to_string(), "line 2: `size` must be a whole number");
//! # Ok::<(), carom_toml::Error>(())
//! ```

#![forbid(unsafe_code)]

mod document;
mod table;
mod value;

use std::fmt;

pub use document::Document;
pub use table::Table;
pub use value::Value;

/// What is wrong with a file, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Error {
    /// The line, from 1.
    pub line: usize,
    /// What is wrong there.
    pub cause: String,
}

impl Error {
    /// A fault on a line.
    pub fn new(line: usize, cause: impl fmt::Display) -> Self {
        Self { line, cause: cause.to_string() }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.cause)
    }
}

impl std::error::Error for Error {}

/// Quotes the user's text, briefly, with its control characters escaped.
fn quoted(text: &str) -> String {
    format!("{:?}", text.chars().take(40).collect::<String>())
}
