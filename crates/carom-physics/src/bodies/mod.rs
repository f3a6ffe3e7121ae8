//! All that is hashed and saved, and nothing else.

mod ball;
mod contacts;
mod digest;
pub mod limits;
mod motion;
mod passing;
mod pose;
mod shape;
mod slots;
mod solid;
mod spin;

use alloc::sync::Arc;

pub use ball::{BallState, Rest, Sleep, Swell, cut};
pub use contacts::{Contacts, Lasting};
pub use digest::Digest;
pub use passing::{Passage, Passages};
pub use pose::Pose;
pub use shape::form_of;
pub use slots::Slots;
pub use solid::SolidState;
pub use spin::Spin;

use crate::{
    BallId, Body, Cloth, Error, Rules, Settings, SolidId, Vec2,
    geometry::{Point, per_tick},
};

/// Where a body is stored. Unlike a handle, it is trusted to be there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Ball(u32),
    Fixed(u32),
    Mover(u32),
}

#[derive(Clone)]
pub struct Bodies {
    /// Half is applied before a tick's move, and half after it.
    pub half_gravity: Point,
    pub balls_collide: bool,
    pub hit_limit: u32,
    pub rules: Rules,
    pub sleep: bool,
    /// The speeds lost each tick while skidding, and while rolling.
    pub cloth: Option<[i64; 2]>,
    pub tick: u64,
    pub balls: Slots<BallState>,
    /// Shared between clones until one of them changes it.
    pub fixed: Arc<Slots<SolidState>>,
    pub movers: Slots<SolidState>,
    pub passages: Passages,
    pub contacts: Contacts,
}

impl Bodies {
    pub fn new(settings: Settings) -> Result<Self, Error> {
        let Settings { gravity, balls_collide, hit_limit, rules, sleep, cloth } = settings;
        let losses = |Cloth { slide, roll }| {
            Ok([limits::check_speed(slide, "slide")?, limits::check_speed(roll, "roll")?])
        };
        let bodies = Self {
            hit_limit: limits::check_hit_limit(hit_limit)?,
            half_gravity: half_of(gravity, "gravity")?,
            balls_collide,
            rules,
            sleep,
            cloth: cloth.map(losses).transpose()?,
            tick: 0,
            balls: Slots::default(),
            fixed: Arc::default(),
            movers: Slots::default(),
            passages: Passages::default(),
            contacts: Contacts::default(),
        };
        bodies.admit(cloth.map(|_| "cloth").or((!sleep).then_some("turning sleep off")))?;
        Ok(bodies)
    }

    pub fn settings(&self) -> Settings {
        let Self { balls_collide, hit_limit, rules, sleep, .. } = *self;
        let cloth = self.cloth.map(|[slide, roll]| Cloth::new(per_tick(slide), per_tick(roll)));
        let gravity = (self.half_gravity + self.half_gravity).to_velocity();
        Settings { gravity, balls_collide, hit_limit, rules, sleep, cloth }
    }

    /// Refuses under rules 1 a thing, if there is one, that only rules 2 has.
    pub fn admit(&self, novelty: Option<&'static str>) -> Result<(), Error> {
        match novelty {
            Some(what) if self.rules == Rules::One => Err(Error::NeedsRulesTwo(what)),
            _ => Ok(()),
        }
    }

    /// Needs the key of a solid.
    #[inline]
    pub fn solid(&self, key: Key) -> &SolidState {
        match key {
            Key::Fixed(index) => &self.fixed[index],
            Key::Mover(index) => &self.movers[index],
            Key::Ball(_) => unreachable!("a ball is not a solid"),
        }
    }

    /// Where a solid is, or would be, stored.
    pub fn solids_mut(&mut self, moves: bool) -> &mut Slots<SolidState> {
        if moves { &mut self.movers } else { Arc::make_mut(&mut self.fixed) }
    }

    #[inline]
    fn solids(&self, moves: bool) -> &Slots<SolidState> {
        if moves { &self.movers } else { &self.fixed }
    }

    pub fn holds(&self, key: Key) -> bool {
        match key {
            Key::Ball(index) => self.balls.get(index).is_some(),
            _ => self.solids(key.moves()).get(key.index()).is_some(),
        }
    }

    #[inline]
    pub fn key(&self, body: Body) -> Result<Key, Error> {
        let found = match body {
            Body::Ball(BallId { slot, tag }) => {
                self.balls.find(slot).filter(|ball| ball.tag == tag).map(|_| Key::Ball(slot.index))
            }
            Body::Solid(SolidId { slot, moves, tag }) => {
                let solid = self.solids(moves).find(slot).filter(|solid| solid.tag == tag);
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
        self.solid_id_with(key, self.solid(key).tag)
    }

    /// For a caller that knows the tag, and can spare the wait on memory.
    #[inline]
    pub fn solid_id_with(&self, key: Key, tag: u64) -> SolidId {
        SolidId { slot: self.solids(key.moves()).slot(key.index()), moves: key.moves(), tag }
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
        self.fixed.indices().map(Key::Fixed).chain(self.movers.indices().map(Key::Mover))
    }

    /// The same for the same bodies, whatever order they were added in.
    pub fn hash(&self, now: u32) -> u64 {
        let of = |key| self.fingerprint(key, now);
        let bodies = self.balls.indices().map(Key::Ball).chain(self.solid_keys());
        let passages = self.passages.iter().map(|passage| {
            Digest::new().word(of(Key::Ball(passage.ball))).word(of(passage.other)).finish()
        });
        let contacts = self.contacts.iter().map(|&Lasting { ball, other, feature, push, drag }| {
            let pair = of(Key::Ball(ball)).wrapping_add(of(other));
            Digest::new().word(pair).numbers([feature.into(), push, drag]).finish()
        });
        let sum = bodies.map(of).chain(passages).chain(contacts).fold(0, u64::wrapping_add);
        let settings = Digest::new().point(self.half_gravity).word(self.balls_collide.into());
        (settings.word(self.hit_limit.into()).word(self.tick).word(sum))
            .added(1, [self.rules as i64], [Rules::One as i64])
            .added(2, [self.sleep.into()], [1])
            .added(3, self.cloth.unwrap_or([-1; 2]), [-1; 2])
            .finish()
    }

    /// A hash of all that there is to a body at an instant, and nothing of where it is stored.
    #[inline]
    pub fn fingerprint(&self, key: Key, instant: u32) -> u64 {
        match key {
            Key::Ball(index) => self.balls[index].fingerprint(instant),
            _ => self.solid(key).fingerprint(instant),
        }
    }

    /// Orders bodies that nothing else tells apart. Where each is stored decides only between two
    /// that are alike in every way, so the order of insertion never shows.
    #[inline]
    pub fn rank(&self, key: Key, instant: u32) -> (u64, (u8, u32)) {
        (self.fingerprint(key, instant), key.rank())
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

    #[inline]
    pub fn ball(self) -> Option<u32> {
        if let Self::Ball(index) = self { Some(index) } else { None }
    }

    #[inline]
    pub fn moves(self) -> bool {
        matches!(self, Self::Mover(_))
    }

    /// The number of its store, as snapshots have it, and its place there.
    #[inline]
    pub fn rank(self) -> (u8, u32) {
        match self {
            Self::Ball(index) => (0, index),
            Self::Fixed(index) => (1, index),
            Self::Mover(index) => (2, index),
        }
    }
}

/// Half of an acceleration, in steps per instant.
pub fn half_of(acceleration: Vec2, what: &'static str) -> Result<Point, Error> {
    limits::check_velocity(acceleration, what)?;
    Ok(Point::velocity(acceleration / 2))
}
