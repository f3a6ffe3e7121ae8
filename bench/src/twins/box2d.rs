//! Box2D at its defaults, with four substeps.
//!
//! Every unsafe call here takes definitions that start from Box2D's own defaults, and ids of a
//! world that lives until `drop`.

use std::f64::consts::PI;

use boxdd_sys::ffi::*;
use carom_physics::World;

use super::{
    Disc, Setup, Twin,
    plan::{self, Material, Peer, Piece},
};
use crate::{
    engines::box2d::{BALLS, point, vector},
    layout::{Point, STEPS_A_SECOND},
};

struct Box2d {
    world: b2WorldId,
    continuous: bool,
    solids: Vec<b2BodyId>,
    balls: Vec<b2BodyId>,
}

pub fn build(world: &World, setup: Setup) -> Box<dyn Twin> {
    plan::build::<Box2d>(world, setup)
}

extern "C" fn lower(a: f32, _: u64, b: f32, _: u64) -> f32 {
    a.min(b)
}

extern "C" fn higher(a: f32, _: u64, b: f32, _: u64) -> f32 {
    a.max(b)
}

fn surface(Material { bounce, friction }: Material) -> b2ShapeDef {
    let mut shape = unsafe { b2DefaultShapeDef() };
    (shape.material.restitution, shape.material.friction) = (bounce, friction);
    shape
}

fn add_piece(body: b2BodyId, shape: &b2ShapeDef, piece: &Piece) {
    match *piece {
        Piece::Segment([a, b]) => unsafe {
            b2CreateSegmentShape(body, shape, &b2Segment { point1: vector(a), point2: vector(b) })
        },
        Piece::Capsule([a, b], radius) => unsafe {
            let (center1, center2, radius) = (vector(a), vector(b), radius as f32);
            b2CreateCapsuleShape(body, shape, &b2Capsule { center1, center2, radius })
        },
        Piece::Disc(at, radius) => unsafe {
            b2CreateCircleShape(
                body,
                shape,
                &b2Circle { center: vector(at), radius: radius as f32 },
            )
        },
        Piece::Polygon(ref corners) => unsafe {
            let corners: Vec<_> = corners.iter().copied().map(vector).collect();
            let hull = b2ComputeHull(corners.as_ptr(), corners.len() as i32);
            b2CreatePolygonShape(body, shape, &b2MakePolygon(&hull, 0.0))
        },
    };
}

impl Peer for Box2d {
    fn new(gravity: Point, sleep: bool, continuous: bool) -> Self {
        let mut settings = unsafe { b2DefaultWorldDef() };
        (settings.gravity, settings.enableSleep) = (vector(gravity), sleep);
        settings.restitutionCallback = Some(lower);
        settings.frictionCallback = Some(higher);
        if continuous {
            settings.maximumLinearSpeed = 1e6;
        }
        let world = unsafe { b2CreateWorld(&settings) };
        Self { world, continuous, solids: Vec::new(), balls: Vec::new() }
    }

    fn add_solid(&mut self, pieces: &[Piece], material: Material, pivot: Option<Point>) {
        let mut body = unsafe { b2DefaultBodyDef() };
        if let Some(pivot) = pivot {
            (body.type_, body.position) = (b2BodyType_b2_kinematicBody, vector(pivot));
            body.allowFastRotation = true;
        }
        let body = unsafe { b2CreateBody(self.world, &body) };
        pieces.iter().for_each(|piece| add_piece(body, &surface(material), piece));
        self.solids.push(body);
    }

    fn add_ball(&mut self, disc: Disc, radius: f64, mass: f64, material: Material, collides: bool) {
        let mut body = unsafe { b2DefaultBodyDef() };
        (body.position, body.linearVelocity) = (vector(disc.at), vector(disc.velocity));
        body.type_ = b2BodyType_b2_dynamicBody;
        (body.isBullet, body.allowFastRotation) = (self.continuous, self.continuous);
        let mut shape = surface(material);
        shape.density = (mass / (PI * radius * radius)) as f32;
        shape.filter.categoryBits = BALLS;
        shape.filter.maskBits = if collides { u64::MAX } else { !BALLS };
        let body = unsafe { b2CreateBody(self.world, &body) };
        add_piece(body, &shape, &Piece::Disc([0.0; 2], radius));
        self.balls.push(body);
    }

    fn step(&mut self) {
        unsafe { b2World_Step(self.world, 1.0 / STEPS_A_SECOND as f32, 4) };
    }

    fn ball(&self, index: usize) -> Disc {
        let id = self.balls[index];
        Disc {
            at: point(unsafe { b2Body_GetPosition(id) }),
            velocity: point(unsafe { b2Body_GetLinearVelocity(id) }),
            asleep: !unsafe { b2Body_IsAwake(id) },
        }
    }

    fn set_position(&mut self, ball: usize, at: Point) {
        unsafe { b2Body_SetTransform(self.balls[ball], vector(at), b2Rot { c: 1.0, s: 0.0 }) };
    }

    fn set_velocity(&mut self, ball: usize, velocity: Point) {
        unsafe { b2Body_SetLinearVelocity(self.balls[ball], vector(velocity)) };
    }

    fn set_turn(&mut self, solid: usize, turn: f64) {
        unsafe { b2Body_SetAngularVelocity(self.solids[solid], turn as f32) };
    }
}

impl Drop for Box2d {
    fn drop(&mut self) {
        unsafe { b2DestroyWorld(self.world) };
    }
}
