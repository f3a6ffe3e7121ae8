//! The hash of a game's state.

use carom_physics::Vec2;

use super::{Game, balls::Place, bodies::LIVE};

impl Game {
    /// A hash of the state, the same on every machine. It covers the bricks, balls, paddle,
    /// score and random numbers, so games that have diverged soon differ in it.
    pub fn hash(&self) -> u64 {
        let Self { world, state } = self;
        let mut hash = state.bricks.history;
        let counters =
            [state.tick, state.lives.into(), state.speed, state.rally, state.bounces, state.serial];
        counters.into_iter().chain(state.effects).for_each(|number| hash.add(number));
        hash.add(state.score);
        hash.add(state.random.0);
        hash.add(state.paddle.x.to_bits());
        hash.add(state.paddle.width);
        let items = state.items.iter().map(|item| item.at);
        for at in items.chain(state.gun.shots.iter().map(|shot| shot.at)) {
            hash.add(at.x);
            hash.add(at.y);
        }
        let mut add_vector = |vector: Vec2| {
            hash.add(vector.x.to_bits());
            hash.add(vector.y.to_bits());
        };
        for ball in &state.balls {
            match ball.place {
                Place::Resting { offset, .. } => add_vector(Vec2::new(offset, offset)),
                Place::Flying { body, .. } => {
                    let ball = world.ball(body).expect(LIVE);
                    add_vector(ball.at);
                    add_vector(ball.velocity);
                }
            }
        }
        state.movers.iter().for_each(|mover| add_vector(mover.offset(world)));
        for loose in &state.loose {
            add_vector(world.ball(loose.body).expect(LIVE).at);
        }
        state.turners.iter().for_each(|turner| hash.add(turner.angle(world).to_bits()));
        hash.0
    }
}
