//! Plays a ghost back, to watch or to race.

use super::{Ghost, GhostError};
use crate::{Event, Game, TICKS_PER_SECOND};

/// Seeking replays from the nearest of at most this many stored states.
const MAX_KEYFRAMES: u32 = 64;
const MIN_KEYFRAME_TICKS: u32 = 5 * TICKS_PER_SECOND;

/// A verified ghost being played back. It can jump to any tick.
#[derive(Clone, Debug)]
pub struct Replay {
    ghost: Ghost,
    game: Game,
    keyframes: Vec<Game>,
    /// The start, then each tick at which the ghost got further.
    splits: Vec<Split>,
}

#[derive(Clone, Copy, Debug)]
struct Split {
    tick: u32,
    work_left: u32,
    bricks_left: u32,
}

/// How a game stands against a ghost at the same tick. Positive numbers mean that it is ahead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lead {
    /// How many fewer bricks it has left.
    pub bricks: i32,
    /// How long the ghost will take to get as far, or how long ago it got further.
    /// Zero while they are level, and `None` if the ghost never gets as far.
    pub ticks: Option<i32>,
}

impl Replay {
    /// Verifies a ghost, and stands at its start.
    ///
    /// # Errors
    /// If the ghost does not verify.
    pub fn new(ghost: Ghost) -> Result<Self, GhostError> {
        let spacing = (ghost.summary.ticks / MAX_KEYFRAMES + 1).max(MIN_KEYFRAME_TICKS);
        let (mut keyframes, mut splits) = (Vec::new(), Vec::<Split>::new());
        ghost.replay(|game| {
            let (tick, work_left) = (game.tick(), game.work_left());
            if tick.is_multiple_of(spacing) {
                keyframes.push(game.clone());
            }
            if splits.last().is_none_or(|last| work_left < last.work_left) {
                splits.push(Split { tick, work_left, bricks_left: game.bricks_left() });
            }
        })?;
        Ok(Self { ghost, game: keyframes[0].clone(), keyframes, splits })
    }

    /// The ghost being played.
    pub fn ghost(&self) -> &Ghost {
        &self.ghost
    }

    /// The game at the present tick.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Whether the last recorded tick has been played.
    pub fn is_over(&self) -> bool {
        self.game.tick() == self.ghost.summary.ticks
    }

    /// Plays the next tick, if there is one.
    pub fn step(&mut self) -> &[Event] {
        match self.ghost.inputs.get(self.game.tick() as usize) {
            Some(&input) => self.game.step(input),
            None => &[],
        }
    }

    /// Jumps to a tick, or to the end if that comes first.
    pub fn seek(&mut self, tick: u32) {
        let tick = tick.min(self.ghost.summary.ticks);
        let keyframe =
            &self.keyframes[self.keyframes.partition_point(|game| game.tick() <= tick) - 1];
        if !(keyframe.tick()..=tick).contains(&self.game.tick()) {
            self.game = keyframe.clone();
        }
        while self.game.tick() < tick {
            self.step();
        }
    }

    /// How a game of the same level stands against the ghost, wherever the playback is.
    pub fn lead_of(&self, game: &Game) -> Lead {
        let now = game.tick() as i32;
        let ghost = self.splits[self.splits.partition_point(|split| split.tick <= game.tick()) - 1];
        let first_under = |work| self.splits.iter().find(|split| split.work_left < work);
        let ticks = match game.work_left() {
            work if work < ghost.work_left => {
                first_under(work + 1).map(|split| split.tick as i32 - now)
            }
            work if work > ghost.work_left => {
                first_under(work).map(|split| split.tick as i32 - now)
            }
            _ => Some(0),
        };
        Lead { bricks: ghost.bricks_left as i32 - game.bricks_left() as i32, ticks }
    }
}
