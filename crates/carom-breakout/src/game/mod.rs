//! The rules. Every result here is promised for good: a change is a new rules version.

mod air;
mod balls;
mod bodies;
mod bricks;
mod cores;
mod effects;
mod effort;
mod event;
mod gun;
mod hash;
mod items;
mod loose;
mod movers;
mod paddle;
mod rebound;
mod result;
mod turners;
mod view;

use std::{collections::VecDeque, sync::Arc};

use carom_physics::{self as physics, World};

pub(crate) use bodies::{Part, layer};
pub use event::Event;
pub(crate) use paddle::aim;
pub(crate) use rebound::{CHARGE, Ride, steepened};
pub use result::{Outcome, Start, Summary};
pub use view::{BallView, BrickView, ItemView, PaddleView, ShotView};

use crate::{Input, Level, TICKS_PER_SECOND, difficulty::Tuning, random::Random};

/// The version of the rules that racers must agree on. A level that needs later rules is written in
/// a later format, which an older release refuses.
pub const RULES_VERSION: u16 = 1;
/// A ghost carries the rules of its level, which are at most these.
pub(crate) const NEWEST_RULES: u16 = 2;
/// A game times out after this many ticks, which is an hour, or sooner at a limit of work.
pub const MAX_TICKS: u32 = 3600 * TICKS_PER_SECOND;
/// A game also times out after this many bounces, which bounds the work of replaying any ghost.
const MAX_BOUNCES: u32 = 500_000;

/// One level being played. The same level, start and inputs give the same game on every machine.
#[derive(Clone, Debug)]
pub struct Game {
    world: World,
    state: State,
}

/// All of a game but its physics, kept apart so that it can answer hits while the world steps.
#[derive(Clone, Debug)]
struct State {
    level: Arc<Level>,
    rules: u16,
    start: Start,
    tuning: &'static Tuning,
    random: Random,
    tick: u32,
    score: u64,
    lives: u8,
    outcome: Option<Outcome>,
    paddle: paddle::Paddle,
    balls: Vec<balls::Ball>,
    /// The speed of the balls, in tenths of a pixel a second.
    speed: u32,
    /// Ticks with a ball in flight: in this life, and since a needed brick last broke.
    rally: u32,
    lull: u32,
    bounces: u32,
    effort: effort::Effort,
    bricks: bricks::Bricks,
    blasts: VecDeque<bricks::Blast>,
    movers: Vec<movers::Mover>,
    turners: Vec<turners::Turner>,
    loose: Vec<loose::Loose>,
    air: Vec<air::Zone>,
    /// The wave from the last core, once it has broken.
    finale: Option<cores::Finale>,
    items: Vec<items::Item>,
    effects: effects::Effects,
    floor: Option<physics::SolidId>,
    gun: gun::Gun,
    /// The last id given to a ball, an item or a shot.
    serial: u32,
    events: Vec<Event>,
}

impl Game {
    /// A game with its first ball on the paddle. One with nothing to break is already cleared.
    pub fn new(level: &Level, start: Start) -> Self {
        let rules = level.rules();
        let mut world = bodies::empty_field(rules, level.pieces().iter().any(|piece| piece.loose));
        let tuning = start.difficulty.tuning();
        let mut state = State {
            level: Arc::new(level.clone()),
            rules,
            start,
            tuning,
            random: Random(start.seed),
            tick: 0,
            score: start.score,
            lives: start.lives.clamp(1, tuning.max_lives),
            outcome: None,
            paddle: paddle::Paddle::new(&mut world, tuning.width),
            balls: Vec::new(),
            speed: tuning.min_speed,
            rally: 0,
            lull: 0,
            bounces: 0,
            effort: effort::Effort::default(),
            bricks: bricks::Bricks::default(),
            blasts: VecDeque::new(),
            movers: Vec::new(),
            turners: Vec::new(),
            loose: Vec::new(),
            air: Vec::new(),
            finale: None,
            items: Vec::new(),
            effects: effects::Effects::default(),
            floor: None,
            gun: gun::Gun::default(),
            serial: 0,
            events: Vec::new(),
        };
        state.lay_bricks(&mut world);
        state.serve();
        state.outcome = state.verdict();
        Self { world, state }
    }

    /// Plays one tick, and says what happened in it. Once the game is over this does nothing.
    pub fn step(&mut self, input: Input) -> &[Event] {
        let Self { world, state } = self;
        state.events.clear();
        if state.outcome.is_none() {
            state.before_moving(world, input);
            world.step_with(|world, event| match event {
                physics::Event::Hit(hit) => state.answer_hit(world, hit),
                physics::Event::Held { .. } if state.rules > 1 => state.effort.count_hold(),
                _ => {}
            });
            state.after_moving(world, input);
        }
        &state.events
    }

    /// The result so far. A game that is still going counts as timed out.
    pub fn summary(&self) -> Summary {
        let outcome = self.outcome().unwrap_or(Outcome::Timeout);
        Summary { outcome, ticks: self.tick(), score: self.score(), hash: self.hash() }
    }

    pub(crate) fn world(&self) -> &World {
        &self.world
    }
}

impl State {
    fn before_moving(&mut self, world: &mut World, input: Input) {
        self.steer_movers(world);
        self.steer_turners(world);
        self.tick += 1;
        self.keep_floor(world);
        self.pace_balls(world, input.turbo);
        if self.rules > 1 {
            self.move_air(world);
            self.steer_balls(world);
        }
        self.drive_paddle(world, input.x);
    }

    fn after_moving(&mut self, world: &mut World, input: Input) {
        let swept = self.paddle.settle(world);
        if self.rules > 1 {
            let rolling = self.burst_fallen(world);
            self.effort
                .count_tick(if self.is_serving() { 0 } else { self.balls.len() as u32 }, rolling);
        }
        self.tend_balls(world, input.fire);
        self.work_gun(world, input.fire);
        self.set_off_blasts(world);
        self.spread_finale(world);
        self.heal_bricks();
        self.drop_items(world, swept);
        if self.balls.is_empty() && self.bricks.needed > 0 && self.finale.is_none() {
            self.lose_life();
        }
        self.outcome = self.verdict();
        self.events.extend(self.outcome.map(Event::Ended));
    }

    fn verdict(&self) -> Option<Outcome> {
        if self.bricks.needed == 0 {
            Some(Outcome::Cleared)
        } else if self.lives == 0 {
            Some(Outcome::Lost)
        } else {
            let is_spent = self.bounces >= MAX_BOUNCES || self.effort.is_spent();
            (self.tick >= MAX_TICKS || is_spent).then_some(Outcome::Timeout)
        }
    }

    fn lose_life(&mut self) {
        self.lives -= 1;
        self.rally = 0;
        self.items.clear();
        self.effects = effects::Effects::default();
        self.gun = gun::Gun::default();
        self.paddle.wanted_width = self.tuning.width;
        self.events.push(Event::LifeLost);
        if self.lives > 0 {
            self.serve();
        }
    }

    fn scaled(&self, points: u32) -> u32 {
        points * self.tuning.score_tenths / 10
    }

    fn pay(&mut self, points: u32) {
        self.score = self.score.saturating_add(points.into());
    }

    fn next_id(&mut self) -> u32 {
        self.serial += 1;
        self.serial
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Bot, Difficulty, LevelSet};

    #[test]
    fn a_game_times_out_at_its_last_bounce() {
        let level = &LevelSet::built_in().levels[0];
        let (mut game, mut bot) =
            (Game::new(level, Start::standard(Difficulty::Easy, 1)), Bot::new(1));
        game.state.bounces = 500_000 - 3;
        while game.outcome().is_none() {
            game.step(bot.input(&game));
        }
        assert_eq!((game.outcome(), game.state.bounces), (Some(Outcome::Timeout), 500_000));
    }
}
