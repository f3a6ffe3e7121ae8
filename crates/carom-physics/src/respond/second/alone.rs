//! A hit that nothing else touches, as most are. It does what [`together`](super::together) would,
//! but for less.

use alloc::vec::Vec;

use super::{Meeting, Pair, TOUCHING, Undo};
use crate::{
    Event, Vec2,
    bodies::Key,
    geometry::{Bounds, Form, GAP_ERROR, Point, discs_overlap, per_tick},
    predict::BallFinder,
    state::State,
};

impl State {
    /// Whether it is plain that a pair touches nothing else, and each other only once.
    #[inline]
    pub(super) fn is_alone(
        &self,
        pair: &Pair,
        finder: &dyn BallFinder,
        found: &mut Vec<u32>,
    ) -> bool {
        let halo = |index: u32| {
            let ball = &self.balls[index];
            (ball.motion.at(self.now), ball.radius + (ball.radius >> TOUCHING) + 2 * GAP_ERROR)
        };
        let (mut alone, mut both) = (self.is_convex(pair.near.other), Bounds::EMPTY);
        for index in pair.balls() {
            let (at, reach) = halo(index);
            let bounds = Bounds::around(at, at, reach);
            let visit = |it| alone &= Key::Fixed(it) == pair.near.other;
            self.fixed_index.recall(finder.clearing(index), &bounds, visit);
            both = both.union(&bounds);
        }
        self.mover_index.visit(&both, |it| alone &= Key::Mover(it) == pair.near.other);
        found.clear();
        if alone && self.balls_may_meet() {
            finder.find(self, &both, found);
        }
        let is_near = |other: u32| {
            let other = &self.balls[other];
            let overlaps =
                |(at, reach)| discs_overlap(other.motion.at(self.now) - at, other.radius + reach);
            pair.balls().map(halo).any(overlaps)
        };
        alone
            && !found
                .iter()
                .any(|&it| it != pair.ball && Key::Ball(it) != pair.near.other && is_near(it))
    }

    #[inline]
    pub(super) fn is_convex(&self, key: Key) -> bool {
        key.ball().is_some() || matches!(self.solid(key).form, Form::Convex(_))
    }

    /// `velocity` is that of the pair's ball, less the other's.
    #[inline]
    pub(super) fn hit_pair(
        &mut self,
        pair: &Pair,
        meeting: Meeting,
        velocity: Point,
        undo: &mut Option<Undo>,
    ) -> Event {
        let rims = pair.balls().map(|index| self.balls[index].spin.rim).sum();
        let contact = pair.contact(Vec2::ZERO, per_tick(rims));
        let impulse = pair.lone_impulse(meeting, &contact, velocity.to_velocity());
        let (hit, changes) = (self.hit_of(pair, impulse), pair.changes(impulse));
        *undo = Some(pair.undo(&hit, changes));
        pair.balls().zip(changes).for_each(|(index, change)| self.strike(index, pair, change));
        Event::Hit(hit)
    }
}
