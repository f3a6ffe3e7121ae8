//! What Breakout keeps: best ghosts, other people's ghosts, and level sets.

use carom_breakout::{Difficulty, Ghost, Level, LevelSet, Outcome};

use crate::{
    shell::{Series, Store, file_stem},
    text,
};

const SETS: &str = "sets";
const GUESTS: &str = "rivals";

/// The sets that the player has designed.
pub const DRAFTS: Series<LevelSet> =
    Series { folder: "breakout-drafts", extension: "levels", read: set, text: LevelSet::to_text };

/// The time of a ghost, if it is a clear.
pub fn clear_time(ghost: &Ghost) -> Option<u32> {
    (ghost.summary().outcome == Outcome::Cleared).then(|| ghost.summary().ticks)
}

fn best_name(level: &Level, difficulty: Difficulty) -> String {
    format!("ghosts/{}-{difficulty}.ghost", level.id())
}

/// The player's best on a level, read without replaying it.
pub fn best(store: &mut Store, level: &Level, difficulty: Difficulty) -> Option<Ghost> {
    store.read(&best_name(level, difficulty), Ghost::from_bytes)
}

/// Keeps a ghost if it is the player's best from the standard start, and says whether it is kept.
pub fn keep_if_best(store: &mut Store, ghost: &Ghost) -> bool {
    let ranked = if ghost.is_ranked() { Some(ghost.clone()) } else { ghost.to_ranked() };
    // A game in which nothing was hit is no record.
    let Some(ghost) = ranked.filter(|it| it.summary().score > 0) else { return false };
    let (level, difficulty) = (ghost.level(), ghost.start().difficulty);
    let is_best = best(store, level, difficulty).is_none_or(|old| ghost.beats(&old));
    is_best && store.put(&best_name(level, difficulty), &ghost.to_bytes())
}

fn carried_name(level: &Level, difficulty: Difficulty) -> String {
    format!("ghosts/{}-{difficulty}-carried.ghost", level.id())
}

/// A clear that took more lives than a record may, since they were carried in from earlier levels.
pub fn carried_clear(store: &mut Store, level: &Level, difficulty: Difficulty) -> Option<Ghost> {
    store.read(&carried_name(level, difficulty), Ghost::from_bytes)
}

/// Keeps a clear that can be no record for want of lives, and says whether it is such a one.
pub fn keep_if_carried(store: &mut Store, ghost: &Ghost) -> bool {
    let is_clear = |ghost: &Ghost| clear_time(ghost).is_some();
    let has_extra_lives = ghost.start().lives > ghost.start().difficulty.lives();
    let is_carried =
        has_extra_lives && is_clear(ghost) && ghost.to_ranked().is_some_and(|it| !is_clear(&it));
    let (level, difficulty) = (ghost.level(), ghost.start().difficulty);
    if is_carried && carried_clear(store, level, difficulty).is_none_or(|old| ghost.beats(&old)) {
        store.write(&carried_name(level, difficulty), &ghost.to_bytes());
    }
    is_carried
}

fn guest_name(ghost: &Ghost) -> String {
    let (level, difficulty) = (ghost.level().id(), ghost.start().difficulty);
    format!("{GUESTS}/{level}-{difficulty}-{:016x}.ghost", ghost.summary().hash)
}

/// The ghosts of others that the player has raced on a level.
pub fn guests(store: &mut Store, level: &Level, difficulty: Difficulty) -> Vec<Ghost> {
    let (mut names, stem) = (store.list(GUESTS), format!("{}-{difficulty}-", level.id()));
    names.retain(|name| name.starts_with(&stem));
    let read = |name: &String| store.read(&format!("{GUESTS}/{name}"), Ghost::from_bytes);
    names.iter().filter_map(read).collect()
}

/// Keeps a ghost as a rival for its level, if it met the same chances as a record must.
pub fn keep_guest(store: &mut Store, ghost: &Ghost) {
    if ghost.start().seed == ghost.level().id().ranked_seed() {
        store.write(&guest_name(ghost), &ghost.to_bytes());
    }
}

pub fn forget_guest(store: &mut Store, ghost: &Ghost) {
    store.remove(&guest_name(ghost));
}

/// The names of the kept sets, for [`set`].
pub fn sets(store: &Store) -> Vec<String> {
    store.list(SETS).iter().map(|name| format!("{SETS}/{name}")).collect()
}

pub fn set(store: &mut Store, name: &str) -> Option<LevelSet> {
    store.read(name, |bytes| LevelSet::parse(&text::decode(bytes)?).map_err(|it| it.to_string()))
}

/// Keeps a copy of a set, unless there is one. Other editions of it stay beside it.
pub fn keep_set(store: &mut Store, kept: &LevelSet) {
    let Some(first) = kept.levels.first() else { return };
    let stem = format!("{SETS}/{}-{:.8}", file_stem(&kept.name), first.id().to_string());
    let (mut editions, text) = (sets(store), kept.to_text());
    editions.retain(|name| name.starts_with(&stem));
    if editions.iter().all(|name| set(store, name).is_none_or(|it| it.to_text() != text)) {
        let later = (2..).map(|edition| format!("{stem}-{edition}.levels"));
        let mut names = std::iter::once(format!("{stem}.levels")).chain(later);
        let free = names.find(|name| !editions.contains(name)).unwrap_or_default();
        store.write(&free, text.as_bytes());
    }
}
