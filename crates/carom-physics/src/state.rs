//! The bodies, where they stand within a tick, and the indexes that follow them.
//!
//! Nothing here looks for the next impact. That is the job of the planner, or of the plain
//! all-pairs stepper that the tests hold it to.

use alloc::{collections::VecDeque, sync::Arc, vec::Vec};
use core::ops::Deref;

use crate::{
    Error, Layers, Role, Rules, Scalar, Settings, Vec2,
    bodies::{BallState, Bodies, Key, SolidState},
    broad::SolidIndex,
    geometry::{Bounds, Point, VELOCITY_SHIFT},
    number::FRACTION_BITS,
    respond::{Flight, Notice, Trails},
};

/// Ticks between rebuilds of the movers' tree, which loosens as they move.
const REBUILD_PERIOD: u64 = 64;

/// Something whose predictions no longer hold.
#[derive(Clone, Copy)]
pub enum Change {
    Ball(u32),
    /// A solid that was, or now is, within these bounds.
    Solid(Key, Bounds),
}

#[derive(Clone)]
pub struct State {
    pub bodies: Bodies,
    /// The instant, during a tick. Between ticks it is 0.
    pub now: u32,
    pub in_tick: bool,
    /// What each ball has been through in this tick: under rules 1, and under rules 2.
    pub trails: Trails,
    pub flights: Vec<Flight>,
    /// Events that the game has yet to hear.
    pub notices: VecDeque<Notice>,
    /// Since the planner last looked, in this tick.
    pub changes: Vec<Change>,
    /// The rest follows from the bodies, and has no say in any result.
    pub fixed_index: Arc<SolidIndex>,
    pub mover_index: SolidIndex,
    /// Covers the layers of every ball that there has been.
    pub ball_layers: Layers,
    pub fields: usize,
}

/// For reading. Changes go through `bodies` by name, or through a method that keeps the indexes.
impl Deref for State {
    type Target = Bodies;

    #[inline]
    fn deref(&self) -> &Bodies {
        &self.bodies
    }
}

impl State {
    pub fn new(settings: Settings) -> Result<Self, Error> {
        Ok(Self {
            bodies: Bodies::new(settings)?,
            now: 0,
            in_tick: false,
            trails: Trails::default(),
            flights: Vec::new(),
            notices: VecDeque::new(),
            changes: Vec::new(),
            fixed_index: Arc::default(),
            mover_index: SolidIndex::default(),
            ball_layers: Layers::NONE,
            fields: 0,
        })
    }

    pub fn begin_tick(&mut self) {
        self.in_tick = true;
        self.mover_index.refit(&self.bodies.movers, self.tick.is_multiple_of(REBUILD_PERIOD));
    }

    pub fn end_tick(&mut self) {
        self.bodies.movers.values_mut().for_each(SolidState::end_tick);
        self.bodies.passages.end_tick();
        self.changes.clear();
        (self.bodies.tick, self.now, self.in_tick) = (self.tick + 1, 0, false);
    }

    /// Half of a ball's acceleration in this tick.
    #[inline]
    pub fn half_pull(&self, index: u32) -> Point {
        match self.rules {
            Rules::One => self.half_gravity,
            Rules::Two => self.flights[index as usize].half_pull,
        }
    }

    /// A ball's velocity now, as a game is told it.
    #[inline]
    pub fn velocity_of(&self, index: u32) -> Point {
        let ball = &self.balls[index];
        match self.rules {
            _ if !self.in_tick => ball.cut(ball.motion.intent()),
            Rules::One => ball.limited(self.true_velocity(index)),
            Rules::Two => ball.cut(self.shown_velocity(index)),
        }
    }

    /// Gives a ball a velocity that the game chose.
    pub fn launch(&mut self, index: u32, velocity: Vec2) {
        match self.rules {
            Rules::One => self.launch_on_trail(index, velocity),
            Rules::Two => self.launch_in_flight(index, velocity),
        }
        self.ball_changed(index);
    }

    #[inline]
    pub fn balls_may_meet(&self) -> bool {
        self.balls_collide && self.ball_layers.meets(self.ball_layers)
    }

    /// Whether two balls would stop each other, where balls collide.
    #[inline]
    pub fn balls_meet(&self, a: u32, b: u32) -> bool {
        self.balls[a].layers.meets(self.balls[b].layers) && !self.passages.contains(a, Key::Ball(b))
    }

    /// Visits every solid that may touch `bounds`.
    #[inline]
    pub fn visit_solids(&self, bounds: &Bounds, mut visit: impl FnMut(Key)) {
        self.fixed_index.visit(bounds, |index| visit(Key::Fixed(index)));
        self.mover_index.visit(bounds, |index| visit(Key::Mover(index)));
    }

    /// Fills a reserved place, or replaces the ball in it.
    pub fn put_ball(&mut self, index: u32, ball: BallState) {
        let Layers { member, mask } = self.ball_layers;
        self.ball_layers =
            Layers { member: member | ball.layers.member, mask: mask | ball.layers.mask };
        // A change must not be a way round the bound on a tick's work, so only a new ball has no past.
        if self.bodies.balls.put(index, ball).is_none() {
            match self.rules {
                Rules::One => self.trails.start(index),
                Rules::Two => {
                    self.flights.resize(self.balls.places(), Flight::default());
                    self.flights[index as usize] = Flight::default();
                }
            }
        }
        self.ball_changed(index);
    }

    /// Fills a reserved place, or replaces the solid in it.
    pub fn put_solid(&mut self, key: Key, solid: SolidState) {
        if self.holds(key) {
            self.unfile(key);
        }
        let now = self.now;
        self.fields += usize::from(solid.role == Role::Field);
        self.index_mut(key).insert(key.index(), &solid, key.moves(), now);
        self.bodies.solids_mut(key.moves()).put(key.index(), solid);
        self.solid_changed(key);
    }

    pub fn remove(&mut self, key: Key) {
        if let Key::Ball(index) = key {
            self.bodies.balls.remove(index);
            self.ball_changed(index);
        } else {
            self.unfile(key);
            self.bodies.solids_mut(key.moves()).remove(key.index());
        }
        self.bodies.passages.forget(key);
        self.bodies.contacts.forget(key);
    }

    fn unfile(&mut self, key: Key) {
        self.solid_changed(key);
        self.fields -= usize::from(self.solid(key).role == Role::Field);
        self.index_mut(key).remove(key.index());
    }

    fn index_mut(&mut self, key: Key) -> &mut SolidIndex {
        if key.moves() { &mut self.mover_index } else { Arc::make_mut(&mut self.fixed_index) }
    }

    #[inline]
    pub fn ball_changed(&mut self, index: u32) {
        if self.in_tick {
            self.changes.push(Change::Ball(index));
        }
    }

    /// Call this before a solid changes or goes, and after it changes or comes.
    pub fn solid_changed(&mut self, key: Key) {
        if self.in_tick {
            self.changes.push(Change::Solid(key, self.solid(key).path(self.now)));
            self.changes.extend(self.bodies.passages.through(key).map(Change::Ball));
        }
    }

    /// Changes how a mover moves or turns.
    pub fn steer_mover(&mut self, index: u32, steer: impl FnOnce(&mut SolidState, u32)) {
        self.solid_changed(Key::Mover(index));
        let mover = &mut self.bodies.movers[index];
        steer(mover, self.now);
        mover.resume_turn(self.now);
        mover.motion.since = self.now;
        self.mover_index.resize(index, mover.path(self.now));
        self.solid_changed(Key::Mover(index));
    }
}

/// Instants as a fraction of a tick.
pub fn share_of_tick(instants: u32) -> Scalar {
    Scalar::from_bits(i128::from(instants) << (FRACTION_BITS - VELOCITY_SHIFT))
}
