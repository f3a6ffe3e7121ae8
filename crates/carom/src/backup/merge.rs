//! Brings saves in. Nothing that is here is lost by it.

use std::{collections::BTreeSet, fmt};

use carom_breakout::{Ghost, Run};

use super::{file, is_save};
use crate::{
    breakout::{self, runs},
    lasers,
    shell::{Saved, Store},
};

/// What became of the saves in a file.
#[derive(Debug, Default, PartialEq, serde::Serialize)]
pub struct Tally {
    /// Those that were new, or better than what was here.
    pub taken: usize,
    /// Those that were here already, or whose place is held by one that stays.
    pub kept: usize,
    /// Those that are damaged, too new or could not be stored, each with its cause.
    pub failed: Vec<String>,
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} taken in, {} left as you had them", self.taken, self.kept)?;
        match &self.failed[..] {
            [] => Ok(()),
            all @ [first, ..] => write!(f, ", {} failed ({first})", all.len()),
        }
    }
}

pub fn import(store: &mut Store, bytes: &[u8]) -> Result<Tally, String> {
    let mut merge = Merge { store, works: BTreeSet::new(), folders: BTreeSet::new() };
    let mut saves: Vec<_> = file::unpack(bytes)?.into_iter().collect();
    // Numbered saves keep their order.
    saves.sort_by_key(|(name, _)| name.len());
    let mut tally = Tally::default();
    for (name, bytes) in saves {
        match merge.take(&name, &bytes) {
            Ok(true) => tally.taken += 1,
            Ok(false) => tally.kept += 1,
            Err(cause) => tally.failed.push(format!("{name}: {cause}")),
        }
    }
    Ok(tally)
}

struct Merge<'a> {
    store: &'a mut Store,
    /// The sets and boards in `folders`, each with its folder.
    works: BTreeSet<(String, Vec<u8>)>,
    folders: BTreeSet<String>,
}

impl Merge<'_> {
    /// Says whether anything was taken.
    fn take(&mut self, name: &str, bytes: &[u8]) -> Result<bool, String> {
        match name.rsplit_once('.').filter(|_| is_save(name)) {
            None => Err("this is not the name of a save".into()),
            Some((lasers::Progress::NAME, "json")) => self.join(bytes, lasers::Progress::join),
            Some((breakout::Progress::NAME, "json")) => self.join(bytes, breakout::Progress::join),
            Some((_, "ghost")) => self.keep_better_ghost(name, bytes),
            Some((stem, kind @ ("levels" | "toml"))) => self.add_work(stem, kind, bytes),
            Some((_, "run")) => self.add_run(name, bytes),
            // Settings and moves have no better or worse.
            Some(_) if self.store.storage().has(name) => Ok(false),
            Some(_) => self.put(name, bytes),
        }
    }

    fn join<T: Saved + PartialEq>(
        &mut self,
        bytes: &[u8],
        join: fn(&mut T, T),
    ) -> Result<bool, String> {
        let (theirs, before) = (T::parse(bytes)?, self.store.load::<T>());
        let joined = self.store.update(|ours| join(ours, theirs));
        let is_stored = self.store.load::<T>() == joined;
        if is_stored { Ok(joined != before) } else { Err(self.refusal()) }
    }

    fn keep_better_ghost(&mut self, name: &str, bytes: &[u8]) -> Result<bool, String> {
        let theirs = Ghost::from_bytes(bytes).map_err(|error| error.to_string())?;
        let Some(ours) = self.store.read(name, Ghost::from_bytes) else {
            return self.put(name, bytes);
        };
        let is_rival = theirs.level() == ours.level() && theirs.start() == ours.start();
        if !(is_rival && theirs.beats(&ours)) {
            return Ok(false);
        }
        theirs.verify().map_err(|error| error.to_string())?;
        self.put(name, bytes)
    }

    /// The run that was played last here stays so, and theirs joins the earlier ones.
    fn add_run(&mut self, name: &str, bytes: &[u8]) -> Result<bool, String> {
        let theirs = runs::name_of(&Run::from_bytes(bytes).map_err(|error| error.to_string())?);
        let is_latest = runs::latest(self.store).is_some_and(|ours| runs::name_of(&ours) == theirs);
        if is_latest || self.store.storage().has(&theirs) {
            return Ok(false);
        }
        self.put(if self.store.storage().has(name) { &theirs } else { name }, bytes)
    }

    /// A set or a board that is not here under any name is added, under a new one if need be.
    fn add_work(&mut self, stem: &str, kind: &str, bytes: &[u8]) -> Result<bool, String> {
        let (folder, title) = stem.split_once('/').ok_or("this is not the name of a save")?;
        if self.folders.insert(folder.into()) {
            let read = |name| self.store.storage().read(&format!("{folder}/{name}")).ok()?;
            let here = self.store.list(folder).into_iter().filter_map(read);
            self.works.extend(here.map(|bytes| (folder.into(), bytes)));
        }
        if !self.works.insert((folder.into(), bytes.into())) {
            return Ok(false);
        }
        let mut names = (0..).map(|copy: u64| match title.parse::<u32>() {
            _ if copy == 0 => format!("{stem}.{kind}"),
            Ok(number) => format!("{folder}/{}.{kind}", u64::from(number) + copy),
            Err(_) => format!("{stem}-{}.{kind}", copy + 1),
        });
        let name = names.find(|name| !self.store.storage().has(name)).unwrap_or_default();
        self.put(&name, bytes)
    }

    fn put(&mut self, name: &str, bytes: &[u8]) -> Result<bool, String> {
        if self.store.put(name, bytes) { Ok(true) } else { Err(self.refusal()) }
    }

    fn refusal(&mut self) -> String {
        self.store.take_failures().pop().unwrap_or_default()
    }
}
