//! Bodies may leave out any field that their `new` does not take, and a hit is checked.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{
    Ball, BallId, Body, Growth, Hit, Layers, Pivot, Role, Scalar, Shape, Solid, Vec2,
    geometry::{INSTANTS, Point},
};

/// Stores a type as its twin here, whose fields the compiler holds to the type's own.
macro_rules! store_as {
    ($($Type:ident: $Twin:ident,)*) => {$(
        impl Serialize for $Type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                $Twin::serialize(self, serializer)
            }
        }

        impl<'de> Deserialize<'de> for $Type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                $Twin::deserialize(deserializer)
            }
        }
    )*};
}

store_as! { Ball: StoredBall, Solid: StoredSolid, Pivot: StoredPivot, }

#[derive(Serialize, Deserialize)]
#[serde(remote = "Ball", rename = "Ball", deny_unknown_fields)]
struct StoredBall {
    at: Vec2,
    radius: Scalar,
    #[serde(default)]
    velocity: Vec2,
    #[serde(default = "one")]
    mass: Scalar,
    #[serde(default = "one")]
    bounce: Scalar,
    #[serde(default)]
    friction: Scalar,
    #[serde(default)]
    drag: Scalar,
    #[serde(default = "speed_limit")]
    speed_limit: Scalar,
    #[serde(default = "all_layers")]
    layers: Layers,
    #[serde(default)]
    tag: u64,
    #[serde(default)]
    spin: Scalar,
    #[serde(default)]
    angle: Scalar,
    #[serde(default = "inertia")]
    inertia: Scalar,
    #[serde(default)]
    roll: Vec2,
    growth: Option<Growth>,
    #[serde(default)]
    asleep: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Solid", rename = "Solid", deny_unknown_fields)]
struct StoredSolid {
    shape: Shape,
    velocity: Option<Vec2>,
    #[serde(default = "blocking")]
    role: Role,
    #[serde(default = "one")]
    bounce: Scalar,
    #[serde(default)]
    friction: Scalar,
    #[serde(default = "all_layers")]
    layers: Layers,
    #[serde(default)]
    tag: u64,
    pivot: Option<Pivot>,
    #[serde(default)]
    kick: Scalar,
    #[serde(default)]
    belt: Scalar,
    #[serde(default)]
    push: Vec2,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Pivot", rename = "Pivot", deny_unknown_fields)]
struct StoredPivot {
    at: Vec2,
    #[serde(default)]
    angle: Scalar,
    #[serde(default)]
    turn: Scalar,
    stops: Option<[Scalar; 2]>,
}

fn one() -> Scalar {
    Scalar::ONE
}

fn speed_limit() -> Scalar {
    Ball::new(Vec2::ZERO, 0).speed_limit
}

fn inertia() -> Scalar {
    Ball::new(Vec2::ZERO, 0).inertia
}

fn all_layers() -> Layers {
    Layers::ALL
}

fn blocking() -> Role {
    Role::Blocking
}

/// `normal` may have any length. `approach` is the ball's velocity less the other's, and `push` the
/// change in its speed along the normal.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Hit", deny_unknown_fields)]
struct StoredHit {
    ball: BallId,
    other: Body,
    time: Scalar,
    centre: Vec2,
    radius: Scalar,
    normal: Vec2,
    approach: Vec2,
    resting: bool,
    push: Scalar,
    mass: Scalar,
}

impl Serialize for Hit {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { ball, other, resting, push, mass, .. } = *self;
        let (time, centre) = (self.time(), self.centre());
        let (normal, approach) = (self.normal.to_position(), self.approach.to_velocity());
        let radius = Scalar::from_bits(self.radius.into());
        StoredHit { ball, other, time, centre, radius, normal, approach, resting, push, mass }
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Hit {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let hit = StoredHit::deserialize(deserializer)?.checked();
        hit.ok_or_else(|| de::Error::custom("a value of the hit is out of range"))
    }
}

impl StoredHit {
    /// A hit none of whose methods can overflow.
    fn checked(self) -> Option<Hit> {
        let Self { ball, other, resting, push, mass, .. } = self;
        let steps = |number: Scalar| i64::try_from(number.to_bits()).ok();
        let point = |at: Vec2| Some(Point::new(steps(at.x)?, steps(at.y)?));
        let instant = self.time.checked_mul(Scalar::from_int(INSTANTS.into()))?.floor();
        push.checked_mul(mass)?;
        Some(Hit {
            instant: u32::try_from(instant).ok().filter(|instant| *instant <= INSTANTS)?,
            centre: point(self.centre)?,
            radius: steps(self.radius)?,
            normal: point(self.normal)?,
            approach: point(self.approach).map(|_| Point::velocity(self.approach))?,
            ball,
            other,
            resting,
            push,
            mass,
        })
    }
}
