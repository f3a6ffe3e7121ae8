//! A tree of bounds over solids.
//!
//! A new leaf goes where it adds least, and a branch is rebuilt once it has taken as many new
//! leaves as it was built with. So the tree is always ready to search, whatever the order of edits.

use alloc::vec::Vec;

use super::NONE;
use crate::geometry::{Beam, Bounds};

#[derive(Clone)]
pub struct Tree {
    nodes: Vec<Node>,
    root: u32,
    spare: Vec<u32>,
    /// Kept between rebuilds, to save allocating.
    leaves: Vec<(Bounds, u32)>,
}

#[derive(Clone, Copy)]
struct Node {
    bounds: Bounds,
    parent: u32,
    kind: Kind,
}

#[derive(Clone, Copy)]
enum Kind {
    Leaf(u32),
    /// `credit` counts down the insertions until a rebuild.
    Branch {
        children: [u32; 2],
        credit: u32,
    },
}

impl Default for Tree {
    fn default() -> Self {
        Self { nodes: Vec::new(), root: NONE, spare: Vec::new(), leaves: Vec::new() }
    }
}

impl Tree {
    /// Adds an item and returns its leaf, which stays the same until it is removed.
    pub fn insert(&mut self, bounds: Bounds, item: u32) -> u32 {
        let leaf = self.allocate(bounds, Kind::Leaf(item));
        if self.root == NONE {
            self.root = leaf;
            return leaf;
        }
        let mut at = self.root;
        while let Kind::Branch { children, credit: credit @ 1.. } = self.node(at).kind {
            let node = self.node_mut(at);
            node.kind = Kind::Branch { children, credit: credit - 1 };
            node.bounds = node.bounds.union(&bounds);
            let [a, b] = children.map(|child| growth(&self.node(child).bounds, &bounds));
            at = children[usize::from(b < a)];
        }
        self.leaves.push((bounds, leaf));
        self.rebuild_at(at);
        leaf
    }

    pub fn remove(&mut self, leaf: u32) {
        self.spare.push(leaf);
        let parent = self.node(leaf).parent;
        let Some([a, b]) = self.children(parent) else {
            self.root = NONE;
            return;
        };
        let above = self.node(parent).parent;
        self.spare.push(parent);
        self.replace(above, parent, if a == leaf { b } else { a });
        self.refit(above);
    }

    /// Moves a leaf without reshaping the tree, which [`Self::rebuild`] should do now and then.
    pub fn resize(&mut self, leaf: u32, bounds: Bounds) {
        self.node_mut(leaf).bounds = bounds;
        self.refit(self.node(leaf).parent);
    }

    pub fn rebuild(&mut self) {
        if self.root != NONE {
            self.rebuild_at(self.root);
        }
    }

    /// Visits every item that may touch `bounds`. If there is none, returns a region around
    /// `bounds` that is just as empty.
    #[inline]
    pub fn visit(&self, bounds: &Bounds, mut visit: impl FnMut(u32)) -> Bounds {
        let mut clearing = Bounds::EVERYWHERE;
        if self.root != NONE {
            self.visit_at(self.root, bounds, &mut clearing, &mut visit);
        }
        clearing
    }

    /// Visits every item that may touch the beam, roughly nearest first. The visitor may shorten it.
    #[inline]
    pub fn cast(&self, beam: &mut Beam, mut visit: impl FnMut(u32, &mut Bounds)) {
        if self.root != NONE && beam.touches(&self.node(self.root).bounds) {
            self.cast_at(self.node(self.root), beam, &mut visit);
        }
    }

    fn visit_at(
        &self,
        at: u32,
        bounds: &Bounds,
        clearing: &mut Bounds,
        visit: &mut impl FnMut(u32),
    ) {
        let node = self.node(at);
        match node.kind {
            _ if !node.bounds.touches(bounds) => clearing.exclude(&node.bounds, bounds),
            Kind::Leaf(item) => {
                *clearing = Bounds::EMPTY;
                visit(item);
            }
            Kind::Branch { children: [a, b], .. } => {
                self.visit_at(a, bounds, clearing, visit);
                self.visit_at(b, bounds, clearing, visit);
            }
        }
    }

    fn cast_at<'a>(
        &'a self,
        mut node: &'a Node,
        beam: &mut Beam,
        visit: &mut impl FnMut(u32, &mut Bounds),
    ) {
        loop {
            let [a, b] = match node.kind {
                Kind::Leaf(item) => return visit(item, &mut beam.bounds),
                Kind::Branch { children, .. } => children.map(|child| self.node(child)),
            };
            node = match (beam.touches(&a.bounds), beam.touches(&b.bounds)) {
                (false, false) => return,
                (true, false) => a,
                (false, true) => b,
                (true, true) => {
                    let ahead = |axis| {
                        (b.bounds.middle(axis) - a.bounds.middle(axis)) * beam.direction[axis]
                    };
                    let (near, far) = if ahead(0) >= -ahead(1) { (a, b) } else { (b, a) };
                    self.cast_at(near, beam, visit);
                    if !beam.bounds.touches(&far.bounds) {
                        return;
                    }
                    far
                }
            };
        }
    }

    /// Rebuilds a subtree, along with any leaves already waiting in `self.leaves`.
    fn rebuild_at(&mut self, at: u32) {
        let parent = self.node(at).parent;
        self.dismantle(at);
        let mut leaves = core::mem::take(&mut self.leaves);
        let built = self.build(&mut leaves);
        leaves.clear();
        self.leaves = leaves;
        self.replace(parent, at, built);
    }

    fn dismantle(&mut self, at: u32) {
        match self.children(at) {
            None => self.leaves.push((self.node(at).bounds, at)),
            Some(children) => {
                self.spare.push(at);
                children.into_iter().for_each(|child| self.dismantle(child));
            }
        }
    }

    fn build(&mut self, leaves: &mut [(Bounds, u32)]) -> u32 {
        if let [(_, leaf)] = leaves {
            return *leaf;
        }
        let credit = leaves.len() as u32;
        let bounds = leaves.iter().fold(Bounds::EMPTY, |all, (bounds, _)| all.union(bounds));
        let middle = divide(leaves, &bounds);
        let (first, second) = leaves.split_at_mut(middle);
        let children = [self.build(first), self.build(second)];
        let branch = self.allocate(bounds, Kind::Branch { children, credit });
        children.into_iter().for_each(|child| self.node_mut(child).parent = branch);
        branch
    }

    fn replace(&mut self, parent: u32, old: u32, new: u32) {
        self.node_mut(new).parent = parent;
        match self.nodes.get_mut(parent as usize) {
            Some(Node { kind: Kind::Branch { children, .. }, .. }) => {
                children[usize::from(children[1] == old)] = new;
            }
            _ => self.root = new,
        }
    }

    fn refit(&mut self, mut at: u32) {
        while let Some([a, b]) = self.children(at) {
            self.node_mut(at).bounds = self.node(a).bounds.union(&self.node(b).bounds);
            at = self.node(at).parent;
        }
    }

    fn allocate(&mut self, bounds: Bounds, kind: Kind) -> u32 {
        let node = Node { bounds, parent: NONE, kind };
        let at = self.spare.pop().unwrap_or_else(|| {
            self.nodes.push(node);
            self.nodes.len() as u32 - 1
        });
        *self.node_mut(at) = node;
        at
    }

    fn children(&self, at: u32) -> Option<[u32; 2]> {
        match self.nodes.get(at as usize)?.kind {
            Kind::Branch { children, .. } => Some(children),
            Kind::Leaf(_) => None,
        }
    }

    #[inline]
    fn node(&self, at: u32) -> &Node {
        &self.nodes[at as usize]
    }

    fn node_mut(&mut self, at: u32) -> &mut Node {
        &mut self.nodes[at as usize]
    }
}

fn growth(bounds: &Bounds, added: &Bounds) -> i64 {
    let grown = bounds.union(added);
    grown.size(0) + grown.size(1) - bounds.size(0) - bounds.size(1)
}

/// Reorders leaves into two groups, and returns the size of the first.
fn divide(leaves: &mut [(Bounds, u32)], all: &Bounds) -> usize {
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
            leaves.select_nth_unstable_by_key(half, |(bounds, _)| bounds.middle(1 - axis));
            half
        }
    }
}

fn partition(leaves: &mut [(Bounds, u32)], goes_first: impl Fn(&Bounds) -> bool) -> usize {
    let mut count = 0;
    for at in 0..leaves.len() {
        if goes_first(&leaves[at].0) {
            leaves.swap(count, at);
            count += 1;
        }
    }
    count
}
