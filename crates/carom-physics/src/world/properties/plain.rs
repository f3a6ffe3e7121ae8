//! The plain stepper, which defines every result: try every pair, take the first impact, repeat.

use crate::{
    Event, World,
    geometry::INSTANTS,
    state::{Impact, Key, State},
};

impl World {
    /// As [`World::step_with`], with no broad phase and no memory from one impact to the next.
    pub(super) fn step_plainly(&mut self, mut answer: impl FnMut(&mut World, &Event)) {
        self.planner = Default::default();
        self.state.begin_tick();
        while let Some(impact) = first_impact(&self.state) {
            self.apply(&impact, &mut answer);
        }
        self.state.end_tick();
    }
}

fn first_impact(state: &State) -> Option<Impact> {
    let mut impacts = Vec::new();
    for ball in state.balls.indices() {
        for solid in state.solid_keys() {
            impacts.extend(state.ball_meets_solid(ball, solid, INSTANTS));
        }
        for other in state.balls.indices().filter(|&other| state.balls_collide && other < ball) {
            impacts.extend(state.ball_meets_ball(ball, other, INSTANTS));
        }
        impacts.extend(state.reaches_edge(Key::Ball(ball)));
    }
    for mover in state.movers.solids.indices() {
        impacts.extend(state.reaches_edge(Key::Mover(mover)));
    }
    for passage in state.passages.iter() {
        impacts.extend(state.passage_ends(passage));
    }
    impacts.into_iter().min()
}
