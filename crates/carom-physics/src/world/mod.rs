//! The world, and how it is stepped and read.

mod contact;
mod edit;
mod fit;
mod impulse;
#[cfg(test)]
mod properties;
mod query;
mod snapshot;
mod tick;

use alloc::vec::Vec;
use core::{fmt, mem};

pub use contact::Contact;
pub use query::Cast;

use crate::{
    Ball, BallId, Body, Error, Event, Scalar, Settings, Solid, SolidId, Vec2,
    bodies::{Key, half_of},
    broad::Neighbours,
    geometry::Bounds,
    lasting::Stage,
    planner::Planner,
    respond::{Scratch, Undo},
    state::{State, share_of_tick},
};

/// Balls and solids, stepped a tick at a time.
///
/// A clone is cheap, and goes on exactly as the original would: it copies the balls and movers,
/// and shares the fixed solids until one side changes them. A clone that is taken while
/// answering an event stands at that instant, and its next step is the rest of that tick.
#[doc(alias("PhysicsPipeline", "b2WorldId"))]
pub struct World {
    state: State,
    /// These four are caches, which a clone does without.
    planner: Planner,
    neighbours: Neighbours,
    stage: Stage,
    scratch: Scratch,
    events: Vec<Event>,
    /// Set while the game is answering a hit.
    undo: Option<Undo>,
    /// Whether this very world, and not the one that it was cloned from, is in a call to step.
    stepping: bool,
    /// Whether the planner is part of the way through a tick that is being pulled.
    pulling: bool,
}

impl World {
    /// An empty world with no gravity, in which balls collide.
    pub fn new() -> Self {
        Self::with(Settings::default()).expect("the default settings are in range")
    }

    /// An empty world.
    ///
    /// # Errors
    /// If a setting is out of range.
    pub fn with(settings: Settings) -> Result<Self, Error> {
        State::new(settings).map(Self::from_state)
    }

    fn from_state(state: State) -> Self {
        let (planner, neighbours, stage, scratch, events) = Default::default();
        let (undo, stepping, pulling) = (None, false, false);
        Self { state, planner, neighbours, stage, scratch, events, undo, stepping, pulling }
    }

    /// Runs one tick, and returns what happened in it, in order. To use the world while going
    /// through the events, copy them with `to_vec`, or pull them with [`World::next_event`].
    ///
    /// # Panics
    /// If called from within [`World::step_with`].
    #[doc(alias("b2World_Step"))]
    pub fn step(&mut self) -> &[Event] {
        let mut events = mem::take(&mut self.events);
        events.clear();
        events.reserve(self.state.balls.places() / 4);
        self.step_with(|_, event| events.push(*event));
        self.events = events;
        &self.events
    }

    /// Runs one tick, calling `answer` at the very instant of each event.
    ///
    /// The world that it is given stands at that instant. It may be read, queried and changed as at
    /// any other time, and the rest of the tick sees the change. A hit has already bounced:
    /// [`World::set_velocity`] steers it and [`World::let_pass`] takes it back.
    ///
    /// If the answer puts another world in its place, as to restart a level, the step ends there.
    ///
    /// # Panics
    /// If called from within itself.
    #[doc(alias("PhysicsHooks", "EventHandler", "ContactListener"))]
    pub fn step_with(&mut self, mut answer: impl FnMut(&mut World, &Event)) {
        self.run_tick(&mut answer);
    }

    /// While answering a [hit](Event::Hit), takes its bounce back. The ball flies on through the
    /// other body, and they do not meet again until they have come apart.
    ///
    /// At any other time it does nothing. To steer the ball as well, call this first.
    #[doc(alias("PreSolve", "modify_solver_contacts"))]
    pub fn let_pass(&mut self) {
        if let Some(undo) = self.undo.take() {
            self.state.let_pass(&undo);
        }
    }

    /// The number of whole ticks that have run.
    pub fn tick(&self) -> u64 {
        self.state.tick
    }

    /// While answering an event, how far into the tick it is, from 0 to 1. Otherwise 0.
    pub fn time_in_tick(&self) -> Scalar {
        share_of_tick(self.state.now)
    }

    /// Whether it stands at an event, so that its next step is the rest of a tick.
    pub fn is_mid_tick(&self) -> bool {
        self.state.in_tick
    }

    /// The settings, with gravity as it has been rounded.
    pub fn settings(&self) -> Settings {
        self.state.settings()
    }

    /// Changes [gravity](Settings::gravity). Within a tick it acts on what is left of that tick's
    /// pull, which is the second half; under rules 2, from the next tick. A change wakes every ball.
    ///
    /// # Errors
    /// If it is out of range.
    pub fn set_gravity(&mut self, gravity: Vec2) -> Result<(), Error> {
        let half = half_of(gravity, "gravity")?;
        if mem::replace(&mut self.state.bodies.half_gravity, half) != half {
            self.rouse_within(&Bounds::ALL);
        }
        Ok(())
    }

    /// Whether a body is in the world, and has not been removed.
    #[doc(alias = "b2Body_IsValid")]
    pub fn contains(&self, body: impl Into<Body>) -> bool {
        self.state.key(body.into()).is_ok()
    }

    /// A ball as it is now.
    ///
    /// # Errors
    /// If it has been removed.
    #[inline]
    pub fn ball(&self, id: BallId) -> Result<Ball, Error> {
        let index = self.state.key(id.into())?.index();
        Ok(self.state.balls[index].describe(self.state.velocity_of(index), self.state.now))
    }

    /// A solid as it is now.
    ///
    /// # Errors
    /// If it has been removed.
    pub fn solid(&self, id: SolidId) -> Result<Solid, Error> {
        Ok(self.state.solid(self.state.key(id.into())?).describe(id.moves, self.state.now))
    }

    /// Every ball, in the order that they were added until one is removed and its place reused.
    #[inline]
    pub fn balls(&self) -> impl Iterator<Item = (BallId, Ball)> {
        let state = &self.state;
        state.balls.iter().map(move |(index, ball)| {
            (state.ball_id(index), ball.describe(state.velocity_of(index), state.now))
        })
    }

    /// Every fixed solid and then every mover, each in the order that [`World::balls`] has.
    pub fn solids(&self) -> impl Iterator<Item = (SolidId, Solid)> {
        self.state.solid_keys().map(|key| self.described(key))
    }

    pub(crate) fn movers(&self) -> impl Iterator<Item = (SolidId, Solid)> {
        self.state.movers.indices().map(|index| self.described(Key::Mover(index)))
    }

    fn described(&self, key: Key) -> (SolidId, Solid) {
        let id = self.state.solid_id(key);
        (id, self.state.solid(key).describe(id.moves, self.state.now))
    }

    /// A hash of the settings, the tick and every body, for noticing that two machines differ.
    ///
    /// It does not depend on handles or on the order in which bodies were added, and is the same
    /// on every machine and in every release. It is no defence against a forger.
    #[doc(alias("checksum"))]
    pub fn state_hash(&self) -> u64 {
        self.state.hash(self.state.now)
    }
}

impl Default for World {
    fn default() -> Self {
        Self::new()
    }
}

impl Clone for World {
    fn clone(&self) -> Self {
        Self { undo: self.undo, ..Self::from_state(self.state.clone()) }
    }
}

impl fmt::Debug for World {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("World")
            .field("tick", &self.tick())
            .field("settings", &self.settings())
            .field("balls", &self.balls().collect::<Vec<_>>())
            .field("solids", &self.solids().collect::<Vec<_>>())
            .finish()
    }
}
