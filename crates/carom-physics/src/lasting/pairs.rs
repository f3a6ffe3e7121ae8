//! The pairs of members that are near enough to press on each other.

use alloc::vec::Vec;
use core::array;

use super::Member;
use crate::{
    bodies::Key,
    broad::{Lists, Neighbours, keep_if},
    geometry::Unit,
    state::State,
};

#[derive(Default)]
pub struct Pairs {
    /// By the lower member, and then by the higher, each with the direction toward the lower.
    pub list: Vec<([u32; 2], Unit)>,
    /// The rest is kept only to save allocating.
    found: Vec<[u32; 2]>,
    sorted: [Lists; 2],
}

impl Pairs {
    /// Each step is a loop of its own, in which the processor can work on several pairs at once.
    pub fn find(
        &mut self,
        state: &State,
        neighbours: Option<&Neighbours>,
        members: &[Member],
        ranks: &[u32],
    ) {
        let Self { list, found, sorted: [by_higher, by_lower] } = self;
        list.clear();
        let Some(neighbours) = neighbours else { return };
        found.clear();
        found.reserve(6 * members.len());
        found.extend(neighbours.pairs().iter().map(|pair| {
            let [a, b] = pair.map(|index| ranks[index as usize]);
            [a.min(b), a.max(b)]
        }));
        keep_if(found, |[lower, higher]| {
            members.get(higher as usize).is_some_and(|b| {
                let a = &members[lower as usize];
                !state.passages.contains(a.index, Key::Ball(b.index)) && a.may_press_on(b)
            })
        });

        // Filing by the higher and then by the lower sorts them with no comparison.
        let (count, room) = (members.len(), 4 * members.len());
        by_higher.reserve(count, room);
        by_higher.fill(count, (0..found.len()).map(|at| [found[at][1], at as u32]));
        by_lower.reserve(count, room);
        by_lower.fill(count, by_higher.all().iter().map(|&at| [found[at as usize][0], at]));

        list.reserve(room);
        list.extend(by_lower.all().iter().map(|&at| (found[at as usize], Unit::X)));
        let (twos, last) = list.as_chunks_mut::<2>();
        twos.iter_mut().for_each(|two| aim(two, members));
        last.iter_mut().for_each(|one| aim(array::from_mut(one), members));
    }
}

#[inline(always)]
fn aim<const N: usize>(pairs: &mut [([u32; 2], Unit); N], members: &[Member]) {
    let offsets = pairs.map(|([a, b], _)| members[a as usize].at - members[b as usize].at);
    pairs.iter_mut().zip(Unit::of_each(offsets)).for_each(|(pair, unit)| pair.1 = unit);
}
