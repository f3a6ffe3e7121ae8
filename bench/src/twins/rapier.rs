//! Rapier at its defaults.

use rapier2d::prelude::*;

use super::{
    Disc, Setup, Twin,
    plan::{self, Material, Peer, Piece},
};
use crate::{
    engines::rapier::{ball_groups, point, vector},
    layout::{Point, STEPS_A_SECOND},
};

struct Rapier {
    world: PhysicsWorld,
    sleep: bool,
    continuous: bool,
    /// A solid that does not turn needs no body.
    solids: Vec<Option<RigidBodyHandle>>,
    balls: Vec<RigidBodyHandle>,
}

pub fn build(world: &carom_physics::World, setup: Setup) -> Box<dyn Twin> {
    plan::build::<Rapier>(world, setup)
}

fn collider(piece: &Piece, Material { bounce, friction }: Material) -> ColliderBuilder {
    let shape = match *piece {
        Piece::Segment([a, b]) => ColliderBuilder::segment(vector(a), vector(b)),
        Piece::Capsule([a, b], radius) => {
            ColliderBuilder::capsule_from_endpoints(vector(a), vector(b), radius as f32)
        }
        Piece::Disc(at, radius) => ColliderBuilder::ball(radius as f32).translation(vector(at)),
        Piece::Polygon(ref corners) => {
            let corners: Vec<_> = corners.iter().copied().map(vector).collect();
            ColliderBuilder::convex_hull(&corners).unwrap()
        }
    };
    let shape = shape.restitution(bounce).restitution_combine_rule(CoefficientCombineRule::Min);
    shape.friction(friction).friction_combine_rule(CoefficientCombineRule::Max)
}

impl Peer for Rapier {
    fn new(gravity: Point, sleep: bool, continuous: bool) -> Self {
        let mut world = PhysicsWorld::new();
        world.gravity = vector(gravity);
        world.integration_parameters.dt = 1.0 / STEPS_A_SECOND as f32;
        if continuous {
            world.integration_parameters.normalized_max_linear_velocity = 1e6;
        }
        Self { world, sleep, continuous, solids: Vec::new(), balls: Vec::new() }
    }

    fn add_solid(&mut self, pieces: &[Piece], material: Material, pivot: Option<Point>) {
        let turning = |at| RigidBodyBuilder::kinematic_velocity_based().translation(vector(at));
        let body = pivot.map(|at| self.world.insert_body(turning(at)));
        for piece in pieces {
            // Rapier turns a body about its centre of mass, which with no mass is the pivot.
            self.world.insert_collider(collider(piece, material).density(0.0), body);
        }
        self.solids.push(body);
    }

    fn add_ball(&mut self, disc: Disc, radius: f64, mass: f64, material: Material, collides: bool) {
        let body = RigidBodyBuilder::dynamic().can_sleep(self.sleep).ccd_enabled(self.continuous);
        let body = body.translation(vector(disc.at)).linvel(vector(disc.velocity));
        let shape = collider(&Piece::Disc([0.0; 2], radius), material).mass(mass as f32);
        self.balls.push(self.world.insert(body, shape.collision_groups(ball_groups(collides))).0);
    }

    fn step(&mut self) {
        self.world.step();
    }

    fn ball(&self, index: usize) -> Disc {
        let body = &self.world.bodies[self.balls[index]];
        let (at, velocity) = (point(body.translation()), point(body.linvel()));
        Disc { at, velocity, asleep: body.is_sleeping() }
    }

    fn set_position(&mut self, ball: usize, at: Point) {
        self.world.bodies[self.balls[ball]].set_translation(vector(at), true);
    }

    fn set_velocity(&mut self, ball: usize, velocity: Point) {
        self.world.bodies[self.balls[ball]].set_linvel(vector(velocity), true);
    }

    fn set_turn(&mut self, solid: usize, turn: f64) {
        self.world.bodies[self.solids[solid].unwrap()].set_angvel(turn as f32, true);
    }
}
