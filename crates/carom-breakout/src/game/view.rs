//! A game as a screen, or the bot, sees it.
//!
//! An id stays with its thing from tick to tick, so that drawing can interpolate.

use carom_physics::{Scalar, Vec2};

use super::{Game, Outcome, Start, balls::Place, bodies::LIVE, effects::BONUSES, items::in_pixels};
use crate::{Bonus, FIELD_WIDTH, Level, Piece, Point, TICKS_PER_SECOND, level::heading};

/// A game is stalled after this long in play with no needed brick broken.
const STALL_TICKS: u32 = 20 * TICKS_PER_SECOND;

/// The paddle. Its top is at [`PADDLE_TOP`](crate::PADDLE_TOP).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PaddleView {
    /// Its centre.
    pub x: Scalar,
    /// Its width.
    pub width: i32,
    /// False while [`Bonus::Phantom`] has it away.
    pub solid: bool,
}

/// A ball.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BallView {
    /// No other ball, item or shot of this game has it.
    pub id: u32,
    /// Its centre.
    pub at: Vec2,
    /// In pixels a tick. For a stuck ball, the velocity that it would leave with.
    pub velocity: Vec2,
    /// Whether it rests on the paddle.
    pub stuck: bool,
    /// How many more bricks it will go through, since a kicker fired it.
    pub charge: u8,
}

/// A brick or an obstacle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BrickView {
    /// Its place in the level. A brick that grows where another stood has the same id.
    pub id: u32,
    /// What it is now, with the shape that it had when the level started.
    pub piece: Piece,
    /// How far it has moved since then.
    pub offset: Vec2,
    /// How far it has turned, in degrees clockwise: about its pivot, or its centre if it is loose.
    pub angle: Scalar,
    /// The hits that it has taken, if it is a core.
    pub damage: u8,
}

impl BrickView {
    /// Its middle now, to the pixel.
    pub fn centre(&self) -> Point {
        let start = self.piece.shape.centre();
        let moved = Point::nearest(self.carried(start.place()) - start.place());
        Point::new(start.x + moved.x, start.y + moved.y)
    }

    /// Where a point that is fixed to the piece has gone since the level started.
    pub(crate) fn carried(&self, point: Vec2) -> Vec2 {
        let turned = self.piece.turn.map_or(point, |turn| {
            let (arm, way) = (point - turn.about.place(), heading(self.angle));
            turn.about.place() + arm * way.x + arm.perpendicular() * way.y
        });
        turned + self.offset
    }

    /// Turning can take a piece's middle past a wall, where an item could not be caught.
    pub(super) fn centre_in_field(&self) -> Point {
        let Point { x, y } = self.centre();
        if self.piece.turn.is_some() {
            Point::new(x.clamp(0, FIELD_WIDTH), y.max(0))
        } else {
            Point { x, y }
        }
    }

    /// Half its width and height, for blasts. One that turns counts as a square.
    pub(super) fn reach(&self) -> Point {
        let Point { x, y } = self.piece.shape.reach();
        if self.piece.turn.is_some() { Point::new(x.max(y), x.max(y)) } else { Point { x, y } }
    }
}

/// A falling item.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ItemView {
    /// No other ball, item or shot of this game has it.
    pub id: u32,
    /// What it gives.
    pub bonus: Bonus,
    /// Its centre.
    pub at: Vec2,
}

/// A shot from the gun, 4 pixels wide and 10 high.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ShotView {
    /// No other ball, item or shot of this game has it.
    pub id: u32,
    /// Its centre.
    pub at: Vec2,
}

impl Game {
    /// The level, as it was before play.
    pub fn level(&self) -> &Level {
        &self.state.level
    }

    /// What the game started from.
    pub fn start(&self) -> Start {
        self.state.start
    }

    /// The number of ticks played.
    pub fn tick(&self) -> u32 {
        self.state.tick
    }

    /// The score, with any that was carried in.
    pub fn score(&self) -> u64 {
        self.state.score
    }

    /// The lives left, counting the one in play.
    pub fn lives(&self) -> u8 {
        self.state.lives
    }

    /// How the game ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.state.outcome
    }

    /// The number of bricks still to break.
    pub fn bricks_left(&self) -> u32 {
        self.state.bricks.needed
    }

    /// How much of the level is cleared, from 0 to 1,000. It never falls, even when bricks grow.
    pub fn progress(&self) -> u32 {
        1000 - (1000 * self.work_left()).div_ceil(self.state.bricks.work_at_start.max(1))
    }

    /// Whether every ball rests on the paddle, waiting for fire.
    pub fn is_serving(&self) -> bool {
        self.state.is_serving()
    }

    /// Whether 20 seconds of play have broken no needed brick: time to offer the next level.
    pub fn is_stalled(&self) -> bool {
        self.state.lull >= STALL_TICKS
    }

    /// The paddle.
    pub fn paddle(&self) -> PaddleView {
        let paddle = &self.state.paddle;
        PaddleView { x: paddle.x, width: paddle.width, solid: paddle.solid.is_some() }
    }

    /// The balls, oldest first.
    pub fn balls(&self) -> impl Iterator<Item = BallView> + '_ {
        self.state.balls.iter().map(|ball| match ball.place {
            Place::Resting { offset, .. } => {
                let (at, velocity) = self.state.launch_from(offset);
                BallView { id: ball.id, at, velocity, stuck: true, charge: 0 }
            }
            Place::Flying { body, charge, .. } => {
                let body = self.world.ball(body).expect(LIVE);
                BallView { id: ball.id, at: body.at, velocity: body.velocity, stuck: false, charge }
            }
        })
    }

    /// The bricks and obstacles that still stand, hidden ones too, in the order of their ids.
    pub fn bricks(&self) -> impl Iterator<Item = BrickView> + '_ {
        self.state.bricks.slots().filter_map(|slot| self.state.brick(&self.world, slot))
    }

    /// The brick with this id, if it still stands.
    pub fn brick(&self, id: u32) -> Option<BrickView> {
        self.state.brick(&self.world, id as usize)
    }

    /// The falling items, oldest first.
    pub fn items(&self) -> impl Iterator<Item = ItemView> + '_ {
        (self.state.items.iter()).map(|item| ItemView {
            id: item.id,
            bonus: item.bonus,
            at: in_pixels(item.at),
        })
    }

    /// The shots in the air, oldest first.
    pub fn shots(&self) -> impl Iterator<Item = ShotView> + '_ {
        self.state.gun.shots.iter().map(|shot| ShotView { id: shot.id, at: in_pixels(shot.at) })
    }

    /// The running effects, each with the ticks that it has left.
    pub fn effects(&self) -> impl Iterator<Item = (Bonus, u32)> + '_ {
        let all = Bonus::ALL[..BONUSES].iter().map(|&bonus| (bonus, self.state.ticks_left(bonus)));
        all.filter(|&(_, ticks)| ticks > 0)
    }

    /// Whether the effect of this bonus is running.
    pub fn is_active(&self, bonus: Bonus) -> bool {
        self.state.is_active(bonus)
    }

    /// Whether a floor closes the bottom, at [`FLOOR_Y`](crate::FLOOR_Y).
    pub fn has_floor(&self) -> bool {
        self.state.floor.is_some()
    }

    /// The needed bricks, and those that seeds may yet grow.
    pub(crate) fn work_left(&self) -> u32 {
        self.state.bricks.work
    }

    /// Ticks in play since a needed brick last broke.
    pub(crate) fn lull(&self) -> u32 {
        self.state.lull
    }
}
