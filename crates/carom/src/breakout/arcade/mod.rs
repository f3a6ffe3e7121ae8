//! An Arcade run: levels in a row on one stock of lives, with no restart, for a place in a table.

mod screen;

use carom_breakout::{Difficulty, LevelSet, Outcome, Run};
use carom_splitmix::mix;
use serde::{Deserialize, Serialize};

pub use screen::ArcadeScreen;

use super::{
    hud::thousands,
    progress::{Entry, Progress},
    sets,
    trace::Trace,
};
use crate::shell::{Course, Saved, Shell, Store, as_file, daily::Day};

pub const SHUFFLE_LEVELS: usize = 12;

#[derive(Clone, Serialize, Deserialize)]
pub struct Arcade {
    #[serde(with = "as_file")]
    pub run: Box<Run>,
    /// Of the levels before this one. Their scores are carried in the run.
    bonus: u64,
    cleared: u32,
    ticks: u32,
    #[serde(skip)]
    table: String,
    /// The level and the state in which it was last saved or was begun, or `None` once it is over.
    #[serde(skip)]
    saved: Option<(usize, u64)>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Kept {
    arcade: Option<Arcade>,
}

impl Saved for Kept {
    const NAME: &str = "arcade";
    const FORMAT: u32 = 1;
}

/// The name of a course's table. A set is known by its levels, whatever it is called.
pub fn table_of(course: &Course, difficulty: Difficulty) -> String {
    match course {
        Course::Shuffle => format!("shuffle-{difficulty}"),
        Course::Set(set) if sets::is_built_in(set) => format!("built-in-{difficulty}"),
        Course::Set(set) => {
            let ids = set.levels.iter().map(|level| level.id().ranked_seed());
            format!("{:016x}-{difficulty}", ids.fold(0, |all, id| mix(all ^ id)))
        }
    }
}

fn save_name(table: &str) -> String {
    format!("{}/{table}.json", Kept::NAME)
}

impl Arcade {
    pub fn is_under_way(store: &Store, table: &str) -> bool {
        store.storage().has(&save_name(table))
    }

    /// The run that is under way for a table.
    pub fn under_way(store: &mut Store, table: &str) -> Option<Self> {
        let arcade = store.read(&save_name(table), Kept::parse)?.arcade?;
        Some(Self { table: table.into(), saved: Some(arcade.state()), ..arcade })
    }

    /// Goes on with the course's run, or begins one if there is anything to play.
    pub fn take_up(course: Course, shell: &mut Shell) -> Option<Self> {
        let difficulty = shell.settings.difficulty;
        let table = table_of(&course, difficulty);
        Self::under_way(&mut shell.store, &table).or_else(|| {
            let set = match course {
                Course::Set(set) => set,
                Course::Shuffle => {
                    LevelSet::new("Shuffle", sets::draw_lots(&sets::all(shell), SHUFFLE_LEVELS))
                }
            };
            let run = Run::new(set, 0, difficulty)?.into();
            let arcade = Self { run, bonus: 0, cleared: 0, ticks: 0, table, saved: None };
            Some(Self { saved: Some(arcade.state()), ..arcade })
        })
    }

    fn state(&self) -> (usize, u64) {
        (self.run.index(), self.run.game().hash())
    }

    /// The run's line in a table, if it were to end now. `trace` is of its present level.
    pub fn entry(&self, trace: &Trace, name: &str) -> Entry {
        let game = self.run.game();
        Entry {
            name: name.into(),
            total: game
                .score()
                .saturating_add(self.bonus)
                .saturating_add(trace.tally(game).bonus()),
            cleared: self.cleared.saturating_add((game.outcome() == Some(Outcome::Cleared)).into()),
            ticks: self.ticks.saturating_add(game.tick()),
            day: Day::today().0,
        }
    }

    pub fn standing(&self, trace: &Trace, progress: &Progress) -> String {
        let total = self.entry(trace, "").total;
        let place = progress.place(&self.table, total);
        let place = place.map_or(String::new(), |place| format!(" · place {place}"));
        format!("{} points{place}", thousands(total))
    }

    /// Banks the present level and moves to the next, if it may. Says whether it did.
    pub fn advance(&mut self, trace: &Trace) -> bool {
        let Entry { total, cleared, ticks, .. } = self.entry(trace, "");
        let has_moved = self.run.advance();
        if has_moved {
            (self.bonus, self.cleared, self.ticks) =
                (total - self.run.game().score(), cleared, ticks);
        }
        has_moved
    }

    /// Saves the run as it would be resumed, or enters it in its table if it is over.
    pub fn save(&mut self, trace: &Trace, shell: &mut Shell) {
        let mut rest = self.clone();
        let goes_on = rest.run.game().outcome().is_none() || rest.advance(trace);
        let state = goes_on.then(|| rest.state());
        match std::mem::replace(&mut self.saved, state) {
            before if before == state => {}
            _ if goes_on => {
                _ = shell.store.save_as(&save_name(&self.table), &Kept { arcade: Some(rest) })
            }
            _ => self.end(trace, shell),
        }
    }

    pub fn end(&self, trace: &Trace, shell: &mut Shell) {
        let entry = self.entry(trace, &shell.settings.player());
        Progress::change(&mut shell.store, |progress| progress.enter(&self.table, entry.clone()));
        shell.store.remove(&save_name(&self.table));
    }
}
