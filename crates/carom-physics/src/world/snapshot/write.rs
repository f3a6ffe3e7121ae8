//! A world into bytes.

use alloc::vec::Vec;

use super::{MAGIC, checksum, version_of};
use crate::{
    Rules, Scalar, Shape, Solid, Vec2,
    bodies::{BallState, Bodies, Key, Lasting, Rest, Slots},
    geometry::per_tick,
};

pub fn write(bodies: &Bodies) -> Vec<u8> {
    let (mut out, settings) = (Writer(MAGIC.to_vec(), bodies.rules), bodies.settings());
    out.u32(version_of(bodies.rules)).u64(bodies.tick).vector(settings.gravity);
    out.u8(bodies.balls_collide.into()).u32(bodies.hit_limit);
    if out.is_second() {
        out.u8(bodies.sleep.into());
        out.option(settings.cloth, |out, cloth| out.scalar(cloth.slide).scalar(cloth.roll));
    }
    out.list(bodies.passages.iter(), |out, passage| _ = out.u32(passage.ball).key(passage.other));
    out.slots(&bodies.fixed, |out, solid| out.solid(&solid.describe(false, 0)));
    out.slots(&bodies.movers, |out, solid| out.solid(&solid.describe(true, 0)));
    out.slots(&bodies.balls, Writer::ball);
    if out.is_second() {
        let mut contacts: Vec<_> = bodies.contacts.iter().collect();
        contacts.sort_unstable_by_key(|it| (it.ball, it.other.rank(), it.feature));
        out.list(contacts.into_iter(), |out, &Lasting { ball, other, feature, push, drag }| {
            out.u32(ball)
                .key(other)
                .u32(feature.into())
                .scalar(per_tick(push))
                .scalar(per_tick(drag));
        });
    }
    out.u64(checksum(&out.0));
    out.0
}

struct Writer(Vec<u8>, Rules);

impl Writer {
    /// Whether the fields that version 2 added are there.
    fn is_second(&self) -> bool {
        self.1 != Rules::One
    }

    fn option<T>(
        &mut self,
        value: Option<T>,
        write: impl Fn(&mut Self, T) -> &mut Self,
    ) -> &mut Self {
        self.u8(value.is_some().into());
        value.into_iter().fold(self, write)
    }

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
        self.u8(key.rank().0).u32(key.index())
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
        let ball = state.describe(state.motion.velocity, 0);
        self.vector(ball.at).vector(ball.velocity);
        self.scalar(ball.radius).u8(state.shaved.into()).bytes(&ball.mass.to_bits().to_le_bytes());
        self.scalar(ball.drag).scalar(ball.speed_limit).scalar(ball.bounce).scalar(ball.friction);
        self.u32(ball.layers.member).u32(ball.layers.mask).u64(ball.tag);
        if self.is_second() {
            let Rest { sleep, settled, calm, anchor } = state.rest;
            self.scalar(per_tick(state.spin.rim))
                .u32(state.spin.angle)
                .scalar(ball.inertia)
                .vector(ball.roll);
            self.option(ball.growth, |out, growth| out.scalar(growth.to).scalar(growth.by));
            self.u8(sleep as u8).u8(settled.into()).u8(calm).vector(anchor.to_position());
        }
    }

    fn shape(&mut self, shape: &Shape) -> &mut Self {
        match *shape {
            Shape::Wall { from, to } => self.u8(0).vector(from).vector(to),
            Shape::Rectangle { min, max } => self.u8(1).vector(min).vector(max),
            Shape::Peg { at, radius } => self.u8(2).vector(at).scalar(radius),
            Shape::Polygon(ref corners) => {
                self.u8(3).list(corners.iter(), |out, &at| _ = out.vector(at))
            }
            Shape::Capsule { from, to, radius } => {
                self.u8(4).vector(from).vector(to).scalar(radius)
            }
            Shape::Arc { at, radius, from, to } => {
                self.u8(5).vector(at).scalar(radius).scalar(from).scalar(to)
            }
            Shape::Group(ref shapes) => self.u8(6).list(shapes.iter(), |out, it| _ = out.shape(it)),
        }
    }

    fn solid(&mut self, solid: &Solid) {
        self.shape(&solid.shape);
        if let Some(velocity) = solid.velocity {
            self.vector(velocity);
        }
        self.u8(solid.role as u8).scalar(solid.bounce).scalar(solid.friction);
        self.u32(solid.layers.member).u32(solid.layers.mask).u64(solid.tag);
        if self.is_second() {
            self.scalar(solid.kick).scalar(solid.belt).vector(solid.push);
            self.option(solid.pivot, |out, pivot| {
                out.vector(pivot.at).scalar(pivot.angle).scalar(pivot.turn);
                out.option(pivot.stops, |out, [least, most]| out.scalar(least).scalar(most))
            });
        }
    }
}
