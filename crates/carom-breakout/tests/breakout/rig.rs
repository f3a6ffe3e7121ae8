//! A game set up to try one rule.

use carom_breakout::{
    Bonus, Brick, Difficulty, Event, Game, Input, Level, LevelSet, PADDLE_TOP, Scalar, Start,
};

pub const SECOND: u32 = 120;
/// A needed brick sealed in steel, so that a level goes on however much of it is broken.
pub const KEEPER: &str = "red disc 8,8 radius 2\nsteel disc 8,8 radius 8";

/// A level from its rows and pieces.
pub fn level(layout: &str) -> Level {
    let text = format!("carom levels 2\nlevel Test\n{layout}\nend");
    LevelSet::parse(&text).unwrap().levels.remove(0)
}

/// A brick from wall to wall, which no ball can miss.
pub fn bar(brick: &str, y: i32) -> String {
    format!("{brick} box 280,{y} size 560,4")
}

pub struct Rig {
    pub game: Game,
    /// Every event so far, with its tick.
    pub log: Vec<(u32, Event)>,
}

impl Rig {
    /// A game at medium difficulty, where points are not scaled.
    pub fn new(layout: &str) -> Self {
        Self::from(layout, Start::standard(Difficulty::Medium, 1))
    }

    pub fn from(layout: &str, start: Start) -> Self {
        Self { game: Game::new(&level(&format!("{KEEPER}\n{layout}")), start), log: Vec::new() }
    }

    /// A game in which these bonuses have just been caught, in order. The layout lies beyond the
    /// bars that dropped them.
    pub fn having(bonuses: &[&str], layout: &str) -> Self {
        Self::new(&carriers(bonuses, layout)).caught(bonuses.len())
    }

    pub fn caught(mut self, count: usize) -> Self {
        let is_catch = |event: &Event| matches!(event, Event::Caught { .. });
        while self.count(is_catch) < count {
            self.until(is_catch);
        }
        self
    }

    pub fn step(&mut self, input: Input) {
        let tick = self.game.tick() + 1;
        self.log.extend(self.game.step(input).iter().map(|&event| (tick, event)));
    }

    pub fn hold(&mut self, input: Input, ticks: u32) {
        (0..ticks).for_each(|_| self.step(input));
    }

    /// Plays on without a miss.
    pub fn play(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.step(greedy(&self.game)));
    }

    /// Plays on without a miss until the next such event.
    pub fn until(&mut self, wanted: impl Fn(&Event) -> bool) -> Event {
        self.until_by(greedy, wanted)
    }

    pub fn until_by(
        &mut self,
        player: impl Fn(&Game) -> Input,
        wanted: impl Fn(&Event) -> bool,
    ) -> Event {
        for _ in 0..120 * SECOND {
            let seen = self.log.len();
            self.step(player(&self.game));
            if let Some(&(_, event)) = self.log[seen..].iter().find(|(_, event)| wanted(event)) {
                return event;
            }
        }
        panic!("it never happened");
    }

    pub fn count(&self, wanted: impl Fn(&Event) -> bool) -> usize {
        self.log.iter().filter(|(_, event)| wanted(event)).count()
    }

    /// The bricks that stand, without the keeper.
    pub fn bricks(&self) -> Vec<Brick> {
        let bricks = self.game.bricks().filter(|brick| brick.centre().x != 8);
        bricks.map(|brick| brick.piece.brick).collect()
    }

    /// The first ball's speed, in whole pixels a second.
    pub fn speed(&self) -> i32 {
        (self.game.balls().next().unwrap().velocity.length() * 120).round() as i32
    }

    pub fn ticks_left(&self, bonus: Bonus) -> u32 {
        self.game.effects().find(|effect| effect.0 == bonus).map_or(0, |effect| effect.1)
    }
}

/// Bars just above the paddle that drop these bonuses one after another, and then the layout.
pub fn carriers(bonuses: &[&str], layout: &str) -> String {
    let bars = (0..)
        .zip(bonuses)
        .map(|(row, bonus)| format!("{} bonus {bonus}\n", bar("red", 398 - 6 * row)));
    bars.collect::<String>() + layout
}

/// Returns every ball and catches every item, good or bad, by jumping the paddle to each.
pub fn greedy(game: &Game) -> Input {
    let is_near = |y: Scalar| (PADDLE_TOP - 20..PADDLE_TOP + 8).contains(&(y.round() as i32));
    let balls = game.balls().filter(|ball| ball.velocity.y > Scalar::ZERO).map(|ball| ball.at);
    let ball = balls.filter(|at| is_near(at.y)).max_by_key(|at| at.y);
    let item = game.items().map(|item| item.at).find(|at| is_near(at.y));
    let x = ball.or(item).map_or(280, |at| at.x.round() as i32);
    // The sway varies its aim, and keeps a phantom paddle solid.
    Input::at(x + (game.tick() % 17) as i32 - 8).firing(true)
}

/// Serves, and then keeps out of the ball's way.
pub fn dodging(game: &Game) -> Input {
    let is_left = game.balls().next().is_some_and(|ball| ball.at.x < 280.into());
    let is_high = game.balls().all(|ball| ball.at.y < 400.into());
    let x = if is_high { if is_left { 560 } else { 0 } } else { game.paddle().x.round() as i32 };
    Input::at(x).firing(true)
}

pub fn is_hit(event: &Event) -> bool {
    matches!(event, Event::BrickHit { .. })
}

pub fn is_break(event: &Event) -> bool {
    matches!(event, Event::BrickBroken { .. })
}

pub fn is_paddle_hit(event: &Event) -> bool {
    matches!(event, Event::PaddleHit { .. })
}
