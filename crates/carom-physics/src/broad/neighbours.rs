//! For each ball, the others that are near it. The lists hold until a ball has strayed.

use alloc::vec::Vec;

use super::Grid;
use crate::{
    bodies::{BallState, Bodies},
    geometry::{Bounds, GAP_ERROR, INSTANTS, Point, discs_overlap},
};

#[derive(Default)]
pub struct Neighbours {
    homes: Vec<Home>,
    /// Each ball's stretch of `list` runs from its own start to the next ball's.
    starts: Vec<u32>,
    list: Vec<u32>,
    pairs: Vec<[u32; 2]>,
    holds: bool,
    /// The rest is kept only to save allocating.
    grid: Grid,
    near: Vec<u32>,
}

/// A disc that held a ball, with room to spare, when the lists were made. Two balls are
/// neighbours if their homes overlap.
#[derive(Clone, Copy, Default)]
struct Home {
    at: Point,
    radius: i64,
}

impl Home {
    #[inline]
    fn holds(&self, at: Point, radius: i64) -> bool {
        let room = self.radius - radius;
        room > 0 && discs_overlap(at - self.at, room)
    }

    fn bounds(&self) -> Bounds {
        if self.radius == 0 { Bounds::EMPTY } else { Bounds::around(self.at, self.at, self.radius) }
    }
}

/// The lists hold every pair whose halos overlap.
#[inline]
fn halo(ball: &BallState) -> i64 {
    ball.radius + ball.radius / 4 + 3 * ball.growth_wanted() + GAP_ERROR
}

impl Neighbours {
    /// Lists in which every ball has every other that its layers meet, for the plain stepper.
    #[cfg(test)]
    pub fn of_all(bodies: &Bodies) -> Self {
        let (mut all, places) = (Self { holds: true, ..Self::default() }, bodies.balls.places());
        all.homes.resize(places, Home { at: Point::ZERO, radius: i64::MAX });
        for index in 0..=places as u32 {
            all.starts.push(all.list.len() as u32);
            let Some(ball) = bodies.balls.get(index) else { continue };
            let others = bodies.balls.iter().filter(|(_, other)| other.layers.meets(ball.layers));
            all.list.extend(others.map(|(other, _)| other).filter(|&other| other != index));
        }
        all
    }

    /// The game has added, moved or removed a ball.
    pub fn forget(&mut self) {
        self.holds = false;
    }

    /// Makes the lists good for the start of a tick.
    pub fn refresh(&mut self, bodies: &Bodies) {
        let at_home = |(index, ball): (u32, &BallState)| {
            self.homes[index as usize].holds(ball.motion.at(0), halo(ball))
        };
        if !(self.holds && bodies.balls.iter().all(at_home)) {
            self.rebuild(bodies);
        }
    }

    #[inline]
    pub fn pairs(&self) -> &[[u32; 2]] {
        &self.pairs
    }

    #[inline]
    pub fn of(&self, ball: u32) -> &[u32] {
        let ball = ball as usize;
        &self.list[self.starts[ball] as usize..self.starts[ball + 1] as usize]
    }

    /// Whether a ball stays at home to the end of the tick. Two that do can meet only if they
    /// are neighbours.
    #[inline]
    pub fn confines(&self, index: u32, ball: &BallState) -> bool {
        self.holds && self.homes[index as usize].holds(ball.motion.at(INSTANTS), ball.radius)
    }

    fn rebuild(&mut self, bodies: &Bodies) {
        let Self { homes, starts, list, grid, near, pairs, holds } = self;
        let places = bodies.balls.places();
        homes.clear();
        homes.resize(places, Home::default());
        for (index, ball) in bodies.balls.iter() {
            let radius = halo(ball) + ball.radius / 4 + 1;
            homes[index as usize] = Home { at: ball.motion.at(0), radius };
        }
        let full = (0..places as u32).filter(|&index| bodies.balls.get(index).is_some());
        grid.reset(homes, Home::bounds);
        pairs.clear();
        pairs.reserve(6 * places);
        starts.clear();
        starts.resize(places + 1, 0);
        for index in full {
            let (home, layers) = (homes[index as usize], bodies.balls[index].layers);
            grid.insert(index, home.bounds(), near);
            for &other in near.iter() {
                let Home { at, radius } = homes[other as usize];
                if discs_overlap(home.at - at, home.radius + radius)
                    && layers.meets(bodies.balls[other].layers)
                {
                    pairs.push([index, other]);
                    starts[index as usize] += 1;
                    starts[other as usize] += 1;
                }
            }
        }
        (0..places).for_each(|index| starts[index + 1] += starts[index]);
        list.reserve((12 * places).saturating_sub(list.len()));
        list.resize(2 * pairs.len(), 0);
        for &[a, b] in pairs.iter() {
            for (ball, other) in [(a, b), (b, a)] {
                starts[ball as usize] -= 1;
                list[starts[ball as usize] as usize] = other;
            }
        }
        *holds = true;
    }
}
