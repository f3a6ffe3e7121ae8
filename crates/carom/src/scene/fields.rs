//! Reads TOML values with the lines that they are on, and numbers from their text.

use carom_exact::{Rational, Vector};
use toml::{
    Spanned,
    de::{DeTable, DeValue},
};

use super::SceneError;

/// The longest number, in characters, and the most binary digits in its fraction.
const MAX_NUMBER_LENGTH: usize = 300;
const MAX_NUMBER_BITS: u64 = 1024;
/// A parsed value takes hundreds of bytes, so the size of a file alone does not bound memory well.
const MAX_COMMAS: usize = 1_000_000;

/// A parsed file.
pub struct Document<'a> {
    root: Spanned<DeValue<'a>>,
    line_ends: Vec<usize>,
}

/// A value, and the key that it is under.
#[derive(Clone, Copy)]
pub struct Field<'a> {
    key: &'a str,
    value: &'a Spanned<DeValue<'a>>,
    line_ends: &'a [usize],
}

/// A table whose keys are all known.
pub struct Table<'a> {
    pub whole: Field<'a>,
    fields: Vec<Field<'a>>,
}

fn line_of(offset: usize, line_ends: &[usize]) -> usize {
    line_ends.partition_point(|end| *end < offset) + 1
}

/// Names a character that word processors and web pages put in place of a plain one.
fn lookalike(line: &str) -> Option<&'static str> {
    line.chars().take_while(|character| *character != '#').find_map(|character| match character {
        '\u{a0}' | '\u{202f}' => Some("it has a no-break space, where a plain space is needed"),
        '\u{2212}' | '\u{2013}' => Some("it has a long dash, where - is needed"),
        '\u{201c}' | '\u{201d}' => Some("it has curly quotes, where \" is needed"),
        _ => None,
    })
}

impl<'a> Document<'a> {
    pub fn parse(text: &'a str) -> Result<Self, SceneError> {
        let line_ends: Vec<usize> = text.match_indices('\n').map(|(at, _)| at).collect();
        if let Some((at, _)) = text.match_indices(',').nth(MAX_COMMAS) {
            let cause = format!("a scene has at most {MAX_COMMAS} commas");
            return Err(SceneError { line: line_of(at, &line_ends), cause });
        }
        let root = DeTable::parse(text).map_err(|error| {
            let line = line_of(error.span().map_or(0, |span| span.start), &line_ends);
            let cause = lookalike(text.lines().nth(line - 1).unwrap_or_default());
            let cause = cause.unwrap_or(error.message());
            SceneError { line, cause: format!("this is not valid TOML: {cause}") }
        })?;
        Ok(Self { root: Spanned::new(0..0, DeValue::Table(root.into_inner())), line_ends })
    }

    pub fn root(&self) -> Field<'_> {
        Field { key: "scene", value: &self.root, line_ends: &self.line_ends }
    }
}

impl<'a> Field<'a> {
    pub fn line(self) -> usize {
        line_of(self.value.span().start, self.line_ends)
    }

    /// An error that reads "`key` complaint".
    pub fn error(self, complaint: impl std::fmt::Display) -> SceneError {
        let key: String = self.key.chars().take(40).collect();
        SceneError { line: self.line(), cause: format!("`{key}` {complaint}") }
    }

    pub fn flag(self) -> Result<bool, SceneError> {
        self.value.get_ref().as_bool().ok_or_else(|| self.error("must be true or false"))
    }

    pub fn text(self) -> Result<&'a str, SceneError> {
        self.value.get_ref().as_str().ok_or_else(|| self.error("must be text in quotes"))
    }

    /// An integer, a decimal or a quoted fraction, from `low` to `high`.
    pub fn number(self, low: i64, high: i64) -> Result<Rational, SceneError> {
        let text = match self.value.get_ref() {
            DeValue::Integer(integer) if integer.radix() == 10 => integer.as_str(),
            DeValue::Float(decimal) => decimal.as_str(),
            DeValue::String(fraction) => fraction.trim(),
            _ => return Err(self.error("must be a number such as 3, 0.25 or \"1/3\"")),
        };
        let too_long = || self.error("has too many digits");
        if text.len() > MAX_NUMBER_LENGTH {
            return Err(too_long());
        }
        let number: Rational =
            text.parse().map_err(|cause| self.error(format!("has \"{text}\": {cause}")))?;
        if number < low.into() || number > high.into() {
            return Err(self.error(format!("has {text}, but must be from {low} to {high}")));
        }
        if number.bits() > MAX_NUMBER_BITS { Err(too_long()) } else { Ok(number) }
    }

    pub fn whole_number(self, low: i64, high: i64) -> Result<u32, SceneError> {
        let whole = self.number(low, high)?.to_string().parse();
        whole.map_err(|_| self.error("must be a whole number"))
    }

    /// `[x, y]`, each within `reach` of zero.
    pub fn vector(self, reach: i64) -> Result<Vector, SceneError> {
        match self.list().as_deref() {
            Ok([x, y]) => Ok(Vector::new(x.number(-reach, reach)?, y.number(-reach, reach)?)),
            _ => Err(self.error("needs two numbers, as [x, y]")),
        }
    }

    pub fn list(self) -> Result<Vec<Self>, SceneError> {
        let items = self.value.get_ref().as_array();
        let items = items.ok_or_else(|| self.error("must be a list, in [ ]"))?;
        Ok(items.iter().map(|value| Self { value, ..self }).collect())
    }

    /// The values of a table, whatever their keys.
    pub fn entries(self) -> Result<Table<'a>, SceneError> {
        let table = self.value.get_ref().as_table();
        let table = table.ok_or_else(|| self.error("needs keys and values, in { }"))?;
        let fields = table.iter().map(|(key, value)| Self { key: key.get_ref(), value, ..self });
        Ok(Table { whole: self, fields: fields.collect() })
    }

    /// A table with no keys but `known`, in any letter case.
    pub fn table(self, known: &[&str]) -> Result<Table<'a>, SceneError> {
        let table = self.entries()?;
        for (index, field) in table.fields.iter().enumerate() {
            if !known.iter().any(|key| field.is(key)) {
                let (owner, known) = (self.key, known.join(", "));
                return Err(field.error(format!("is not a key of `{owner}`, which has: {known}")));
            }
            if table.fields[..index].iter().any(|earlier| field.is(earlier.key)) {
                return Err(field.error("is given twice"));
            }
        }
        Ok(table)
    }

    fn is(self, key: &str) -> bool {
        self.key.eq_ignore_ascii_case(key)
    }
}

impl<'a> Table<'a> {
    pub fn get(&self, key: &str) -> Option<Field<'a>> {
        self.fields.iter().copied().find(|field| field.is(key))
    }

    pub fn need(&self, key: &str) -> Result<Field<'a>, SceneError> {
        self.get(key).ok_or_else(|| self.whole.error(format!("needs `{key}`")))
    }

    /// Reads the value under `key`, if there is one.
    pub fn read<T>(
        &self,
        key: &str,
        read: impl FnOnce(Field<'a>) -> Result<T, SceneError>,
    ) -> Result<Option<T>, SceneError> {
        self.get(key).map(read).transpose()
    }
}
