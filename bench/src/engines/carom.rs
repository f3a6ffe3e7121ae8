//! Carom, with a metre for its unit and a step for its tick.

use carom_physics::{
    self as physics, BallId, Rules, Scalar, Settings, Shape, Solid, SolidId, Vec2, World,
};

use super::{Engine, Tuning};
use crate::layout::{Ball, Block, Layout, Point, RADIUS, STEPS_A_SECOND, distance};

struct Carom {
    world: World,
    balls: Vec<BallId>,
    paddle: Option<SolidId>,
}

pub fn scalar(value: f64) -> Scalar {
    Scalar::from_f64(value).unwrap()
}

pub fn vector([x, y]: Point) -> Vec2 {
    Vec2::new(scalar(x), scalar(y))
}

pub fn point(vector: Vec2) -> Point {
    [vector.x.to_f64(), vector.y.to_f64()]
}

pub fn build(layout: &Layout, _: Tuning) -> Box<dyn Engine> {
    build_under(Rules::One, layout)
}

pub fn build_under(rules: Rules, layout: &Layout) -> Box<dyn Engine> {
    let per_tick = |velocity: Point| vector(velocity.map(|part| part / STEPS_A_SECOND));
    let block = |block: &Block| Solid::rectangle(vector(block.min), vector(block.max));
    let mut world =
        World::with(Settings::default().rules(rules).balls_collide(layout.balls_collide)).unwrap();
    let walls = layout.walls.iter().map(|[from, to]| Solid::wall(vector(*from), vector(*to)));
    for solid in walls.chain(layout.blocks.iter().map(block)) {
        world.add_solid(solid).unwrap();
    }
    let paddle = layout.paddle.map(|(shape, velocity)| block(&shape).moving(per_tick(velocity)));
    let paddle = paddle.map(|paddle| world.add_solid(paddle).unwrap());
    let ball = |ball: &Ball| {
        physics::Ball::new(vector(ball.at), scalar(RADIUS)).velocity(per_tick(ball.velocity))
    };
    let balls = layout.balls.iter().map(|each| world.add_ball(ball(each)).unwrap()).collect();
    Box::new(Carom { world, balls, paddle })
}

impl Engine for Carom {
    fn run(&mut self, steps: usize) {
        for _ in 0..steps {
            self.world.step();
        }
    }

    fn balls(&self) -> Vec<Ball> {
        let states = self.balls.iter().map(|id| self.world.ball(*id).unwrap());
        let per_second = |velocity| point(velocity).map(|part| part * STEPS_A_SECOND);
        states.map(|b| Ball { at: point(b.at), velocity: per_second(b.velocity) }).collect()
    }

    fn paddle(&self) -> Point {
        match self.world.solid(self.paddle.unwrap()).unwrap().shape {
            Shape::Rectangle { min, max } => point(min + max).map(|sum| sum / 2.0),
            _ => unreachable!("the paddle is a rectangle"),
        }
    }

    fn measured_step(&mut self) -> f64 {
        let mut last: Vec<Point> = self.balls().iter().map(|ball| ball.at).collect();
        let mut total = 0.0;
        let mut measure_legs = |world: &World| {
            for (id, last) in self.balls.iter().zip(&mut last) {
                let at = point(world.ball(*id).unwrap().at);
                total += distance(std::mem::replace(last, at), at);
            }
        };
        self.world.step_with(|world, _| measure_legs(world));
        measure_legs(&self.world);
        total
    }
}
