//! What Breakout keeps beside its ghosts: totals, dailies, tables of runs, and what has been taught.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use carom_breakout::{Difficulty, Level, Medals};
use serde::{Deserialize, Serialize};

use super::medal::{Medal, Times};
use crate::shell::{Saved, Store, daily::Day};

const TABLE_LENGTH: usize = 10;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// By level and difficulty, where they are not pinned. They can always be made again.
    medal_times: BTreeMap<String, Times>,
    /// The best score with its bonuses, by level and difficulty.
    totals: BTreeMap<String, u64>,
    /// The dailies that have been cleared, by their day from 1970.
    days: BTreeMap<u32, DayRecord>,
    /// The best Arcade runs, best first, by set and difficulty.
    tables: BTreeMap<String, Vec<Entry>>,
    /// The names of what has been explained in play.
    pub taught: BTreeSet<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct DayRecord {
    pub medal: Option<Medal>,
    /// Whether it was cleared only after its day.
    pub late: bool,
}

/// An Arcade run that is over.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Entry {
    pub name: String,
    pub total: u64,
    pub cleared: u32,
    pub ticks: u32,
    pub day: u32,
}

impl Saved for Progress {
    const NAME: &str = "breakout";
    const FORMAT: u32 = 1;
}

fn key(level: &Level, difficulty: Difficulty) -> String {
    format!("{}-{difficulty}", level.id())
}

impl Progress {
    /// Changes what is saved, and writes only if that is news.
    pub fn change(store: &mut Store, change: impl Fn(&mut Self)) -> Self {
        let before: Self = store.load();
        let mut after = before.clone();
        change(&mut after);
        if after == before { after } else { store.update(change) }
    }

    pub fn medal_times(&self, level: &Level, difficulty: Difficulty) -> Option<Times> {
        let pinned = Medals::pinned_times(level.id(), difficulty).map(Times);
        pinned.or_else(|| self.medal_times.get(&key(level, difficulty)).copied())
    }

    pub fn note_medals(&mut self, medals: &Medals) {
        let (level, difficulty) = (medals.gold.level(), medals.gold.start().difficulty);
        if Medals::pinned_times(level.id(), difficulty).is_none() {
            self.medal_times.insert(key(level, difficulty), Times(medals.times()));
        }
    }

    pub fn total(&self, level: &Level, difficulty: Difficulty) -> Option<u64> {
        self.totals.get(&key(level, difficulty)).copied()
    }

    pub fn note_total(&mut self, level: &Level, difficulty: Difficulty, total: u64) {
        self.raise_total(key(level, difficulty), total);
    }

    fn raise_total(&mut self, key: String, total: u64) {
        let best = self.totals.entry(key).or_default();
        *best = total.max(*best);
    }

    pub fn day(&self, day: Day) -> Option<DayRecord> {
        self.days.get(&day.0).copied()
    }

    pub fn note_day(&mut self, day: Day, new: DayRecord) {
        let best = self.days.entry(day.0).or_insert(new);
        *best = DayRecord { medal: best.medal.max(new.medal), late: best.late && new.late };
    }

    /// How many days in a row, up to today or yesterday, had their daily cleared on the day.
    pub fn streak(&self, today: Day) -> usize {
        today.streak(|day| self.day(day).is_some_and(|record| !record.late))
    }

    pub fn table(&self, name: &str) -> &[Entry] {
        self.tables.get(name).map_or(&[], Vec::as_slice)
    }

    /// The place, from 1, that a run with this total has or would take in a table.
    pub fn place(&self, table: &str, total: u64) -> Option<usize> {
        let above = self.table(table).iter().filter(|entry| entry.total > total).count();
        (above < TABLE_LENGTH && total > 0).then_some(above + 1)
    }

    pub fn enter(&mut self, table: &str, entry: Entry) {
        if entry.total > 0 && !self.table(table).contains(&entry) {
            let table = self.tables.entry(table.into()).or_default();
            table.push(entry);
            table.sort_by_key(|entry| Reverse(entry.total));
            table.truncate(TABLE_LENGTH);
        }
    }

    /// Takes in the progress made elsewhere, keeping the better of each record.
    pub fn join(&mut self, Self { medal_times, totals, days, tables, taught }: Self) {
        medal_times.into_iter().for_each(|(key, it)| _ = self.medal_times.entry(key).or_insert(it));
        totals.into_iter().for_each(|(key, total)| self.raise_total(key, total));
        days.into_iter().for_each(|(day, record)| self.note_day(Day(day), record));
        for (table, entries) in tables {
            entries.into_iter().for_each(|entry| self.enter(&table, entry));
        }
        self.taught.extend(taught);
    }
}
