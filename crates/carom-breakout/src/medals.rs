//! Three ghosts to beat on any level, played by bots that move like people.

use std::collections::VecDeque;

use crate::{
    Bot, Difficulty, Event, Game, Ghost, Input, Level, Outcome, PADDLE_TOP, Recorder, Scalar,
    Start, TICKS_PER_SECOND, random::Random,
};

/// A try is given up after this long, or after this long with no new brick broken.
const LONGEST: u32 = 600 * TICKS_PER_SECOND;
const PATIENCE: u32 = 60 * TICKS_PER_SECOND;
/// Each medal is chosen from this many clears, made in at most this many tries.
const CLEARS: usize = 3;
const TRIES: u64 = 6;

/// Bronze, silver and gold: ranked clears of one level, each at least as fast as the one before.
///
/// They are the same on every machine in one release of this crate.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Medals {
    /// A newcomer's pace.
    pub bronze: Ghost,
    /// That of a player who aims.
    pub silver: Ghost,
    /// That of a player who aims and uses the turbo.
    pub gold: Ghost,
}

impl Medals {
    /// The medals of a level, or `None` if no bot clears it.
    pub fn of(level: &Level, difficulty: Difficulty) -> Option<Self> {
        let start = Start::ranked(level, difficulty);
        let (mut found, mut stand_in) = (Vec::new(), None);
        // The best goes first, to stand in for a hand that fails.
        for skill in [GOLD, SILVER, BRONZE] {
            let chosen = skill.clear(level, start).or_else(|| skill.steadier().clear(level, start));
            stand_in = Some(chosen.or(stand_in).or_else(|| machine_clear(level, start))?);
            found.extend(stand_in.clone());
        }
        found.sort_by_key(|recorder| recorder.game().tick());
        let [gold, silver, bronze] = [(0, "Gold"), (1, "Silver"), (2, "Bronze")]
            .map(|(place, name): (usize, _)| found[place].ghost(name));
        Some(Self { bronze, silver, gold })
    }
}

/// Some levels ask for more than a hand can do.
fn machine_clear(level: &Level, start: Start) -> Option<Recorder> {
    let ghost = Bot::new(0).play(level, start, LONGEST);
    Recorder::resume(&ghost).ok().filter(|it| it.game().outcome() == Some(Outcome::Cleared))
}

#[derive(Clone, Copy)]
struct Skill {
    aims: bool,
    /// Ticks between seeing and moving.
    reaction: usize,
    /// The hand's top speed, in pixels a tick.
    speed: i32,
    /// How many pixels the hand may be off.
    wobble: i32,
    uses_turbo: bool,
    /// Which of its clears counts, from the fastest.
    place: usize,
}

const BRONZE: Skill =
    Skill { aims: false, reaction: 28, speed: 6, wobble: 14, uses_turbo: false, place: 2 };
const SILVER: Skill =
    Skill { aims: true, reaction: 16, speed: 10, wobble: 4, uses_turbo: false, place: 1 };
const GOLD: Skill =
    Skill { aims: true, reaction: 10, speed: 14, wobble: 1, uses_turbo: true, place: 1 };

impl Skill {
    /// The clear that counts, if there is any.
    fn clear(self, level: &Level, start: Start) -> Option<Recorder> {
        let tries = (0..TRIES).filter_map(|seed| Person::new(self, seed).clear(level, start));
        let mut clears: Vec<_> = tries.take(CLEARS).collect();
        clears.sort_by_key(|recorder| recorder.game().tick());
        clears.into_iter().take(self.place + 1).next_back()
    }

    /// The same player, after practice at a level that was too much for them.
    fn steadier(self) -> Self {
        Self { reaction: self.reaction / 2, speed: self.speed * 2, wobble: self.wobble / 2, ..self }
    }
}

/// A bot's wishes, carried out by a late, slow and unsteady hand.
struct Person {
    skill: Skill,
    mind: Bot,
    wishes: VecDeque<Input>,
    hand: i32,
    error: i32,
    random: Random,
}

impl Person {
    fn new(skill: Skill, seed: u64) -> Self {
        Self {
            skill,
            mind: if skill.aims { Bot::new(seed) } else { Bot::casual(seed) },
            wishes: vec![Input::default(); skill.reaction].into(),
            hand: Input::default().x.into(),
            error: 0,
            random: Random(!seed),
        }
    }

    fn clear(mut self, level: &Level, start: Start) -> Option<Recorder> {
        let (mut recorder, mut furthest) = (Recorder::new(level, start), (0, 0));
        while recorder.game().outcome().is_none() {
            let events = recorder.step(self.input(recorder.game()));
            if events.iter().any(|event| matches!(event, Event::PaddleHit { .. })) {
                self.error = self.random.within(self.skill.wobble);
            }
            let (progress, tick) = (recorder.game().progress(), recorder.game().tick());
            if progress > furthest.0 {
                furthest = (progress, tick);
            }
            if tick >= LONGEST.min(furthest.1 + PATIENCE) {
                break;
            }
        }
        (recorder.game().outcome() == Some(Outcome::Cleared)).then_some(recorder)
    }

    fn input(&mut self, game: &Game) -> Input {
        self.wishes.push_back(self.mind.input(game));
        let wish = self.wishes.pop_front().unwrap_or_default();
        let gap = i32::from(wish.x) + self.error - self.hand;
        self.hand += gap.clamp(-self.skill.speed, self.skill.speed);
        let is_safe = game
            .balls()
            .all(|ball| ball.velocity.y < Scalar::ZERO || ball.at.y < Scalar::from(PADDLE_TOP / 2));
        Input::at(self.hand).firing(wish.fire).with_turbo(self.skill.uses_turbo && is_safe)
    }
}
