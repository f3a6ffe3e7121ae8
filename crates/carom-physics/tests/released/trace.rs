//! Digests of all that the released API shows, read field by field so that new fields do not count.

use std::fmt;

use carom_physics::{Body, Cast, Error, Event, HoldCause, Role, Scalar, Shape, Vec2, World};

pub const COLUMNS: &str = "states, events, snapshots, refusals, queries";

/// Kept apart, so that a failure says what kind of thing changed.
#[derive(Default)]
pub struct Trace {
    pub states: Digest,
    pub events: Digest,
    pub snapshots: Digest,
    pub refusals: Digest,
    pub queries: Digest,
}

impl fmt::Display for Trace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let all = [&self.states, &self.events, &self.snapshots, &self.refusals, &self.queries];
        f.write_str(&all.map(|digest| format!("{:06x}", digest.0 >> 40)).join(" "))
    }
}

#[derive(Default)]
pub struct Digest(u64);

impl Digest {
    pub fn word(&mut self, word: u64) -> &mut Self {
        let mixed = (self.0 ^ word ^ 1).wrapping_mul(0xd6e8_feb8_6659_fd93);
        self.0 = (mixed ^ mixed >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93);
        self
    }

    pub fn bytes(&mut self, bytes: &[u8]) -> &mut Self {
        bytes.iter().fold(self, |digest, &byte| digest.word(byte.into()))
    }

    fn scalars(&mut self, scalars: &[Scalar]) -> &mut Self {
        let bits = scalars.iter().map(|scalar| scalar.to_bits());
        bits.fold(self, |digest, bits| digest.word(bits as u64).word((bits >> 64) as u64))
    }

    fn vectors(&mut self, vectors: &[Vec2]) -> &mut Self {
        vectors.iter().fold(self, |digest, vector| digest.scalars(&[vector.x, vector.y]))
    }

    fn body(&mut self, body: impl Into<Body>) -> &mut Self {
        let body = body.into();
        self.word(matches!(body, Body::Ball(_)).into()).word(body.tag())
    }

    /// All but `Hit::is_resting`, which the release got wrong in piles.
    pub fn event(&mut self, event: &Event, now: Scalar) {
        match *event {
            Event::Hit(hit) => self
                .body(hit.ball())
                .body(hit.other())
                .scalars(&[hit.time(), hit.speed()])
                .vectors(&[hit.centre(), hit.point(), hit.normal()]),
            Event::Enter { ball, sensor, .. } => self.word(2).body(ball).body(sensor),
            Event::Leave { ball, sensor, .. } => self.word(3).body(ball).body(sensor),
            Event::Held { body, cause, .. } => self.body(body).word(match cause {
                HoldCause::Crush => 4,
                HoldCause::Jam => 5,
                HoldCause::HitLimit => 6,
                HoldCause::WorldEdge => 7,
                _ => 8,
            }),
            _ => self,
        }
        .scalars(&[now]);
    }

    pub fn bodies(&mut self, world: &World) {
        self.word(world.tick()).word(world.state_hash()).vectors(&[world.settings().gravity]);
        for (id, ball) in world.balls() {
            self.body(id).vectors(&[ball.at, ball.velocity]);
            self.scalars(&[ball.radius, ball.mass, ball.bounce, ball.friction]);
            self.scalars(&[ball.drag, ball.speed_limit]);
            self.word(ball.layers.member.into()).word(ball.layers.mask.into());
        }
        for (id, solid) in world.solids() {
            self.body(id).vectors(solid.velocity.as_slice());
            self.scalars(&[solid.bounce, solid.friction]);
            self.word((solid.role == Role::OneWay).into())
                .word((solid.role == Role::Sensor).into());
            self.word(solid.layers.member.into()).word(solid.layers.mask.into());
            match solid.shape {
                Shape::Wall { from, to } => self.word(1).vectors(&[from, to]),
                Shape::Rectangle { min, max } => self.word(2).vectors(&[min, max]),
                Shape::Peg { at, radius } => self.word(3).vectors(&[at]).scalars(&[radius]),
                Shape::Polygon(corners) => self.word(4).vectors(&corners),
                _ => self.word(5),
            };
        }
    }

    /// The kind of a refusal counts, and what it names, but not its wording.
    pub fn outcome<T>(&mut self, outcome: Result<T, Error>) -> Option<T> {
        match &outcome {
            Ok(_) => self.word(0),
            Err(Error::OutOfRange { what, .. }) => self.word(1).bytes(what.as_bytes()),
            Err(Error::BadShape) => self.word(2),
            Err(Error::OneWayShape) => self.word(3),
            Err(Error::Overlap(body)) => self.word(4).body(*body),
            Err(Error::Removed) => self.word(5),
            Err(Error::Fixed) => self.word(6),
            Err(Error::Identity) => self.word(7),
            Err(_) => self.word(8),
        };
        outcome.ok()
    }

    pub fn cast(&mut self, answer: Result<Option<Cast>, Error>) {
        if let Some(Some(cast)) = self.outcome(answer) {
            self.body(cast.body()).scalars(&[cast.fraction()]);
            self.vectors(&[cast.point(), cast.normal()]);
        }
    }

    pub fn found(&mut self, answer: Result<Vec<Body>, Error>) {
        for body in self.outcome(answer).unwrap_or_default() {
            self.body(body);
        }
    }
}
