//! A uniform grid over the paths of balls.
//!
//! It wraps round at its edges, so its size follows the number of balls and not how far apart
//! they are. Paths that cover too many cells wait in a list that every search reads.

use alloc::vec::Vec;
use core::mem;

use super::block::{Block, Mark, Probe, WIDEST};
use crate::geometry::Bounds;

/// Link 0 is a dummy that ends every list, which saves asking whether there is a next.
const END: u32 = 0;

#[derive(Default)]
pub struct Grid {
    /// Cells per coarse unit, times 2^32.
    scale: i64,
    /// The grid has `2^bits` columns, and rows.
    bits: [u32; 2],
    /// The first link of each cell, and after those the next of each link.
    next: Vec<u32>,
    cells: usize,
    links: Vec<Link>,
    /// Free links, chained as siblings.
    spare: u32,
    large: Vec<u32>,
    /// The path of each ball, or `EMPTY`, and the first of its links.
    filed: Vec<(Bounds, u32)>,
}

/// One ball in one cell.
#[derive(Clone, Copy, Default)]
struct Link {
    mark: Mark,
    ball: u32,
    /// The place in `next` that leads here.
    before: u32,
    /// The same ball in another cell.
    sibling: u32,
}

impl Grid {
    /// Empties the grid, and sizes it to suit these paths.
    pub fn reset(&mut self, paths: impl Iterator<Item = Bounds> + Clone) {
        let paths = paths.filter(|path| *path != Bounds::EMPTY);
        let width = |path: &Bounds| path.size(0).max(path.size(1)) + 1;
        let (count, logs, all) =
            paths.clone().fold((0, 0, Bounds::EMPTY), |(count, logs, all), path| {
                (count + 1, logs + i64::from(width(&path).ilog2()), all.union(&path))
            });
        let count = count.max(1);
        // A few very fast balls must not coarsen the grid for all the rest.
        let cap = 8 << (logs / count);
        let cell = 5 * paths.map(|path| width(&path).min(cap)).sum::<i64>() / (2 * count) + 2;
        self.scale = (1 << 32) / cell;

        // Twice the widest block, so that two paths that touch never meet again round the back.
        let least = WIDEST.ilog2() + 1;
        let most = (count.ilog2() + 3).max(2 * least);
        self.bits = [0, 1].map(|axis| ((all.size(axis).max(0) / cell + 1).ilog2() + 1).max(least));
        while self.bits[0] + self.bits[1] > most {
            self.bits[usize::from(self.bits[1] > self.bits[0])] -= 1;
        }
        self.cells = 1 << (self.bits[0] + self.bits[1]);
        // Room for any likely tick, so that a steady step allocates nothing.
        let links = 4 * count as usize + 64;
        self.next.clear();
        self.next.reserve((1 << most) + links);
        self.next.resize(self.cells + 1, END);
        self.links.clear();
        self.links.reserve(links);
        self.links.push(Link::default());
        self.spare = END;
        self.large.clear();
        self.filed.clear();
    }

    /// Files a ball that is not in the grid, and lists those already there whose paths may touch its own.
    #[inline]
    pub fn insert(&mut self, ball: u32, path: Bounds, near: &mut Vec<u32>) {
        near.clear();
        let mut last = END;
        if let Some(block) = Block::new(&path, self.scale) {
            self.list_large(&path, near);
            block.for_each_cell(|cell, mark, probe| {
                let slot = self.slot(cell);
                self.list_cell(slot, probe, near);
                last = self.link(Link { mark, ball, before: slot as u32, sibling: last });
            });
        } else {
            self.list_all(&path, near);
            self.large.push(ball);
        }
        if self.filed.len() <= ball as usize {
            self.filed.resize(ball as usize + 1, (Bounds::EMPTY, END));
        }
        self.filed[ball as usize] = (path, last);
    }

    /// Takes a ball out, if it is in the grid.
    #[inline]
    pub fn remove(&mut self, ball: u32) {
        let Some(filed) = self.filed.get_mut(ball as usize) else { return };
        let (_, mut at) = mem::replace(filed, (Bounds::EMPTY, END));
        if at == END {
            self.large.retain(|&other| other != ball);
        }
        while at != END {
            let (before, after) =
                (self.links[at as usize].before, self.next[self.cells + at as usize]);
            self.next[before as usize] = after;
            self.links[after as usize].before = before;
            let spare = mem::replace(&mut self.spare, at);
            at = mem::replace(&mut self.links[at as usize].sibling, spare);
        }
    }

    /// The balls whose paths may touch `bounds`.
    pub fn near(&self, bounds: &Bounds) -> Vec<u32> {
        let mut near = Vec::new();
        if let Some(block) = Block::new(bounds, self.scale) {
            self.list_large(bounds, &mut near);
            block.for_each_cell(|cell, _, probe| self.list_cell(self.slot(cell), probe, &mut near));
        } else {
            self.list_all(bounds, &mut near);
        }
        near
    }

    /// Puts a link at the head of its cell.
    #[inline]
    fn link(&mut self, link: Link) -> u32 {
        let mut at = self.spare;
        if at == END {
            at = self.links.len() as u32;
            self.links.push(link);
            self.next.push(END);
        } else {
            self.spare = mem::replace(&mut self.links[at as usize], link).sibling;
        }
        let after = mem::replace(&mut self.next[link.before as usize], at);
        let place = self.cells + at as usize;
        self.next[place] = after;
        self.links[after as usize].before = place as u32;
        at
    }

    #[inline]
    fn list_cell(&self, slot: usize, probe: Probe, near: &mut Vec<u32>) {
        let (mut at, after) = (self.next[slot], &self.next[self.cells..]);
        while at != END {
            let link = &self.links[at as usize];
            // A find is a coin toss that the processor cannot predict, so it takes no branch.
            let count = near.len() + usize::from(probe.finds(link.mark));
            near.push(link.ball);
            near.truncate(count);
            at = after[at as usize];
        }
    }

    #[inline]
    fn list_large(&self, bounds: &Bounds, near: &mut Vec<u32>) {
        for &ball in &self.large {
            if self.filed[ball as usize].0.touches(bounds) {
                near.push(ball);
            }
        }
    }

    fn list_all(&self, bounds: &Bounds, near: &mut Vec<u32>) {
        let touching = (0..).zip(&self.filed).filter(|(_, (path, _))| path.touches(bounds));
        near.extend(touching.map(|(ball, _)| ball));
    }

    #[inline]
    fn slot(&self, cell: [i64; 2]) -> usize {
        let wrapped = |axis: usize| cell[axis] as usize & ((1 << self.bits[axis]) - 1);
        wrapped(1) << self.bits[0] | wrapped(0)
    }
}
