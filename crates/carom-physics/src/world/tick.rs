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
    /// Runs to the next event and stands at its instant, or runs to the end of the tick and gives
    /// `None`. The call after that begins another tick.
    ///
    /// This is [`World::step_with`] with no closure: the same events, and the same freedom at each.
    /// A step that is made part of the way through is the rest of the tick.
    ///
    /// ```
    /// # use carom_physics::{Ball, Event, Solid, World, vec2};
    /// # let mut world = World::new();
    /// # world.add_solid(Solid::peg(vec2!(5, 0), 1))?;
    /// # world.add_ball(Ball::new(vec2!(0, 0), 1).velocity(vec2!(8, 0)))?;
    /// while let Some(event) = world.next_event() {
    ///     if let Event::Hit(hit) = event {
    ///         assert_eq!(world.ball(hit.ball())?.at, hit.centre());
    ///         world.remove(hit.other())?;
    ///     }
    /// }
    /// assert_eq!((world.tick(), world.solids().count()), (1, 0));
    /// # Ok::<(), carom_physics::Error>(())
    /// ```
    ///
    /// # Panics
    /// If called from within [`World::step_with`].
    #[doc(alias = "poll")]
    pub fn next_event(&mut self) -> Option<Event> {
        assert!(!self.stepping, "a world cannot be stepped from within its own step");
        self.undo = None;
        self.pulling = self.pulling || self.open_tick();
        while self.pulling {
            if let Some(Notice { event, undo }) = self.state.next_notice() {
                self.undo = undo;
                return Some(event);
            }
            match self.planner.next(&mut self.state).map(|impact| self.resolve(&impact)) {
                None => self.end_tick(),
                Some(None) => {}
                Some(event) => return event,
            }
        }
        None
    }

    /// Not generic, so that the engine is compiled once, with its own crate's settings.
    pub(super) fn run_tick(&mut self, answer: &mut Answer) {
        assert!(!self.stepping, "a world cannot be stepped from within its own step");
        (self.stepping, self.undo) = (true, None);
        if !self.pulling && !self.open_tick() {
            return;
        }
        while self.tell_notices(answer) {
            let Some(impact) = self.planner.next(&mut self.state) else { return self.end_tick() };
            self.apply(&impact, answer);
        }
    }

    /// Plans a new tick, or the rest of one. If nothing can happen in it, it ends it and says so.
    fn open_tick(&mut self) -> bool {
        let listed = if self.state.in_tick { Some(false) } else { self.begin_tick() };
        match listed {
            Some(listed) => {
                self.planner.begin_tick(&self.state, listed.then_some(&self.neighbours))
            }
            None => self.end_idle_tick(),
        }
        listed.is_some()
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
        (self.stepping, self.pulling) = (false, false);
    }

    #[inline]
    fn resolve(&mut self, impact: &Impact) -> Option<Event> {
        self.state.resolve(impact, (&self.planner, &mut self.scratch), &mut self.undo)
    }

    #[inline]
    pub(super) fn apply(&mut self, impact: &Impact, answer: &mut Answer) {
        if let Some(event) = self.resolve(impact) {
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
