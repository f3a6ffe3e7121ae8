//! Box2D, with no sleep, no rotation, no cap on speed and no threshold on restitution.
//!
//! Every unsafe call here takes definitions that start from Box2D's own defaults, and ids of a
//! world that lives until `drop`.

use boxdd_sys::ffi::*;

use super::{Engine, Tuning, centred};
use crate::layout::{Ball, Block, Layout, Point, RADIUS, STEPS_A_SECOND};

pub const BALLS: u64 = 2;

struct Box2d {
    world: b2WorldId,
    substeps: i32,
    balls: Vec<b2BodyId>,
    paddle: Option<b2BodyId>,
}

pub fn vector([x, y]: Point) -> b2Vec2 {
    b2Vec2 { x: x as f32, y: y as f32 }
}

pub fn point(vector: b2Vec2) -> Point {
    [vector.x.into(), vector.y.into()]
}

fn elastic() -> b2ShapeDef {
    let mut shape = unsafe { b2DefaultShapeDef() };
    (shape.material.restitution, shape.material.friction) = (1.0, 0.0);
    shape
}

fn body(kind: b2BodyType, at: Point, velocity: Point) -> b2BodyDef {
    let mut body = unsafe { b2DefaultBodyDef() };
    (body.type_, body.position, body.linearVelocity) = (kind, vector(at), vector(velocity));
    body.motionLocks.angularZ = true;
    body
}

fn add_block(world: b2WorldId, block: Block, kind: b2BodyType, velocity: Point) -> b2BodyId {
    let (centre, [x, y]) = centred(block);
    unsafe {
        let id = b2CreateBody(world, &body(kind, centre, velocity));
        b2CreatePolygonShape(id, &elastic(), &b2MakeBox(x as f32, y as f32));
        id
    }
}

fn add_ball(world: b2WorldId, ball: &Ball, collides: bool, bullet: bool) -> b2BodyId {
    let mut body = body(b2BodyType_b2_dynamicBody, ball.at, ball.velocity);
    body.isBullet = bullet;
    let mut shape = elastic();
    shape.filter.categoryBits = BALLS;
    shape.filter.maskBits = if collides { u64::MAX } else { !BALLS };
    let disc = b2Circle { center: vector([0.0; 2]), radius: RADIUS as f32 };
    unsafe {
        let id = b2CreateBody(world, &body);
        b2CreateCircleShape(id, &shape, &disc);
        id
    }
}

pub fn build(layout: &Layout, tuning: Tuning) -> Box<dyn Engine> {
    let mut settings = unsafe { b2DefaultWorldDef() };
    (settings.gravity, settings.enableSleep) = (vector([0.0; 2]), false);
    (settings.restitutionThreshold, settings.maximumLinearSpeed) = (0.0, 1e6);
    let world = unsafe { b2CreateWorld(&settings) };
    let ground = unsafe { b2CreateBody(world, &b2DefaultBodyDef()) };
    for [from, to] in &layout.walls {
        let segment = b2Segment { point1: vector(*from), point2: vector(*to) };
        unsafe { b2CreateSegmentShape(ground, &elastic(), &segment) };
    }
    for block in &layout.blocks {
        add_block(world, *block, b2BodyType_b2_staticBody, [0.0; 2]);
    }
    let paddle = layout.paddle.map(|(b, v)| add_block(world, b, b2BodyType_b2_kinematicBody, v));
    // Two bullets ignore each other's sweeps, so only every other ball is one.
    let bullets = [tuning == Tuning::Careful, false].into_iter().cycle();
    let add = |(ball, bullet)| add_ball(world, ball, layout.balls_collide, bullet);
    let balls = layout.balls.iter().zip(bullets).map(add).collect();
    let substeps = if tuning == Tuning::Fastest { 1 } else { 4 };
    Box::new(Box2d { world, substeps, balls, paddle })
}

impl Engine for Box2d {
    fn run(&mut self, steps: usize) {
        for _ in 0..steps {
            unsafe { b2World_Step(self.world, 1.0 / STEPS_A_SECOND as f32, self.substeps) };
        }
    }

    fn balls(&self) -> Vec<Ball> {
        let state = |id: &b2BodyId| Ball {
            at: point(unsafe { b2Body_GetPosition(*id) }),
            velocity: point(unsafe { b2Body_GetLinearVelocity(*id) }),
        };
        self.balls.iter().map(state).collect()
    }

    fn paddle(&self) -> Point {
        point(unsafe { b2Body_GetPosition(self.paddle.unwrap()) })
    }
}

impl Drop for Box2d {
    fn drop(&mut self) {
        unsafe { b2DestroyWorld(self.world) };
    }
}
