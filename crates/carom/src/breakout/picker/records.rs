//! The player's best and medal on each level of a set, at the chosen difficulty.

use carom_breakout::{Level, LevelId, LevelSet, Medals};
use eframe::egui::Context;

use crate::{
    breakout::{
        medal::{self, Medal, Times},
        progress::Progress,
        saves,
    },
    platform::Job,
    shell::Shell,
};

#[derive(Clone, Copy)]
pub enum Best {
    Clear(u32),
    /// Cleared, though only with lives from earlier levels.
    Carried,
    Score(u64),
}

pub struct Records {
    pub ids: Vec<LevelId>,
    bests: Vec<Option<Best>>,
    medals: Vec<Option<Medal>>,
    /// The cleared levels whose medals have never been made. The last is being made.
    unjudged: Vec<usize>,
    making: Option<Job<Option<Medals>>>,
}

impl Records {
    pub fn read(set: &LevelSet, shell: &mut Shell) -> Self {
        let (store, difficulty) = (&mut shell.store, shell.settings.difficulty);
        let best = |level| {
            let record = saves::best(store, level, difficulty);
            let clear = record.as_ref().and_then(saves::clear_time).map(Best::Clear);
            clear
                .or_else(|| saves::carried_clear(store, level, difficulty).map(|_| Best::Carried))
                .or(record.map(|record| Best::Score(record.summary().score)))
        };
        let (ids, bests) =
            (set.levels.iter().map(Level::id).collect(), set.levels.iter().map(best).collect());
        let medals = vec![None; set.levels.len()];
        let mut records = Self { ids, bests, medals, unjudged: Vec::new(), making: None };
        let progress: Progress = store.load();
        for (index, level) in set.levels.iter().enumerate().rev() {
            let Some(time) = records.time(index) else { continue };
            match progress.medal_times(level, difficulty) {
                Some(times) => records.medals[index] = times.won(Some(time)),
                None => records.unjudged.push(index),
            }
        }
        records
    }

    /// Call on every frame, so that old clears get their medals.
    pub fn advance(&mut self, ctx: &Context, set: &LevelSet, shell: &mut Shell) {
        let Some(&index) = self.unjudged.last() else { return };
        let make = || medal::make(&set.levels[index], shell.settings.difficulty);
        let Some(made) = self.making.get_or_insert_with(make).poll(ctx) else { return };
        if let Some(medals) = made {
            Progress::change(&mut shell.store, |progress| progress.note_medals(&medals));
            self.medals[index] = Times(medals.times()).won(self.time(index));
        }
        self.making = None;
        self.unjudged.pop();
    }

    pub fn best(&self, index: usize) -> Option<Best> {
        self.bests[index]
    }

    fn time(&self, index: usize) -> Option<u32> {
        if let Some(Best::Clear(ticks)) = self.best(index) { Some(ticks) } else { None }
    }

    pub fn medal(&self, index: usize) -> Option<Medal> {
        self.medals[index]
    }

    pub fn is_clear(&self, index: usize) -> bool {
        matches!(self.best(index), Some(Best::Clear(_) | Best::Carried))
    }
}
