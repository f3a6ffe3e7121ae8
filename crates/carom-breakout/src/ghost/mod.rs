//! Recorded games.

mod envelope;
mod error;
mod file;
mod inputs;
mod recorder;
mod replay;

pub(crate) use envelope::{Envelope, Writer, malformed};
pub use error::GhostError;
pub use inputs::{pack_inputs, unpack_inputs};
pub use recorder::Recorder;
pub use replay::{Lead, Replay};

use sha2::{Digest, Sha256};

use crate::{Game, Input, Level, Start, Summary, TICKS_PER_SECOND};

/// One level as somebody played it: the level itself, the start, every input and the result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ghost {
    level: Level,
    start: Start,
    name: String,
    inputs: Vec<Input>,
    /// The [`check`] at the end of each whole second.
    checks: Vec<u16>,
    summary: Summary,
}

/// A short hash of the game, if it has just finished a second.
fn check(game: &Game) -> Option<u16> {
    game.tick().is_multiple_of(TICKS_PER_SECOND).then(|| game.hash() as u16)
}

impl Ghost {
    /// The most characters in a player's name.
    pub const MAX_NAME: usize = 64;

    /// The level that was played.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// What the game started from.
    pub fn start(&self) -> Start {
        self.start
    }

    /// The player's name, which may hold any character.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The input of each tick.
    pub fn inputs(&self) -> &[Input] {
        &self.inputs
    }

    /// The result that it claims.
    pub fn summary(&self) -> Summary {
        self.summary
    }

    /// Whether it has the start that records, races and leaderboards require.
    pub fn is_ranked(&self) -> bool {
        self.start == Start::ranked(&self.level, self.start.difficulty)
    }

    /// The same inputs played from the ranked start, if it was played on the ranked seed.
    ///
    /// Carried lives and score change nothing but when a game is lost and what it totals. So this
    /// turns a level from the middle of a [`Run`](crate::Run) into a fair record.
    pub fn to_ranked(&self) -> Option<Self> {
        let start = Start::ranked(&self.level, self.start.difficulty);
        (start.seed == self.start.seed).then(|| {
            let mut recorder = Recorder::new(&self.level, start);
            for &input in &self.inputs {
                recorder.step(input);
            }
            recorder.ghost(&self.name)
        })
    }

    /// Tells the game from all others, once the ghost is verified.
    ///
    /// It digests the level's id, the start, the state after each second and the result. So a copy
    /// has the same one under any name or title, even if inputs that do nothing were changed.
    pub fn fingerprint(&self) -> [u8; 16] {
        let Start { difficulty, lives, seed, score } = self.start;
        let mut digest = Sha256::new_with_prefix(self.level.id().to_string());
        let start = [difficulty as u64, lives.into(), seed, score];
        let end = [self.summary.ticks.into(), self.summary.hash];
        let checks = self.checks.iter().map(|&check| check.into());
        start.into_iter().chain(end).chain(checks).for_each(|it| digest.update(it.to_le_bytes()));
        digest.finalize()[..16].try_into().expect("a digest has 32 bytes")
    }

    /// Whether its result is strictly better: the faster clear, or else the higher score.
    pub fn beats(&self, other: &Self) -> bool {
        self.summary.rank(&other.summary).is_lt()
    }

    /// Replays the inputs, and gives the result if it is the one claimed.
    ///
    /// # Errors
    /// If the replay differs from the recording, in any second or in its result.
    pub fn verify(&self) -> Result<Summary, GhostError> {
        self.replay(|_| ()).map(|_| self.summary)
    }

    /// Verifies, showing `watch` the game at its start and after each tick. Gives its last state.
    fn replay(&self, mut watch: impl FnMut(&Game)) -> Result<Game, GhostError> {
        let mut game = Game::new(&self.level, self.start);
        let mut checks = self.checks.iter();
        watch(&game);
        for &input in &self.inputs {
            let second = game.tick() / TICKS_PER_SECOND + 1;
            let ended_early = game.outcome().is_some();
            game.step(input);
            if ended_early || check(&game).is_some_and(|check| checks.next() != Some(&check)) {
                return Err(GhostError::Diverged { second });
            }
            watch(&game);
        }
        if game.summary() == self.summary { Ok(game) } else { Err(GhostError::FalseResult) }
    }
}
