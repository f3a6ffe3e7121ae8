//! What each ball has been through in this tick, and how gravity acts on it.

use alloc::vec::Vec;
use core::ops::{Index, IndexMut};

use super::surface::{Rattle, Support, Touch};
use crate::{
    Scalar, Vec2,
    bodies::BallState,
    geometry::{INSTANTS, Point},
    number::wide,
    state::State,
};

#[derive(Clone, Copy, Default)]
pub struct Trail {
    pub hits: u32,
    /// Those of its hits that were with other balls.
    pub meetings: u32,
    pub rattle: Rattle,
    pub support: Support,
    /// Whether its last hit was on a surface.
    touches: bool,
}

#[derive(Clone, Default)]
pub struct Trails {
    trails: Vec<Trail>,
    /// Kept apart, since a hit between balls has no need of them.
    touches: Vec<Option<Touch>>,
    /// The balls whose trails are not blank.
    struck: Vec<u32>,
}

impl Trail {
    /// The velocity at this instant. See [`State::lead`].
    #[inline]
    pub fn true_velocity(&self, ball: &BallState, lead: Vec2) -> Vec2 {
        ball.motion.intent().to_velocity() + self.support.bear(lead)
    }
}

impl Trails {
    /// Gives a new ball a blank trail.
    pub fn start(&mut self, index: u32) {
        let count = self.trails.len().max(index as usize + 1);
        self.trails.resize(count, Trail::default());
        self.touches.resize(count, None);
        self.struck.reserve(count);
        self[index] = Trail::default();
    }

    pub(super) fn touch(&self, index: u32) -> Option<Touch> {
        self[index].touches.then(|| self.touches[index as usize])?
    }

    #[inline]
    pub(super) fn set(&mut self, index: u32, support: Support, touch: Option<Touch>) {
        (self[index].support, self[index].touches) = (support, touch.is_some());
        if touch.is_some() {
            self.touches[index as usize] = touch;
        }
    }

    #[inline]
    pub(super) fn count_hit(&mut self, index: u32, on_ball: bool) {
        if self[index].hits == 0 {
            self.struck.push(index);
        }
        self[index].hits += 1;
        self[index].meetings += u32::from(on_ball);
    }

    /// For reading ahead.
    #[inline]
    pub fn sample(&self, index: u32) -> impl Copy {
        self.trails.get(index as usize).map(|trail| (trail.hits, trail.touches))
    }
}

impl Index<u32> for Trails {
    type Output = Trail;

    #[inline]
    fn index(&self, index: u32) -> &Trail {
        &self.trails[index as usize]
    }
}

impl IndexMut<u32> for Trails {
    #[inline]
    fn index_mut(&mut self, index: u32) -> &mut Trail {
        &mut self.trails[index as usize]
    }
}

impl State {
    /// Within a tick a ball flies straight, at its mean velocity. This is how much its true
    /// velocity differs from that now.
    #[inline]
    pub(super) fn lead(&self, index: u32) -> Vec2 {
        let half = self.half_pull(index);
        if !self.in_tick || half == Point::ZERO {
            return Vec2::ZERO;
        }
        let phase = 2 * i64::from(self.now) - i64::from(INSTANTS);
        let [x, y] = [half.x, half.y].map(|half| Scalar::from_bits(wide::mul(half, phase)));
        Vec2::new(x, y)
    }

    #[inline]
    pub fn true_velocity(&self, index: u32) -> Vec2 {
        self.trails[index].true_velocity(&self.balls[index], self.lead(index))
    }

    pub fn launch_on_trail(&mut self, index: u32, velocity: Vec2) {
        let mean = self.balls[index].limited(velocity - self.lead(index));
        self.set_course(index, (mean, Support::None), None);
    }

    pub fn begin_trails(&mut self) {
        let half = self.half_gravity;
        for ball in self.bodies.balls.values_mut() {
            ball.apply_drag();
            if half != Point::ZERO {
                ball.motion.velocity = ball.cut(ball.motion.velocity + half);
            }
        }
    }

    pub fn end_trails(&mut self) {
        let (half, Trails { trails, struck, .. }) = (self.bodies.half_gravity, &mut self.trails);
        for (index, ball) in self.bodies.balls.iter_mut() {
            ball.motion.end_tick();
            if half != Point::ZERO {
                let support = &trails[index as usize].support;
                ball.motion.velocity = ball.cut(support.pulled(ball.motion.velocity, half));
            }
        }
        struck.drain(..).for_each(|index| trails[index as usize] = Trail::default());
    }
}
