//! From the solver's answer to travels that take no ball into a neighbour.
//!
//! The skin hides most of the solver's error. Where it does not, the two travels are pushed apart,
//! and that is passed on through the pile. Where that does not end soon, a ball takes the nearest
//! travel that is safe, or else moves with its whole group, or else stands still, which always is.

use alloc::vec::Vec;

use super::{
    Link, Stage,
    gather::upright,
    queue::Queue,
    solver::{SUBSTEPS, quarter_pull},
};
use crate::{
    bodies::cut,
    broad::Lists,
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
    queue: Queue,
    tries: Vec<u16>,
    /// The links of each member, and of each surface.
    links: Lists,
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
        self.repair.prepare(&self.links, &self.travels, self.members.len());
        if !self.push_apart(state.half_gravity) {
            self.queue_unsafe_links();
            self.fall_back();
        }
        // A ball that kept all the velocity that it could not use would press ever harder.
        for (at, wanted) in self.repair.wanted.iter().enumerate() {
            let (body, member) = (&mut self.solver.bodies[at], &mut self.members[at]);
            body.set_velocity(body.velocity() - (*wanted - self.travels[at]).half());
            member.stopped = self.repair.retreats[at] == Retreat::Still;
        }
    }

    fn queue_unsafe_links(&mut self) {
        self.repair.queue.reserve(self.links.len());
        self.repair.queue.add_unsafe(0..self.links.len() as u32, &self.links, &self.travels);
    }

    #[inline]
    fn next_unsafe(&mut self) -> Option<u32> {
        let is_unsafe = |&at: &u32| !self.links[at as usize].is_safe(&self.travels);
        self.repair.queue.find(is_unsafe)
    }

    #[inline(always)]
    fn set_travel(&mut self, member: u32, travel: Point) {
        self.travels[member as usize] = cut(travel, self.members[member as usize].speed_limit);
        let Repair { queue, links, .. } = &mut self.repair;
        queue.add_unsafe(links.of(member).iter().copied(), &self.links, &self.travels);
    }

    /// Says whether that made every link safe.
    fn push_apart(&mut self, down: Point) -> bool {
        let mut all_safe = true;
        while let Some(at) = self.next_unsafe() {
            let link @ Link { ends: [a, b], plane, other, .. } = self.links[at as usize];
            let (tries, driven) = (&mut self.repair.tries[at as usize], self.groups.of(a).driven);
            if *tries >= TRIES[usize::from(driven)] {
                all_safe = false;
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
        all_safe
    }

    /// More than the link needs: by up to half a skin, which wins some of that back and so brings
    /// the pushing to an end. There may be no room for that, so every fourth try asks for half.
    fn push_for(&self, link: &Link, tries: u16) -> i64 {
        let radii = link.ends.iter().filter_map(|&end| self.members.get(end as usize));
        let half_skin = skin(radii.map(|member| member.radius).min().unwrap_or(0)) / 2;
        let most = half_skin >> (VELOCITY_SHIFT + u32::from(tries / 4).min(32));
        let shortfall = link.plane.shortfall(link.relative(&self.travels)).max(1);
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
        let Repair { planes, links, wanted, .. } = &mut self.repair;
        planes.clear();
        planes.extend(links.of(member).iter().map(|&at| {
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
        empty(&mut self.tries, 4 * members);
        self.links.reserve(2 * members + 1, 8 * members);
        empty(&mut self.wanted, members);
        empty(&mut self.retreats, members);
        empty(&mut self.planes, 16);
    }

    fn prepare(&mut self, links: &[Link], travels: &[Point], members: usize) {
        self.wanted.extend(&travels[..members]);
        self.retreats.resize(members, Retreat::None);
        self.tries.resize(links.len(), 0);
        let ends = |(at, link): (usize, &Link)| link.ends.map(|end| [end, at as u32]);
        self.links.fill(travels.len(), links.iter().enumerate().flat_map(ends));
    }
}
