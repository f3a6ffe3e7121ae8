//! What is being played, and what that allows.

use carom_breakout::{Event, Game, Ghost, Input, Outcome, Recorder, Run};

use crate::{
    breakout::{arcade::Arcade, party::Party, runs, trace::Trace},
    shell::Shell,
};

pub enum Mode {
    /// Through a set from any level, with as many tries as the player likes.
    Run {
        run: Box<Run>,
        /// The name of the state in which it was last saved, or was begun.
        saved: Option<String>,
    },
    /// One level. Without a place to `save` it, it is a trial, of which nothing is kept.
    Single {
        recorder: Box<Recorder>,
        save: Option<String>,
    },
    Arcade(Box<Arcade>),
    Party {
        recorder: Box<Recorder>,
        party: Box<Party>,
    },
}

pub struct Session {
    pub mode: Mode,
    pub trace: Trace,
}

impl Session {
    pub fn new(mode: Mode) -> Self {
        let mut session = Self { mode, trace: Trace::default() };
        session.trace = Trace::of(&session.ghost("")).0;
        session
    }

    pub fn run(&self) -> Option<&Run> {
        match &self.mode {
            Mode::Run { run, .. } => Some(run),
            Mode::Arcade(arcade) => Some(&arcade.run),
            _ => None,
        }
    }

    /// Whether it is the player's own game, on a level that will stay as it is.
    pub fn sets_records(&self) -> bool {
        !matches!(self.mode, Mode::Single { save: None, .. } | Mode::Party { .. })
    }

    pub fn may_restart(&self) -> bool {
        matches!(self.mode, Mode::Run { .. } | Mode::Single { .. })
    }

    pub fn game(&self) -> &Game {
        match &self.mode {
            Mode::Run { run, .. } => run.game(),
            Mode::Arcade(arcade) => arcade.run.game(),
            Mode::Single { recorder, .. } | Mode::Party { recorder, .. } => recorder.game(),
        }
    }

    /// The time of the game, if it is a clear.
    pub fn clear_time(&self) -> Option<u32> {
        (self.game().outcome() == Some(Outcome::Cleared)).then(|| self.game().tick())
    }

    pub fn step(&mut self, input: Input) -> Vec<Event> {
        let events = match &mut self.mode {
            Mode::Run { run, .. } => run.step(input),
            Mode::Arcade(arcade) => arcade.run.step(input),
            Mode::Single { recorder, .. } | Mode::Party { recorder, .. } => recorder.step(input),
        };
        let (events, mut trace) = (events.to_vec(), std::mem::take(&mut self.trace));
        trace.note(self.game(), &events);
        self.trace = trace;
        events
    }

    /// The game so far, under the name of the `owner` of the machine unless a guest is playing.
    pub fn ghost(&self, owner: &str) -> Ghost {
        match &self.mode {
            Mode::Run { run, .. } => run.ghost(owner),
            Mode::Arcade(arcade) => arcade.run.ghost(owner),
            Mode::Single { recorder, .. } => recorder.ghost(owner),
            Mode::Party { recorder, party } => recorder.ghost(&party.name(party.player())),
        }
    }

    pub fn caption(&self) -> String {
        let difficulty = self.game().start().difficulty.name();
        let place = |run: &Run| format!("{} / {}", run.index() + 1, run.set().levels.len());
        match &self.mode {
            Mode::Run { run, .. } => format!("{} · {difficulty}", place(run)),
            Mode::Arcade(arcade) => format!("Arcade · {}", place(&arcade.run)),
            Mode::Single { .. } => difficulty.into(),
            Mode::Party { party, .. } => party.name(party.player()),
        }
    }

    /// Starts the level again as it was entered, or with fresh lives once they are all lost.
    pub fn restart(&mut self) {
        let (start, lost) = (self.game().start(), self.game().outcome() == Some(Outcome::Lost));
        match &mut self.mode {
            Mode::Run { run, .. } if lost => {
                if let Some(fresh) = Run::new(run.set().clone(), run.index(), start.difficulty) {
                    **run = fresh;
                }
            }
            Mode::Run { run, .. } => run.restart(),
            Mode::Single { recorder, .. } => {
                **recorder = Recorder::new(recorder.game().level(), start);
            }
            Mode::Arcade(_) | Mode::Party { .. } => return,
        }
        self.trace = Trace::default();
    }

    pub fn has_next_level(&self) -> bool {
        self.run().is_some_and(runs::has_next_level)
    }

    pub fn can_go_on(&self) -> bool {
        self.run().is_some_and(Run::may_advance) && self.has_next_level()
    }

    /// Goes on to the next level, if it may.
    pub fn advance(&mut self) {
        let has_moved = match &mut self.mode {
            Mode::Run { run, .. } => run.advance(),
            Mode::Arcade(arcade) => arcade.advance(&self.trace),
            _ => false,
        };
        if has_moved {
            self.trace = Trace::default();
        }
    }

    /// The run as it would be resumed: once a level is over, at the next one.
    pub fn rest_of_run(&self) -> Option<Run> {
        let mut run = self.run()?.clone();
        (run.game().outcome().is_none() || run.advance()).then_some(run)
    }

    /// Saves the game to be resumed, if it has changed.
    pub fn save(&mut self, shell: &mut Shell) {
        let rest = self.rest_of_run();
        match &mut self.mode {
            Mode::Run { saved, .. } => {
                let before = std::mem::replace(saved, rest.as_ref().map(runs::name_of));
                if before != *saved {
                    runs::carry_on(&mut shell.store, before.as_deref(), rest.as_ref());
                }
            }
            Mode::Single { recorder, save: Some(save) } => {
                runs::keep_duel(&mut shell.store, save, recorder);
            }
            Mode::Single { .. } => {}
            Mode::Arcade(arcade) => arcade.save(&self.trace, shell),
            Mode::Party { recorder, party } => {
                shell.store.save(&party.after(recorder));
            }
        }
    }
}
