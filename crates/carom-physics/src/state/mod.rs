//! Everything that decides a result: the bodies, when they meet, and what happens then.
//!
//! Nothing here looks for the next impact. That is the job of the planner, or of the plain
//! all-pairs stepper that the tests hold it to.

mod ball;
mod bounce;
mod digest;
mod exchange;
mod group;
mod limits;
mod motion;
mod passing;
mod predict;
mod resolve;
mod slots;
mod solid;
mod surface;

use alloc::{sync::Arc, vec::Vec};

pub use ball::BallState;
pub use digest::Digest;
pub use group::{Group, SlimWall};
pub use limits::{check_position, check_radius, check_velocity};
pub use passing::{Passage, Passages};
pub use predict::{Impact, Kind};
pub use resolve::Undo;
pub use slots::Slots;
pub use solid::{SolidState, outline};

use crate::{
    BallId, Body, Error, Layers, Scalar, Settings, SolidId, Vec2,
    geometry::{Bounds, INSTANTS, Point, VELOCITY_SHIFT},
    number::{FRACTION_BITS, wide},
};

/// Ticks between rebuilds of the movers' tree, which loosens as they move.
const REBUILD_PERIOD: u64 = 64;

/// Where a body is stored. Unlike a handle, it is trusted to be there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Key {
    Ball(u32),
    Fixed(u32),
    Mover(u32),
}

/// Something whose predictions no longer hold.
#[derive(Clone, Copy)]
pub enum Change {
    Ball(u32),
    /// A solid that was, or now is, within these bounds.
    Solid(Key, Bounds),
}

#[derive(Clone)]
pub struct State {
    /// Half of gravity, which is applied before the move and again after it.
    pub kick: Point,
    pub balls_collide: bool,
    pub hit_limit: u32,
    pub tick: u64,
    /// The instant, during a tick. Between ticks it is 0.
    pub now: u32,
    pub in_tick: bool,
    pub balls: Slots<BallState>,
    /// Shared between clones until one of them changes it.
    pub fixed: Arc<Group>,
    pub movers: Group,
    pub passages: Passages,
    /// Covers the layers of every ball that there has been.
    pub ball_layers: Layers,
    /// Since the planner last looked, in this tick.
    pub changes: Vec<Change>,
}

impl State {
    pub fn new(settings: Settings) -> Result<Self, Error> {
        limits::check_hit_limit(settings.hit_limit)?;
        let mut state = Self {
            kick: Point::ZERO,
            balls_collide: settings.balls_collide,
            hit_limit: settings.hit_limit,
            tick: 0,
            now: 0,
            in_tick: false,
            balls: Slots::default(),
            fixed: Arc::default(),
            movers: Group::default(),
            passages: Passages::default(),
            ball_layers: Layers::NONE,
            changes: Vec::new(),
        };
        state.set_gravity(settings.gravity)?;
        Ok(state)
    }

    pub fn set_gravity(&mut self, gravity: Vec2) -> Result<(), Error> {
        check_velocity(gravity, "gravity")?;
        self.kick = Point::velocity(gravity / 2);
        Ok(())
    }

    pub fn gravity(&self) -> Vec2 {
        (self.kick + self.kick).to_velocity()
    }

    /// Within a tick a ball flies straight, at its mean velocity. This is how much its true
    /// velocity differs from that now.
    #[inline]
    pub fn lead(&self) -> Vec2 {
        if !self.in_tick || self.kick == Point::ZERO {
            return Vec2::ZERO;
        }
        let phase = 2 * i64::from(self.now) - i64::from(INSTANTS);
        let [x, y] =
            [self.kick.x, self.kick.y].map(|kick| Scalar::from_bits(wide::mul(kick, phase)));
        Vec2::new(x, y)
    }

    pub fn balls_may_meet(&self) -> bool {
        self.balls_collide && self.ball_layers.meets(self.ball_layers)
    }

    pub fn begin_tick(&mut self) {
        self.in_tick = true;
        self.balls.values_mut().for_each(|ball| ball.begin_tick(self.kick));
        self.movers.refit(self.tick.is_multiple_of(REBUILD_PERIOD));
    }

    pub fn end_tick(&mut self) {
        self.balls.values_mut().for_each(|ball| ball.end_tick(self.kick));
        self.movers.solids.values_mut().for_each(|mover| mover.motion.end_tick());
        self.passages.end_tick();
        self.changes.clear();
        (self.tick, self.now, self.in_tick) = (self.tick + 1, 0, false);
    }

    /// Needs the key of a solid.
    #[inline]
    pub fn solid(&self, key: Key) -> &SolidState {
        match key {
            Key::Fixed(index) => &self.fixed.solids[index],
            Key::Mover(index) => &self.movers.solids[index],
            Key::Ball(_) => unreachable!("a ball is not a solid"),
        }
    }

    #[inline]
    pub fn fixed_wall(&self, key: Key) -> Option<&SlimWall> {
        let Key::Fixed(index) = key else { return None };
        self.fixed.walls[index as usize].as_ref()
    }

    /// Where a solid is, or would be, stored.
    pub fn group_mut(&mut self, moves: bool) -> &mut Group {
        if moves { &mut self.movers } else { Arc::make_mut(&mut self.fixed) }
    }

    #[inline]
    pub fn key(&self, body: Body) -> Result<Key, Error> {
        let found = match body {
            Body::Ball(BallId { slot, tag }) => {
                self.balls.find(slot).filter(|ball| ball.tag == tag).map(|_| Key::Ball(slot.index))
            }
            Body::Solid(SolidId { slot, moves, tag }) => {
                let group = if moves { &self.movers } else { &self.fixed };
                let solid = group.solids.find(slot).filter(|solid| solid.tag == tag);
                solid.map(|_| Key::solid(slot.index, moves))
            }
        };
        found.ok_or(Error::Removed)
    }

    #[inline]
    pub fn ball_id(&self, index: u32) -> BallId {
        BallId { slot: self.balls.slot(index), tag: self.balls[index].tag }
    }

    #[inline]
    pub fn solid_id(&self, key: Key) -> SolidId {
        let moves = matches!(key, Key::Mover(_));
        let group = if moves { &self.movers } else { &self.fixed };
        let tag = self.fixed_wall(key).map_or_else(|| self.solid(key).tag, |wall| wall.tag);
        SolidId { slot: group.solids.slot(key.index()), moves, tag }
    }

    #[inline]
    pub fn body(&self, key: Key) -> Body {
        match key {
            Key::Ball(index) => self.ball_id(index).into(),
            _ => self.solid_id(key).into(),
        }
    }

    /// Every solid, fixed ones first.
    pub fn solid_keys(&self) -> impl Iterator<Item = Key> {
        let movers = self.movers.solids.indices().map(Key::Mover);
        self.fixed.solids.indices().map(Key::Fixed).chain(movers)
    }

    /// Visits every solid that may touch `bounds`.
    pub fn visit_solids(&self, bounds: &Bounds, mut visit: impl FnMut(Key)) {
        self.fixed.tree.visit(bounds, |index| visit(Key::Fixed(index)));
        self.movers.tree.visit(bounds, |index| visit(Key::Mover(index)));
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
            self.changes.extend(self.passages.through(key).map(Change::Ball));
        }
    }

    /// Changes how a mover moves.
    pub fn steer_mover(&mut self, index: u32, steer: impl FnOnce(&mut motion::Motion, u32)) {
        self.solid_changed(Key::Mover(index));
        let mover = &mut self.movers.solids[index];
        steer(&mut mover.motion, self.now);
        self.movers.tree.resize(index, mover.path(self.now));
        self.solid_changed(Key::Mover(index));
    }

    /// The same for the same bodies, whatever order they were added in.
    pub fn hash(&self) -> u64 {
        let bodies = self.balls.indices().map(Key::Ball).chain(self.solid_keys());
        let passages = self.passages.iter().map(|passage| {
            Digest::new()
                .word(self.print(Key::Ball(passage.ball)))
                .word(self.print(passage.other))
                .finish()
        });
        let sum = bodies.map(|key| self.print(key)).chain(passages).fold(0, u64::wrapping_add);
        let settings = Digest::new().point(self.kick).word(self.balls_collide.into());
        settings.word(self.hit_limit.into()).word(self.tick).word(sum).finish()
    }

    /// A hash of all that there is to a body now, and nothing of where it is stored.
    #[inline]
    pub fn print(&self, key: Key) -> u64 {
        match key {
            Key::Ball(index) => self.balls[index].print(self.now),
            _ => self.solid(key).print(self.now),
        }
    }
}

impl Key {
    pub fn solid(index: u32, moves: bool) -> Self {
        if moves { Self::Mover(index) } else { Self::Fixed(index) }
    }

    #[inline]
    pub fn index(self) -> u32 {
        let (Self::Ball(index) | Self::Fixed(index) | Self::Mover(index)) = self;
        index
    }
}

/// Instants as a fraction of a tick.
pub fn share_of_tick(instants: u32) -> Scalar {
    Scalar::from_bits(i128::from(instants) << (FRACTION_BITS - VELOCITY_SHIFT))
}
