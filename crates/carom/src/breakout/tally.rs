//! What skill adds to a score. It follows from a game's events, so every old ghost has it too.

use carom_breakout::{Event, Game, Outcome, TICKS_PER_SECOND};

/// The multiplier rises after this many bricks, up to a limit.
const BRICKS_A_STEP: u32 = 8;
const MOST_STEPS: u32 = 4;
/// A clear is paid for each second under par, which is so long and then so long a brick.
const PAR_SECONDS: u32 = 30;
const PAR_SECONDS_A_BRICK: u32 = 2;
const POINTS_A_SECOND: u32 = 25;

/// Bricks broken in a row. A shot that touches none costs a step, and a lost life costs them all.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Streak {
    bricks: u32,
    /// Whether the ball has done nothing since it left the paddle.
    is_dry: bool,
    /// What the multiplier has added so far.
    pub bonus: u64,
    /// The tick at which the multiplier last rose.
    pub raised_at: u32,
}

impl Streak {
    pub fn multiplier(self) -> u32 {
        1 + self.bricks / BRICKS_A_STEP
    }

    /// How near the next step is, from 0 to 1.
    pub fn charge(self) -> f32 {
        let is_full = self.multiplier() > MOST_STEPS;
        if is_full { 1.0 } else { (self.bricks % BRICKS_A_STEP) as f32 / BRICKS_A_STEP as f32 }
    }

    /// `game` is as the tick left it.
    pub fn follow(&mut self, event: &Event, game: &Game) {
        match *event {
            Event::BrickBroken { points, .. } => {
                let before = self.multiplier();
                self.bonus += u64::from(points) * u64::from(before - 1);
                self.bricks = (self.bricks + 1).min(MOST_STEPS * BRICKS_A_STEP);
                self.is_dry = false;
                if self.multiplier() > before {
                    self.raised_at = game.tick();
                }
            }
            Event::BrickHit { brick, .. } if brick.is_needed() => self.is_dry = false,
            Event::Launched { .. } => self.is_dry = true,
            Event::PaddleHit { .. } => {
                // With several balls, one's return says nothing of another's shot.
                if self.is_dry && game.balls().count() == 1 {
                    self.bricks = self.bricks.saturating_sub(BRICKS_A_STEP);
                }
                self.is_dry = true;
            }
            Event::LifeLost => self.bricks = 0,
            _ => {}
        }
    }
}

/// What one level has paid.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tally {
    /// The game's own, without any that was carried in.
    pub score: u64,
    pub streak: u64,
    pub time: u64,
    pub no_miss: u64,
}

impl Tally {
    pub fn new(game: &Game, streak: Streak, lives_lost: usize) -> Self {
        let score = game.score().saturating_sub(game.start().score);
        let is_clear = game.outcome() == Some(Outcome::Cleared);
        let par = (PAR_SECONDS + PAR_SECONDS_A_BRICK * game.level().breakable()) * TICKS_PER_SECOND;
        let time = par.saturating_sub(game.tick()) * POINTS_A_SECOND / TICKS_PER_SECOND;
        Self {
            score,
            streak: streak.bonus,
            time: if is_clear { time.into() } else { 0 },
            no_miss: if is_clear && lives_lost == 0 { score / 2 } else { 0 },
        }
    }

    pub fn bonus(self) -> u64 {
        self.streak + self.time + self.no_miss
    }

    pub fn total(self) -> u64 {
        self.score + self.bonus()
    }
}
