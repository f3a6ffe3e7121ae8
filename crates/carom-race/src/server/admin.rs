//! An operator's work on a server's database. All of it can be done while the server runs.

use std::{fs, io, path::Path, time::Duration};

use carom_breakout::LevelId;
use serde::Serialize;
use tokio::runtime::{self, Runtime};

use super::{
    names,
    store::{
        self, Store, boards, ghosts,
        run::{owners_of, tag_of},
        sql::{self, Row, Scope, Sql},
        transfer,
        url::DatabaseUrl,
    },
};
use crate::key::read_tag;

/// A server's database, opened by its operator. Every call blocks.
pub struct Admin {
    store: Store,
    /// After the store, whose connections it carries.
    _runtime: Option<Runtime>,
}

/// Which ghosts [`Admin::list`] gives. The default is all of them.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Filter {
    /// Only those of this level.
    pub level: Option<LevelId>,
    /// Only those of the player with this tag.
    pub player: Option<String>,
    /// Only those under exactly this name.
    pub name: Option<String>,
}

/// A ghost in the database.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Stored {
    /// What [`Admin::remove`] takes.
    pub id: String,
    /// The level's id.
    pub level: String,
    /// The difficulty, as in `very-easy`.
    pub difficulty: String,
    /// The player's name, which is anyone's text.
    pub name: String,
    /// What [`Admin::ban`] takes, if the ghost came with a key.
    pub player: Option<String>,
    /// Whether the level was cleared.
    pub cleared: bool,
    /// How long the game took.
    pub ticks: u32,
    /// The score at its end.
    pub score: u64,
    /// Whether it was played in a race on this server.
    pub live: bool,
    /// Whether its player said that it is a bot.
    pub bot: bool,
    /// Whether it is a line of a leaderboard.
    pub listed: bool,
    /// When it came, in seconds since 1970.
    pub stored_at: i64,
}

impl Admin {
    /// Opens the SQLite database in a server's folder.
    ///
    /// # Errors
    /// If there is none, or it is damaged or from a newer release. Every other call fails likewise.
    pub fn open(folder: &Path) -> io::Result<Self> {
        let file = folder.join(store::FILE);
        if !file.is_file() {
            let reason = format!("{}: there is no such database", file.display());
            return Err(io::Error::new(io::ErrorKind::NotFound, reason));
        }
        Ok(Self { store: Store::open(&file, u64::MAX)?, _runtime: None })
    }

    /// Connects to PostgreSQL, making the tables if need be.
    ///
    /// # Errors
    /// If it cannot be reached, or is from a newer release.
    pub fn connect(url: &DatabaseUrl) -> io::Result<Self> {
        let runtime =
            runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build()?;
        let store = Store::connect(url, runtime.handle(), Duration::MAX)?;
        Ok(Self { store, _runtime: Some(runtime) })
    }

    /// The newest ghosts, up to `limit` of them.
    pub fn list(&self, filter: &Filter, limit: u32) -> io::Result<Vec<Stored>> {
        let query = "SELECT id, level, difficulty, name, owner, cleared, ticks, score, live, bot,
                listed, stored_at / 1000000
            FROM ghosts WHERE level = coalesce($1, level) AND name = coalesce($2, name)
                AND owner > $3 AND owner < $4
            ORDER BY stored_at DESC LIMIT $5";
        let player = filter.player.as_deref().map(tag).transpose()?;
        let (low, high) = player.map_or((String::new(), "~".into()), |tag| owners_of(&tag));
        let level = filter.level.map(|level| level.to_string());
        self.transact(Scope::Nothing, |sql| {
            let rows = sql.rows(query, &[&level, &filter.name, &low, &high, &i64::from(limit)])?;
            rows.into_iter().map(stored).collect()
        })
    }

    /// Takes a ghost down, and refuses it and its copies from now on. Says whether it was there.
    pub fn remove(&self, id: &str) -> io::Result<bool> {
        self.transact(Scope::Everything, |sql| ghosts::remove(sql, &id.trim().to_ascii_lowercase()))
    }

    /// Keeps the player with this tag off the boards and out of the rooms, or lets them back.
    ///
    /// Gives the number of boards that they have ghosts for.
    pub fn ban(&self, player: &str, banned: bool) -> io::Result<usize> {
        let tag = tag(player)?;
        self.transact(Scope::Everything, |sql| ghosts::set_banned(sql, &tag, banned))
    }

    /// Renames a level's boards, unless it is built in. Says whether it has any.
    pub fn retitle(&self, level: LevelId, title: &str) -> io::Result<bool> {
        if let Some(title) = boards::built_in_title(level) {
            return Err(io::Error::other(format!("\"{title}\" is built in, and keeps its title")));
        }
        let (level, title) = (level.to_string(), names::title(title));
        self.transact(Scope::Level(&level), |sql| boards::retitle(sql, &level, &title))
    }

    /// Writes everything to a new SQLite file, and gives the number of ghosts.
    pub fn back_up(&self, file: &Path) -> io::Result<u64> {
        let failed = |cause: &dyn std::fmt::Display| {
            io::Error::other(format!("{}: {cause}", file.display()))
        };
        if file.exists() {
            return Err(failed(&"this exists already, and a backup never replaces anything"));
        }
        let draft = file.with_added_extension(format!("{}.partial", std::process::id()));
        let copied =
            Store::open(&draft, u64::MAX).and_then(|to| Ok(transfer::copy(&self.store, &to)?));
        let kept = copied.and_then(|count| fs::rename(&draft, file).map(|()| count));
        kept.inspect_err(|_| drop(fs::remove_file(&draft)))
    }

    /// Adds all that another database lacks, and gives the number of ghosts added.
    ///
    /// Removals, bans and titles go too. Doing it again brings over only what has come since.
    pub fn copy_to(&self, other: &Self) -> io::Result<u64> {
        Ok(transfer::copy(&self.store, &other.store)?)
    }

    fn transact<T>(
        &self,
        scope: Scope,
        work: impl FnOnce(&mut dyn Sql) -> sql::Result<T>,
    ) -> io::Result<T> {
        Ok(self.store.transact(scope, work)?)
    }
}

fn tag(text: &str) -> io::Result<String> {
    read_tag(text).map_err(|reason| io::Error::new(io::ErrorKind::InvalidInput, reason))
}

fn stored(mut row: Row) -> sql::Result<Stored> {
    Ok(Stored {
        id: row.take()?,
        level: row.take()?,
        difficulty: row.take()?,
        name: row.take()?,
        player: tag_of(&row.take::<String>()?).map(Into::into),
        cleared: row.take()?,
        ticks: row.take()?,
        score: row.take::<i64>()?.unsigned_abs(),
        live: row.take()?,
        bot: row.take()?,
        listed: row.take()?,
        stored_at: row.take()?,
    })
}
