//! Three ghosts to beat on any level, played by bots that move like people.

mod attempt;

use std::task::Poll;

use crate::{Difficulty, Ghost, Level, LevelId, Recorder, Start, TICKS_PER_SECOND};
use attempt::{Attempt, SKILLS};

/// Each skill plays for this many clears, but is content with fewer once it has played this long.
const CLEARS: [usize; 3] = [3, 3, 5];
const ENOUGH_TICKS: u32 = 600 * TICKS_PER_SECOND;
/// A skill has this many tries, and without a clear has some more with a steadier hand.
const TRIES: u64 = 6;
const STEADIER_TRIES: u64 = 2;

/// Bronze, silver and gold: ranked clears of one level, each at least as fast as the one before.
///
/// They are the same on every machine in one release of this crate.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Medals {
    /// A newcomer's pace.
    pub bronze: Ghost,
    /// About halfway between the others.
    pub silver: Ghost,
    /// That of a player who aims and uses the turbo.
    pub gold: Ghost,
}

impl Medals {
    /// The medals of a level, or `None` if no bot clears it. [`MedalMaker`] does this in slices.
    pub fn of(level: &Level, difficulty: Difficulty) -> Option<Self> {
        let mut maker = MedalMaker::new(level, difficulty);
        loop {
            if let Poll::Ready(medals) = maker.advance(u32::MAX) {
                return medals;
            }
        }
    }

    /// The ticks that bronze, silver and gold take.
    pub fn times(&self) -> [u32; 3] {
        [&self.bronze, &self.silver, &self.gold].map(|ghost| ghost.summary().ticks)
    }

    /// The [`Self::times`] of a built-in level, which are known without playing it.
    pub fn pinned_times(level: LevelId, difficulty: Difficulty) -> Option<[u32; 3]> {
        let id = level.to_string();
        let line = include_str!("pinned.txt").lines().find(|line| line.starts_with(&id))?;
        let mut times = line.split(' ').nth(1 + difficulty as usize)?.split('/');
        let mut next = || times.next()?.parse().ok();
        Some([next()?, next()?, next()?])
    }
}

/// Makes [`Medals`] a little at a time, so that a browser can draw in between.
#[derive(Debug)]
pub struct MedalMaker {
    attempt: Attempt,
    /// The skill that is playing, with the tries and the ticks that it has had.
    skill: usize,
    tries: u64,
    ticks: u32,
    /// Every clear so far, with the skill that made it.
    clears: Vec<(usize, Recorder)>,
}

impl MedalMaker {
    /// A maker that has played nothing yet.
    pub fn new(level: &Level, difficulty: Difficulty) -> Self {
        let attempt = Attempt::new(level, Start::ranked(level, difficulty), Some(SKILLS[0]), 0);
        Self { attempt, skill: 0, tries: 0, ticks: 0, clears: Vec::new() }
    }

    /// Plays at most this many ticks. The answer does not depend on how the work was sliced.
    pub fn advance(&mut self, ticks: u32) -> Poll<Option<Medals>> {
        for _ in 0..ticks {
            if self.skill == SKILLS.len() {
                return Poll::Ready(self.award());
            }
            if !self.attempt.step() {
                self.try_again();
            }
        }
        Poll::Pending
    }

    fn try_again(&mut self) {
        self.clears.extend(self.attempt.clear().map(|clear| (self.skill, clear)));
        (self.tries, self.ticks) = (self.tries + 1, self.ticks + self.attempt.game().tick());
        let own = self.clears.iter().filter(|(skill, _)| *skill == self.skill).count();
        let is_content = own == CLEARS[self.skill]
            || own > 0 && (self.tries >= TRIES || self.ticks >= ENOUGH_TICKS);
        let (hand, seed) = match self.tries {
            _ if is_content => self.next_skill(),
            ..TRIES => (Some(SKILLS[self.skill]), self.tries),
            tries if tries < TRIES + STEADIER_TRIES => (Some(SKILLS[self.skill].steadier()), tries),
            _ if !self.clears.is_empty() => self.next_skill(),
            // Some levels ask for more than a hand can do.
            tries if tries == TRIES + STEADIER_TRIES => (None, 0),
            _ => return self.skill = SKILLS.len(),
        };
        let game = self.attempt.game();
        self.attempt = Attempt::new(game.level(), game.start(), hand, seed);
    }

    fn next_skill(&mut self) -> (Option<attempt::Skill>, u64) {
        (self.skill, self.tries, self.ticks) = (self.skill + 1, 0, 0);
        (SKILLS.get(self.skill).copied(), 0)
    }

    fn award(&mut self) -> Option<Medals> {
        let time = |clear: &Recorder| u64::from(clear.game().tick());
        self.clears.sort_by_key(|(_, clear)| time(clear));
        let all = || self.clears.iter().map(|(_, clear)| clear);
        let experts: Vec<_> = self.clears.iter().filter(|(skill, _)| *skill == 0).collect();
        let (fastest, bronze) = (all().next()?, all().next_back()?);
        // The steps from bronze to silver and on to gold are as near to one ratio as they can be.
        let between = |gold: &Recorder| {
            let middle = (time(gold) * time(bronze)).isqrt();
            let inside = all().filter(|it| time(gold) < time(it) && time(it) < time(bronze));
            inside.min_by_key(|it| 1000 * time(it).max(middle) / time(it).min(middle))
        };
        let typical = &experts[experts.len() / 2].1;
        let gold = if between(typical).is_some() { typical } else { fastest };
        let silver = between(gold).unwrap_or(bronze);
        Some(Medals {
            bronze: bronze.ghost("Bronze"),
            silver: silver.ghost("Silver"),
            gold: gold.ghost("Gold"),
        })
    }
}
