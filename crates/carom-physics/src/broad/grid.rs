//! A uniform grid over the paths of balls.
//!
//! It wraps round at its edges, so its size follows the number of balls and not how far apart
//! they are. Paths that cover too many cells wait in a list that every search reads.

use alloc::vec::Vec;
use core::mem;

use super::{
    block::{Block, WIDEST},
    cells::Cells,
};
use crate::geometry::Bounds;

/// So few paths are quicker to list than to file. The property tests must try both ways.
const FEW: usize = if cfg!(test) { 3 } else { 8 };
/// About this many paths decide the size of a cell.
const SAMPLE: usize = 128;

#[derive(Default)]
pub struct Grid {
    /// Cells per coarse unit, times 2^32, unless there are too few paths for cells.
    scale: Option<i64>,
    /// The grid has `2^bits` columns, and rows.
    bits: [u32; 2],
    cells: Cells,
    large: Vec<u32>,
    /// The path of each ball, or `EMPTY`.
    filed: Vec<Bounds>,
}

impl Grid {
    /// Empties the grid, and sizes it to suit the paths of some balls.
    pub fn reset<T>(&mut self, balls: &[T], path: impl Fn(&T) -> Bounds + Clone) {
        self.large.clear();
        self.filed.clear();
        self.filed.resize(balls.len(), Bounds::EMPTY);
        if balls.len() <= FEW {
            self.large.reserve(FEW);
            return self.scale = None;
        }
        let stride = (balls.len() / SAMPLE) | 1;
        let paths = balls.iter().step_by(stride).map(path).filter(|path| *path != Bounds::EMPTY);
        let width = |path: &Bounds| path.size(0).max(path.size(1)) + 1;
        let (count, logs, all) =
            paths.clone().fold((0, 0, Bounds::EMPTY), |(count, logs, all), path| {
                (count + 1, logs + i64::from(width(&path).ilog2()), all.union(&path))
            });
        if count == 0 {
            return self.scale = None;
        }
        // A few very fast balls must not coarsen the grid for all the rest.
        let cap = 8 << (logs / count);
        let cell = 5 * paths.map(|path| width(&path).min(cap)).sum::<i64>() / count / 2 + 2;
        self.scale = Some((1 << 32) / cell);

        // Twice the widest block, so that two paths that touch never meet again round the back.
        let least = WIDEST.ilog2() + 1;
        let most = ((count as usize * stride).ilog2() + 1).max(2 * least);
        self.bits = [0, 1].map(|axis| ((all.size(axis).max(0) / cell + 1).ilog2() + 1).max(least));
        while self.bits[0] + self.bits[1] > most {
            self.bits[usize::from(self.bits[1] > self.bits[0])] -= 1;
        }
        self.cells.reset(1 << (self.bits[0] + self.bits[1]));
    }

    /// Files a ball that is not in the grid, and lists those already there whose paths may touch
    /// its own.
    #[inline]
    pub fn insert(&mut self, ball: u32, path: Bounds, near: &mut Vec<u32>) {
        near.clear();
        if let Some(block) = self.block(&path) {
            self.list_large(&path, near);
            block.for_each_cell(|cell, mark, probe| {
                let slot = self.slot(cell);
                self.cells.search(slot, probe, near);
                self.cells.push(slot, mark, ball);
            });
        } else {
            self.list_all(&path, near);
            self.large.push(ball);
        }
        self.note(ball, path);
    }

    /// Files a ball that is not in the grid.
    #[inline]
    pub fn file(&mut self, ball: u32, path: Bounds) {
        match self.block(&path) {
            Some(block) => {
                block.for_each_cell(|cell, mark, _| self.cells.push(self.slot(cell), mark, ball))
            }
            None => self.large.push(ball),
        }
        self.note(ball, path);
    }

    #[inline]
    fn note(&mut self, ball: u32, path: Bounds) {
        if self.filed.len() <= ball as usize {
            self.filed.resize(ball as usize + 1, Bounds::EMPTY);
        }
        self.filed[ball as usize] = path;
    }

    /// Takes a ball out, if it is in the grid.
    #[inline]
    pub fn remove(&mut self, ball: u32) {
        let filed = self.filed.get_mut(ball as usize).filter(|path| **path != Bounds::EMPTY);
        let Some(path) = filed.map(|path| mem::replace(path, Bounds::EMPTY)) else { return };
        match self.block(&path) {
            Some(block) => {
                block.for_each_cell(|cell, _, _| self.cells.remove(self.slot(cell), ball))
            }
            None => self.large.retain(|&other| other != ball),
        }
    }

    /// Adds the balls whose paths may touch `bounds`.
    #[inline]
    pub fn list(&self, bounds: &Bounds, near: &mut Vec<u32>) {
        match self.list_in_cells(bounds, near) {
            Some(()) => self.list_large(bounds, near),
            None => self.list_all(bounds, near),
        }
    }

    /// Adds the balls that the cells have near some bounds, unless those cover too many cells.
    pub fn list_in_cells(&self, bounds: &Bounds, near: &mut Vec<u32>) -> Option<()> {
        let block = self.block(bounds)?;
        block.for_each_cell(|cell, _, probe| self.cells.search(self.slot(cell), probe, near));
        Some(())
    }

    pub fn filed(&self, ball: u32) -> Bounds {
        self.filed.get(ball as usize).copied().unwrap_or(Bounds::EMPTY)
    }

    /// Reads the cells that some bounds cover, so that they will be in the processor's cache.
    pub fn preload(&self, bounds: &Bounds) {
        if let Some(block) = self.block(bounds) {
            block.for_each_cell(|cell, _, _| self.cells.preload(self.slot(cell)));
        }
    }

    #[inline]
    fn list_large(&self, bounds: &Bounds, near: &mut Vec<u32>) {
        for &ball in &self.large {
            if self.filed[ball as usize].touches(bounds) {
                near.push(ball);
            }
        }
    }

    fn list_all(&self, bounds: &Bounds, near: &mut Vec<u32>) {
        let touching = (0..).zip(&self.filed).filter(|(_, path)| path.touches(bounds));
        near.extend(touching.map(|(ball, _)| ball));
    }

    #[inline]
    fn block(&self, bounds: &Bounds) -> Option<Block> {
        Block::new(bounds, self.scale?)
    }

    #[inline]
    fn slot(&self, cell: [i64; 2]) -> usize {
        let wrapped = |axis: usize| cell[axis] as usize & ((1 << self.bits[axis]) - 1);
        wrapped(1) << self.bits[0] | wrapped(0)
    }
}
