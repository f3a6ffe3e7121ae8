//! What is being played: a run through a set, or one level by itself.

use carom_breakout::{Event, Game, Ghost, Input, Outcome, Recorder, Run};

use crate::{breakout::saves, shell::Store};

pub enum Session {
    Run(Box<Run>),
    Single(Box<Recorder>),
}

impl Session {
    pub fn game(&self) -> &Game {
        match self {
            Self::Run(run) => run.game(),
            Self::Single(recorder) => recorder.game(),
        }
    }

    pub fn step(&mut self, input: Input) -> &[Event] {
        match self {
            Self::Run(run) => run.step(input),
            Self::Single(recorder) => recorder.step(input),
        }
    }

    pub fn ghost(&self, name: &str) -> Ghost {
        match self {
            Self::Run(run) => run.ghost(name),
            Self::Single(recorder) => recorder.ghost(name),
        }
    }

    pub fn caption(&self) -> String {
        let difficulty = self.game().start().difficulty.name();
        match self {
            Self::Run(run) => {
                format!("{} / {} · {difficulty}", run.index() + 1, run.set().levels.len())
            }
            Self::Single(_) => difficulty.into(),
        }
    }

    /// Starts the level again as it was entered, or with fresh lives once they are all lost.
    pub fn restart(&mut self) {
        let (start, lost) = (self.game().start(), self.game().outcome() == Some(Outcome::Lost));
        match self {
            Self::Run(run) if lost => {
                if let Some(fresh) = Run::new(run.set().clone(), run.index(), start.difficulty) {
                    **run = fresh;
                }
            }
            Self::Run(run) => run.restart(),
            Self::Single(recorder) => **recorder = Recorder::new(recorder.game().level(), start),
        }
    }

    pub fn has_next_level(&self) -> bool {
        let Self::Run(run) = self else { return false };
        run.set().levels[run.index() + 1..].iter().any(|level| level.breakable() > 0)
    }

    /// Goes on to the next level, and says whether it could.
    pub fn advance(&mut self) -> bool {
        match self {
            Self::Run(run) => run.advance(),
            Self::Single(_) => false,
        }
    }

    /// Saves a run to be resumed. One that has not begun does not displace the last.
    pub fn save(&self, store: &mut Store) {
        let Self::Run(run) = self else { return };
        match run.game().outcome() {
            None if run.game().tick() == 0 && run.game().score() == 0 => {}
            None => saves::keep_run(store, Some(run)),
            Some(_) => {
                let mut next = Run::clone(run);
                let goes_on = next.advance();
                saves::keep_run(store, goes_on.then_some(&next));
            }
        }
    }
}
