//! TOML values that know their line, read as the types that boards need.

use std::fmt::Display;

use toml::{
    Spanned,
    de::{DeTable, DeValue},
};

use crate::ReadError;

pub fn error_at(text: &str, offset: usize, cause: impl Display) -> ReadError {
    let breaks = text.bytes().take(offset).filter(|&byte| byte == b'\n').count();
    ReadError::new(breaks + 1, cause)
}

/// Quotes the user's text, briefly.
fn quoted(text: &str) -> String {
    format!("{:?}", text.chars().take(40).collect::<String>())
}

#[derive(Clone, Copy)]
pub struct Value<'a> {
    text: &'a str,
    key: &'static str,
    value: &'a Spanned<DeValue<'a>>,
}

impl<'a> Value<'a> {
    pub fn error(self, cause: impl Display) -> ReadError {
        error_at(self.text, self.value.span().start, cause)
    }

    fn must_be(self, what: &str) -> ReadError {
        self.error(format!("`{}` must be {what}", self.key))
    }

    pub fn integer(self) -> Result<i64, ReadError> {
        let number = self.value.get_ref().as_integer();
        let number = number.ok_or_else(|| self.must_be("a whole number"))?;
        i64::from_str_radix(number.as_str(), number.radix())
            .map_err(|_| self.must_be("a smaller number"))
    }

    pub fn boolean(self) -> Result<bool, ReadError> {
        self.value.get_ref().as_bool().ok_or_else(|| self.must_be("true or false"))
    }

    pub fn string(self) -> Result<&'a str, ReadError> {
        self.value.get_ref().as_str().ok_or_else(|| self.must_be("text in quotes"))
    }

    /// One of a list of words, in any letter case.
    pub fn word<T>(self, choices: &str, named: impl Fn(&str) -> Option<T>) -> Result<T, ReadError> {
        let word = self.string()?;
        named(&word.trim().to_ascii_lowercase()).ok_or_else(|| {
            self.error(format!("unknown {} {}: use {choices}", self.key, quoted(word)))
        })
    }

    pub fn list(self) -> Result<impl Iterator<Item = Self>, ReadError> {
        let list = self.value.get_ref().as_array().ok_or_else(|| self.must_be("a list"))?;
        Ok(list.iter().map(move |value| Self { value, ..self }))
    }

    pub fn two(self, example: &str) -> Result<[Self; 2], ReadError> {
        let items = self.list().ok().and_then(|list| list.collect::<Vec<_>>().try_into().ok());
        items.ok_or_else(|| self.must_be(&format!("a list of two, such as {example}")))
    }

    pub fn table(self) -> Result<Table<'a>, ReadError> {
        let table = self.value.get_ref().as_table().ok_or_else(|| self.must_be("a table"))?;
        Ok(Table { text: self.text, start: self.value.span().start, table })
    }
}

pub struct Table<'a> {
    text: &'a str,
    start: usize,
    table: &'a DeTable<'a>,
}

impl<'a> Table<'a> {
    pub fn root(text: &'a str, table: &'a DeTable<'a>) -> Self {
        Self { text, start: 0, table }
    }

    /// Refuses any other key, and one key in two letter cases.
    pub fn allow(&self, keys: &[&str]) -> Result<(), ReadError> {
        let mut found: Vec<_> = self.table.keys().collect();
        found.sort_by_key(|key| key.span().start);
        let mut unseen = keys.to_vec();
        for key in found {
            let name = key.get_ref().to_ascii_lowercase();
            let cause = match unseen.iter().position(|key| *key == name) {
                Some(at) => {
                    unseen.remove(at);
                    continue;
                }
                None if keys.contains(&&*name) => format!("`{name}` is given twice"),
                None => format!("unknown key {}: use {}", quoted(key.get_ref()), keys.join(", ")),
            };
            return Err(error_at(self.text, key.span().start, cause));
        }
        Ok(())
    }

    pub fn get(&self, key: &'static str) -> Option<Value<'a>> {
        let (_, value) =
            self.table.iter().find(|(name, _)| name.get_ref().eq_ignore_ascii_case(key))?;
        Some(Value { text: self.text, key, value })
    }

    pub fn need(&self, key: &'static str) -> Result<Value<'a>, ReadError> {
        self.get(key).ok_or_else(|| error_at(self.text, self.start, format!("`{key}` is missing")))
    }
}
