//! The counted blocks against a plain sorted list.

use std::collections::{BTreeSet, HashSet};

use carom_breakout::{Difficulty, LevelSet, Recorder, Start};
use sha2::{Digest, Sha256};

use super::{
    Store, ghosts,
    run::{Credit, Run},
    sql::{Scope, Sql},
    standings,
};
use crate::key::hex;

#[test]
fn pages_and_ranks_agree_with_sorting_through_any_comings_and_goings() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(&folder.path().join("test"), u64::MAX).unwrap();
    let level = &LevelSet::built_in().levels[0];
    let ghost = Recorder::new(level, Start::ranked(level, Difficulty::Easy)).ghost("Ada");
    let model = Run::new(&ghost, Vec::new(), &Credit::default());
    let (list, mut runs, mut banned) = (model.list(), Vec::<Run>::new(), BTreeSet::new());
    let steps = |sql: &mut dyn Sql| {
        for step in 0..600_i64 {
            let dice = Sha256::digest(step.to_le_bytes());
            let (id, tag) = (hex(&dice[..16]), format!("P{}", dice[0] % 60));
            match dice[1] % 10 {
                0..3 if !runs.is_empty() => {
                    ghosts::remove(sql, &runs.remove(usize::from(dice[2]) % runs.len()).id)?;
                }
                3 => {
                    let bans = !banned.remove(&format!("{tag}:"));
                    banned.extend(bans.then(|| format!("{tag}:")));
                    ghosts::set_banned(sql, &tag, bans)?;
                }
                _ => {
                    let mut run = Run { game: id.clone(), id, stored_at: step, ..model.clone() };
                    (run.owner, run.cleared) = (format!("{tag}:hash"), dice[3] % 2 == 0);
                    (run.ticks, run.score) = ((dice[4] % 9).into(), (dice[5] % 4).into());
                    ghosts::insert(sql, &run)?;
                    runs.push(run);
                }
            }
            runs.sort_by_key(|run| {
                (!run.cleared, run.ticks * i64::from(run.cleared), -run.score, run.stored_at)
            });
            let mut seen: HashSet<_> = banned.iter().map(|tag| format!("{tag}hash")).collect();
            let lines: Vec<_> = runs.iter().filter(|run| seen.insert(run.owner.clone())).collect();
            let expected = |from: usize, to: usize| -> Vec<_> {
                let ranked = lines.iter().map(|run| run.id.clone()).zip(1..);
                ranked.take(to).skip(from).collect()
            };
            let got = |entries: Vec<crate::Entry>| -> Vec<_> {
                entries.into_iter().map(|entry| (entry.id, entry.rank)).collect()
            };
            let offset = usize::from(dice[6] % 50);
            let page = standings::page(sql, &list, offset as u32, 7, Some(&tag))?;
            let own = lines.iter().position(|run| run.owner == format!("{tag}:hash"));
            let around = own.map(|own| expected(own.saturating_sub(2), own + 3));
            assert_eq!(page.total as usize, lines.len());
            assert_eq!(got(page.entries), expected(offset, offset + 7));
            assert_eq!(got(page.around), around.unwrap_or_default());
        }
        Ok(())
    };
    store.transact(Scope::Everything, steps).unwrap();
}
