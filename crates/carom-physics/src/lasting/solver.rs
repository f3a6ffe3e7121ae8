//! Sequential impulses: 4 substeps of up to 2 passes, starting from the last tick's answer.
//!
//! Speeds are in steps per instant, and fractions have 22 bits. This is the inner loop of every
//! pile, so it goes without overflow checks, and these bounds stand in for them: a row that meets a
//! speed past 2^39 is skipped, a push stays within 2^38 and a drag within 2^36, so no product passes
//! 2^63; and each substep cuts velocities back to 2^40.

use alloc::vec::Vec;
use core::num::Wrapping;

use super::Member;
use crate::{
    geometry::{Point, Unit},
    number::{FRACTION_BITS, wide},
};

pub const SUBSTEPS: i64 = 4;
pub const MOST_PUSH: i64 = 1 << 38;
pub const MOST_DRAG: i64 = 1 << 36;
const MOST_SPEED: i64 = 1 << 39;
const BITS: usize = 22;
const FRICTION_BITS: usize = 16;

type Number = Wrapping<i64>;

#[derive(Default)]
pub struct Solver {
    /// The members, then one that stands still, then each moving surface.
    pub bodies: Vec<Body>,
    pub rows: Vec<Row>,
    still: u32,
    /// A first pass that changes no impulse by more than this needs no second.
    tolerance: i64,
}

/// Each array is the velocity's x and y, and the rim speed.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct Body {
    pub now: [Number; 3],
    /// At the end of the last substep.
    before: [Number; 3],
    /// The sum of its velocities over the substeps.
    pub path: [Number; 2],
}

/// How a pair answers an impulse, which is kept as the change in its relative velocity.
#[derive(Clone, Copy)]
pub struct Terms {
    shares: [i32; 2],
    rims: [i32; 2],
    traction: i32,
    friction: i32,
}

#[derive(Clone, Copy)]
pub struct Row {
    ends: [u32; 2],
    normal: [i32; 2],
    terms: Terms,
    /// How far the pair may yet close, in substeps' worth of velocity.
    room: Number,
    /// How fast it must part, if it has less than no room.
    bias: Number,
    pub push: Number,
    pub drag: Number,
}

impl Terms {
    #[inline]
    pub fn on_solid(ball: &Member, friction: i64) -> Self {
        Self::new(1 << BITS, [ball.give, 0], friction)
    }

    #[inline]
    pub fn on_ball([a, b]: [&Member; 2]) -> Self {
        let share = match [a.mass, b.mass].map(|mass| mass.to_bits()) {
            [a, b] if a == b => 1 << (BITS - 1),
            [a, b] => {
                let spare = 88u32.saturating_sub((a + b).leading_zeros());
                ((((b >> spare) as u64) << BITS) / ((a + b) >> spare) as u64) as i32
            }
        };
        Self::new(share, [a.give, b.give], a.friction.max(b.friction))
    }

    #[inline]
    fn new(share: i32, gives: [i32; 2], friction: i64) -> Self {
        let shares = [share, (1 << BITS) - share];
        let rims =
            [0, 1].map(|end| ((i64::from(shares[end]) * i64::from(gives[end])) >> BITS) as i32);
        // Sixteen bits are enough for a step that is repeated, and 32-bit division is quick.
        let traction =
            ((u32::MAX / ((((1 << BITS) + rims[0] + rims[1]) as u32 >> 6) + 1)) << 6) as i32;
        Self { shares, rims, traction, friction: (friction >> (FRACTION_BITS - 16)) as i32 }
    }
}

impl Solver {
    pub fn reset(&mut self, members: &[Member]) {
        self.rows.clear();
        self.rows.reserve(4 * members.len());
        self.bodies.clear();
        self.bodies.reserve(2 * members.len() + 1);
        self.bodies.extend(members.iter().map(|member| {
            let Member { start, rim, .. } = *member;
            let mut body = Body::moving(start, rim);
            body.accelerate(quarter_pull(member));
            body
        }));
        self.tolerance = members.iter().map(|member| member.pull).min().unwrap_or(0) >> 4;
        self.still = members.len() as u32;
        self.bodies.push(Body::default());
    }

    /// The body that stands for a solid's surface.
    #[inline]
    pub fn surface(&mut self, velocity: Point, run: i64) -> u32 {
        if velocity == Point::ZERO && run == 0 {
            return self.still;
        }
        self.bodies.push(Body::moving(velocity, run));
        self.bodies.len() as u32 - 1
    }

    /// Changes the velocity that a body starts with.
    pub fn boost(&mut self, body: u32, change: Point) {
        let body = &mut self.bodies[body as usize];
        body.accelerate(change);
        body.before[0] += change.x;
        body.before[1] += change.y;
    }

    /// `room` is how far the pair may close in the tick, as a velocity.
    #[inline]
    pub fn add(&mut self, ends: [u32; 2], unit: Unit, terms: Terms, room: i64, warm: [i64; 2]) {
        let normal =
            [unit.x, unit.y].map(|part| wide::shift_rounded(part.into(), 62 - BITS as u32) as i32);
        let [room, bias] = [room.max(0) * SUBSTEPS, (-room).max(0)].map(Wrapping);
        let [push, drag] = warm.map(Wrapping);
        let row = Row { ends, normal, terms, room, bias, push, drag };
        row.apply(&mut self.bodies, push, drag);
        self.rows.push(row);
    }

    /// From the top down, which hands a pile's weight to the floor in one pass.
    pub fn solve(&mut self) {
        for substep in 0..SUBSTEPS {
            let largest = if substep > 0 { self.pass::<true>() } else { self.pass::<false>() };
            if largest > self.tolerance {
                self.pass::<false>();
            }
            self.bodies.iter_mut().for_each(|body| body.end_substep(substep + 1 < SUBSTEPS));
        }
    }

    /// Returns the largest change that it made, to within a factor of two.
    #[inline(never)]
    fn pass<const MOVED: bool>(&mut self) -> i64 {
        let bodies = &mut self.bodies[..];
        self.rows.iter_mut().rev().fold(0, |largest, row| largest | row.solve::<MOVED>(bodies))
    }
}

/// What gravity and fields add to a velocity in a substep.
#[inline]
pub fn quarter_pull(member: &Member) -> Point {
    member.half_pull.half()
}

impl Body {
    #[inline]
    fn moving(velocity: Point, rim: i64) -> Self {
        let now = [velocity.x, velocity.y, rim].map(Wrapping);
        Self { now, before: now, path: Default::default() }
    }

    #[inline]
    fn accelerate(&mut self, change: Point) {
        self.now[0] += change.x;
        self.now[1] += change.y;
    }

    #[inline]
    pub fn velocity(&self) -> Point {
        Point::new(self.now[0].0, self.now[1].0)
    }

    #[inline]
    pub fn set_velocity(&mut self, velocity: Point) {
        (self.now[0].0, self.now[1].0) = (velocity.x, velocity.y);
    }

    /// The next substep starts with the same pull and the same impulses, so with the same change.
    #[inline]
    fn end_substep(&mut self, goes_on: bool) {
        let now = self.now.map(|part| Wrapping(part.0.clamp(-2 * MOST_SPEED, 2 * MOST_SPEED)));
        self.path = [self.path[0] + now[0], self.path[1] + now[1]];
        self.now =
            if goes_on { [0, 1, 2].map(|at| now[at] + now[at] - self.before[at]) } else { now };
        self.before = now;
    }
}

#[inline(always)]
fn wide(fraction: i32) -> Number {
    Wrapping(fraction.into())
}

/// Drops the fraction bits of a product, to the nearest.
#[inline(always)]
fn round(product: Number) -> Number {
    (product + Wrapping(1 << (BITS - 1))) >> BITS
}

impl Row {
    /// `MOVED` says that a substep has ended since this row was last solved. Returns the size of
    /// the change to its push.
    #[inline(always)]
    fn solve<const MOVED: bool>(&mut self, bodies: &mut [Body]) -> i64 {
        let (a, b) = (&bodies[self.ends[0] as usize], &bodies[self.ends[1] as usize]);
        let [x, y] = self.normal.map(wide);
        if MOVED {
            let moved = x * (a.before[0] - b.before[0]) + y * (a.before[1] - b.before[1]);
            self.room += round(moved) - self.bias;
        }
        let (dx, dy, rims) = (a.now[0] - b.now[0], a.now[1] - b.now[1], a.now[2] + b.now[2]);
        let shifted = |speed: Number| (speed + Wrapping(MOST_SPEED)).0 as u64;
        if shifted(dx) | shifted(dy) | shifted(rims) >= 2 * MOST_SPEED as u64 {
            return 0;
        }
        let least = self.bias - self.room.max(Wrapping(0));
        let push = self.push + least - round(x * dx + y * dy);
        // Many pairs are near without pressing.
        if (push.max(Wrapping(0)) | self.push | self.drag).0 == 0 {
            return 0;
        }
        let push = push.max(Wrapping(0)).min(Wrapping(MOST_PUSH));
        let slip = round(x * dy - y * dx) - rims;
        let grip = ((push * wide(self.terms.friction)) >> FRICTION_BITS).min(Wrapping(MOST_DRAG));
        let drag = (self.drag - round(slip * wide(self.terms.traction))).max(-grip).min(grip);
        let change = push - self.push;
        self.apply(bodies, change, drag - self.drag);
        (self.push, self.drag) = (push, drag);
        change.0 ^ (change.0 >> 63)
    }

    #[inline(always)]
    fn apply(&self, bodies: &mut [Body], push: Number, drag: Number) {
        let ([x, y], Terms { shares, rims, .. }) = (self.normal.map(wide), self.terms);
        let change = [round(x * push - y * drag), round(y * push + x * drag)];
        let first = change.map(|part| round(part * wide(shares[0])));
        let a = &mut bodies[self.ends[0] as usize].now;
        *a = [a[0] + first[0], a[1] + first[1], a[2] - round(drag * wide(rims[0]))];
        let b = &mut bodies[self.ends[1] as usize].now;
        *b = [
            b[0] + first[0] - change[0],
            b[1] + first[1] - change[1],
            b[2] - round(drag * wide(rims[1])),
        ];
    }
}
