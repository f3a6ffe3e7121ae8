//! What SQLite and PostgreSQL have in common, so that each query is written once.

use std::{fmt, io};

use rusqlite::types::{FromSql, Value};

/// Why the store did not do something.
#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    Full,
    Removed,
    Banned,
    /// The database cannot be reached, and may come back.
    Away(String),
    Failed(String),
}

pub type Result<T> = std::result::Result<T, Fault>;

impl Fault {
    /// What a player is told. The details are for the log.
    pub fn reason(&self) -> &'static str {
        match self {
            Self::Full => "the server has no room for more ghosts",
            Self::Removed => "this ghost was taken down from the server",
            Self::Banned => "this player is banned from the server",
            Self::Away(_) => "the server cannot reach its database just now",
            Self::Failed(_) => "the database has failed",
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Away(cause) | Self::Failed(cause) => f.write_str(cause),
            _ => f.write_str(self.reason()),
        }
    }
}

impl From<Fault> for io::Error {
    fn from(fault: Fault) -> Self {
        Self::other(fault.to_string())
    }
}

/// What a transaction may change. Two that may change the same thing take turns.
#[derive(Clone, Copy)]
pub enum Scope<'a> {
    Nothing,
    Level(&'a str),
    Everything,
}

/// A value for `$1`, `$2` and so on. Whole numbers must be `i64`.
pub trait Param: rusqlite::ToSql + tokio_postgres::types::ToSql + Sync {}

impl<T: rusqlite::ToSql + tokio_postgres::types::ToSql + Sync> Param for T {}

/// The columns of one row that have yet to be taken.
pub struct Row(pub std::vec::IntoIter<Value>);

impl Row {
    pub fn take<T: FromSql>(&mut self) -> Result<T> {
        let value = self.0.next().unwrap_or(Value::Null);
        T::column_result((&value).into()).map_err(|error| Fault::Failed(error.to_string()))
    }
}

/// An open transaction.
pub trait Sql {
    fn rows(&mut self, query: &str, params: &[&dyn Param]) -> Result<Vec<Row>>;

    /// The bytes that count against the limit on storage.
    fn used(&mut self) -> Result<u64>;

    /// Notes that a level's ghosts have grown or shrunk, unless the database can tell by itself.
    fn account(&mut self, _level: &str, _bytes: i64) -> Result<()> {
        Ok(())
    }
}

impl dyn Sql + '_ {
    pub fn run(&mut self, query: &str, params: &[&dyn Param]) -> Result<()> {
        self.rows(query, params).map(drop)
    }

    pub fn row(&mut self, query: &str, params: &[&dyn Param]) -> Result<Option<Row>> {
        Ok(self.rows(query, params)?.into_iter().next())
    }

    /// The first column of every row.
    pub fn column<T: FromSql>(&mut self, query: &str, params: &[&dyn Param]) -> Result<Vec<T>> {
        self.rows(query, params)?.iter_mut().map(Row::take).collect()
    }

    pub fn value<T: FromSql>(&mut self, query: &str, params: &[&dyn Param]) -> Result<Option<T>> {
        Ok(self.column(query, params)?.into_iter().next())
    }

    pub fn finds(&mut self, query: &str, params: &[&dyn Param]) -> Result<bool> {
        Ok(self.row(query, params)?.is_some())
    }
}

/// The migrations that a database of this version lacks. Add to the end of a list, and change none.
pub fn missing<'a>(migrations: &'a [&str], version: usize) -> Result<&'a [&'a str]> {
    let newer =
        || format!("this database has version {version}, and needs a newer release of Carom");
    migrations.get(version..).ok_or_else(|| Fault::Failed(newer()))
}
