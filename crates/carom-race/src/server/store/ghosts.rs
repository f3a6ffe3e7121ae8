//! Ghosts coming and going.

use super::{
    boards,
    run::{Run, owners_of, tag_of},
    sql::{Fault, Result, Sql},
    standings,
};

/// What became of a ghost that was offered.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Added {
    New,
    /// Its game was there already.
    Known,
}

/// Stores a ghost that comes from a player, if the store then stays within `max_bytes`.
pub fn admit(sql: &mut dyn Sql, run: &Run, max_bytes: u64) -> Result<Added> {
    if tag_of(&run.owner).map_or(Ok(false), |tag| is_banned(sql, tag))? {
        Err(Fault::Banned)
    } else if is_removed(sql, run)? {
        Err(Fault::Removed)
    } else if has(sql, run)? {
        Ok(Added::Known)
    } else if sql.used()?.saturating_add(room_for(run)) > max_bytes {
        Err(Fault::Full)
    } else {
        insert(sql, run)
    }
}

/// A ghost is written twice: to the log, and then to its place.
pub fn room_for(run: &Run) -> u64 {
    2 * run.size().unsigned_abs()
}

pub fn has(sql: &mut dyn Sql, run: &Run) -> Result<bool> {
    sql.finds("SELECT 1 FROM ghosts WHERE id = $1", &[&run.id])
}

pub fn is_removed(sql: &mut dyn Sql, run: &Run) -> Result<bool> {
    sql.finds("SELECT 1 FROM removed WHERE mark IN ($1, $2)", &[&run.id, &run.game])
}

pub fn is_banned(sql: &mut dyn Sql, tag: &str) -> Result<bool> {
    sql.finds("SELECT 1 FROM banned WHERE player = $1", &[&tag])
}

pub fn insert(sql: &mut dyn Sql, run: &Run) -> Result<Added> {
    let query = "SELECT 1 FROM ghosts WHERE game = $1 AND NOT copied";
    let (copied, list) = (run.copied || sql.finds(query, &[&run.game])?, run.list());
    let query = format!(
        "INSERT INTO ghosts ({}, list, place, listed)
        VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, FALSE)",
        Run::COLUMNS
    );
    #[rustfmt::skip]
    sql.run(&query, &[
        &run.id, &run.game, &run.level, &run.difficulty, &run.name, &run.owner, &run.cleared,
        &run.ticks, &run.score, &run.ranked, &copied, &run.live, &run.bot, &run.stored_at,
        &run.bytes, &list, &run.place(),
    ])?;
    sql.account(&run.level, run.size())?;
    if run.ranked && !copied {
        boards::count_in(sql, run)?;
        standings::reseat(sql, &list, &run.owner)?;
    }
    Ok(if copied { Added::Known } else { Added::New })
}

pub fn file(sql: &mut dyn Sql, id: &str) -> Result<Option<Vec<u8>>> {
    sql.value("SELECT bytes FROM ghosts WHERE id = $1", &[&id])
}

fn find(sql: &mut dyn Sql, id: &str) -> Result<Option<Run>> {
    let query = format!("SELECT {} FROM ghosts WHERE id = $1", Run::COLUMNS);
    sql.row(&query, &[&id])?.as_mut().map(Run::read).transpose()
}

fn delete(sql: &mut dyn Sql, id: &str) -> Result<()> {
    let Some(run) = find(sql, id)? else { return Ok(()) };
    if run.counts() {
        sql.run("UPDATE ghosts SET ranked = FALSE WHERE id = $1", &[&id])?;
        standings::reseat(sql, &run.list(), &run.owner)?;
        boards::count_out(sql, &run)?;
    }
    sql.run("DELETE FROM ghosts WHERE id = $1", &[&id])?;
    sql.account(&run.level, -run.size())
}

/// Deletes a few of the oldest ghosts that no board lists. Says whether there were any.
pub fn prune(sql: &mut dyn Sql) -> Result<bool> {
    let query = "SELECT id FROM ghosts WHERE NOT listed ORDER BY stored_at LIMIT 4";
    let ids: Vec<String> = sql.column(query, &[])?;
    ids.iter().try_for_each(|id| delete(sql, id))?;
    Ok(!ids.is_empty())
}

/// Takes a ghost down for good, with its copies. A copy goes alone. Says whether it was there.
pub fn remove(sql: &mut dyn Sql, id: &str) -> Result<bool> {
    let Some(run) = find(sql, id)? else { return Ok(false) };
    bar(sql, if run.copied { &run.id } else { &run.game }).map(|()| true)
}

/// Deletes every ghost with this id or of this game, and refuses them from now on.
pub fn bar(sql: &mut dyn Sql, mark: &str) -> Result<()> {
    sql.run("INSERT INTO removed VALUES ($1) ON CONFLICT DO NOTHING", &[&mark])?;
    let ids: Vec<String> =
        sql.column("SELECT id FROM ghosts WHERE id = $1 OR game = $1", &[&mark])?;
    ids.iter().try_for_each(|id| delete(sql, id))
}

/// Takes a player off every board, or puts them back. Gives how many lists they have ghosts for.
pub fn set_banned(sql: &mut dyn Sql, tag: &str, banned: bool) -> Result<usize> {
    let query = match banned {
        true => "INSERT INTO banned VALUES ($1) ON CONFLICT DO NOTHING",
        false => "DELETE FROM banned WHERE player = $1",
    };
    sql.run(query, &[&tag])?;
    let (low, high) = owners_of(tag);
    let query = "SELECT DISTINCT list, owner FROM ghosts
        WHERE owner > $1 AND owner < $2 AND ranked AND NOT copied";
    let mut seats = sql.rows(query, &[&low, &high])?;
    for seat in &mut seats {
        standings::reseat(sql, &seat.take::<String>()?, &seat.take::<String>()?)?;
    }
    Ok(seats.len())
}
