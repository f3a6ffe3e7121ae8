//! The plain stepper, which defines every result: try every pair, take the first impact, repeat.

use crate::{Event, World, geometry::INSTANTS, predict::Impact, state::State};

impl World {
    /// As [`World::step_with`], with no broad phase and no memory from one impact to the next.
    ///
    /// A ball may turn with no event, so the answer is also called, with none, as each impact is reached.
    pub(super) fn step_plainly(&mut self, mut answer: impl FnMut(&mut World, Option<&Event>)) {
        (self.planner, self.stage) = Default::default();
        self.neighbours = crate::broad::Neighbours::of_all(&self.state);
        self.begin_tick();
        self.stepping = true;
        while self.tell_notices(&mut |world, event| answer(world, Some(event))) {
            let Some(impact) = first_impact(&self.state) else { return self.end_tick() };
            self.state.now = impact.instant;
            answer(self, None);
            self.apply(&impact, &mut |world, event| answer(world, Some(event)));
        }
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
        impacts.extend(state.ball_reaches_edge(ball));
    }
    impacts.extend(state.movers.indices().filter_map(|mover| state.mover_halts(mover)));
    impacts.extend(state.passages.iter().filter_map(|passage| state.passage_ends(passage)));
    impacts.into_iter().min_by_key(|impact| impact.rank(state))
}
