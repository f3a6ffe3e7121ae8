//! Copies one store into another, a little at a time, so that both can stay in use.

use super::{
    boards,
    either::Store,
    ghosts,
    run::Run,
    sql::{Result, Scope, Sql},
};

/// Gives the number of ghosts that were new to `to`.
pub fn copy(from: &Store, to: &Store) -> Result<u64> {
    let (mut after, mut count) = (String::new(), 0);
    loop {
        let runs = from.transact(Scope::Nothing, |sql| batch(sql, &after))?;
        let Some(last) = runs.last() else { break };
        after.clone_from(&last.id);
        count += to.transact(Scope::Everything, |sql| add_all(sql, &runs))?;
    }
    // These come last, so that what an operator did meanwhile is not undone.
    let column = |query| from.transact(Scope::Nothing, |sql| sql.column::<String>(query, &[]));
    for mark in column("SELECT mark FROM removed")? {
        to.transact(Scope::Everything, |sql| ghosts::bar(sql, &mark))?;
    }
    for tag in column("SELECT player FROM banned")? {
        to.transact(Scope::Everything, |sql| ghosts::set_banned(sql, &tag, true))?;
    }
    for boards in
        from.transact(Scope::Nothing, |sql| boards::busiest(sql, 0, u32::MAX))?.chunks(200)
    {
        to.transact(Scope::Everything, |sql| {
            let retitle =
                |it: &crate::Board| boards::retitle(sql, &it.level.to_string(), &it.title);
            boards.iter().map(retitle).try_for_each(|done| done.map(drop))
        })?;
    }
    Ok(count)
}

fn batch(sql: &mut dyn Sql, after: &str) -> Result<Vec<Run>> {
    let query = format!(
        "SELECT {}, coalesce((SELECT title FROM boards WHERE level = ghosts.level LIMIT 1), '')
        FROM ghosts WHERE id > $1 ORDER BY id LIMIT 200",
        Run::COLUMNS
    );
    let mut rows = sql.rows(&query, &[&after])?;
    let runs = rows.iter_mut().map(|row| {
        let run = Run::read(row)?;
        Ok(Run { title: row.take()?, ..run })
    });
    runs.collect()
}

fn add_all(sql: &mut dyn Sql, runs: &[Run]) -> Result<u64> {
    let mut count = 0;
    for run in runs {
        if !ghosts::has(sql, run)? && !ghosts::is_removed(sql, run)? {
            ghosts::insert(sql, run)?;
            count += 1;
        }
    }
    Ok(count)
}
