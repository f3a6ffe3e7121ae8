//! Adding, changing and removing bodies.

use super::World;
use crate::{
    Ball, BallId, Body, Error, Layers, Solid, SolidId, Vec2,
    state::{BallState, Key, SolidState, check_velocity},
};

impl World {
    /// Adds a ball. It may touch other bodies, but not overlap one that would stop it.
    ///
    /// Decimals that touch on paper can overlap once they are rounded. That is forgiven by taking
    /// 2⁻³⁴ (about 6e-11) off the ball's radius.
    ///
    /// # Errors
    /// If a value is out of range, or the ball would overlap something.
    pub fn add_ball(&mut self, ball: Ball) -> Result<BallId, Error> {
        let mut new = BallState::new(&ball, false)?;
        self.fit_ball(&mut new, None)?;
        new.launch(ball.velocity, self.state.lead(), self.state.now);
        let index = self.state.balls.reserve();
        self.put_ball(index, new);
        Ok(self.state.ball_id(index))
    }

    /// Changes anything about a ball but its tag, by the rules of [`World::add_ball`].
    ///
    /// ```
    /// # use carom_physics::{Ball, World, vec2};
    /// # let mut world = World::new();
    /// # let id = world.add_ball(Ball::new(vec2!(0, 0), 1))?;
    /// let moved = world.ball(id)?.at(vec2!(3, 4)).radius(2);
    /// world.set_ball(id, moved)?;
    /// # Ok::<(), carom_physics::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for adding, or if the ball has been removed or the tag differs.
    pub fn set_ball(&mut self, id: BallId, ball: Ball) -> Result<(), Error> {
        let index = self.state.key(id.into())?.index();
        if ball.tag != id.tag {
            return Err(Error::Identity);
        }
        let old = &self.state.balls[index];
        let mut new =
            BallState::new(&ball, old.shaved && ball.radius.to_bits() == i128::from(old.radius))?;
        // A change must not be a way round the bound on a tick's work.
        (new.hits, new.jostles, new.rattle) = (old.hits, old.jostles, old.rattle);
        if old.motion.is_held() {
            new.motion.hold(self.state.now);
        }
        self.fit_ball(&mut new, Some(index))?;
        new.launch(ball.velocity, self.state.lead(), self.state.now);
        self.put_ball(index, new);
        Ok(())
    }

    /// Adds a solid. One that would stop a ball may touch it, but not overlap it.
    ///
    /// # Errors
    /// If a value is out of range, the shape is not valid, or it would overlap a ball.
    pub fn add_solid(&mut self, solid: Solid) -> Result<SolidId, Error> {
        let (new, moves) = (SolidState::new(&solid, self.state.now)?, solid.velocity.is_some());
        self.fit_solid(&new, None)?;
        let key = Key::solid(self.state.group_mut(moves).solids.reserve(), moves);
        self.put_solid(key, new);
        Ok(self.state.solid_id(key))
    }

    /// Changes anything about a solid but its tag and whether it is a mover, by the rules of
    /// [`World::add_solid`]. So a paddle never grows over a ball: try again next tick.
    ///
    /// With a new [`Role`](crate::Role) it forgets the balls that were passing through it, as if it
    /// had been removed and added. So a sensor cannot turn solid over a ball either.
    ///
    /// # Errors
    /// As for adding, or if the solid has been removed or would change in those two ways.
    pub fn set_solid(&mut self, id: SolidId, solid: Solid) -> Result<(), Error> {
        let key = self.state.key(id.into())?;
        if solid.tag != id.tag || solid.velocity.is_some() != id.moves {
            return Err(Error::Identity);
        }
        let mut new = SolidState::new(&solid, self.state.now)?;
        if self.state.solid(key).motion.is_held() {
            new.motion.hold(self.state.now);
        }
        let keeps_role = new.role == self.state.solid(key).role;
        self.fit_solid(&new, keeps_role.then_some(key))?;
        self.state.solid_changed(key);
        if !keeps_role {
            self.state.passages.forget(key);
        }
        self.put_solid(key, new);
        Ok(())
    }

    /// Sets the velocity of a ball or a mover. One that is held takes it up in the next tick.
    ///
    /// # Errors
    /// If the velocity is out of range, or the body has been removed or is a fixed solid.
    pub fn set_velocity(&mut self, body: impl Into<Body>, velocity: Vec2) -> Result<(), Error> {
        let rounded = check_velocity(velocity, "velocity")?;
        match self.state.key(body.into())? {
            Key::Ball(index) => {
                let (lead, now) = (self.state.lead(), self.state.now);
                self.state.balls[index].launch(velocity, lead, now);
                self.state.ball_changed(index);
            }
            Key::Mover(index) => {
                self.state.steer_mover(index, |motion, now| motion.steer(rounded, now))
            }
            Key::Fixed(_) => return Err(Error::Fixed),
        }
        Ok(())
    }

    /// Removes a ball or a solid.
    ///
    /// # Errors
    /// If it has been removed already.
    pub fn remove(&mut self, body: impl Into<Body>) -> Result<(), Error> {
        let key = self.state.key(body.into())?;
        if let Key::Ball(index) = key {
            self.state.balls.remove(index);
            self.state.ball_changed(index);
            self.planner.refile(&self.state, index);
        } else {
            self.state.solid_changed(key);
            self.state.group_mut(matches!(key, Key::Mover(_))).remove(key.index());
        }
        self.state.passages.forget(key);
        Ok(())
    }

    pub(super) fn put_ball(&mut self, index: u32, ball: BallState) {
        let Layers { member, mask } = self.state.ball_layers;
        self.state.ball_layers =
            Layers { member: member | ball.layers.member, mask: mask | ball.layers.mask };
        self.state.balls.put(index, ball);
        self.state.ball_changed(index);
        self.planner.refile(&self.state, index);
    }

    pub(super) fn put_solid(&mut self, key: Key, solid: SolidState) {
        let (moves, now) = (matches!(key, Key::Mover(_)), self.state.now);
        self.state.group_mut(moves).put(key.index(), solid, now);
        self.state.solid_changed(key);
        if !moves {
            self.planner.forget_clearings();
        }
    }
}
