//! How a game went: how far it had come at each tick, its streak, and where it lost lives.

use carom_breakout::{Event, Game, Ghost, Outcome};

use super::tally::{Streak, Tally};

/// The progress of a game that is cleared.
pub const FINISH: u32 = 1000;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Moment {
    pub tick: u32,
    pub progress: u32,
    pub streak: Streak,
}

#[derive(Default)]
pub struct Trace {
    /// One for each tick that changed anything.
    moments: Vec<Moment>,
    /// The tick of each lost life.
    pub misses: Vec<u32>,
}

impl Trace {
    /// Replays a whole ghost, and gives its game as it ends.
    pub fn of(ghost: &Ghost) -> (Self, Game) {
        let (mut trace, mut game) = (Self::default(), Game::new(ghost.level(), ghost.start()));
        for &input in ghost.inputs() {
            let events = game.step(input).to_vec();
            trace.note(&game, &events);
        }
        (trace, game)
    }

    /// Call after every tick.
    pub fn note(&mut self, game: &Game, events: &[Event]) {
        let Moment { progress: before, streak: old, .. } = self.last();
        let mut streak = old;
        events.iter().for_each(|event| streak.follow(event, game));
        self.misses.extend(events.contains(&Event::LifeLost).then_some(game.tick()));
        let is_clear = game.outcome() == Some(Outcome::Cleared);
        let progress = if is_clear { FINISH } else { game.progress().clamp(before, FINISH - 1) };
        if (progress, streak) != (before, old) {
            self.moments.push(Moment { tick: game.tick(), progress, streak });
        }
    }

    pub fn last(&self) -> Moment {
        self.moments.last().copied().unwrap_or_default()
    }

    /// The last change up to a tick.
    pub fn at(&self, tick: u32) -> Moment {
        let past = &self.moments[..self.moments.partition_point(|moment| moment.tick <= tick)];
        past.last().copied().unwrap_or_default()
    }

    /// Each moment at which the game got further.
    pub fn advances(&self) -> impl Iterator<Item = Moment> {
        let mut furthest = 0;
        let is_further =
            move |it: &Moment| std::mem::replace(&mut furthest, it.progress) < it.progress;
        self.moments.iter().copied().filter(is_further)
    }

    /// The first tick with at least this progress.
    pub fn reached(&self, progress: u32) -> Option<u32> {
        let index = self.moments.partition_point(|moment| moment.progress < progress);
        self.moments.get(index).map(|moment| moment.tick)
    }

    /// By how many ticks a game that gets this far at `tick` is first. `None` if this one never does.
    pub fn split(&self, progress: u32, tick: u32) -> Option<i64> {
        self.reached(progress).map(|theirs| i64::from(theirs) - i64::from(tick))
    }

    /// How long this game will take to get as far as one that stands at `progress`, or else how
    /// long ago it got further. Zero while they are level.
    pub fn lead_of(&self, progress: u32, tick: u32) -> Option<i64> {
        let theirs = self.at(tick).progress;
        match progress {
            _ if progress > theirs || progress == FINISH => self.split(progress, tick),
            _ if progress < theirs => self.split(progress + 1, tick),
            _ => Some(0),
        }
    }

    /// `game` is the one that was traced.
    pub fn tally(&self, game: &Game) -> Tally {
        Tally::new(game, self.last().streak, self.misses.len())
    }
}
