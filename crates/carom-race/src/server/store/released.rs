//! Takes over the ghosts of a version 1 database, which had no keys, bots or fingerprints.

use carom_breakout::Ghost;

use super::{
    ghosts,
    run::{Credit, Run, owner},
    sql::{Result, Sql},
};
use crate::{key::hex, server::names};

/// Goes in order of arrival, and frees each row as it goes, so that the file need not double.
pub fn take_over(sql: &mut dyn Sql) -> Result<()> {
    // Times were in seconds, so the row's number stands for the microseconds.
    let next = "DELETE FROM released_ghosts WHERE rowid = (SELECT min(rowid) FROM released_ghosts)
        RETURNING id, id, level, difficulty, name, '', cleared, ticks, score, ranked, FALSE, live,
        FALSE, stored_at * 1000000 + rowid % 1000000, bytes";
    while let Some(mut row) = sql.row(next, &[])? {
        let mut run = Run::read(&mut row)?;
        run.name = names::player(&run.name, Ghost::MAX_NAME);
        run.owner = owner(&Credit { live: run.live, ..Credit::default() }, &run.name);
        match Ghost::from_bytes(&run.bytes) {
            Ok(ghost) => {
                run.game = hex(&ghost.fingerprint());
                run.title = names::title(ghost.level().title());
            }
            // That version took padded files. They can still be fetched, but nothing plays them.
            Err(_) => run.ranked = false,
        }
        ghosts::insert(sql, &run)?;
    }
    sql.run("DROP TABLE released_ghosts", &[])
}
