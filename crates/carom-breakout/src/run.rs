//! Levels played one after another.

use crate::{
    Difficulty, Event, Game, Ghost, GhostError, Input, LevelSet, Outcome, Recorder, Start,
    ghost::{Envelope, Writer, malformed},
};

const ENVELOPE: Envelope = Envelope { mark: b"CaromRun", version: 1, max_bytes: Run::MAX_BYTES };

/// A set being played in order, with lives and score carried. Each level is on its ranked seed.
#[derive(Clone, Debug)]
pub struct Run {
    set: LevelSet,
    index: usize,
    recorder: Recorder,
}

impl Run {
    /// The largest saved run, in bytes.
    pub const MAX_BYTES: usize = LevelSet::MAX_BYTES + Ghost::MAX_BYTES;

    /// Starts at the first level from `index` on that has something to break, if there is one.
    pub fn new(set: LevelSet, index: usize, difficulty: Difficulty) -> Option<Self> {
        let index = playable(&set, index)?;
        let level = &set.levels[index];
        let recorder = Recorder::new(level, Start::ranked(level, difficulty));
        Some(Self { set, index, recorder })
    }

    /// The set being played.
    pub fn set(&self) -> &LevelSet {
        &self.set
    }

    /// The present level's place in the set, counting from 0.
    pub fn index(&self) -> usize {
        self.index
    }

    /// The present level's game.
    pub fn game(&self) -> &Game {
        self.recorder.game()
    }

    /// Plays one tick of the present level, as [`Game::step`] does.
    pub fn step(&mut self, input: Input) -> &[Event] {
        self.recorder.step(input)
    }

    /// The present level so far. [`Ghost::to_ranked`] makes a record of it.
    pub fn ghost(&self, name: &str) -> Ghost {
        self.recorder.ghost(name)
    }

    /// Starts the present level again, with the lives and score that it was entered with.
    pub fn restart(&mut self) {
        self.recorder = Recorder::new(self.game().level(), self.game().start());
    }

    /// Whether the player may move on: the level is cleared, or it is stalled or out of time.
    pub fn may_advance(&self) -> bool {
        self.game().outcome().map_or(self.game().is_stalled(), |outcome| outcome != Outcome::Lost)
    }

    /// Moves to the next level that has something to break, if [`Self::may_advance`] and there is
    /// one. Says whether it did.
    pub fn advance(&mut self) -> bool {
        let Some(index) = playable(&self.set, self.index + 1).filter(|_| self.may_advance()) else {
            return false;
        };
        let (game, level) = (self.game(), &self.set.levels[index]);
        let ranked = Start::ranked(level, game.start().difficulty);
        let start = Start { lives: game.lives(), score: game.score(), ..ranked };
        (self.index, self.recorder) = (index, Recorder::new(level, start));
        true
    }

    /// Saves the run to the very tick, with its whole set, which must be within the limits of a
    /// level file to be read back.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut body = Writer::default();
        body.levels(&self.set);
        body.length(self.index);
        body.block(&self.ghost("").to_bytes());
        ENVELOPE.seal(&body)
    }

    /// Resumes a saved run, by replaying its present level.
    ///
    /// # Errors
    /// If it is cut, changed, too new or past a limit, or does not replay as it was recorded.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, GhostError> {
        let mut body = ENVELOPE.open(bytes)?;
        let (set, index) = (body.levels(LevelSet::MAX_BYTES)?, body.length()?);
        let ghost = Ghost::from_bytes(body.block()?)?;
        body.finish()?;
        if set.levels.get(index) != Some(ghost.level()) {
            return Err(malformed("its level is not in its set"));
        }
        Ok(Self { set, index, recorder: Recorder::resume(&ghost)? })
    }
}

fn playable(set: &LevelSet, from: usize) -> Option<usize> {
    (from..set.levels.len()).find(|&index| set.levels[index].breakable() > 0)
}
