//! The search for one ball's first impact with anything but a ball.

use crate::{
    bodies::{BallState, Key},
    broad::Clearing,
    geometry::{Beam, Bounds, INSTANTS},
    predict::Impact,
    state::State,
};

/// A ball that covers more radii than this in a tick is searched for along its path.
const FAST: i64 = 8;

pub struct Search<'a> {
    state: &'a State,
    ball: &'a BallState,
    index: u32,
    pub first: Option<Impact>,
    /// The instant after that impact, or the end of the tick.
    pub until: u32,
}

impl<'a> Search<'a> {
    #[inline]
    pub fn new(state: &'a State, index: u32) -> Self {
        Self { state, ball: &state.balls[index], index, first: None, until: INSTANTS }
    }

    #[inline]
    pub fn offer(&mut self, impact: Option<Impact>) {
        if let Some(impact) = impact
            && self.first.is_none_or(|first| impact.precedes(&first, self.state))
        {
            (self.first, self.until) = (Some(impact), INSTANTS.min(impact.instant + 1));
        }
    }

    pub fn try_solid(&mut self, key: Key) {
        self.offer(self.state.ball_meets_solid(self.index, key, self.until));
    }

    pub fn fixed(&mut self, path: &Bounds, clearing: &mut Clearing) {
        let (tree, ball, now) = (&self.state.fixed_index, self.ball, self.state.now);
        let (from, to) = (ball.motion.at(now), ball.motion.at(self.until));
        if (to - from).extent() / FAST <= ball.radius || clearing.bounds.contains(path) {
            tree.survey(clearing, path, |solid| self.try_solid(Key::Fixed(solid)));
        } else {
            let span = self.until - now;
            tree.cast(&mut Beam::new(from, to, ball.radius), |solid, beam| {
                self.try_solid(Key::Fixed(solid));
                beam.shorten((self.until - now).into(), span.into());
            });
        }
    }
}
