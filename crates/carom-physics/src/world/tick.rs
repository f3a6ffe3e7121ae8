//! The order of things within a tick.

use super::World;
use crate::{
    Event, Rules,
    predict::Impact,
    respond::{Census, Notice},
};

/// What the game does about each event.
pub(super) type Answer<'a> = dyn FnMut(&mut World, &Event) + 'a;

impl World {
    /// Not generic, so that the engine is compiled once, with its own crate's settings.
    pub(super) fn run_tick(&mut self, answer: &mut Answer) {
        assert!(!self.stepping, "a world cannot be stepped from within its own step");
        (self.stepping, self.undo) = (true, None);
        let listed = match self.state.in_tick {
            true => false,
            false => match self.begin_tick() {
                Some(listed) => listed,
                None => return self.end_idle_tick(),
            },
        };
        self.planner.begin_tick(&self.state, listed.then_some(&self.neighbours));
        while self.tell_notices(answer) {
            let Some(impact) = self.planner.next(&mut self.state) else { return self.end_tick() };
            self.apply(&impact, answer);
        }
    }

    /// Gives each ball its course. Says whether the lists of neighbours are good for the tick,
    /// unless nothing can happen in it.
    pub(super) fn begin_tick(&mut self) -> Option<bool> {
        if self.state.rules == Rules::One {
            self.state.begin_trails();
            self.state.begin_tick();
            return Some(false);
        }
        let Census { awake, settling } = self.state.begin_flights();
        self.state.begin_tick();
        if awake == 0 && self.state.movers.iter().all(|(_, mover)| mover.is_still()) {
            return None;
        }
        let listed =
            self.state.balls_may_meet() && (settling || 2 * awake < self.state.balls.count());
        if listed {
            self.neighbours.refresh(&self.state);
        }
        if settling {
            self.stage.run(&mut self.state, listed.then_some(&self.neighbours));
        }
        Some(listed)
    }

    pub(super) fn end_tick(&mut self) {
        match self.state.rules {
            Rules::One => self.state.end_trails(),
            Rules::Two => self.state.end_flights(),
        }
        self.end_idle_tick();
    }

    fn end_idle_tick(&mut self) {
        self.state.end_tick();
        self.stepping = false;
    }

    #[inline]
    pub(super) fn apply(&mut self, impact: &Impact, answer: &mut Answer) {
        let tools = (&self.planner as _, &mut self.scratch);
        if let Some(event) = self.state.resolve(impact, tools, &mut self.undo) {
            answer(self, &event);
            self.undo = None;
        }
    }

    /// Says whether the step goes on, which it does unless an answer put another world in its place.
    #[inline]
    pub(super) fn tell_notices(&mut self, answer: &mut Answer) -> bool {
        while self.stepping
            && let Some(Notice { event, undo }) = self.state.next_notice()
        {
            self.undo = undo;
            answer(self, &event);
            self.undo = None;
        }
        self.stepping
    }
}
