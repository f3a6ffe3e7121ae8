//! The paddle: how it moves, changes size and aims.

use std::ops::RangeInclusive;

use carom_physics::{Scalar, Solid, SolidId, Vec2, World};

use super::{
    Part, State,
    bodies::{LIVE, anchor, radians},
};
use crate::{BALL_RADIUS, Bonus, FIELD_WIDTH, PADDLE_HEIGHT, PADDLE_TOP};

/// How far from upright the paddle's very end sends a ball, in degrees.
const WIDEST_AIM: i32 = 65;
/// A phantom paddle is gone after this many ticks at rest.
const PHANTOM_REST: u32 = 24;

#[derive(Clone, Debug)]
pub(super) struct Paddle {
    pub x: Scalar,
    pub width: i32,
    /// It takes this width as soon as no ball is in the way.
    pub wanted_width: i32,
    /// `None` while it is a phantom.
    pub solid: Option<SolidId>,
    /// The pixel that it is heading for, and for how many ticks that has not changed.
    pub target: i32,
    pub rest: u32,
    velocity: Scalar,
}

/// The way that a ball leaves a paddle, from its distance right of the paddle's centre.
pub(crate) fn aim(offset: Scalar, width: i32) -> Vec2 {
    let reach = Scalar::from(width / 2 + BALL_RADIUS);
    let lean = offset.clamp(-reach, reach) / reach;
    Vec2::from_angle(lean * radians(WIDEST_AIM) - radians(90))
}

impl Paddle {
    pub fn new(world: &mut World, width: i32) -> Self {
        let target = FIELD_WIDTH / 2;
        let (x, velocity) = (target.into(), Scalar::ZERO);
        let mut paddle =
            Self { x, width, wanted_width: width, solid: None, target, rest: 0, velocity };
        paddle.take_shape(world);
        paddle
    }

    /// Appears, or changes its width, unless it would then lie over a ball.
    fn take_shape(&mut self, world: &mut World) {
        let half = Scalar::from(self.wanted_width / 2);
        let x = self.x.clamp(half, Scalar::from(FIELD_WIDTH) - half);
        let min = Vec2::new(x - half, PADDLE_TOP);
        let max = Vec2::new(x + half, PADDLE_TOP + PADDLE_HEIGHT);
        let solid = Part::Paddle.mark(Solid::rectangle(min, max).moving(Vec2::ZERO));
        let placed = match self.solid {
            Some(id) => world.set_solid(id, solid).map(|_| id),
            None => world.add_solid(solid),
        };
        if let Ok(id) = placed {
            (self.solid, self.x, self.width) = (Some(id), x, self.wanted_width);
            self.velocity = Scalar::ZERO;
        }
    }

    pub fn set_velocity(&mut self, world: &mut World, velocity: Scalar) {
        if let Some(solid) = self.solid.filter(|_| velocity != self.velocity) {
            world.set_velocity(solid, Vec2::new(velocity, Scalar::ZERO)).expect(LIVE);
        }
        self.velocity = velocity;
    }

    /// Where its centre is at this instant.
    pub fn centre(&self, world: &World) -> Scalar {
        match self.solid {
            Some(solid) => anchor(world, solid).x + self.width / 2,
            None => self.x + self.velocity,
        }
    }

    /// Notes where the tick left it, and gives the pixels that it swept, unless it is a phantom.
    pub fn settle(&mut self, world: &World) -> Option<RangeInclusive<i32>> {
        let before = self.pixel();
        self.x = self.centre(world);
        let (after, half) = (self.pixel(), self.width / 2);
        self.solid.map(|_| before.min(after) - half..=before.max(after) + half)
    }

    pub fn pixel(&self) -> i32 {
        self.x.round() as i32
    }
}

impl State {
    pub(super) fn drive_paddle(&mut self, world: &mut World, x: u16) {
        let (frozen, phantom) = (self.is_active(Bonus::Freeze), self.is_active(Bonus::Phantom));
        let paddle = &mut self.paddle;
        let half = paddle.wanted_width.max(paddle.width) / 2;
        let target =
            if frozen { paddle.target } else { i32::from(x) }.clamp(half, FIELD_WIDTH - half);
        paddle.rest = if target == paddle.target { paddle.rest + 1 } else { 0 };
        paddle.target = target;
        if phantom && paddle.rest >= PHANTOM_REST {
            if let Some(solid) = paddle.solid.take() {
                world.remove(solid).expect(LIVE);
            }
        } else if paddle.solid.is_none() || paddle.width != paddle.wanted_width {
            paddle.take_shape(world);
        }
        paddle.set_velocity(world, Scalar::from(target) - paddle.x);
    }
}
