//! One value, read as the type that it should have.

use std::fmt::Display;

use toml::{Spanned, de::DeValue};

use crate::{Error, Table, document::Lines, quoted};

/// A value, and the key that it is under.
#[derive(Clone, Copy)]
pub struct Value<'a> {
    pub(crate) key: &'static str,
    pub(crate) value: &'a Spanned<DeValue<'a>>,
    pub(crate) lines: &'a Lines,
}

impl<'a> Value<'a> {
    /// The line on which it starts.
    pub fn line(self) -> usize {
        self.lines.at(self.value.span().start)
    }

    /// An error on its line.
    pub fn error(self, cause: impl Display) -> Error {
        Error::new(self.line(), cause)
    }

    /// An error on its line that opens with its key, as in "`size` is too large".
    pub fn complaint(self, complaint: impl Display) -> Error {
        self.error(format!("`{}` {complaint}", self.key))
    }

    fn must_be(self, what: &str) -> Error {
        self.complaint(format!("must be {what}"))
    }

    /// An integer, in any of TOML's bases.
    pub fn integer(self) -> Result<i64, Error> {
        let number = self.value.get_ref().as_integer();
        let number = number.ok_or_else(|| self.must_be("a whole number"))?;
        i64::from_str_radix(number.as_str(), number.radix())
            .map_err(|_| self.must_be("a smaller number"))
    }

    /// The text of a number in base ten, with no underscores, if it is one.
    pub fn digits(self) -> Option<&'a str> {
        match self.value.get_ref() {
            DeValue::Integer(integer) if integer.radix() == 10 => Some(integer.as_str()),
            DeValue::Float(decimal) => Some(decimal.as_str()),
            _ => None,
        }
    }

    /// `true` or `false`.
    pub fn boolean(self) -> Result<bool, Error> {
        self.value.get_ref().as_bool().ok_or_else(|| self.must_be("true or false"))
    }

    /// Text in quotes.
    pub fn string(self) -> Result<&'a str, Error> {
        self.value.get_ref().as_str().ok_or_else(|| self.must_be("text in quotes"))
    }

    /// Text that `named` knows, once it is trimmed and in lower case. An error gives the `choices`.
    pub fn word<T>(self, choices: &str, named: impl Fn(&str) -> Option<T>) -> Result<T, Error> {
        let word = self.string()?;
        named(&word.trim().to_ascii_lowercase()).ok_or_else(|| {
            self.error(format!("unknown {} {}: use {choices}", self.key, quoted(word)))
        })
    }

    /// The items of a list, which all count as being under its key.
    pub fn list(self) -> Result<impl ExactSizeIterator<Item = Self>, Error> {
        let list = self.value.get_ref().as_array().ok_or_else(|| self.must_be("a list, in [ ]"))?;
        Ok(list.iter().map(move |value| Self { value, ..self }))
    }

    /// A list of two. An error gives the `example`.
    pub fn two(self, example: &str) -> Result<[Self; 2], Error> {
        match self.value.get_ref().as_array().map(|list| &list[..]) {
            Some([first, second]) => Ok([first, second].map(|value| Self { value, ..self })),
            _ => Err(self.must_be(&format!("a list of two, such as {example}"))),
        }
    }

    /// Keys and values.
    pub fn table(self) -> Result<Table<'a>, Error> {
        let entries = self.value.get_ref().as_table();
        let entries = entries.ok_or_else(|| self.must_be("a table, in { }"))?;
        Ok(Table { entries, start: self.value.span().start, lines: self.lines })
    }
}
