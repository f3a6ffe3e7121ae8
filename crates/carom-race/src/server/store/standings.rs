//! The lines of a board: each owner's best ghost, in order.
//!
//! Counting the lines above one would take as long as the board is deep. So a list is cut into
//! blocks that know their sizes, and only the lines of one block are ever counted.

use super::{
    run::{owners_of, tag_of},
    sql::{Result, Row, Sql},
};
use crate::{Entry, Standings};

/// A block that grows past this is halved.
const BLOCK: i64 = if cfg!(test) { 4 } else { 1024 };
/// How many lines are shown on either side of a player's own.
const NEIGHBOURS: i64 = 2;

type Place = Vec<u8>;

/// Lists an owner's best ghost in place of the one that was listed, or none if they are banned.
pub fn reseat(sql: &mut dyn Sql, list: &str, owner: &str) -> Result<()> {
    let read = |mut row: Row| Ok((row.take::<String>()?, row.take::<Place>()?));
    let query = "SELECT id, place FROM ghosts WHERE list = $1 AND owner = $2 AND listed";
    let seated: Result<_> = sql.row(query, &[&list, &owner])?.map(read).transpose();
    let query = "SELECT id, place FROM ghosts WHERE list = $1 AND owner = $2
        AND ranked AND NOT copied AND NOT EXISTS (SELECT 1 FROM banned WHERE player = $3)
        ORDER BY place LIMIT 1";
    let best = sql.row(query, &[&list, &owner, &tag_of(owner)])?.map(read).transpose()?;
    let seated = seated?;
    if seated != best {
        seated.iter().try_for_each(|(id, place)| unlist(sql, list, id, place))?;
        best.iter().try_for_each(|(id, place)| enlist(sql, list, id, place))?;
    }
    Ok(())
}

fn enlist(sql: &mut dyn Sql, list: &str, id: &str, place: &Place) -> Result<()> {
    sql.run("UPDATE ghosts SET listed = TRUE WHERE id = $1", &[&id])?;
    let (start, size) = block_of(sql, list, place)?;
    if size < BLOCK {
        return resize(sql, list, &start, size + 1);
    }
    let middle = place_after(sql, list, &start, BLOCK / 2)?;
    resize(sql, list, &start, BLOCK / 2)?;
    resize(sql, list, &middle, size + 1 - BLOCK / 2)
}

fn unlist(sql: &mut dyn Sql, list: &str, id: &str, place: &Place) -> Result<()> {
    sql.run("UPDATE ghosts SET listed = FALSE WHERE id = $1", &[&id])?;
    let (start, size) = block_of(sql, list, place)?;
    resize(sql, list, &start, size - 1)
}

/// The start and size of the block that a place falls in. Before all blocks lies an empty one.
fn block_of(sql: &mut dyn Sql, list: &str, place: &Place) -> Result<(Place, i64)> {
    let query = "SELECT place, size FROM blocks WHERE list = $1 AND place <= $2 ORDER BY place DESC LIMIT 1";
    sql.row(query, &[&list, place])?.map_or(Ok((Place::new(), 0)), read_block)
}

fn read_block(mut row: Row) -> Result<(Place, i64)> {
    Ok((row.take()?, row.take()?))
}

fn resize(sql: &mut dyn Sql, list: &str, start: &Place, size: i64) -> Result<()> {
    if size == 0 {
        return sql.run("DELETE FROM blocks WHERE list = $1 AND place = $2", &[&list, start]);
    }
    let query =
        "INSERT INTO blocks VALUES ($1, $2, $3) ON CONFLICT (list, place) DO UPDATE SET size = $3";
    sql.run(query, &[&list, start, &size])
}

/// The place of the line that has `skip` lines between `start` and itself.
fn place_after(sql: &mut dyn Sql, list: &str, start: &Place, skip: i64) -> Result<Place> {
    let query = "SELECT place FROM ghosts WHERE list = $1 AND listed AND place >= $2
        ORDER BY place LIMIT 1 OFFSET $3";
    Ok(sql.value(query, &[&list, start, &skip])?.unwrap_or_default())
}

/// Up to `limit` lines after the first `offset`, and those around a player's own.
pub fn page(
    sql: &mut dyn Sql,
    list: &str,
    offset: u32,
    limit: u32,
    player: Option<&str>,
) -> Result<Standings> {
    let blocks = Blocks::load(sql, list)?;
    let own = player.map(|tag| blocks.lines_above(sql, tag)).transpose()?.flatten();
    let around = own.map(|above| {
        let before = above.min(NEIGHBOURS);
        blocks.lines(sql, above - before, before + 1 + NEIGHBOURS)
    });
    Ok(Standings {
        entries: blocks.lines(sql, offset.into(), limit.into())?,
        total: blocks.total as u32,
        around: around.transpose()?.unwrap_or_default(),
    })
}

struct Blocks<'a> {
    list: &'a str,
    /// Where each starts, and how many lines lie above it.
    starts: Vec<(Place, i64)>,
    total: i64,
}

impl<'a> Blocks<'a> {
    fn load(sql: &mut dyn Sql, list: &'a str) -> Result<Self> {
        let mut blocks = Self { list, starts: Vec::new(), total: 0 };
        let query = "SELECT place, size FROM blocks WHERE list = $1 ORDER BY place";
        for row in sql.rows(query, &[&list])? {
            let (start, size) = read_block(row)?;
            blocks.starts.push((start, blocks.total));
            blocks.total += size;
        }
        Ok(blocks)
    }

    fn lines(&self, sql: &mut dyn Sql, offset: i64, limit: i64) -> Result<Vec<Entry>> {
        let block = self.starts.iter().rfind(|&&(_, above)| above <= offset);
        let Some((start, above)) = block.filter(|_| offset < self.total) else {
            return Ok(Vec::new());
        };
        let first = place_after(sql, self.list, start, offset - above)?;
        let query = "SELECT id, name, cleared, ticks, score, live, owner, bot FROM ghosts
            WHERE list = $1 AND listed AND place >= $2 ORDER BY place LIMIT $3";
        let rows = sql.rows(query, &[&self.list, &first, &limit])?;
        rows.into_iter().zip(offset as u32 + 1..).map(|(row, rank)| entry(row, rank)).collect()
    }

    /// How many lines lie above a player's, if they have one.
    fn lines_above(&self, sql: &mut dyn Sql, tag: &str) -> Result<Option<i64>> {
        let (low, high) = owners_of(tag);
        let query =
            "SELECT place FROM ghosts WHERE list = $1 AND listed AND owner > $2 AND owner < $3";
        let Some(place) = sql.value::<Place>(query, &[&self.list, &low, &high])? else {
            return Ok(None);
        };
        let Some((start, above)) = self.starts.iter().rfind(|(start, _)| *start <= place) else {
            return Ok(None);
        };
        let query =
            "SELECT count(*) FROM ghosts WHERE list = $1 AND listed AND place >= $2 AND place < $3";
        Ok(sql.value::<i64>(query, &[&self.list, start, &place])?.map(|within| above + within))
    }
}

fn entry(mut row: Row, rank: u32) -> Result<Entry> {
    Ok(Entry {
        id: row.take()?,
        name: row.take()?,
        cleared: row.take()?,
        ticks: row.take()?,
        score: row.take::<i64>()?.unsigned_abs(),
        live: row.take()?,
        player: tag_of(&row.take::<String>()?).map(Into::into),
        bot: row.take()?,
        rank,
    })
}
