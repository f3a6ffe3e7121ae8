//! Long slanted walls, whose upright boxes would cover far more than they do.
//!
//! Each branch also keeps the band, along one of its walls, that holds them all. Walls are kept in
//! trees of 1, 2, 4 and so on, and a new wall merges the smaller ones, like a carry in addition.

use alloc::vec::Vec;

use crate::geometry::{Beam, Bounds, Point, coarse};

type Spot = [i64; 2];

#[derive(Clone, Default)]
pub struct Slants {
    /// Each is in the order of a search: a branch, all of its first half, and all of its second.
    trees: Vec<Vec<Node>>,
    /// For each item, the serial number of its wall, or 0. Others have been removed.
    serials: Vec<u64>,
    added: u64,
}

#[derive(Clone, Copy)]
struct Wall {
    ends: [Spot; 2],
    margin: i64,
    bounds: Bounds,
    item: u32,
    serial: u64,
}

#[derive(Clone, Copy)]
struct Node {
    bounds: Bounds,
    band: Band,
    /// For a branch, any of its walls.
    wall: Wall,
}

/// The points whose [`Band::level`] is from `low` to `high`. All of it is below 2^62.
#[derive(Clone, Copy)]
struct Band {
    along: Spot,
    low: i64,
    high: i64,
}

impl Band {
    fn level(&self, at: Spot) -> i64 {
        self.along[0] * at[1] - self.along[1] * at[0]
    }

    /// The band, along this one, that holds all within a margin of the line between two points.
    fn around(&self, ends: [Spot; 2], margin: i64) -> Self {
        let ([a, b], along) = (ends.map(|end| self.level(end)), self.along);
        let width = margin * (along[0].abs() + along[1].abs());
        Self { along, low: a.min(b) - width, high: a.max(b) + width }
    }

    fn meets(&self, ends: [Spot; 2], margin: i64) -> bool {
        let other = self.around(ends, margin);
        other.low <= self.high && self.low <= other.high
    }
}

impl Slants {
    pub fn insert(&mut self, item: u32, ends: [Point; 2], radius: i64) {
        self.added += 1;
        self.serials.resize(self.serials.len().max(item as usize + 1), 0);
        self.serials[item as usize] = self.added;
        let mut walls = Vec::from([Wall {
            ends: ends.map(|end| [end.x, end.y].map(|part| coarse(part).into())),
            margin: i64::from(coarse(radius)) + 2,
            bounds: Bounds::around(ends[0], ends[1], radius),
            item,
            serial: self.added,
        }]);
        while let Some(tree) = self.trees.pop_if(|tree| tree.len() < 2 * walls.len()) {
            self.search(&tree, &mut |_| true, &mut |wall| walls.push(*wall));
        }
        let mut tree = Vec::with_capacity(2 * walls.len() - 1);
        build(&mut walls, &mut tree);
        self.trees.push(tree);
    }

    /// Takes an item out, and says whether it was here.
    pub fn remove(&mut self, item: u32) -> bool {
        self.serials.get_mut(item as usize).is_some_and(|serial| core::mem::take(serial) != 0)
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.trees.is_empty()
    }

    /// Visits every item that may touch `bounds`.
    pub fn visit(&self, bounds: &Bounds, visit: &mut dyn FnMut(u32)) {
        let [[left, bottom], [right, top]] = [bounds.min, bounds.max].map(|at| at.map(i64::from));
        let diagonals = [[[left, bottom], [right, top]], [[left, top], [right, bottom]]];
        let mut enters = |node: &Node| {
            node.bounds.touches(bounds) && diagonals.iter().any(|&ends| node.band.meets(ends, 1))
        };
        for tree in &self.trees {
            self.search(tree, &mut enters, &mut |wall| visit(wall.item));
        }
    }

    /// Visits every item that may touch the beam. The visitor may shorten it.
    pub fn cast(&self, beam: &mut Beam, visit: &mut dyn FnMut(u32, &mut Beam)) {
        self.trees.iter().for_each(|tree| self.cast_in(tree, beam, visit));
    }

    fn cast_in(&self, tree: &[Node], beam: &mut Beam, visit: &mut dyn FnMut(u32, &mut Beam)) {
        let (Node { bounds, band, wall }, ends) = (&tree[0], beam.ends());
        if !beam.enters(bounds).1 || !band.meets(ends, beam.margin + 1) {
            return;
        }
        match halves(tree) {
            Some(mut halves) => {
                if band.level(ends[0]) > band.level(ends[1]) {
                    halves.reverse();
                }
                halves.into_iter().for_each(|half| self.cast_in(half, beam, visit));
            }
            None if self.holds(wall) => visit(wall.item, beam),
            None => {}
        }
    }

    fn search(
        &self,
        tree: &[Node],
        enters: &mut impl FnMut(&Node) -> bool,
        visit: &mut impl FnMut(&Wall),
    ) {
        match halves(tree) {
            _ if !enters(&tree[0]) => {}
            Some(halves) => halves.into_iter().for_each(|half| self.search(half, enters, visit)),
            None if self.holds(&tree[0].wall) => visit(&tree[0].wall),
            None => {}
        }
    }

    fn holds(&self, wall: &Wall) -> bool {
        self.serials[wall.item as usize] == wall.serial
    }
}

/// The two trees under a branch. One of n walls has 2n - 1 nodes.
fn halves(tree: &[Node]) -> Option<[&[Node]; 2]> {
    let first = (2 * (tree.len().div_ceil(2) / 2)).checked_sub(1)?;
    Some([&tree[1..=first], &tree[1 + first..]])
}

fn build(walls: &mut [Wall], tree: &mut Vec<Node>) {
    let wall = walls[0];
    let along = [0, 1].map(|axis| wall.ends[1][axis] - wall.ends[0][axis]);
    let hold = |along| {
        walls.iter().fold(Band { along, low: i64::MAX, high: i64::MIN }, |band, wall| {
            let Band { low, high, .. } = band.around(wall.ends, wall.margin);
            Band { along, low: low.min(band.low), high: high.max(band.high) }
        })
    };
    let (band, across) = (hold(along), hold([-along[1], along[0]]));
    let bounds = walls.iter().fold(Bounds::EMPTY, |all, wall| all.union(&wall.bounds));
    tree.push(Node { bounds, band, wall });
    if walls.len() > 1 {
        // Walls side by side are parted by their band, and walls end to end across it.
        let middle = |band: &Band, wall: &Wall| band.level(wall.ends[0]) + band.level(wall.ends[1]);
        let length = across.around(wall.ends, 0);
        let in_line = (across.high - across.low) / 2 - (length.high - length.low)
            > (band.high - band.low) / 2;
        let (by, half) = (if in_line { across } else { band }, walls.len() / 2);
        walls.select_nth_unstable_by_key(half, |wall| middle(&by, wall));
        let (first, second) = walls.split_at_mut(half);
        build(first, tree);
        build(second, tree);
    }
}
