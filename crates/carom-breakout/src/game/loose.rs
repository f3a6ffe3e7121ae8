//! Loose balls, which fall, roll and pile up. Gravity pulls on nothing else.

use carom_physics::{Ball, BallId, Body, Hit, Layers, Scalar, Solid, Vec2, World, num};

use super::{
    Part, State,
    bodies::{self, LIVE},
    layer,
};
use crate::{Bonus, Brick, FIELD_HEIGHT, FIELD_WIDTH, PIECE_FLOOR, Piece, Shape};

/// In pixels a tick, each tick.
const GRAVITY: Scalar = num!(0.025);
/// Less than the room between [`PIECE_FLOOR`] and a ball on the paddle, so none gets that far.
const SPEED_LIMIT: i32 = 4;
/// A boulder smashes what it meets faster than this, and a loose bomb goes off: a drop of 20 pixels.
const SMASH_SPEED: Scalar = Scalar::ONE;
/// How often to see what the rolling balls lie against.
const CROWD_TICKS: u32 = 32;

#[derive(Clone, Copy, Debug)]
pub(super) struct Loose {
    pub slot: usize,
    pub body: BallId,
}

pub(super) fn gravity() -> Solid {
    let field = Solid::rectangle(Vec2::ZERO, Vec2::new(FIELD_WIDTH, FIELD_HEIGHT));
    let layers = Layers { member: layer::GRAVITY, mask: layer::BRICKS };
    field.field(Vec2::new(0, GRAVITY)).layers(layers)
}

impl State {
    /// Lets a loose piece go. One that starts overlapping something is stuck fast there.
    pub(super) fn add_loose(
        &mut self,
        world: &mut World,
        piece: &Piece,
        slot: usize,
    ) -> Option<Body> {
        let Shape::Disc { centre, radius } = piece.shape else { return None };
        let (tag, member) = Part::Brick(slot).marks();
        let ball = Ball::new(centre.place(), radius)
            .mass(if piece.brick.is_needed() { 3 } else { 6 })
            .bounce(num!(0.35))
            .friction(num!(0.4))
            .speed_limit(SPEED_LIMIT)
            .layers(Layers { member, mask: !layer::OTHERS })
            .tag(tag);
        let Ok(body) = world.add_ball(ball) else {
            let stuck =
                bodies::solid_for(piece, slot).layers(Layers { member, mask: layer::BALLS });
            return world.add_solid(stuck).ok().map(Body::from);
        };
        self.loose.push(Loose { slot, body });
        Some(body.into())
    }

    /// Breaks the loose balls that have fallen past every piece. Gives how many others are awake.
    pub(super) fn burst_fallen(&mut self, world: &mut World) -> u32 {
        let (mut rolling, mut fallen) = (0, Vec::new());
        for loose in &self.loose {
            let ball = world.ball(loose.body).expect(LIVE);
            if ball.at.y + ball.radius > Scalar::from(PIECE_FLOOR) {
                fallen.push(loose.slot);
            } else if !ball.asleep {
                rolling += 1;
                if self.tick.is_multiple_of(CROWD_TICKS) {
                    let around = Solid::peg(ball.at, ball.radius + 2).shape;
                    let near = world.overlapping(&around, layer::BRICKS).unwrap_or_default();
                    let solids = near.iter().filter(|body| matches!(body, Body::Solid(_))).count();
                    self.effort.count_crowd(solids as u32, CROWD_TICKS);
                }
            }
        }
        for slot in fallen {
            self.bricks.offer(slot, Bonus::Points200);
            self.break_brick(world, slot, false);
        }
        rolling
    }

    /// Answers a hit in which the player's ball has no part.
    pub(super) fn answer_tumble(&mut self, world: &mut World, hit: &Hit) {
        if hit.speed() < SMASH_SPEED {
            return;
        }
        let pair = [Body::from(hit.ball()), hit.other()];
        for [one, other] in [pair, [pair[1], pair[0]]] {
            let (Body::Ball(body), Some((slot, brick))) = (one, self.brick_of(one)) else {
                continue;
            };
            match self.brick_of(other) {
                _ if brick == Brick::Bomb => self.break_brick(world, slot, false),
                Some((struck, Brick::Core)) if !brick.is_needed() => {
                    self.strike(world, struck, hit.point())
                }
                Some((struck, kind)) if !brick.is_needed() && kind.is_needed() => {
                    world.let_pass();
                    self.break_brick(world, struck, false);
                    let velocity = world.ball(body).expect(LIVE).velocity;
                    world.set_velocity(body, velocity * 3 / 4).expect(LIVE);
                }
                _ => {}
            }
        }
    }

    fn brick_of(&self, body: Body) -> Option<(usize, Brick)> {
        let Part::Brick(slot) = Part::of(body)? else { return None };
        Some((slot, self.bricks.kind(slot)?))
    }
}
