//! The world itself.

use carom_physics::{BallId, SolidId, World};

use super::{Disc, Setup, Twin};
use crate::{
    engines::carom::{point, scalar, vector},
    layout::Point,
};

struct Carom {
    world: World,
    balls: Vec<BallId>,
    solids: Vec<SolidId>,
}

pub fn build(world: &World, _: Setup) -> Box<dyn Twin> {
    let (balls, solids) = (world.balls().map(|(id, _)| id), world.solids().map(|(id, _)| id));
    Box::new(Carom { world: world.clone(), balls: balls.collect(), solids: solids.collect() })
}

impl Twin for Carom {
    fn step(&mut self) {
        self.world.step();
    }

    fn ball(&self, index: usize) -> Disc {
        let ball = self.world.ball(self.balls[index]).unwrap();
        Disc { at: point(ball.at), velocity: point(ball.velocity), asleep: ball.asleep }
    }

    fn serve(&mut self, index: usize, at: Point, velocity: Point) {
        let (id, ball) = (self.balls[index], self.world.ball(self.balls[index]).unwrap());
        let _ = self.world.set_ball(id, ball.at(vector(at)).velocity(vector(velocity)));
    }

    fn set_turn(&mut self, solid: usize, turn: f64) {
        self.world.set_turn(self.solids[solid], scalar(turn)).unwrap();
    }

    fn angle(&self, solid: usize) -> f64 {
        self.world.solid(self.solids[solid]).unwrap().pivot.unwrap().angle.to_f64()
    }
}
