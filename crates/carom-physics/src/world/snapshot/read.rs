//! Bytes into a world.

use alloc::{vec, vec::Vec};

use super::{DAMAGED, World};
use crate::{
    Ball, Cloth, Error, Growth, Layers, Pivot, Role, Rules, Scalar, Settings, Shape, Solid, Vec2,
    bodies::{BallState, Key, Lasting, Rest, Sleep, Slots, SolidState, limits},
    geometry::{Point, to_steps},
    lasting::{MOST_DRAG, MOST_PUSH},
    respond::CALM_TICKS,
};

const ROLES: [Role; 4] = [Role::Blocking, Role::OneWay, Role::Sensor, Role::Field];

/// Needs the bytes between the version and the checksum.
pub fn read(bytes: &[u8], rules: Rules) -> Result<World, Error> {
    Reader(bytes, rules).world()
}

struct Reader<'a>(&'a [u8], Rules);

impl Reader<'_> {
    /// Whether the fields that version 2 added are there.
    fn is_second(&self) -> bool {
        self.1 != Rules::One
    }

    fn world(&mut self) -> Result<World, Error> {
        let tick = Some(self.u64()?).filter(|tick| *tick < 1 << 63).ok_or(DAMAGED)?;
        let mut world = World::with(self.settings()?)?;
        world.state.bodies.tick = tick;
        let mut passages = self.list(|input| Ok((input.u32()?, input.key()?)))?;
        passages.sort_unstable_by_key(|(ball, other)| (*ball, other.rank()));
        passages
            .iter()
            .for_each(|&(ball, other)| world.state.bodies.passages.begin(ball, other, 0));

        for moves in [false, true] {
            for index in self.slots(world.state.bodies.solids_mut(moves))? {
                let solid = SolidState::new(&self.solid(moves)?, 0)?;
                world.state.admit(solid.novelty())?;
                world.put_solid(Key::solid(index, moves), solid);
            }
        }
        for index in self.slots(&mut world.state.bodies.balls)? {
            let ball = self.ball(world.state.sleep)?;
            world.check_room(&ball, index)?;
            world.put_ball(index, ball);
        }
        let contacts = if self.is_second() { self.list(Self::contact)? } else { Vec::new() };
        let place = |it: &Lasting| (it.ball, it.other.rank(), it.feature);
        let mut pairs = contacts.iter().map(|it| (it.ball, it.other)).chain(passages);
        let is_pair = |(ball, other)| {
            Key::Ball(ball) != other
                && world.state.holds(Key::Ball(ball))
                && world.state.holds(other)
        };
        if !(self.0.is_empty()
            && pairs.all(is_pair)
            && contacts.is_sorted_by(|a, b| place(a) < place(b)))
        {
            return Err(DAMAGED);
        }
        let bodies = &mut world.state.bodies;
        bodies.contacts.reset(if contacts.is_empty() { 0 } else { bodies.balls.places() });
        contacts.into_iter().for_each(|contact| bodies.contacts.push(contact));
        Ok(world)
    }

    fn settings(&mut self) -> Result<Settings, Error> {
        let (gravity, balls_collide, hit_limit) = (self.vector()?, self.flag()?, self.u32()?);
        let mut settings =
            Settings { gravity, balls_collide, hit_limit, rules: self.1, ..Settings::default() };
        if self.is_second() {
            settings.sleep = self.flag()?;
            settings.cloth =
                self.option(|input| Ok(Cloth::new(input.scalar()?, input.scalar()?)))?;
        }
        Ok(settings)
    }

    fn option<T>(
        &mut self,
        read: impl Fn(&mut Self) -> Result<T, Error>,
    ) -> Result<Option<T>, Error> {
        self.flag()?.then(|| read(self)).transpose()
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

    fn ball(&mut self, may_sleep: bool) -> Result<BallState, Error> {
        let (at, velocity, radius, shaved) =
            (self.vector()?, self.vector()?, self.scalar()?, self.flag()?);
        let mass = Scalar::from_bits(i128::from_le_bytes(self.bytes()?));
        let (drag, speed_limit) = (self.scalar()?, self.scalar()?);
        let (bounce, friction, layers, tag) = self.material()?;
        let plain = Ball::new(at, radius);
        let mut ball =
            Ball { velocity, mass, bounce, friction, drag, speed_limit, layers, tag, ..plain };
        let (mut rim, mut angle, mut rest) = (0, 0, Rest::default());
        if self.is_second() {
            (rim, angle) = (limits::check_signed_speed(self.scalar()?, "spin")?, self.u32()?);
            (ball.inertia, ball.roll) = (self.scalar()?, self.vector()?);
            ball.growth =
                self.option(|input| Ok(Growth { to: input.scalar()?, by: input.scalar()? }))?;
            let sleep = self.choice(&[Sleep::Awake, Sleep::Asleep, Sleep::Roused])?;
            let (settled, [calm]) = (self.flag()?, self.bytes()?);
            rest = Rest { sleep, settled, calm, anchor: limits::check_position(self.vector()?)? };
        }
        let mut state = BallState::new(&ball, shaved)?;
        state.motion.steer(Point::velocity(velocity), 0);
        (state.spin.rim, state.spin.angle, state.rest) = (rim, angle, rest);
        let still = [velocity, ball.roll] == [Vec2::ZERO; 2] && rim == 0 && ball.growth.is_none();
        let fits = rest.calm <= if may_sleep { CALM_TICKS } else { 0 };
        (fits && (!state.is_asleep() || (still && may_sleep))).then_some(state).ok_or(DAMAGED)
    }

    fn contact(&mut self) -> Result<Lasting, Error> {
        let (ball, other, feature) =
            (self.u32()?, self.key()?, self.u32()?.try_into().or(Err(DAMAGED))?);
        let (push, drag) = (to_steps(self.scalar()?), to_steps(self.scalar()?));
        let fits = (0..=MOST_PUSH).contains(&push) && drag.abs() <= MOST_DRAG;
        fits.then_some(Lasting { ball, other, feature, push, drag }).ok_or(DAMAGED)
    }

    fn shape(&mut self, in_group: bool) -> Result<Shape, Error> {
        Ok(match self.bytes()? {
            [0] => Shape::Wall { from: self.vector()?, to: self.vector()? },
            [1] => Shape::Rectangle { min: self.vector()?, max: self.vector()? },
            [2] => Shape::Peg { at: self.vector()?, radius: self.scalar()? },
            [3] => Shape::Polygon(self.list(Self::vector)?),
            [4] => {
                Shape::Capsule { from: self.vector()?, to: self.vector()?, radius: self.scalar()? }
            }
            [5] => {
                let (at, radius) = (self.vector()?, self.scalar()?);
                Shape::Arc { at, radius, from: self.scalar()?, to: self.scalar()? }
            }
            [6] if !in_group => Shape::Group(self.list(|input| input.shape(true))?),
            _ => return Err(DAMAGED),
        })
    }

    fn solid(&mut self, moves: bool) -> Result<Solid, Error> {
        let plain = Solid::new(self.shape(false)?);
        let (velocity, role) = (moves.then(|| self.vector()).transpose()?, self.choice(&ROLES)?);
        let (bounce, friction, layers, tag) = self.material()?;
        let mut solid = Solid { velocity, role, bounce, friction, layers, tag, ..plain };
        if self.is_second() {
            (solid.kick, solid.belt, solid.push) = (self.scalar()?, self.scalar()?, self.vector()?);
            solid.pivot = self.option(|input| {
                let (at, angle, turn) = (input.vector()?, input.scalar()?, input.scalar()?);
                let stops = input.option(|input| Ok([input.scalar()?, input.scalar()?]))?;
                Ok(Pivot { at, angle, turn, stops })
            })?;
        }
        (solid.moves() == moves).then_some(solid).ok_or(DAMAGED)
    }

    fn material(&mut self) -> Result<(Scalar, Scalar, Layers, u64), Error> {
        let (bounce, friction) = (self.scalar()?, self.scalar()?);
        Ok((bounce, friction, Layers { member: self.u32()?, mask: self.u32()? }, self.u64()?))
    }
}
