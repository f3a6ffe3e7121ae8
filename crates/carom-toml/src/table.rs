//! Keys and their values.

use toml::de::DeTable;

use crate::{Error, Value, document::Lines, quoted};

/// Keys and their values. Ask for a key in lower case.
#[derive(Clone, Copy)]
pub struct Table<'a> {
    pub(crate) entries: &'a DeTable<'a>,
    pub(crate) start: usize,
    pub(crate) lines: &'a Lines,
}

impl<'a> Table<'a> {
    /// Refuses any other key, and one key in two letter cases.
    pub fn allow(&self, keys: &[&str]) -> Result<(), Error> {
        let mut found: Vec<_> = self.entries.keys().collect();
        found.sort_by_key(|key| key.span().start);
        for (index, key) in found.iter().enumerate() {
            let is = |other: &str| key.get_ref().eq_ignore_ascii_case(other);
            let cause = match keys.iter().find(|known| is(known)) {
                None => format!("unknown key {}: use {}", quoted(key.get_ref()), keys.join(", ")),
                Some(name) if found[..index].iter().any(|earlier| is(earlier.get_ref())) => {
                    format!("`{name}` is given twice")
                }
                Some(_) => continue,
            };
            return Err(Error::new(self.lines.at(key.span().start), cause));
        }
        Ok(())
    }

    /// The value under a key, if there is one.
    pub fn get(&self, key: &'static str) -> Option<Value<'a>> {
        let (_, value) =
            self.entries.iter().find(|(name, _)| name.get_ref().eq_ignore_ascii_case(key))?;
        Some(Value { key, value, lines: self.lines })
    }

    /// The value under a key that must be there.
    pub fn need(&self, key: &'static str) -> Result<Value<'a>, Error> {
        let missing = || Error::new(self.lines.at(self.start), format!("`{key}` is missing"));
        self.get(key).ok_or_else(missing)
    }

    /// Reads the value under a key, if there is one.
    pub fn read<T>(
        &self,
        key: &'static str,
        read: impl FnOnce(Value<'a>) -> Result<T, Error>,
    ) -> Result<Option<T>, Error> {
        self.get(key).map(read).transpose()
    }
}
