//! From the solver's answer to travels that take no ball into a neighbour.
//!
//! The skin hides most of the solver's error. Where it does not, the two travels are pushed apart,
//! and that is passed on through the pile. Where that does not end soon, a ball takes the nearest
//! travel that is safe, or else moves with its whole group, or else stands still, which always is.

use alloc::{collections::VecDeque, vec::Vec};

use super::{
    Link, Stage,
    gather::upright,
    solver::{SUBSTEPS, quarter_pull},
};
use crate::{
    bodies::cut,
    geometry::{Point, VELOCITY_SHIFT, scale},
    predict::skin,
    respond::{Plane, nearest_safe},
    state::State,
};

/// How often one link is pushed apart: where only gravity presses, and where something drives.
const TRIES: [u16; 2] = [8, 200];
/// For this many tries the upper ball gives way, which clears a pile in one pass from the bottom.
const UPWARD_TRIES: u16 = 3;

#[derive(Default)]
pub struct Repair {
    /// The links that are not safe.
    queue: VecDeque<u32>,
    queued: Vec<bool>,
    tries: Vec<u16>,
    /// Each member's stretch of `links` runs from its own start to the next one's.
    starts: Vec<u32>,
    links: Vec<u32>,
    /// The travels that were wanted, and how far each member has fallen back from them.
    wanted: Vec<Point>,
    retreats: Vec<Retreat>,
    planes: Vec<Plane>,
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Retreat {
    None,
    WithGroup,
    Still,
}

impl Stage {
    pub(super) fn take_solution(&mut self) {
        for (at, (link, row)) in (0..).zip(self.links.iter().zip(&self.solver.rows)) {
            for end in link.ends.into_iter().filter(|_| row.push.0 > 0) {
                if let Some(member) = self.members.get_mut(end as usize) {
                    member.pressed = (member.pressed.0 + 1, at);
                }
            }
        }
        self.travels.clear();
        self.travels.reserve(self.solver.bodies.capacity());
        let mean = |sum: i64| (sum + sum.signum() * (SUBSTEPS / 2)) / SUBSTEPS;
        let paths = self.solver.bodies.iter().map(|body| body.path.map(|sum| mean(sum.0)));
        self.travels.extend(paths.map(|[x, y]| Point::new(x, y)));
        let bodies = self.solver.bodies.iter_mut().zip(&mut self.travels);
        for (member, (body, travel)) in self.members.iter().zip(bodies) {
            let (change, quarter) = (body.velocity() - member.start, quarter_pull(member));
            if member.pressed.0 == 0 && change == quarter + quarter + quarter + quarter {
                // Nothing touched it, so it keeps to its parabola.
                *travel = member.start + member.half_pull;
                body.set_velocity(*travel + member.half_pull);
            } else if let (1, at) = member.pressed
                && let Link { plane, other, .. } = self.links[at as usize]
                && other.ball().is_none()
            {
                // Each substep moves at its end velocity, which on a slope would lose energy.
                let along = plane.unit.perpendicular();
                *travel = *travel - along.times(along.dot(change) / (2 * SUBSTEPS));
            }
        }
    }

    pub(super) fn make_travels_safe(&mut self, state: &State) {
        for (member, travel) in self.members.iter().zip(&mut self.travels) {
            *travel = cut(*travel, member.speed_limit);
        }
        self.repair.reserve(self.members.len());
        self.queue_unsafe_links();
        if self.repair.queue.is_empty() {
            return;
        }
        self.repair.prepare(&self.links, &self.travels[..self.members.len()]);
        self.push_apart(state.half_gravity);
        self.queue_unsafe_links();
        self.fall_back();
        // A ball that kept all the velocity that it could not use would press ever harder.
        for (at, wanted) in self.repair.wanted.iter().enumerate() {
            let (body, member) = (&mut self.solver.bodies[at], &mut self.members[at]);
            body.set_velocity(body.velocity() - (*wanted - self.travels[at]).half());
            member.stopped = self.repair.retreats[at] == Retreat::Still;
        }
    }

    #[inline(always)]
    fn relative(&self, link: &Link) -> Point {
        self.travels[link.ends[0] as usize] - self.travels[link.ends[1] as usize]
    }

    #[inline(always)]
    fn is_safe(&self, at: u32) -> bool {
        let link = &self.links[at as usize];
        link.plane.holds(self.relative(link))
    }

    fn queue_unsafe_links(&mut self) {
        self.repair.queued.clear();
        self.repair.queued.resize(self.links.len(), false);
        (0..self.links.len() as u32).for_each(|at| self.queue_if_unsafe(at));
    }

    #[inline(always)]
    fn queue_if_unsafe(&mut self, at: u32) {
        if !self.is_safe(at) && !core::mem::replace(&mut self.repair.queued[at as usize], true) {
            self.repair.queue.push_back(at);
        }
    }

    fn next_unsafe(&mut self) -> Option<u32> {
        while let Some(at) = self.repair.queue.pop_front() {
            self.repair.queued[at as usize] = false;
            if !self.is_safe(at) {
                return Some(at);
            }
        }
        None
    }

    fn set_travel(&mut self, member: u32, travel: Point) {
        self.travels[member as usize] = cut(travel, self.members[member as usize].speed_limit);
        self.repair.span(member).for_each(|at| self.queue_if_unsafe(self.repair.links[at]));
    }

    fn push_apart(&mut self, down: Point) {
        while let Some(at) = self.next_unsafe() {
            let link @ Link { ends: [a, b], plane, other, .. } = self.links[at as usize];
            let (tries, driven) = (&mut self.repair.tries[at as usize], self.groups.of(a).driven);
            if *tries >= TRIES[usize::from(driven)] {
                continue;
            }
            *tries += 1;
            let upward = *tries <= UPWARD_TRIES && down != Point::ZERO;
            let tries = *tries;
            let push = self.push_for(&link, tries);
            let first = match other.ball() {
                None => push,
                Some(_) if upward => {
                    (push + scale(upright(plane.unit.as_point(), down).y, push)) / 2
                }
                Some(_) => push / 2,
            };
            if other.ball().is_some() {
                self.travels[b as usize] =
                    self.travels[b as usize] - plane.unit.times(push - first);
            }
            self.set_travel(a, self.travels[a as usize] + plane.unit.times(first));
            if other.ball().is_some() {
                self.set_travel(b, self.travels[b as usize]);
            }
        }
    }

    /// More than the link needs: by up to half a skin, which wins some of that back and so brings
    /// the pushing to an end. There may be no room for that, so every fourth try asks for half.
    fn push_for(&self, link: &Link, tries: u16) -> i64 {
        let radii = link.ends.iter().filter_map(|&end| self.members.get(end as usize));
        let half_skin = skin(radii.map(|member| member.radius).min().unwrap_or(0)) / 2;
        let most = half_skin >> (VELOCITY_SHIFT + u32::from(tries / 4).min(32));
        let shortfall = link.plane.shortfall(self.relative(link)).max(1);
        shortfall + shortfall / 8 + most.min(32 * shortfall)
    }

    /// A safe travel breaks no link, and each member retreats at most twice, so this ends. What is
    /// left is a mover against a ball that stands still, which the exact layer then holds.
    fn fall_back(&mut self) {
        while let Some(at) = self.next_unsafe() {
            let Link { ends: [a, b], other, .. } = self.links[at as usize];
            let ends = [other.ball().map_or(a, |_| b), a];
            if ends.into_iter().any(|end| self.take_safe_travel(end)) {
                continue;
            }
            let retreats = ends.map(|end| self.repair.retreats[end as usize]);
            let (end, common) =
                (ends[usize::from(retreats[1] < retreats[0])], self.common_travel(a));
            let (retreat, travel) = match self.repair.retreats[end as usize] {
                Retreat::None if common != Point::ZERO => (Retreat::WithGroup, common),
                Retreat::None | Retreat::WithGroup => (Retreat::Still, Point::ZERO),
                Retreat::Still => continue,
            };
            self.repair.retreats[end as usize] = retreat;
            self.set_travel(end, travel);
        }
    }

    fn take_safe_travel(&mut self, member: u32) -> bool {
        if self.repair.retreats[member as usize] != Retreat::None {
            return false;
        }
        let span = self.repair.span(member);
        let Repair { planes, links, wanted, .. } = &mut self.repair;
        planes.clear();
        planes.extend(links[span].iter().map(|&at| {
            let Link { ends: [a, b], plane: Plane { unit, least }, .. } = self.links[at as usize];
            let (unit, other) = if a == member { (unit, b) } else { (-unit, a) };
            let other = self.travels[other as usize];
            Plane {
                unit,
                least: least + unit.dot(other) + i64::from(!unit.is_axis() && other != Point::ZERO),
            }
        }));
        let limit = self.members[member as usize].speed_limit;
        let travel = nearest_safe(wanted[member as usize], planes, limit);
        travel.map(|travel| self.travels[member as usize] = travel).is_some()
    }

    /// A travel that the whole of a member's group might share: that of what drives it, or any of
    /// its own if it touches no solid.
    fn common_travel(&self, member: u32) -> Point {
        let group = self.groups.of(member);
        match group.surface {
            Some(surface) => self.travels[surface as usize],
            None => self.repair.wanted[group.first as usize],
        }
    }
}

impl Repair {
    /// Leaves room for a steady step to allocate nothing.
    fn reserve(&mut self, members: usize) {
        fn empty<T>(list: &mut Vec<T>, room: usize) {
            list.clear();
            list.reserve(room);
        }
        self.queue.reserve(4 * members);
        empty(&mut self.queued, 4 * members);
        empty(&mut self.tries, 4 * members);
        empty(&mut self.starts, members + 1);
        empty(&mut self.links, 8 * members);
        empty(&mut self.wanted, members);
        empty(&mut self.retreats, members);
        empty(&mut self.planes, 16);
    }

    fn prepare(&mut self, links: &[Link], wanted: &[Point]) {
        let members = wanted.len();
        self.wanted.extend(wanted);
        self.retreats.resize(members, Retreat::None);
        self.tries.resize(links.len(), 0);
        self.starts.resize(members + 1, 0);
        let ends = |link: &Link| {
            link.ends.into_iter().map(|end| end as usize).filter(move |&end| end < members)
        };
        links.iter().flat_map(ends).for_each(|end| self.starts[end] += 1);
        (0..members).for_each(|member| self.starts[member + 1] += self.starts[member]);
        self.links.resize(self.starts[members] as usize, 0);
        for (at, link) in links.iter().enumerate().rev() {
            for end in ends(link) {
                self.starts[end] -= 1;
                self.links[self.starts[end] as usize] = at as u32;
            }
        }
    }

    #[inline]
    fn span(&self, member: u32) -> core::ops::Range<usize> {
        self.starts[member as usize] as usize..self.starts[member as usize + 1] as usize
    }
}
