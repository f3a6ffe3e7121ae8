//! Values as numbers, both ways, in the orders that `codec.ts` and its users also have.
//!
//! A record comes out as all its fields. It goes in as a flag for each, and a value after each
//! flag that is 1, so that a change leaves every other field exactly as it was.

use std::slice::Iter;

use carom_physics::{
    Ball, BallId, Body, Cloth, Error, Growth, Layers, Pivot, Role, Rules, Scalar, Settings, Shape,
    Solid, SolidId, Vec2,
};

pub type Input<'a> = Iter<'a, f64>;

pub trait Put {
    fn put(&self, out: &mut Vec<f64>);
}

pub trait Take {
    fn take(input: &mut Input) -> Self;
}

pub trait Patch {
    fn patched(self, input: &mut Input) -> Self;
}

pub fn encode(value: &impl Put) -> Vec<f64> {
    let mut numbers = Vec::new();
    value.put(&mut numbers);
    numbers
}

pub fn decode<T: Take>(numbers: &[f64]) -> T {
    take(&mut numbers.iter())
}

fn take<T: Take>(input: &mut Input) -> T {
    T::take(input)
}

fn next(input: &mut Input) -> f64 {
    *input.next().expect("the caller sends every number")
}

pub fn scalar(number: f64) -> Scalar {
    Scalar::from_f64(number).expect("the caller checks every number")
}

/// WebAssembly has an instruction for 64 bits, and nearly every number fits them.
fn float(number: Scalar) -> f64 {
    #[cold]
    #[inline(never)]
    fn large(number: Scalar) -> f64 {
        number.to_f64()
    }
    match i64::try_from(number.to_bits()) {
        Ok(bits) => bits as f64 / (Scalar::ONE.to_bits() as i64) as f64,
        Err(_) => large(number),
    }
}

pub fn body(bits: u128) -> Result<Body, Error> {
    Body::from_bits(bits).ok_or(Error::Removed)
}

pub fn ball_id(bits: u128) -> Result<BallId, Error> {
    body(bits)?.ball().ok_or(Error::Removed)
}

pub fn solid_id(bits: u128) -> Result<SolidId, Error> {
    body(bits)?.solid().ok_or(Error::Removed)
}

/// Types that are one number.
macro_rules! single {
    ($($Type:ty: |$value:ident| $put:expr, |$number:ident| $take:expr;)*) => {$(
        impl Put for $Type {
            fn put(&self, out: &mut Vec<f64>) {
                let $value = *self;
                out.push($put);
            }
        }

        impl Take for $Type {
            fn take(input: &mut Input) -> Self {
                let $number = next(input);
                $take
            }
        }
    )*};
}

const ROLES: [Role; 4] = [Role::Blocking, Role::OneWay, Role::Sensor, Role::Field];
const RULES: [Rules; 2] = [Rules::One, Rules::Two];

pub fn place_among<T: PartialEq>(all: &[T], value: T) -> f64 {
    all.iter().position(|it| *it == value).unwrap_or(all.len()) as f64
}

single! {
    bool: |value| value.into(), |number| number != 0.0;
    u32: |value| value.into(), |number| number as u32;
    u64: |value| value as f64, |number| number as u64;
    Scalar: |value| float(value), |number| scalar(number);
    Role: |value| place_among(&ROLES, value), |number| ROLES[number as usize];
    Rules: |value| place_among(&RULES, value), |number| RULES[number as usize];
}

macro_rules! record {
    ($($Type:ty = $blank:expr => $($field:ident)*;)*) => {$(
        impl Put for $Type {
            fn put(&self, out: &mut Vec<f64>) {
                $(self.$field.put(out);)*
            }
        }

        impl Patch for $Type {
            fn patched(mut self, input: &mut Input) -> Self {
                $(if take(input) {
                    self.$field = take(input);
                })*
                self
            }
        }

        impl Take for $Type {
            fn take(input: &mut Input) -> Self {
                $blank.patched(input)
            }
        }
    )*};
}

record! {
    Settings = Settings::default().rules(Rules::Two) =>
        gravity balls_collide hit_limit rules sleep cloth;
    Cloth = Cloth::new(0, 0) => slide roll;
    Layers = Layers::ALL => member mask;
    Growth = Ball::new(Vec2::ZERO, 0).grow(0, 0).growth.expect("it grows") => to by;
    Ball = Ball::new(Vec2::ZERO, 0) => at radius velocity mass bounce friction drag speed_limit
        layers tag spin angle inertia roll growth asleep;
    Pivot = Pivot::new(Vec2::ZERO) => at angle turn stops;
    Solid = Solid::group([]) => shape velocity role bounce friction layers tag pivot kick belt push;
}

impl<A: Put, B: Put> Put for (A, B) {
    fn put(&self, out: &mut Vec<f64>) {
        self.0.put(out);
        self.1.put(out);
    }
}

impl<A: Take, B: Take> Take for (A, B) {
    fn take(input: &mut Input) -> Self {
        (take(input), take(input))
    }
}

impl Put for [Scalar; 2] {
    fn put(&self, out: &mut Vec<f64>) {
        self.iter().for_each(|part| part.put(out));
    }
}

impl Take for [Scalar; 2] {
    fn take(input: &mut Input) -> Self {
        [take(input), take(input)]
    }
}

impl Put for Vec2 {
    fn put(&self, out: &mut Vec<f64>) {
        [self.x, self.y].put(out);
    }
}

impl Take for Vec2 {
    fn take(input: &mut Input) -> Self {
        take::<[Scalar; 2]>(input).into()
    }
}

impl<T: Put> Put for Option<T> {
    fn put(&self, out: &mut Vec<f64>) {
        self.is_some().put(out);
        self.iter().for_each(|value| value.put(out));
    }
}

impl<T: Take> Take for Option<T> {
    fn take(input: &mut Input) -> Self {
        take::<bool>(input).then(|| take(input))
    }
}

impl<T: Put> Put for Vec<T> {
    fn put(&self, out: &mut Vec<f64>) {
        out.push(self.len() as f64);
        self.iter().for_each(|value| value.put(out));
    }
}

impl<T: Take> Take for Vec<T> {
    fn take(input: &mut Input) -> Self {
        (0..take::<u32>(input)).map(|_| take(input)).collect()
    }
}

/// Puts each value in turn.
macro_rules! put {
    ($out:ident: $($value:expr),*) => {{ $($value.put($out);)* }};
}

pub(crate) use put;

impl Put for Shape {
    fn put(&self, out: &mut Vec<f64>) {
        match self {
            Self::Wall { from, to } => put!(out: 0u32, from, to),
            Self::Rectangle { min, max } => put!(out: 1u32, min, max),
            Self::Peg { at, radius } => put!(out: 2u32, at, radius),
            Self::Polygon(corners) => put!(out: 3u32, corners),
            Self::Capsule { from, to, radius } => put!(out: 4u32, from, to, radius),
            Self::Arc { at, radius, from, to } => put!(out: 5u32, at, radius, from, to),
            Self::Group(shapes) => put!(out: 6u32, shapes),
            _ => unreachable!("the package is built with its own engine"),
        }
    }
}

impl Take for Shape {
    fn take(input: &mut Input) -> Self {
        match take::<u32>(input) {
            0 => Self::Wall { from: take(input), to: take(input) },
            1 => Self::Rectangle { min: take(input), max: take(input) },
            2 => Self::Peg { at: take(input), radius: take(input) },
            3 => Self::Polygon(take(input)),
            4 => Self::Capsule { from: take(input), to: take(input), radius: take(input) },
            5 => Self::Arc {
                at: take(input),
                radius: take(input),
                from: take(input),
                to: take(input),
            },
            6 => Self::Group(take(input)),
            _ => {
                let ((from, to), [from_radius, to_radius]) = take::<(_, [Scalar; 2])>(input);
                Solid::flipper(from, to, from_radius, to_radius).shape
            }
        }
    }
}
