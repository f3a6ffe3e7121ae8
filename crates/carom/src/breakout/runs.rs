//! Games that were left unfinished. None ever replaces another.
//!
//! The run that was played last is `breakout.run`. When another takes its place, it moves to `runs/`.

use carom_breakout::{Difficulty, Ghost, Recorder, Run};

use crate::shell::{Store, daily::Day, file_stem};

const LATEST: &str = "breakout.run";
const EARLIER: &str = "runs";

/// Where a run is kept when it is not the latest. This tells it from every other state of a run.
pub fn name_of(run: &Run) -> String {
    let (set, level) = (file_stem(&run.set().name), run.game().level().id().to_string());
    format!("{EARLIER}/{set}-{level:.8}-{:016x}.run", run.game().hash())
}

pub fn latest(store: &mut Store) -> Option<Run> {
    store.read(LATEST, Run::from_bytes)
}

/// The runs of a set that other runs have come after.
pub fn earlier(store: &mut Store, set_name: &str) -> Vec<Run> {
    let mut names = store.list(EARLIER);
    names.retain(|name| name.starts_with(&file_stem(set_name)));
    names.iter().filter_map(|it| store.read(&format!("{EARLIER}/{it}"), Run::from_bytes)).collect()
}

/// Saves what has become of the run that was named `before`. With `None`, it is over.
pub fn carry_on(store: &mut Store, before: Option<&str>, now: Option<&Run>) {
    let other = latest(store);
    let is_own = other.as_ref().is_some_and(|run| Some(name_of(run).as_str()) == before);
    let is_safe = match now {
        None => {
            if is_own {
                store.remove(LATEST);
            }
            true
        }
        Some(run) => {
            let other =
                other.filter(|it| !is_own && (it.game().tick(), it.game().score()) != (0, 0));
            other.is_none_or(|other| store.put(&name_of(&other), &other.to_bytes()))
                && store.put(LATEST, &run.to_bytes())
        }
    };
    if let Some(before) = before.filter(|_| is_safe) {
        store.remove(before);
    }
}

pub fn has_next_level(run: &Run) -> bool {
    run.set().levels[run.index() + 1..].iter().any(|level| level.breakable() > 0)
}

/// A race against one ghost is kept as the player's own ghost so far.
pub fn duel_name(rival: &Ghost) -> String {
    format!("duels/{:.8}-{:016x}.ghost", rival.level().id().to_string(), rival.summary().hash)
}

/// So is a daily.
pub fn daily_name(day: Day, difficulty: Difficulty) -> String {
    format!("duels/daily-{}-{difficulty}.ghost", day.0)
}

/// The player's unfinished game of one level.
pub fn duel(store: &mut Store, name: &str) -> Option<Recorder> {
    store.read(name, |bytes| Recorder::resume(&Ghost::from_bytes(bytes)?))
}

pub fn keep_duel(store: &mut Store, name: &str, own: &Recorder) {
    match own.game().outcome().is_none() && own.game().tick() > 0 {
        true => store.write(name, &own.ghost("").to_bytes()),
        false => store.remove(name),
    }
}
