//! One try at a level: the bot's wishes, carried out by a late, slow and unsteady hand.

use std::collections::VecDeque;

use crate::{
    Bot, Event, Game, Input, Level, Outcome, PADDLE_TOP, Recorder, Scalar, Start, TICKS_PER_SECOND,
    random::Random,
};

/// A try is given up after this long. A person gives up after this long with no new brick broken.
const LONGEST: u32 = 600 * TICKS_PER_SECOND;
const PATIENCE: u32 = 60 * TICKS_PER_SECOND;

#[derive(Clone, Copy, Debug)]
pub(super) struct Skill {
    aims: bool,
    /// Ticks between seeing and moving.
    reaction: usize,
    /// The hand's top speed, in pixels a tick.
    speed: i32,
    /// How many pixels the hand may be off.
    wobble: i32,
    uses_turbo: bool,
}

/// An expert, a regular and a newcomer. The best goes first, to find out if anybody can.
pub(super) const SKILLS: [Skill; 3] = [
    Skill { aims: true, reaction: 12, speed: 14, wobble: 3, uses_turbo: true },
    Skill { aims: true, reaction: 20, speed: 10, wobble: 8, uses_turbo: false },
    Skill { aims: false, reaction: 28, speed: 6, wobble: 14, uses_turbo: false },
];

impl Skill {
    /// The same player, after practice at a level that was too much for them.
    pub fn steadier(self) -> Self {
        Self { reaction: self.reaction / 2, speed: self.speed * 2, wobble: self.wobble / 2, ..self }
    }
}

#[derive(Debug)]
pub(super) struct Attempt {
    recorder: Recorder,
    mind: Bot,
    /// Without one, the bot plays for itself.
    hand: Option<Hand>,
    /// The most progress, and when it was made.
    furthest: (u32, u32),
}

impl Attempt {
    pub fn new(level: &Level, start: Start, skill: Option<Skill>, seed: u64) -> Self {
        Self {
            recorder: Recorder::new(level, start),
            mind: if skill.is_none_or(|it| it.aims) { Bot::new(seed) } else { Bot::casual(seed) },
            hand: skill.map(|skill| Hand::new(skill, seed)),
            furthest: (0, 0),
        }
    }

    pub fn game(&self) -> &Game {
        self.recorder.game()
    }

    pub fn clear(&self) -> Option<Recorder> {
        (self.game().outcome() == Some(Outcome::Cleared)).then(|| self.recorder.clone())
    }

    /// Plays a tick, and says whether the try goes on.
    pub fn step(&mut self) -> bool {
        let game = self.recorder.game();
        let wish = self.mind.input(game);
        let input = self.hand.as_mut().map_or(wish, |hand| hand.carry_out(wish, game));
        let events = self.recorder.step(input);
        if let Some(hand) = &mut self.hand
            && events.iter().any(|event| matches!(event, Event::PaddleHit { .. }))
        {
            hand.error = hand.random.within(hand.skill.wobble);
        }
        let (progress, tick) = (self.game().progress(), self.game().tick());
        if progress > self.furthest.0 {
            self.furthest = (progress, tick);
        }
        let patience = if self.hand.is_some() { PATIENCE } else { LONGEST };
        self.game().outcome().is_none() && tick < LONGEST.min(self.furthest.1 + patience)
    }
}

#[derive(Debug)]
struct Hand {
    skill: Skill,
    wishes: VecDeque<Input>,
    x: i32,
    error: i32,
    random: Random,
}

impl Hand {
    fn new(skill: Skill, seed: u64) -> Self {
        let (wishes, x) =
            (vec![Input::default(); skill.reaction].into(), Input::default().x.into());
        Self { skill, wishes, x, error: 0, random: Random(!seed) }
    }

    fn carry_out(&mut self, wish: Input, game: &Game) -> Input {
        self.wishes.push_back(wish);
        let wish = self.wishes.pop_front().unwrap_or_default();
        let gap = i32::from(wish.x) + self.error - self.x;
        self.x += gap.clamp(-self.skill.speed, self.skill.speed);
        let is_safe = || {
            let middle = Scalar::from(PADDLE_TOP / 2);
            game.balls().all(|ball| ball.velocity.y < Scalar::ZERO || ball.at.y < middle)
        };
        Input::at(self.x).firing(wish.fire).with_turbo(self.skill.uses_turbo && is_safe())
    }
}
