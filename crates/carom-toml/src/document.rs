//! A parsed file.

use toml::de::DeTable;

use crate::{Error, Table};

/// A parsed file.
pub struct Document<'a> {
    root: DeTable<'a>,
    lines: Lines,
}

/// Where each line of a file ends.
pub(crate) struct Lines(Vec<usize>);

impl Lines {
    pub fn at(&self, offset: usize) -> usize {
        self.0.partition_point(|end| *end < offset) + 1
    }
}

impl<'a> Document<'a> {
    /// Checks the syntax.
    pub fn parse(text: &'a str) -> Result<Self, Error> {
        let lines = Lines(text.match_indices('\n').map(|(at, _)| at).collect());
        let root = DeTable::parse(text).map_err(|error| {
            let line = lines.at(error.span().map_or(0, |span| span.start));
            let hint = text.lines().nth(line - 1).and_then(lookalike);
            let hint = hint.map(|hint| format!(" (the line has {hint})")).unwrap_or_default();
            Error::new(line, format!("this is not valid TOML: {}{hint}", error.message()))
        })?;
        Ok(Self { root: root.into_inner(), lines })
    }

    /// The keys at the top.
    pub fn root(&self) -> Table<'_> {
        Table { entries: &self.root, start: 0, lines: &self.lines }
    }
}

/// Names a character that word processors and web pages put in place of a plain one.
fn lookalike(line: &str) -> Option<&'static str> {
    line.chars().take_while(|character| *character != '#').find_map(|character| match character {
        '\u{2212}' | '\u{2013}' => Some("a long dash: type -"),
        '“' | '”' | '‘' | '’' => Some("curly quotes: type straight ones"),
        _ if character.is_whitespace() && !character.is_ascii() => {
            Some("a no-break or other special space: type a plain one")
        }
        _ => None,
    })
}
