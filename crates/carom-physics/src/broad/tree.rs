//! A tree of bounds over solids.
//!
//! A new leaf goes where it adds least, and a branch is rebuilt once it has taken as many new
//! leaves as it was built with. So the tree is always ready to search, whatever the order of edits.

use alloc::{vec, vec::Vec};
use core::{hint::select_unpredictable, mem};

use crate::geometry::{Beam, Bounds};

/// The tree hangs from the first side of branch 0, so the root is a child like any other.
const TOP: Place = Place { branch: 0, side: 0 };
/// The other side of that branch stays empty, and is the place of an item that has been removed.
const NOWHERE: Place = Place { branch: 0, side: 1 };
/// An empty tree. Nothing touches its bounds, so no search reaches its item.
const NOTHING: Child = Child { bounds: Bounds::EMPTY, index: 0, is_leaf: true };

#[derive(Clone)]
pub struct Tree {
    branches: Vec<Branch>,
    spare: Vec<u32>,
    /// Where each item hangs.
    places: Vec<Place>,
    /// Kept between rebuilds, to save allocating.
    leaves: Vec<Child>,
}

/// It holds the bounds of both its children, so a search reads one cache line a level.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Branch {
    children: [Child; 2],
    place: Place,
    /// Counts down the insertions until a rebuild.
    credit: u32,
}

#[derive(Clone, Copy)]
struct Child {
    bounds: Bounds,
    /// An item, or a branch.
    index: u32,
    is_leaf: bool,
}

#[derive(Clone, Copy, PartialEq)]
struct Place {
    branch: u32,
    side: u8,
}

impl Default for Tree {
    fn default() -> Self {
        let branches = vec![Branch { children: [NOTHING; 2], place: TOP, credit: 0 }];
        Self { branches, spare: Vec::new(), places: Vec::new(), leaves: Vec::new() }
    }
}

impl Tree {
    /// Adds an item that is not in the tree.
    pub fn insert(&mut self, item: u32, bounds: Bounds) {
        self.places.resize(self.places.len().max(item as usize + 1), TOP);
        let mut place = TOP;
        while let Child { index, is_leaf: false, bounds: old } = *self.child(place)
            && self.branches[index as usize].credit > 0
        {
            self.child_mut(place).bounds = old.union(&bounds);
            let branch = &mut self.branches[index as usize];
            branch.credit -= 1;
            let [a, b] = branch.children.map(|child| growth(&child.bounds, &bounds));
            place = Place { branch: index, side: (b < a).into() };
        }
        self.leaves.push(Child { bounds, index: item, is_leaf: true });
        self.rebuild_at(place);
    }

    pub fn remove(&mut self, item: u32) {
        let place = mem::replace(&mut self.places[item as usize], NOWHERE);
        if place == TOP {
            return *self.child_mut(TOP) = NOTHING;
        }
        let Branch { children, place: above, .. } = self.branches[place.branch as usize];
        self.spare.push(place.branch);
        self.hang(above, children[usize::from(1 - place.side)]);
        self.refit(above);
    }

    /// Moves an item without reshaping the tree, which [`Self::rebuild`] should do now and then.
    pub fn resize(&mut self, item: u32, bounds: Bounds) {
        let place = self.places[item as usize];
        // What only turns keeps its bounds.
        if mem::replace(&mut self.child_mut(place).bounds, bounds) != bounds {
            self.refit(place);
        }
    }

    pub fn rebuild(&mut self) {
        if !self.child(TOP).is_leaf {
            self.rebuild_at(TOP);
        }
    }

    #[inline]
    pub fn bounds(&self) -> &Bounds {
        &self.child(TOP).bounds
    }

    /// Those of an item that has been removed are empty.
    #[inline]
    pub fn bounds_of(&self, item: u32) -> &Bounds {
        &self.child(self.places[item as usize]).bounds
    }

    /// Visits every item that may touch `bounds`. Shrinks a region around `bounds` until it
    /// touches no other.
    #[inline]
    pub fn visit(&self, bounds: &Bounds, region: &mut Bounds, mut visit: impl FnMut(u32)) {
        self.visit_child(self.child(TOP), bounds, region, &mut visit);
    }

    /// Whether at least `count` items may touch `bounds`.
    pub fn is_crowded(&self, bounds: &Bounds, count: usize) -> bool {
        self.count_down(self.child(TOP), bounds, count) == 0
    }

    fn count_down(&self, child: &Child, bounds: &Bounds, left: usize) -> usize {
        match child {
            _ if left == 0 || !child.bounds.touches(bounds) => left,
            Child { is_leaf: true, .. } => left - 1,
            Child { index, .. } => (self.branches[*index as usize].children.iter())
                .fold(left, |left, child| self.count_down(child, bounds, left)),
        }
    }

    /// Visits every item that may touch the beam, nearest first. The visitor may shorten it.
    #[inline]
    pub fn cast(&self, beam: &mut Beam, mut visit: impl FnMut(u32, &mut Beam)) {
        let root = self.child(TOP);
        if root.bounds != Bounds::EMPTY {
            self.cast_child(root, beam, &mut visit);
        }
    }

    #[inline]
    fn visit_child(
        &self,
        child: &Child,
        bounds: &Bounds,
        region: &mut Bounds,
        visit: &mut impl FnMut(u32),
    ) {
        if !child.bounds.touches(bounds) {
            region.exclude(&child.bounds, bounds);
        } else if child.is_leaf {
            visit(child.index);
        } else {
            self.visit_branch(child.index, bounds, region, visit);
        }
    }

    #[inline(never)]
    fn visit_branch(
        &self,
        index: u32,
        bounds: &Bounds,
        region: &mut Bounds,
        visit: &mut impl FnMut(u32),
    ) {
        for child in &self.branches[index as usize].children {
            self.visit_child(child, bounds, region, visit);
        }
    }

    fn cast_child<'a>(
        &'a self,
        mut child: &'a Child,
        beam: &mut Beam,
        visit: &mut impl FnMut(u32, &mut Beam),
    ) {
        while !child.is_leaf {
            let [a, b] = &self.branches[child.index as usize].children;
            let ((to_a, meets_a), (to_b, meets_b)) =
                (beam.enters(&a.bounds), beam.enters(&b.bounds));
            child = select_unpredictable(meets_a, a, b);
            if meets_a != meets_b {
                continue;
            }
            if !meets_a {
                return;
            }
            let (near, far) = select_unpredictable(to_a <= to_b, (a, b), (b, a));
            self.cast_child(near, beam, visit);
            if !beam.reaches(to_a.max(to_b)) {
                return;
            }
            child = far;
        }
        visit(child.index, beam);
    }

    /// Rebuilds a subtree, along with any leaves already waiting in `self.leaves`.
    fn rebuild_at(&mut self, place: Place) {
        self.dismantle(*self.child(place));
        let mut leaves = mem::take(&mut self.leaves);
        let built = self.build(&mut leaves);
        self.hang(place, built);
        leaves.clear();
        self.leaves = leaves;
    }

    fn dismantle(&mut self, child: Child) {
        if !child.is_leaf {
            self.spare.push(child.index);
            self.branches[child.index as usize]
                .children
                .into_iter()
                .for_each(|child| self.dismantle(child));
        } else if child.bounds != Bounds::EMPTY {
            self.leaves.push(child);
        }
    }

    fn build(&mut self, leaves: &mut [Child]) -> Child {
        if let [leaf] = leaves {
            return *leaf;
        }
        let index = self.spare.pop().unwrap_or_else(|| {
            self.branches.push(self.branches[0]);
            self.branches.len() as u32 - 1
        });
        self.branches[index as usize].credit = leaves.len() as u32;
        let bounds = leaves.iter().fold(Bounds::EMPTY, |all, leaf| all.union(&leaf.bounds));
        let middle = divide(leaves, &bounds);
        let (first, second) = leaves.split_at_mut(middle);
        for (side, leaves) in [(0, first), (1, second)] {
            let child = self.build(leaves);
            self.hang(Place { branch: index, side }, child);
        }
        Child { bounds, index, is_leaf: false }
    }

    fn hang(&mut self, place: Place, child: Child) {
        *self.child_mut(place) = child;
        if child.is_leaf {
            self.places[child.index as usize] = place;
        } else {
            self.branches[child.index as usize].place = place;
        }
    }

    /// Brings up to date the bounds above a place.
    fn refit(&mut self, mut place: Place) {
        while place != TOP {
            let Branch { children: [a, b], place: above, .. } =
                self.branches[place.branch as usize];
            self.child_mut(above).bounds = a.bounds.union(&b.bounds);
            place = above;
        }
    }

    #[inline]
    fn child(&self, place: Place) -> &Child {
        &self.branches[place.branch as usize].children[usize::from(place.side)]
    }

    fn child_mut(&mut self, place: Place) -> &mut Child {
        &mut self.branches[place.branch as usize].children[usize::from(place.side)]
    }
}

fn growth(bounds: &Bounds, added: &Bounds) -> i64 {
    let grown = bounds.union(added);
    grown.size(0) + grown.size(1) - bounds.size(0) - bounds.size(1)
}

/// Reorders leaves into two groups, and returns the size of the first.
fn divide(leaves: &mut [Child], all: &Bounds) -> usize {
    let axis = usize::from(all.size(1) > all.size(0));
    // A few long walls would swell every branch above them, so they get a branch of their own.
    let long = partition(leaves, |bounds| 2 * bounds.size(0).max(bounds.size(1)) > all.size(axis));
    if (1..=leaves.len() / 2).contains(&long) {
        return long;
    }
    match partition(leaves, |bounds| bounds.middle(axis) < all.middle(axis)) {
        low if (1..leaves.len()).contains(&low) => low,
        _ => {
            let half = leaves.len() / 2;
            leaves.select_nth_unstable_by_key(half, |leaf| leaf.bounds.middle(1 - axis));
            half
        }
    }
}

fn partition(leaves: &mut [Child], goes_first: impl Fn(&Bounds) -> bool) -> usize {
    let mut count = 0;
    for at in 0..leaves.len() {
        if goes_first(&leaves[at].bounds) {
            leaves.swap(count, at);
            count += 1;
        }
    }
    count
}
