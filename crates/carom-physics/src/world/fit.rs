//! Whether there is room for a body.
//!
//! A ball is shaved exactly when it would overlap something at its full radius. That rule does not
//! depend on which of the two came first.

use alloc::vec::Vec;

use super::World;
use crate::{
    Error, Role,
    bodies::{BallState, Key, SolidState},
    geometry::{Bounds, FULL_TURN, GAP_ERROR, Point, Unit, discs_overlap},
};

/// Which of a ball's radii to try.
type Radius = fn(&BallState) -> i64;

const PRESENT: Radius = |ball| ball.radius;

impl World {
    /// Makes room for a ball that is new, or is to replace the one at `index`.
    pub(super) fn fit_ball(
        &mut self,
        ball: &mut BallState,
        index: Option<u32>,
    ) -> Result<(), Error> {
        self.planner.index_balls(&self.state);
        let tight = self.overlapping_ball(ball, index, BallState::full_radius);
        if !tight.is_empty() {
            self.refuse(&self.overlapping_ball(ball, index, BallState::least_radius))?;
            ball.shave();
            self.shave(&tight);
        }
        Ok(())
    }

    /// Makes room for a solid. It may lie over the balls that are passing through the one at `key`.
    pub(super) fn fit_solid(&mut self, solid: &SolidState, key: Option<Key>) -> Result<(), Error> {
        let tight = self.overlapping_solid(solid, key, PRESENT);
        if !tight.is_empty() {
            self.refuse(&self.overlapping_solid(solid, key, BallState::least_radius))?;
            self.shave(&tight);
        }
        Ok(())
    }

    /// The place nearest to its own at which a ball's centre is free, and its largest radius there.
    pub(super) fn largest_fit(&mut self, whole: BallState) -> Result<(Point, i64), Error> {
        self.planner.index_balls(&self.state);
        let now = self.state.now;
        let obstacles = |at: Point, radius: i64| {
            let mut ball = whole.clone();
            ball.radius = radius;
            ball.motion.place(at);
            self.overlapping_ball(&ball, None, PRESENT)
        };
        let mut at = whole.motion.at(now);
        let covering = obstacles(at, 1);
        if let [Key::Ball(other)] = covering[..] {
            let other = &self.state.balls[other];
            let (centre, rim) = (other.motion.at(now), other.radius + GAP_ERROR);
            let turns = (0..64)
                .map(|step| FULL_TURN / 64 * if step % 2 == 0 { step / 2 } else { -1 - step / 2 });
            let spots = turns
                .map(|turn| centre + Unit::at_angle(turn).turn(Unit::of(at - centre).times(rim)));
            let is_free = |&spot: &Point| {
                // The spot must not lie beyond a wall that the ball touches.
                Point::position(spot.to_position()).is_some()
                    && obstacles(spot, 2 * GAP_ERROR).len() == 1
            };
            at = { spots }.find(is_free).unwrap_or(at);
        }
        self.refuse(&obstacles(at, 1))?;
        let (mut fits, mut too_large) = (1, whole.radius + 1);
        while too_large - fits > 1 {
            let middle = fits.midpoint(too_large);
            *(if obstacles(at, middle).is_empty() { &mut fits } else { &mut too_large }) = middle;
        }
        Ok((at, fits))
    }

    /// Checks that a ball from a snapshot fits as it is.
    pub(super) fn check_room(&mut self, ball: &BallState, index: u32) -> Result<(), Error> {
        self.planner.index_balls(&self.state);
        self.refuse(&self.overlapping_ball(ball, Some(index), PRESENT))
    }

    fn overlapping_ball(&self, ball: &BallState, index: Option<u32>, radius: Radius) -> Vec<Key> {
        let (state, now) = (&self.state, self.state.now);
        let (centre, mut found) = (ball.motion.at(now), Vec::new());
        // Wide enough to find a shaved neighbour at its full radius.
        let bounds = Bounds::around(centre, centre, ball.full_radius() + (1 << 32));
        state.visit_solids(&bounds, |key| {
            let solid = state.solid(key);
            if stops(solid, ball) && solid.overlaps(centre, radius(ball), now) {
                found.push(key);
            }
        });
        if state.balls_collide && ball.layers.meets(state.ball_layers) {
            self.planner.visit_balls(state, &bounds, |index| {
                let other = &state.balls[index];
                let (offset, reach) = (centre - other.motion.at(now), radius(ball) + radius(other));
                if ball.layers.meets(other.layers) && discs_overlap(offset, reach) {
                    found.push(Key::Ball(index));
                }
            });
        }
        if let Some(index) = index {
            found.retain(|&key| key != Key::Ball(index) && !state.passages.contains(index, key));
        }
        found
    }

    fn overlapping_solid(&self, solid: &SolidState, key: Option<Key>, radius: Radius) -> Vec<Key> {
        let (state, now) = (&self.state, self.state.now);
        let (at, mut found) = (solid.motion.at(now), Vec::new());
        self.planner.visit_balls(state, &solid.form_at(now).extent().bounds(at, at), |index| {
            let ball = &state.balls[index];
            let passing = key.is_some_and(|key| state.passages.contains(index, key));
            if stops(solid, ball)
                && !passing
                && solid.overlaps(ball.motion.at(now), radius(ball), now)
            {
                found.push(Key::Ball(index));
            }
        });
        found
    }

    /// Of several obstacles, the one named must not depend on the broad phase.
    fn refuse(&self, obstacles: &[Key]) -> Result<(), Error> {
        let named = obstacles.iter().min_by_key(|&&key| self.state.rank(key, self.state.now));
        named.map_or(Ok(()), |&key| Err(Error::Overlap(self.state.body(key))))
    }

    fn shave(&mut self, bodies: &[Key]) {
        for &key in bodies {
            if let Key::Ball(index) = key {
                self.state.bodies.balls[index].shave();
                self.state.ball_changed(index);
            }
        }
    }
}

fn stops(solid: &SolidState, ball: &BallState) -> bool {
    solid.role == Role::Blocking && solid.layers.meets(ball.layers)
}
