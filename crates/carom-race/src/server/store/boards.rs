//! Which levels have a leaderboard, and what they are called.

use std::{collections::HashMap, sync::LazyLock, time::UNIX_EPOCH};

use carom_breakout::{Level, LevelId, LevelSet};

use super::{
    run::Run,
    sql::{Fault, Result, Row, Sql},
};
use crate::Board;

/// The years whose dailies are recognised start here, and end with the next.
const FIRST_YEAR: u16 = 2026;
const YEAR_SECONDS: u64 = 31_556_952;

/// The title of a built-in level or of a daily, which no ghost can change.
pub fn built_in_title(level: LevelId) -> Option<&'static str> {
    static TITLES: LazyLock<HashMap<LevelId, String>> = LazyLock::new(|| {
        let now = UNIX_EPOCH.elapsed().unwrap_or_default();
        let years = FIRST_YEAR..=1971 + (now.as_secs() / YEAR_SECONDS) as u16;
        let days =
            years.flat_map(|year| (0..12 * 31_u16).map(move |day| (year, day / 31, day % 31)));
        let dailies =
            days.map(|(year, month, day)| Level::daily(year, month as u8 + 1, day as u8 + 1));
        let levels = dailies.chain(LevelSet::built_in().levels.iter().cloned());
        levels.map(|level| (level.id(), level.title().to_owned())).collect()
    });
    TITLES.get(&level).map(String::as_str)
}

/// A level's first ghost names its boards, at every difficulty.
pub fn count_in(sql: &mut dyn Sql, run: &Run) -> Result<()> {
    let query = "INSERT INTO boards
        VALUES ($1, $2, coalesce((SELECT title FROM boards WHERE level = $1 LIMIT 1), $3), 1, $4)
        ON CONFLICT (level, difficulty) DO UPDATE SET ghosts = boards.ghosts + 1";
    sql.run(query, &[&run.level, &run.difficulty, &run.title, &run.stored_at])
}

pub fn count_out(sql: &mut dyn Sql, run: &Run) -> Result<()> {
    let query = "UPDATE boards SET ghosts = ghosts - 1 WHERE level = $1 AND difficulty = $2";
    sql.run(query, &[&run.level, &run.difficulty])?;
    sql.run("DELETE FROM boards WHERE level = $1 AND ghosts = 0", &[&run.level])
}

/// Says whether the level has a board.
pub fn retitle(sql: &mut dyn Sql, level: &str, title: &str) -> Result<bool> {
    sql.finds("UPDATE boards SET title = $2 WHERE level = $1 RETURNING 1", &[&level, &title])
}

pub fn busiest(sql: &mut dyn Sql, offset: u32, limit: u32) -> Result<Vec<Board>> {
    let query = "SELECT level, title, difficulty, ghosts FROM boards
        ORDER BY ghosts DESC, opened_at, level, difficulty LIMIT $1 OFFSET $2";
    sql.rows(query, &[&i64::from(limit), &i64::from(offset)])?.into_iter().map(board).collect()
}

fn board(mut row: Row) -> Result<Board> {
    let damaged = || Fault::Failed("a board's row is damaged".into());
    let (level, title) = (row.take::<String>()?.parse().map_err(|_| damaged())?, row.take()?);
    Ok(Board {
        level,
        title: built_in_title(level).map_or(title, Into::into),
        difficulty: row.take::<String>()?.parse().map_err(|_| damaged())?,
        ghosts: row.take()?,
    })
}
