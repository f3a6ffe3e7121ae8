//! Adding, changing and removing bodies.

use alloc::vec::Vec;

use super::World;
use crate::{
    Ball, BallId, Body, Error, Role, Rules, Scalar, Solid, SolidId, Vec2,
    bodies::{BallState, Key, SolidState, limits},
    geometry::Bounds,
};

impl World {
    /// Adds a ball. It may touch other bodies, but not overlap one that would stop it.
    ///
    /// Decimals that touch on paper can overlap once they are rounded. That is forgiven by taking
    /// 2⁻³⁴ (about 6e-11) off the ball's radius.
    ///
    /// # Errors
    /// If a value is out of range, or the ball would overlap something.
    #[doc(alias("b2CreateBody", "spawn"))]
    pub fn add_ball(&mut self, ball: Ball) -> Result<BallId, Error> {
        let mut new = BallState::new(&ball, false)?;
        self.state.admit(new.novelty())?;
        self.fit_ball(&mut new, None)?;
        let index = self.state.bodies.balls.reserve();
        self.put_ball(index, new);
        self.state.launch(index, ball.velocity);
        Ok(self.state.ball_id(index))
    }

    /// Adds a ball that makes its own room, as when two fruits merge in a pile. It starts as large
    /// as fits, and [grows](crate::Growth) to its radius by up to `by` a tick. If its centre is
    /// inside another ball, it starts at the nearest free spot on that ball's rim.
    ///
    /// ```
    /// # use carom_physics::{Ball, Rules, Settings, World, num, vec2};
    /// let mut world = World::with(Settings::default().rules(Rules::Two))?;
    /// world.add_ball(Ball::new(vec2!(2, 0), 1))?;
    /// let big = world.squeeze_in(Ball::new(vec2!(0, 0), 3), num!(0.1))?;
    /// (0..30).for_each(|_| _ = world.step());
    /// assert_eq!(world.ball(big)?.radius, num!(3));
    /// # Ok::<(), carom_physics::Error>(())
    /// ```
    ///
    /// # Errors
    /// If a value is out of range, the centre is inside a solid, or the world is under rules 1.
    pub fn squeeze_in(&mut self, ball: Ball, by: impl Into<Scalar>) -> Result<BallId, Error> {
        let ball = ball.grow(ball.radius, by);
        let whole = BallState::new(&ball, false)?;
        self.state.admit(whole.novelty())?;
        let (at, radius) = self.largest_fit(whole)?;
        self.add_ball(ball.at(at.to_position()).radius(Scalar::from_bits(radius.into())))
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
    #[doc(alias("b2Body_SetTransform", "set_translation", "set_position", "teleport"))]
    pub fn set_ball(&mut self, id: BallId, ball: Ball) -> Result<(), Error> {
        let index = self.state.key(id.into())?.index();
        if ball.tag != id.tag {
            return Err(Error::Identity);
        }
        let old = &self.state.balls[index];
        let mut new =
            BallState::new(&ball, old.shaved && ball.radius.to_bits() == i128::from(old.radius))?;
        self.state.admit(new.novelty())?;
        new.rest = old.rest;
        if old.motion.is_held() {
            new.motion.hold(self.state.now);
        }
        self.fit_ball(&mut new, Some(index))?;
        self.put_ball(index, new);
        self.state.launch(index, ball.velocity);
        Ok(())
    }

    /// Adds a solid. One that would stop a ball may touch it, but not overlap it.
    ///
    /// # Errors
    /// If a value is out of range, the shape is not valid, or it would overlap a ball.
    pub fn add_solid(&mut self, solid: Solid) -> Result<SolidId, Error> {
        let (new, moves) = (SolidState::new(&solid, self.state.now)?, solid.moves());
        self.state.admit(new.novelty())?;
        self.fit_solid(&new, None)?;
        let key = Key::solid(self.state.bodies.solids_mut(moves).reserve(), moves);
        self.put_solid(key, new);
        self.rouse_around(key);
        Ok(self.state.solid_id(key))
    }

    /// Changes anything about a solid but its tag and whether it is a mover, by the rules of
    /// [`World::add_solid`]. So a paddle never grows over a ball: try again next tick.
    ///
    /// The solid jumps: only where it ends up is checked. So a wall can be swung clean across a
    /// ball, which is then on its other side. To have it strike what is in its way, give it a
    /// [pivot](Solid::pivot) and [turn](World::set_turn) it, or a velocity.
    ///
    /// With a new [`Role`] it forgets the balls that were passing through it, as if it
    /// had been removed and added. So a sensor cannot turn solid over a ball either.
    ///
    /// # Errors
    /// As for adding, or if the solid has been removed or would change in those two ways.
    pub fn set_solid(&mut self, id: SolidId, solid: Solid) -> Result<(), Error> {
        let key = self.state.key(id.into())?;
        if solid.tag != id.tag || solid.moves() != id.moves {
            return Err(Error::Identity);
        }
        let mut new = SolidState::new(&solid, self.state.now)?;
        self.state.admit(new.novelty())?;
        if self.state.solid(key).motion.is_held() {
            new.motion.hold(self.state.now);
            new.resume_turn(self.state.now);
        }
        let keeps_role = new.role == self.state.solid(key).role;
        self.fit_solid(&new, keeps_role.then_some(key))?;
        self.rouse_around(key);
        self.state.solid_changed(key);
        if !keeps_role {
            self.state.bodies.passages.forget(key);
        }
        self.put_solid(key, new);
        self.rouse_around(key);
        Ok(())
    }

    /// Sets the velocity of a ball or a mover. One that is held takes it up in the next tick.
    ///
    /// # Errors
    /// If the velocity is out of range, or the body has been removed or is a fixed solid.
    #[doc(alias("b2Body_SetLinearVelocity", "set_linvel"))]
    pub fn set_velocity(&mut self, body: impl Into<Body>, velocity: Vec2) -> Result<(), Error> {
        let rounded = limits::check_velocity(velocity, "velocity")?;
        match self.state.key(body.into())? {
            Key::Ball(index) => self.state.launch(index, velocity),
            key @ Key::Mover(index) => {
                if self.state.movers[index].motion.intent() != rounded {
                    self.rouse_around(key);
                }
                self.state.steer_mover(index, |mover, now| mover.motion.steer(rounded, now));
            }
            Key::Fixed(_) => return Err(Error::Fixed),
        }
        Ok(())
    }

    /// Sets how fast a solid [turns](crate::Pivot::turn), in degrees a tick. It strikes what is in
    /// its way, and is held if it would crush a ball.
    ///
    /// # Errors
    /// If the turn is out of range, or the solid has been removed or has no pivot.
    #[doc(alias("set_angvel", "set_motor_velocity"))]
    pub fn set_turn(&mut self, id: SolidId, turn: impl Into<Scalar>) -> Result<(), Error> {
        let (turn, key) = (limits::check_turn(turn.into())?, self.state.key(id.into())?);
        if self.state.solid(key).pose.as_ref().ok_or(Error::NoPivot)?.turn != turn {
            self.rouse_around(key);
            let set =
                |mover: &mut SolidState, _| mover.pose.iter_mut().for_each(|it| it.turn = turn);
            self.state.steer_mover(key.index(), set);
        }
        Ok(())
    }

    /// Wakes a ball, and in the next tick the rest of its group. Any change to it does so too.
    ///
    /// # Errors
    /// If it has been removed.
    #[doc(alias("wake_up", "b2Body_SetAwake"))]
    pub fn wake(&mut self, id: BallId) -> Result<(), Error> {
        self.state.key(id.into()).map(|key| self.state.rouse(key.index()))
    }

    /// Removes a ball or a solid.
    ///
    /// # Errors
    /// If it has been removed already.
    #[doc(alias("b2DestroyBody", "despawn"))]
    pub fn remove(&mut self, body: impl Into<Body>) -> Result<(), Error> {
        let key = self.state.key(body.into())?;
        self.rouse_around(key);
        self.state.remove(key);
        if let Key::Ball(index) = key {
            self.planner.refile(&self.state, index);
            self.neighbours.forget();
        }
        Ok(())
    }

    pub(super) fn put_ball(&mut self, index: u32, ball: BallState) {
        self.state.put_ball(index, ball);
        self.planner.refile(&self.state, index);
        self.neighbours.forget();
    }

    pub(super) fn put_solid(&mut self, key: Key, solid: SolidState) {
        self.state.put_solid(key, solid);
        if !key.moves() {
            self.planner.forget_clearings();
            self.stage.forget_clearings();
        }
    }

    /// Wakes the balls that a change to a body bears on: those that lie against it or within it.
    fn rouse_around(&mut self, key: Key) {
        if self.state.rules == Rules::One {
            return;
        }
        let against = self.state.contacts.of(key).filter_map(|(other, _)| other.ball());
        let balls: Vec<_> = against.chain(self.state.passages.through(key)).collect();
        balls.into_iter().for_each(|index| self.state.rouse(index));
        if key.ball().is_none() && self.state.solid(key).role != Role::Blocking {
            self.rouse_within(&self.state.solid(key).path(self.state.now));
        }
    }

    pub(super) fn rouse_within(&mut self, bounds: &Bounds) {
        if self.state.rules != Rules::One {
            self.state.rouse_within(bounds);
        }
    }
}
