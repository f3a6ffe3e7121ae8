//! Values that only come out of a world.

use carom_physics::{
    BallId, Body, Cast, Contact, Event, Figure, Hit, HoldCause, Look, Outline, Role, SolidId,
    Waypoint,
};

use crate::wire::{Put, place_among, put};

const CAUSES: [HoldCause; 4] =
    [HoldCause::Crush, HoldCause::Jam, HoldCause::HitLimit, HoldCause::WorldEdge];

pub fn event(event: &Event, out: &mut Vec<f64>) {
    match event {
        Event::Hit(hit) => put!(out: 0u32, hit),
        Event::Enter { ball, sensor, .. } => put!(out: 1u32, ball, sensor),
        Event::Leave { ball, sensor, .. } => put!(out: 2u32, ball, sensor),
        Event::Held { body, cause, .. } => {
            put!(out: 3u32, body, place_among(&CAUSES, *cause) as u32)
        }
        Event::Touch { ball, other, speed, .. } => put!(out: 4u32, ball, other, speed),
        Event::Part { ball, other, .. } => put!(out: 5u32, ball, other),
        Event::Sleep { ball, .. } => put!(out: 6u32, ball),
        Event::Wake { ball, .. } => put!(out: 7u32, ball),
        _ => unreachable!("the package is built with its own engine"),
    }
}

/// Its bits in four words, the lowest first.
impl Put for Body {
    fn put(&self, out: &mut Vec<f64>) {
        let bits = self.to_bits();
        out.extend([0, 32, 64, 96].map(|shift| f64::from((bits >> shift) as u32)));
    }
}

impl Put for BallId {
    fn put(&self, out: &mut Vec<f64>) {
        Body::from(*self).put(out);
    }
}

impl Put for SolidId {
    fn put(&self, out: &mut Vec<f64>) {
        Body::from(*self).put(out);
    }
}

impl Put for Hit {
    fn put(&self, out: &mut Vec<f64>) {
        put!(out: self.ball(), self.other(), self.time(), self.centre(), self.point());
        put!(out: self.normal(), self.speed(), self.impulse(), self.is_resting());
    }
}

impl Put for Contact {
    fn put(&self, out: &mut Vec<f64>) {
        put!(out: self.other(), self.point(), self.normal(), self.impulse());
    }
}

impl Put for Cast {
    fn put(&self, out: &mut Vec<f64>) {
        put!(out: self.body(), self.point(), self.normal(), self.fraction());
    }
}

impl Put for Waypoint {
    fn put(&self, out: &mut Vec<f64>) {
        put!(out: self.time, self.at, self.hit);
    }
}

impl Put for Outline {
    fn put(&self, out: &mut Vec<f64>) {
        match self {
            Self::Path(points) => put!(out: 0u32, points),
            Self::Polygon(corners) => put!(out: 1u32, corners),
            Self::Disc { at, radius } => put!(out: 2u32, at, radius),
        }
    }
}

impl Put for Figure {
    fn put(&self, out: &mut Vec<f64>) {
        let look: u32 = match self.look {
            Look::Solid { role: Role::Sensor | Role::Field, .. } => 0,
            Look::Solid { .. } => 1,
            Look::Ball { .. } => 2,
            Look::Spoke => 3,
            _ => 4,
        };
        let [red, green, blue] = self.look.colour();
        put!(out: self.body, look, u32::from_be_bytes([0, red, green, blue]), self.outline);
    }
}
