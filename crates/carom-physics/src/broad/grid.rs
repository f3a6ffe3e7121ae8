//! A uniform grid over the paths of balls.
//!
//! It wraps round at its edges, so its size follows the number of balls and not how far apart
//! they are. Paths that cover too many cells wait in a list that every search reads.

use alloc::vec::Vec;

use super::NONE;
use crate::geometry::Bounds;

/// A path covers fewer cells than this each way, and the grid at least this many, so that no path
/// wraps onto itself.
const WIDEST: i32 = 8;

#[derive(Default)]
pub struct Grid {
    /// Cells per coarse unit, times 2^32.
    scale: i64,
    /// The grid has `2^bits` columns, and rows.
    bits: [u32; 2],
    /// The first link of each cell.
    cells: Vec<u32>,
    links: Vec<Link>,
    spare: u32,
    large: Vec<u32>,
    /// Where each ball is filed, or `EMPTY`.
    filed: Vec<Bounds>,
}

#[derive(Clone, Copy)]
struct Link {
    ball: u32,
    next: u32,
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
        let cell = 2 * paths.map(|path| width(&path).min(cap)).sum::<i64>() / count + 2;
        self.scale = (1 << 32) / cell;

        let least = WIDEST.ilog2();
        let most = (count.ilog2() + 3).max(2 * least);
        self.bits = [0, 1].map(|axis| ((all.size(axis).max(0) / cell + 1).ilog2() + 1).max(least));
        while self.bits[0] + self.bits[1] > most {
            self.bits[usize::from(self.bits[1] > self.bits[0])] -= 1;
        }
        self.cells.clear();
        self.cells.reserve(1 << most);
        self.cells.resize(1 << (self.bits[0] + self.bits[1]), NONE);
        self.links.clear();
        self.links.reserve(4 * count as usize);
        self.spare = NONE;
        self.large.clear();
        self.filed.clear();
    }

    /// Files a ball that is not in the grid.
    #[inline]
    pub fn insert(&mut self, ball: u32, path: Bounds) {
        if self.filed.len() <= ball as usize {
            self.filed.resize(ball as usize + 1, Bounds::EMPTY);
        }
        self.filed[ball as usize] = path;
        let Some(block) = self.block(&path) else { return self.large.push(ball) };
        for_each_cell(&block, |cell| {
            let slot = self.slot(cell);
            let link = Link { ball, next: self.cells[slot] };
            if self.spare == NONE {
                self.cells[slot] = self.links.len() as u32;
                self.links.push(link);
            } else {
                self.cells[slot] = self.spare;
                self.spare = core::mem::replace(&mut self.links[self.spare as usize], link).next;
            }
        });
    }

    /// Takes a ball out, if it is in the grid.
    pub fn remove(&mut self, ball: u32) {
        let filed = self.filed.get_mut(ball as usize).filter(|path| **path != Bounds::EMPTY);
        let Some(path) = filed.map(|path| core::mem::replace(path, Bounds::EMPTY)) else { return };
        let Some(block) = self.block(&path) else {
            return self.large.retain(|&other| other != ball);
        };
        for_each_cell(&block, |cell| {
            let slot = self.slot(cell);
            let first = self.cells[slot] as usize;
            let mut at = first;
            while self.links[at].ball != ball {
                at = self.links[at].next as usize;
            }
            // The first link's ball takes this place, and the first link is freed.
            self.links[at].ball = self.links[first].ball;
            self.cells[slot] = core::mem::replace(&mut self.links[first].next, self.spare);
            self.spare = first as u32;
        });
    }

    /// Visits, once each, the balls whose paths touch `bounds`.
    #[inline]
    pub fn visit(&self, bounds: &Bounds, mut visit: impl FnMut(u32)) {
        let touches = |ball: &u32| self.filed[*ball as usize].touches(bounds);
        let Some(block) = self.block(bounds) else {
            return (0..self.filed.len() as u32).filter(touches).for_each(visit);
        };
        self.large.iter().copied().filter(touches).for_each(&mut visit);
        for_each_cell(&block, |cell| {
            let mut at = self.cells[self.slot(cell)];
            while let Some(&Link { ball, next }) = self.links.get(at as usize) {
                let path = &self.filed[ball as usize];
                // Of the cells that the two share, only the first reports.
                let first =
                    |axis: usize| self.cell(path.min[axis]).max(block.min[axis]) == cell[axis];
                if path.touches(bounds) && first(0) && first(1) {
                    visit(ball);
                }
                at = next;
            }
        });
    }

    /// The cells that `bounds` covers, unless they are too many.
    #[inline]
    fn block(&self, bounds: &Bounds) -> Option<Bounds> {
        let [min, max] = [bounds.min, bounds.max].map(|corner| corner.map(|part| self.cell(part)));
        (max[0] - min[0] < WIDEST && max[1] - min[1] < WIDEST).then_some(Bounds { min, max })
    }

    #[inline]
    fn cell(&self, coordinate: i32) -> i32 {
        (i64::from(coordinate).wrapping_mul(self.scale) >> 32) as i32
    }

    #[inline]
    fn slot(&self, cell: [i32; 2]) -> usize {
        let wrapped = |axis: usize| cell[axis] as usize & ((1 << self.bits[axis]) - 1);
        wrapped(1) << self.bits[0] | wrapped(0)
    }
}

#[inline]
fn for_each_cell(block: &Bounds, mut visit: impl FnMut([i32; 2])) {
    for y in block.min[1]..block.max[1] + 1 {
        for x in block.min[0]..block.max[0] + 1 {
            visit([x, y]);
        }
    }
}
