//! The groups of members that links join. Each sleeps as one, and has its own account of energy.

use alloc::vec::Vec;

use super::{Link, Member, Stage, solver::Row};
use crate::{
    geometry::{Point, scale},
    number::{FRACTION_BITS, wide},
    respond::CALM_TICKS,
};

#[derive(Default)]
pub struct Groups {
    /// For each member: while joining, a lower one of its group; and then the group.
    parents: Vec<u32>,
    groups: Vec<Group>,
}

#[derive(Clone, Copy)]
pub struct Group {
    /// Its lowest member.
    pub first: u32,
    /// Whether a moving surface, or growth, may do work on it.
    pub driven: bool,
    /// Where among the travels is a surface that presses on it, a moving one if there is any.
    pub surface: Option<u32>,
    /// Whether every member has stayed put for long enough to sleep.
    pub calm: bool,
    /// The binary digits of its greatest mass.
    mass_bits: u32,
    /// Twice its energy of motion at the end of the tick, and twice the energy that it would gain.
    motion: i128,
    gain: i128,
}

impl Groups {
    pub fn join(&mut self, members: &[Member], links: &[Link], rows: &[Row]) {
        let Self { parents, groups } = self;
        parents.clear();
        parents.extend(0..members.len() as u32);
        for link in links.iter().filter(|link| link.other.ball().is_some()) {
            let [a, b] = link.ends.map(|end| root(parents, end));
            parents[a.max(b) as usize] = a.min(b);
        }
        groups.clear();
        groups.reserve(members.len());
        for (first, member) in (0..).zip(members) {
            let parent = parents[first as usize];
            parents[first as usize] = if parent == first {
                let (driven, surface, calm) = (false, None, true);
                groups.push(Group {
                    first,
                    driven,
                    surface,
                    calm,
                    mass_bits: 0,
                    motion: 0,
                    gain: 0,
                });
                groups.len() as u32 - 1
            } else {
                parents[parent as usize]
            };
            let group = &mut groups[parents[first as usize] as usize];
            group.calm &= member.calm == CALM_TICKS;
            group.mass_bits = group.mass_bits.max(member.mass.to_bits().ilog2());
        }
        for (link, row) in
            links.iter().zip(rows).filter(|(it, _)| it.drives || it.other.ball().is_none())
        {
            let group = &mut groups[parents[link.ends[0] as usize] as usize];
            if link.other.ball().is_none()
                && (group.surface.is_none() || link.drives && row.push.0 > 0)
            {
                group.surface = Some(link.ends[1]);
            }
            group.driven |= link.drives;
            group.calm &= !link.drives;
        }
    }

    #[inline]
    pub fn of(&self, member: u32) -> &Group {
        &self.groups[self.parents[member as usize] as usize]
    }
}

#[inline]
fn root(parents: &mut [u32], member: u32) -> u32 {
    // Nearly every root is within two steps, which cost less to take than to test for.
    let mut root = parents[parents[member as usize] as usize];
    while parents[root as usize] != root {
        parents[root as usize] = parents[parents[root as usize] as usize];
        root = parents[root as usize];
    }
    parents[member as usize] = root;
    root
}

impl Stage {
    /// A solver that starts from the last tick's impulses can overshoot. A group that nothing drives
    /// is slowed until it has gained no energy, and stands still if even that is not enough.
    pub(super) fn guard_energy(&mut self) {
        let Groups { parents, groups } = &mut self.groups;
        let bodies = self.solver.bodies.iter().zip(&self.travels);
        for ((member, &group), (body, travel)) in self.members.iter().zip(&*parents).zip(bodies) {
            let group = &mut groups[group as usize];
            if member.flies(*travel) {
                continue;
            }
            // Speeds are below 2^41, so each term is below 2^94, and times a mass below 2^118.
            let mass = (member.mass.to_bits() << 23 >> group.mass_bits) as i64;
            let spin = |rim: i64| {
                (wide::mul(rim, rim) * i128::from(member.inertia >> (FRACTION_BITS - 20))) >> 20
            };
            let motion = body.velocity().length_squared() + spin(body.now[2].0);
            let before = member.start.length_squared() + spin(member.rim);
            let work = 4 * member.half_pull.dot(*travel);
            let weighed = |energy: i128| energy.wrapping_mul(mass.into());
            group.motion = group.motion.saturating_add(weighed(motion));
            group.gain = group.gain.saturating_add(weighed(motion - before - work));
        }
        if groups.iter().all(|group| group.driven || group.gain <= 0) {
            return;
        }
        for group in groups.iter_mut().filter(|group| !group.driven && group.gain > 0) {
            let left = (group.motion - group.gain).max(0);
            let square = if left > 0 { wide::fraction(left, group.motion) } else { 0 };
            // From here on this is the share of its speeds that the group keeps.
            group.motion = (i128::from(square) << 62).isqrt();
        }
        let bodies = self.solver.bodies.iter_mut().zip(&mut self.travels);
        for ((member, &group), (body, travel)) in self.members.iter().zip(&*parents).zip(bodies) {
            let Group { driven, gain, motion: keeps, .. } = groups[group as usize];
            if !driven && gain > 0 && !member.flies(*travel) {
                body.now.iter_mut().for_each(|part| part.0 = scale(keeps as i64, part.0));
                *travel = if keeps == 0 { Point::ZERO } else { *travel };
            }
        }
    }
}
