//! What is being played: a run through a set, or one level by itself.

use carom_breakout::{Event, Game, Ghost, Input, Outcome, Recorder, Run};

use crate::{breakout::runs, shell::Store};

pub enum Session {
    Run {
        run: Box<Run>,
        /// The name of the state in which it was last saved, or was begun.
        saved: Option<String>,
    },
    /// Against a ghost, or else the trial of a level, of which nothing is kept.
    Single { recorder: Box<Recorder>, rival: Option<Box<Ghost>> },
}

impl Session {
    pub fn run(&self) -> Option<&Run> {
        if let Self::Run { run, .. } = self { Some(run) } else { None }
    }

    pub fn is_trial(&self) -> bool {
        matches!(self, Self::Single { rival: None, .. })
    }

    pub fn game(&self) -> &Game {
        match self {
            Self::Run { run, .. } => run.game(),
            Self::Single { recorder, .. } => recorder.game(),
        }
    }

    pub fn step(&mut self, input: Input) -> &[Event] {
        match self {
            Self::Run { run, .. } => run.step(input),
            Self::Single { recorder, .. } => recorder.step(input),
        }
    }

    pub fn ghost(&self, name: &str) -> Ghost {
        match self {
            Self::Run { run, .. } => run.ghost(name),
            Self::Single { recorder, .. } => recorder.ghost(name),
        }
    }

    pub fn caption(&self) -> String {
        let difficulty = self.game().start().difficulty.name();
        let place = |run: &Run| format!("{} / {} · ", run.index() + 1, run.set().levels.len());
        self.run().map(place).unwrap_or_default() + difficulty
    }

    /// Starts the level again as it was entered, or with fresh lives once they are all lost.
    pub fn restart(&mut self) {
        let (start, lost) = (self.game().start(), self.game().outcome() == Some(Outcome::Lost));
        match self {
            Self::Run { run, .. } if lost => {
                if let Some(fresh) = Run::new(run.set().clone(), run.index(), start.difficulty) {
                    **run = fresh;
                }
            }
            Self::Run { run, .. } => run.restart(),
            Self::Single { recorder, .. } => {
                **recorder = Recorder::new(recorder.game().level(), start);
            }
        }
    }

    pub fn has_next_level(&self) -> bool {
        let is_playable = |level: &carom_breakout::Level| level.breakable() > 0;
        self.run().is_some_and(|run| run.set().levels[run.index() + 1..].iter().any(is_playable))
    }

    /// Goes on to the next level, if it may.
    pub fn advance(&mut self) {
        if let Self::Run { run, .. } = self {
            run.advance();
        }
    }

    /// The run as it would be resumed: once a level is over, at the next one.
    pub fn rest_of_run(&self) -> Option<Run> {
        let mut run = self.run()?.clone();
        (run.game().outcome().is_none() || run.advance()).then_some(run)
    }

    /// Saves the game to be resumed, if it has changed.
    pub fn save(&mut self, store: &mut Store) {
        let rest = self.rest_of_run();
        match self {
            Self::Run { saved, .. } => {
                let before = std::mem::replace(saved, rest.as_ref().map(runs::name_of));
                if before != *saved {
                    runs::carry_on(store, before.as_deref(), rest.as_ref());
                }
            }
            Self::Single { recorder, rival: Some(rival) } => {
                runs::keep_duel(store, rival, recorder)
            }
            Self::Single { .. } => {}
        }
    }
}
