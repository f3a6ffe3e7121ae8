//! Lasting contact: the stage that comes before the exact layer in each tick of rules 2.
//!
//! It only proposes. Whatever it gives a ball as its travel, the exact layer still finds every
//! meeting on the way, so nothing overlaps however far the solver is from an answer.
//!
//! 1. [`gather`] wakes and grows balls, and lists the pairs that may press on each other.
//! 2. [`solver`] finds their velocities by sequential impulses, with friction acting on spin.
//! 3. [`travel`] makes each ball's travel safe against its neighbours'.
//! 4. [`groups`] takes back any energy that those steps added, and puts calm groups to sleep.
//! 5. [`record`] gives the balls their courses, keeps the impulses, and tells the game.
//!
//! The order of the balls, and so of every step, goes by geometry and never by handle.

mod gather;
mod groups;
mod growth;
mod links;
mod pairs;
mod queue;
mod record;
mod solver;
mod travel;

use alloc::vec::Vec;

pub use solver::{MOST_DRAG, MOST_PUSH, SUBSTEPS};

use crate::{
    Scalar,
    bodies::{Contacts, Key},
    broad::{Clearing, Neighbours},
    geometry::Point,
    predict::Near,
    respond::Plane,
    state::State,
};

/// All of it is made anew in each tick, or is a cache.
#[derive(Default)]
pub struct Stage {
    /// The balls that are awake, from the bottom up.
    members: Vec<Member>,
    /// By the lower member, and then by the other body.
    links: Vec<Link>,
    /// Where the next link is likely to be among the last tick's contacts.
    likely: usize,
    solver: solver::Solver,
    /// Where each member goes in this tick, and then each moving surface.
    travels: Vec<Point>,
    repair: travel::Repair,
    groups: groups::Groups,
    /// The member that each ball is, or `u32::MAX`.
    ranks: Vec<u32>,
    /// The balls in the last tick's order, with their keys. It is seldom out of order.
    order: Vec<(u64, u32)>,
    /// One for each ball.
    clearings: Vec<Clearing>,
    /// The rest is kept only to save allocating.
    contacts: Contacts,
    kept: Vec<bool>,
    partings: Vec<[Key; 2]>,
    near: Vec<Near>,
    pairs: pairs::Pairs,
    indices: Vec<u32>,
}

#[derive(Clone, Copy)]
struct Member {
    index: u32,
    at: Point,
    radius: i64,
    /// How far it could go in this tick, growth included.
    reach: i64,
    /// What it would grow by in the next tick.
    growth: i64,
    /// Its velocity and rim speed at the start of the tick.
    start: Point,
    rim: i64,
    half_pull: Point,
    /// The size of that.
    pull: i64,
    mass: Scalar,
    bounce: i64,
    friction: i64,
    speed_limit: i64,
    inertia: i64,
    give: i32,
    calm: u8,
    may_settle: bool,
    settled: bool,
    /// How many links press on it, and the last of them.
    pressed: (u32, u32),
    /// It was stopped, for want of any safe travel.
    stopped: bool,
}

/// A member and something that it may press on. The solver has a row for each.
#[derive(Clone, Copy)]
struct Link {
    /// Places among the travels. The first is the lower member.
    ends: [u32; 2],
    other: Key,
    feature: u16,
    /// Their relative travel must keep to this.
    plane: Plane,
    /// How fast they are closing.
    closing: i64,
    /// Whether they are near enough for a contact to last.
    close: bool,
    /// Its place among the last tick's contacts.
    lasting: Option<u32>,
    /// Whether it is a moving surface or growth, which may do work.
    drives: bool,
}

impl Link {
    /// The first end's travel, less the second's.
    #[inline(always)]
    fn relative(&self, travels: &[Point]) -> Point {
        travels[self.ends[0] as usize] - travels[self.ends[1] as usize]
    }

    #[inline(always)]
    fn is_safe(&self, travels: &[Point]) -> bool {
        self.plane.holds(self.relative(travels))
    }
}

impl Member {
    /// Whether it keeps to its parabola, with nothing in its way.
    #[inline]
    fn flies(&self, travel: Point) -> bool {
        self.pressed.0 == 0 && travel == self.start + self.half_pull
    }
}

impl Stage {
    /// A fixed solid has appeared, perhaps in a clearing.
    pub fn forget_clearings(&mut self) {
        self.clearings.clear();
    }

    /// Needs lists that are good for this tick, if balls can meet.
    pub fn run(&mut self, state: &mut State, neighbours: Option<&Neighbours>) {
        self.gather(state, neighbours);
        self.solver.solve();
        self.take_solution();
        self.groups.join(&self.members, &self.links, &self.solver.rows);
        self.make_travels_safe(state);
        self.guard_energy();
        self.record(state);
    }
}
