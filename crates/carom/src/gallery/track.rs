//! Where a body has lately been.

use std::{
    collections::VecDeque,
    f64::consts::{PI, TAU},
};

use crate::scene::{Place, Point};

/// A body's place at each turn and tick. It moves evenly between them.
#[derive(Default)]
pub struct Track(VecDeque<(f64, Place)>);

impl Track {
    pub fn at(&self, time: f64) -> Place {
        let after = self.0.partition_point(|(then, _)| *then <= time);
        let (start, from) = self.0[after.saturating_sub(1)];
        let Some((end, to)) = self.0.get(after).filter(|_| after > 0) else { return from };
        let share = (time - start) / (end - start);
        let turn = (to.angle - from.angle + PI).rem_euclid(TAU) - PI;
        let at = [0, 1].map(|k| from.at[k] + (to.at[k] - from.at[k]) * share);
        Place { at, angle: from.angle + turn * share }
    }

    /// The path between two times, through at most its `most` latest turns.
    pub fn between(&self, start: f64, end: f64, most: usize) -> Vec<Point> {
        let [first, last] = [start, end].map(|time| self.0.partition_point(|(t, _)| *t < time));
        let kept = first.max(last.saturating_sub(most));
        let tail = (kept == first).then(|| self.at(start).at);
        let turns = self.0.range(kept..last).map(|(_, place)| place.at);
        tail.into_iter().chain(turns).chain([self.at(end).at]).collect()
    }

    pub fn add(&mut self, time: f64, place: Place) {
        if self.0.back().is_none_or(|(last, _)| *last < time) {
            self.0.push_back((time, place));
        }
    }

    /// Forgets what came before a time, and says whether the body has been seen since.
    pub fn keep_from(&mut self, time: f64) -> bool {
        self.0.drain(..self.0.partition_point(|(then, _)| *then < time).saturating_sub(1));
        self.0.back().is_some_and(|(last, _)| *last >= time)
    }
}
