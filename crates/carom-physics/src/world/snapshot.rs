//! A world as portable bytes. The guide gives the layout.
//!
//! Bodies are stored as games describe them and go back in through the same checks, so no bytes
//! can make a world that breaks a promise.

use alloc::{vec, vec::Vec};

use super::World;
use crate::{
    Ball, Error, Layers, Role, Scalar, Settings, Shape, Solid, Vec2,
    geometry::Point,
    state::{BallState, Digest, Key, Slots, SolidState, State},
};

const MAGIC: &[u8; 8] = b"CAROMSNP";
const VERSION: u32 = 1;
const DAMAGED: Error = Error::DamagedSnapshot;
const ROLES: [Role; 3] = [Role::Blocking, Role::OneWay, Role::Sensor];

impl World {
    /// The whole world as bytes, which any machine and any later release can [restore](Self::restore).
    ///
    /// # Panics
    /// In the middle of a tick: within [`World::step_with`], or on a clone taken there and not yet
    /// stepped.
    pub fn snapshot(&self) -> Vec<u8> {
        let state = &self.state;
        assert!(!state.in_tick, "a snapshot cannot be taken during a step");
        let mut out = Writer(MAGIC.to_vec());
        out.u32(VERSION).u64(state.tick).vector(state.gravity());
        out.u8(state.balls_collide.into()).u32(state.hit_limit);
        out.list(state.passages.iter(), |out, passage| {
            out.u32(passage.ball).key(passage.other);
        });
        out.slots(&state.fixed.solids, |out, solid| out.solid(&solid.describe(false, 0)));
        out.slots(&state.movers.solids, |out, solid| out.solid(&solid.describe(true, 0)));
        out.slots(&state.balls, Writer::ball);
        out.u64(checksum(&out.0));
        out.0
    }

    /// The world of a [snapshot](Self::snapshot). It goes on bit for bit as the original does, and
    /// the original's handles are good for it.
    ///
    /// # Errors
    /// If the bytes are damaged, or come from a later release.
    pub fn restore(bytes: &[u8]) -> Result<Self, Error> {
        let (body, sum) = bytes.split_last_chunk().ok_or(DAMAGED)?;
        let mut input = Reader(body.strip_prefix(MAGIC).ok_or(DAMAGED)?);
        match input.u32()? {
            VERSION if checksum(body) == u64::from_le_bytes(*sum) => {
                input.world().map_err(|_| DAMAGED)
            }
            version if version > VERSION => Err(Error::NewerSnapshot(version)),
            _ => Err(DAMAGED),
        }
    }
}

fn checksum(bytes: &[u8]) -> u64 {
    let word = |chunk: &[u8]| chunk.iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte));
    bytes.chunks(8).map(word).fold(Digest::new().word(bytes.len() as u64), Digest::word).finish()
}

struct Writer(Vec<u8>);

impl Writer {
    fn bytes(&mut self, bytes: &[u8]) -> &mut Self {
        self.0.extend_from_slice(bytes);
        self
    }

    fn u8(&mut self, value: u8) -> &mut Self {
        self.bytes(&[value])
    }

    fn u32(&mut self, value: u32) -> &mut Self {
        self.bytes(&value.to_le_bytes())
    }

    fn u64(&mut self, value: u64) -> &mut Self {
        self.bytes(&value.to_le_bytes())
    }

    /// Every number of a world but a mass fits 64 bits.
    fn scalar(&mut self, value: Scalar) -> &mut Self {
        self.u64(value.to_bits() as u64)
    }

    fn vector(&mut self, value: Vec2) -> &mut Self {
        self.scalar(value.x).scalar(value.y)
    }

    fn key(&mut self, key: Key) -> &mut Self {
        let store = match key {
            Key::Ball(_) => 0,
            Key::Fixed(_) => 1,
            Key::Mover(_) => 2,
        };
        self.u8(store).u32(key.index())
    }

    fn list<T>(
        &mut self,
        items: impl Iterator<Item = T>,
        write: impl Fn(&mut Self, T),
    ) -> &mut Self {
        let items: Vec<_> = items.collect();
        self.u32(items.len() as u32);
        items.into_iter().for_each(|item| write(self, item));
        self
    }

    fn slots<T>(&mut self, slots: &Slots<T>, write: impl Fn(&mut Self, &T)) {
        for numbers in [&slots.generations, &slots.vacant] {
            self.list(numbers.iter(), |out, &number| _ = out.u32(number));
        }
        slots.iter().for_each(|(_, value)| write(self, value));
    }

    fn ball(&mut self, state: &BallState) {
        let ball = state.describe(Vec2::ZERO, 0);
        self.vector(ball.at).vector(state.motion.velocity.to_velocity());
        self.scalar(ball.radius).u8(state.shaved.into()).bytes(&ball.mass.to_bits().to_le_bytes());
        self.scalar(ball.drag).scalar(ball.speed_limit).scalar(ball.bounce).scalar(ball.friction);
        self.u32(ball.layers.member).u32(ball.layers.mask).u64(ball.tag);
    }

    fn solid(&mut self, solid: &Solid) {
        match solid.shape {
            Shape::Wall { from, to } => self.u8(0).vector(from).vector(to),
            Shape::Rectangle { min, max } => self.u8(1).vector(min).vector(max),
            Shape::Peg { at, radius } => self.u8(2).vector(at).scalar(radius),
            Shape::Polygon(ref corners) => {
                self.u8(3).list(corners.iter(), |out, &at| _ = out.vector(at))
            }
        };
        if let Some(velocity) = solid.velocity {
            self.vector(velocity);
        }
        self.u8(solid.role as u8).scalar(solid.bounce).scalar(solid.friction);
        self.u32(solid.layers.member).u32(solid.layers.mask).u64(solid.tag);
    }
}

struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    fn world(&mut self) -> Result<World, Error> {
        let tick = Some(self.u64()?).filter(|tick| *tick < 1 << 63).ok_or(DAMAGED)?;
        let (gravity, balls_collide, hit_limit) = (self.vector()?, self.flag()?, self.u32()?);
        let mut world = World::with(Settings { gravity, balls_collide, hit_limit })?;
        world.state.tick = tick;
        let mut passages = self.list(|input| Ok((input.u32()?, input.key()?)))?;
        passages.sort_unstable();
        passages.iter().for_each(|&(ball, other)| world.state.passages.begin(ball, other, 0));

        for moves in [false, true] {
            for index in self.slots(&mut world.state.group_mut(moves).solids)? {
                world.put_solid(Key::solid(index, moves), SolidState::new(&self.solid(moves)?, 0)?);
            }
        }
        for index in self.slots(&mut world.state.balls)? {
            let (ball, shaved) = self.ball()?;
            let mut new = BallState::new(&ball, shaved)?;
            new.motion.steer(Point::velocity(ball.velocity), 0);
            world.check_room(&new, index)?;
            world.put_ball(index, new);
        }
        let whole = self.0.is_empty()
            && passages.iter().all(|&(ball, other)| is_pair(&world.state, ball, other));
        whole.then_some(world).ok_or(DAMAGED)
    }

    fn bytes<const N: usize>(&mut self) -> Result<[u8; N], Error> {
        let (bytes, rest) = self.0.split_first_chunk().ok_or(DAMAGED)?;
        self.0 = rest;
        Ok(*bytes)
    }

    fn choice<T: Copy>(&mut self, choices: &[T]) -> Result<T, Error> {
        let [byte] = self.bytes()?;
        choices.get(usize::from(byte)).copied().ok_or(DAMAGED)
    }

    fn flag(&mut self) -> Result<bool, Error> {
        self.choice(&[false, true])
    }

    fn u32(&mut self) -> Result<u32, Error> {
        self.bytes().map(u32::from_le_bytes)
    }

    fn u64(&mut self) -> Result<u64, Error> {
        self.bytes().map(u64::from_le_bytes)
    }

    fn scalar(&mut self) -> Result<Scalar, Error> {
        Ok(Scalar::from_bits(i64::from_le_bytes(self.bytes()?).into()))
    }

    fn vector(&mut self) -> Result<Vec2, Error> {
        Ok(Vec2::new(self.scalar()?, self.scalar()?))
    }

    fn key(&mut self) -> Result<Key, Error> {
        let store = self.choice(&[Key::Ball, Key::Fixed, Key::Mover])?;
        self.u32().map(store)
    }

    /// Memory grows with the bytes read, never with the count that they claim.
    fn list<T>(&mut self, read: impl Fn(&mut Self) -> Result<T, Error>) -> Result<Vec<T>, Error> {
        let mut items = Vec::new();
        for _ in 0..self.u32()? {
            items.push(read(self)?);
        }
        Ok(items)
    }

    /// Lays out a store, and returns the places that the bytes go on to fill.
    fn slots<T>(&mut self, slots: &mut Slots<T>) -> Result<Vec<u32>, Error> {
        let (generations, vacant) = (self.list(Self::u32)?, self.list(Self::u32)?);
        let mut full = vec![true; generations.len()];
        for &index in &vacant {
            *full.get_mut(index as usize).filter(|full| **full).ok_or(DAMAGED)? = false;
        }
        *slots = Slots::empty(generations, vacant);
        Ok((0..).zip(full).filter_map(|(index, full)| full.then_some(index)).collect())
    }

    fn ball(&mut self) -> Result<(Ball, bool), Error> {
        let (at, velocity, radius, shaved) =
            (self.vector()?, self.vector()?, self.scalar()?, self.flag()?);
        let mass = Scalar::from_bits(i128::from_le_bytes(self.bytes()?));
        let (drag, speed_limit) = (self.scalar()?, self.scalar()?);
        let (bounce, friction, layers, tag) = self.material()?;
        Ok((
            Ball { at, radius, velocity, mass, bounce, friction, drag, speed_limit, layers, tag },
            shaved,
        ))
    }

    fn solid(&mut self, moves: bool) -> Result<Solid, Error> {
        let shape = match self.bytes()? {
            [0] => Shape::Wall { from: self.vector()?, to: self.vector()? },
            [1] => Shape::Rectangle { min: self.vector()?, max: self.vector()? },
            [2] => Shape::Peg { at: self.vector()?, radius: self.scalar()? },
            [3] => Shape::Polygon(self.list(Self::vector)?),
            _ => return Err(DAMAGED),
        };
        let (velocity, role) = (moves.then(|| self.vector()).transpose()?, self.choice(&ROLES)?);
        let (bounce, friction, layers, tag) = self.material()?;
        Ok(Solid { shape, velocity, role, bounce, friction, layers, tag })
    }

    fn material(&mut self) -> Result<(Scalar, Scalar, Layers, u64), Error> {
        let (bounce, friction) = (self.scalar()?, self.scalar()?);
        Ok((bounce, friction, Layers { member: self.u32()?, mask: self.u32()? }, self.u64()?))
    }
}

fn is_pair(state: &State, ball: u32, other: Key) -> bool {
    state.balls.get(ball).is_some()
        && match other {
            Key::Ball(index) => index != ball && state.balls.get(index).is_some(),
            Key::Fixed(index) => state.fixed.solids.get(index).is_some(),
            Key::Mover(index) => state.movers.solids.get(index).is_some(),
        }
}
