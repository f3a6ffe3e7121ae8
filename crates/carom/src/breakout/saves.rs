//! What Breakout keeps: best ghosts, the run in progress and opened sets.

use carom_breakout::{Difficulty, Ghost, Level, LevelSet, Run};

use crate::{
    shell::{Series, Store, file_stem},
    text,
};

const RUN: &str = "breakout.run";
const SETS: &str = "sets";

/// The sets that the player has designed.
pub const DRAFTS: Series<LevelSet> =
    Series { folder: "breakout-drafts", extension: "levels", read: set, text: LevelSet::to_text };

fn best_name(level: &Level, difficulty: Difficulty) -> String {
    format!("ghosts/{}-{difficulty}.ghost", level.id())
}

/// The player's best on a level, read without replaying it.
pub fn best(store: &mut Store, level: &Level, difficulty: Difficulty) -> Option<Ghost> {
    store.read(&best_name(level, difficulty), Ghost::from_bytes)
}

/// Keeps a ghost if it is the player's best from the standard start, and says whether it is kept.
pub fn keep_if_best(store: &mut Store, ghost: &Ghost) -> bool {
    // A game in which nothing was hit is no rival.
    let Some(ghost) = ghost.to_ranked().filter(|it| it.summary().score > 0) else { return false };
    let (level, difficulty) = (ghost.level(), ghost.start().difficulty);
    let is_best = best(store, level, difficulty).is_none_or(|old| ghost.beats(&old));
    is_best && store.put(&best_name(level, difficulty), &ghost.to_bytes())
}

pub fn run(store: &mut Store) -> Option<Run> {
    store.read(RUN, Run::from_bytes)
}

/// Replaces the saved run. Every way into a run passes the picker, which has read the old one.
pub fn keep_run(store: &mut Store, run: Option<&Run>) {
    match run {
        Some(run) => store.write(RUN, &run.to_bytes()),
        None => store.remove(RUN),
    }
}

/// The names of the kept sets, for [`set`].
pub fn sets(store: &Store) -> Vec<String> {
    store.list(SETS).iter().map(|name| format!("{SETS}/{name}")).collect()
}

pub fn set(store: &mut Store, name: &str) -> Option<LevelSet> {
    store.read(name, |bytes| LevelSet::parse(&text::decode(bytes)?).map_err(|it| it.to_string()))
}

/// Keeps a copy of a set, in place of any earlier edition: one of that name and first level.
pub fn keep_set(store: &mut Store, kept: &LevelSet) {
    let Some(first) = kept.levels.first() else { return };
    let name = format!("{SETS}/{}-{:.8}.levels", file_stem(&kept.name), first.id().to_string());
    if set(store, &name).as_ref() != Some(kept) {
        store.write(&name, kept.to_text().as_bytes());
    }
}
