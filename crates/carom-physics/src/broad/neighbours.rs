//! For each ball, the others that are near it. A ball is listed anew only when it has strayed.

use alloc::vec::Vec;

use super::{Grid, Lists, keep_if};
use crate::{
    bodies::{BallState, Bodies},
    geometry::{Bounds, GAP_ERROR, INSTANTS, Point, VELOCITY_SHIFT, discs_overlap},
};

/// The grid is sized anew once this many times the number of balls have strayed.
const WEAR: usize = 16;

#[derive(Default)]
pub struct Neighbours {
    homes: Vec<Home>,
    pairs: Vec<[u32; 2]>,
    lists: Lists,
    /// Has every home.
    grid: Grid,
    /// How many more balls may stray before all is made anew. It is 0 if nothing here holds.
    life: usize,
    /// The rest is kept only to save allocating.
    strays: Vec<u32>,
    near: Vec<u32>,
}

/// A disc that held a ball, with room to spare, when it was last listed. Two balls are
/// neighbours if their homes overlap.
#[derive(Clone, Copy, Default)]
struct Home {
    at: Point,
    radius: i64,
}

impl Home {
    /// It lies a little ahead of a ball that is moving, so that it lasts for longer.
    #[inline]
    fn of(ball: &BallState) -> Self {
        let (room, velocity) = (ball.radius / 4, ball.motion.velocity);
        // The lead is the velocity times a power of two, short of the room and of eight ticks.
        let most = room - room / 8;
        let shift = velocity.size().leading_zeros().checked_sub(most.leading_zeros() + 1);
        let lead = shift.map_or(Point::ZERO, |shift| {
            let shift = shift.min(VELOCITY_SHIFT + 3);
            Point::new(velocity.x << shift, velocity.y << shift)
        });
        Self { at: ball.motion.at(0) + lead, radius: halo(ball) + room + 1 }
    }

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
        let (mut all, places) = (Self { life: 1, ..Self::default() }, bodies.balls.places());
        all.homes.resize(places, Home { at: Point::ZERO, radius: i64::MAX });
        for (index, ball) in bodies.balls.iter() {
            let others = bodies.balls.iter().filter(|(_, other)| other.layers.meets(ball.layers));
            all.pairs.extend(others.map(|(other, _)| [index, other]).filter(|[a, b]| a < b));
        }
        all.list_pairs();
        all
    }

    /// The game has added, moved or removed a ball.
    pub fn forget(&mut self) {
        self.life = 0;
    }

    /// Makes the lists good for the start of a tick.
    pub fn refresh(&mut self, bodies: &Bodies) {
        self.strays.clear();
        if self.life > 0 {
            let has_strayed = |(index, ball): &(u32, &BallState)| {
                !self.homes[*index as usize].holds(ball.motion.at(0), halo(ball))
            };
            self.strays.extend(bodies.balls.iter().filter(has_strayed).map(|(index, _)| index));
            if self.strays.is_empty() {
                return;
            }
        }
        if self.strays.len() < self.life.min(bodies.balls.count() * 2 / 3) {
            self.drop_strays(bodies);
        } else {
            self.drop_all(bodies);
        }
        self.pair_strays(bodies);
        self.list_pairs();
    }

    #[inline]
    pub fn pairs(&self) -> &[[u32; 2]] {
        &self.pairs
    }

    #[inline]
    pub fn of(&self, ball: u32) -> &[u32] {
        self.lists.of(ball)
    }

    /// Whether a ball stays at home to the end of the tick. Two that do can meet only if they
    /// are neighbours.
    #[inline]
    pub fn confines(&self, index: u32, ball: &BallState) -> bool {
        self.life > 0 && self.homes[index as usize].holds(ball.motion.at(INSTANTS), ball.radius)
    }

    fn drop_strays(&mut self, bodies: &Bodies) {
        let Self { homes, pairs, grid, strays, .. } = self;
        self.life -= strays.len();
        for &index in strays.iter() {
            grid.remove(index);
            homes[index as usize].radius = 0;
        }
        keep_if(pairs, |[a, b]| (homes[a as usize].radius > 0) & (homes[b as usize].radius > 0));
        strays.iter().for_each(|&index| homes[index as usize] = Home::of(&bodies.balls[index]));
    }

    fn drop_all(&mut self, bodies: &Bodies) {
        let places = bodies.balls.places();
        self.life = WEAR * places + 1;
        self.homes.clear();
        let home = |index| bodies.balls.get(index).map_or(Home::default(), Home::of);
        self.homes.extend((0..places as u32).map(home));
        self.grid.reset(&self.homes, Home::bounds);
        self.pairs.clear();
        self.pairs.reserve(6 * places);
        self.lists.reserve(places, 12 * places);
        self.strays.clear();
        self.strays.extend(bodies.balls.indices());
    }

    fn pair_strays(&mut self, bodies: &Bodies) {
        let Self { homes, pairs, grid, strays, near, .. } = self;
        for &index in strays.iter() {
            let (home, layers) = (homes[index as usize], bodies.balls[index].layers);
            grid.insert(index, home.bounds(), near);
            keep_if(near, |other| {
                let Home { at, radius } = homes[other as usize];
                discs_overlap(home.at - at, home.radius + radius)
                    & layers.meets(bodies.balls[other].layers)
            });
            pairs.extend(near.iter().map(|&other| [index, other]));
        }
    }

    fn list_pairs(&mut self) {
        let both_ways = self.pairs.iter().flat_map(|&[a, b]| [[a, b], [b, a]]);
        self.lists.fill(self.homes.len(), both_ways);
    }
}
