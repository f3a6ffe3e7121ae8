//! Records a game as it is played.

use super::{Ghost, GhostError, check};
use crate::{Event, Game, Input, Level, Start, level::one_line};

/// A game that remembers its inputs, so that it can become a [`Ghost`] at any moment.
#[derive(Clone, Debug)]
pub struct Recorder {
    game: Game,
    inputs: Vec<Input>,
    checks: Vec<u16>,
    events: Vec<Event>,
}

impl Recorder {
    /// Starts a game.
    pub fn new(level: &Level, start: Start) -> Self {
        Self {
            game: Game::new(level, start),
            inputs: Vec::new(),
            checks: Vec::new(),
            events: Vec::new(),
        }
    }

    /// Carries on from where a ghost stops.
    ///
    /// # Errors
    /// If the ghost does not verify.
    pub fn resume(ghost: &Ghost) -> Result<Self, GhostError> {
        let (inputs, checks) = (ghost.inputs.clone(), ghost.checks.clone());
        Ok(Self { game: ghost.replay(|_| ())?, inputs, checks, events: Vec::new() })
    }

    /// Plays and records one tick, as [`Game::step`] does.
    pub fn step(&mut self, input: Input) -> &[Event] {
        self.events.clear();
        if self.game.outcome().is_none() {
            self.events.extend(self.game.step(input));
            self.inputs.push(input);
            self.checks.extend(check(&self.game));
        }
        &self.events
    }

    /// The game as it stands.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The game so far, under a player's name, which is made one trimmed line and cut to
    /// [`Ghost::MAX_NAME`].
    pub fn ghost(&self, name: &str) -> Ghost {
        Ghost {
            level: self.game.level().clone(),
            start: self.game.start(),
            name: one_line(name, Ghost::MAX_NAME),
            inputs: self.inputs.clone(),
            checks: self.checks.clone(),
            summary: self.game.summary(),
        }
    }
}
