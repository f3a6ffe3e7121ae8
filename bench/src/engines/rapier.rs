//! Rapier, with no sleep, no rotation and no cap on speed.

use rapier2d::prelude::*;

use super::{Engine, Tuning, centred};
use crate::layout::{self, Layout, Point, RADIUS, STEPS_A_SECOND};

struct Rapier {
    world: PhysicsWorld,
    balls: Vec<RigidBodyHandle>,
    paddle: Option<RigidBodyHandle>,
}

pub fn vector([x, y]: Point) -> Vector {
    Vector::new(x as f32, y as f32)
}

pub fn point(vector: Vector) -> Point {
    [vector.x.into(), vector.y.into()]
}

pub fn ball_groups(collide: bool) -> InteractionGroups {
    let meets = if collide { Group::ALL } else { !Group::GROUP_2 };
    InteractionGroups::new(Group::GROUP_2, meets, InteractionTestMode::And)
}

fn elastic(collider: ColliderBuilder) -> ColliderBuilder {
    collider.restitution(1.0).friction(0.0)
}

fn cuboid([x, y]: Point) -> ColliderBuilder {
    elastic(ColliderBuilder::cuboid(x as f32, y as f32))
}

pub fn build(layout: &Layout, tuning: Tuning) -> Box<dyn Engine> {
    let mut world = PhysicsWorld::new();
    world.gravity = Vector::ZERO;
    let settings = &mut world.integration_parameters;
    settings.dt = 1.0 / STEPS_A_SECOND as f32;
    settings.normalized_max_linear_velocity = 1e6;
    settings.num_solver_iterations = if tuning == Tuning::Fastest { 1 } else { 4 };
    for [from, to] in &layout.walls {
        world.insert_collider(elastic(ColliderBuilder::segment(vector(*from), vector(*to))), None);
    }
    for (centre, half) in layout.blocks.iter().copied().map(centred) {
        world.insert_collider(cuboid(half).translation(vector(centre)), None);
    }
    let paddle = layout.paddle.map(|(block, velocity)| {
        let (centre, half) = centred(block);
        let body = RigidBodyBuilder::kinematic_velocity_based().translation(vector(centre));
        world.insert(body.linvel(vector(velocity)), cuboid(half)).0
    });
    let groups = ball_groups(layout.balls_collide);
    let careful = tuning == Tuning::Careful;
    let add_ball = |ball: &layout::Ball| {
        let body = RigidBodyBuilder::dynamic().lock_rotations().can_sleep(false);
        let body = body.ccd_enabled(careful).soft_ccd_prediction(if careful { 1.0 } else { 0.0 });
        let disc = elastic(ColliderBuilder::ball(RADIUS as f32)).collision_groups(groups);
        world.insert(body.translation(vector(ball.at)).linvel(vector(ball.velocity)), disc).0
    };
    let balls = layout.balls.iter().map(add_ball).collect();
    Box::new(Rapier { world, balls, paddle })
}

impl Engine for Rapier {
    fn run(&mut self, steps: usize) {
        for _ in 0..steps {
            self.world.step();
        }
    }

    fn balls(&self) -> Vec<layout::Ball> {
        let bodies = self.balls.iter().map(|handle| &self.world.bodies[*handle]);
        let state = |body: &RigidBody| layout::Ball {
            at: point(body.translation()),
            velocity: point(body.linvel()),
        };
        bodies.map(state).collect()
    }

    fn paddle(&self) -> Point {
        point(self.world.bodies[self.paddle.unwrap()].translation())
    }
}
