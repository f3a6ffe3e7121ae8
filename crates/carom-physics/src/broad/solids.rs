//! Finds solids.

use alloc::vec::Vec;

use super::{Clearing, Tree, slants::Slants};
use crate::{
    Role,
    bodies::{Slots, SolidState},
    geometry::{Beam, Bounds, Form, Point},
};

/// A slanted wall whose box covers this many other solids is kept out of the tree.
const CROWD: usize = if cfg!(test) { 2 } else { 8 };

/// All that a ray needs of a blocking wall, in a sixth of the room. A ray through thousands of
/// walls waits mostly on memory.
#[derive(Clone, Copy)]
pub struct SlimWall {
    pub start: Point,
    pub edge: Point,
    pub member: u32,
    pub tag: u64,
}

/// Over the fixed solids, or over the movers.
#[derive(Clone, Default)]
pub struct SolidIndex {
    tree: Tree,
    slants: Slants,
    /// A copy of each fixed blocking wall, by its place.
    walls: Vec<Option<SlimWall>>,
}

impl SolidIndex {
    /// Files a solid that is not in the index.
    pub fn insert(&mut self, index: u32, solid: &SolidState, moves: bool, now: u32) {
        let (path, radius) = (solid.path(now), solid.form.extent().radius);
        let wall = match &solid.form {
            Form::Convex(outline) if !moves && outline.faces.len() == 2 => Some(outline.faces[0]),
            _ => None,
        };
        self.walls.resize(self.walls.len().max(index as usize + 1), None);
        self.walls[index as usize] =
            wall.filter(|_| solid.role == Role::Blocking && radius == 0).map(|face| SlimWall {
                start: face.start,
                edge: face.edge,
                member: solid.layers.member,
                tag: solid.tag,
            });
        match wall.filter(|wall| wall.edge.x != 0 && wall.edge.y != 0) {
            Some(wall) if self.tree.is_crowded(&path, CROWD) => {
                self.slants.insert(index, [wall.start, wall.start + wall.edge], radius);
            }
            _ => self.tree.insert(index, path),
        }
    }

    pub fn remove(&mut self, index: u32) {
        self.walls[index as usize] = None;
        if !self.slants.remove(index) {
            self.tree.remove(index);
        }
    }

    /// A mover has changed course.
    #[inline]
    pub fn resize(&mut self, index: u32, path: Bounds) {
        self.tree.resize(index, path);
    }

    /// Makes the index of the movers cover the tick that is beginning.
    #[inline]
    pub fn refit(&mut self, movers: &Slots<SolidState>, rebuild: bool) {
        movers.iter().for_each(|(index, mover)| self.tree.resize(index, mover.path(0)));
        if rebuild {
            self.tree.rebuild();
        }
    }

    #[inline]
    pub fn wall(&self, index: u32) -> Option<&SlimWall> {
        self.walls[index as usize].as_ref()
    }

    #[inline]
    pub fn may_touch(&self, bounds: &Bounds) -> bool {
        self.tree.bounds().touches(bounds) || !self.slants.is_empty()
    }

    /// Visits every solid that may touch `bounds`.
    #[inline]
    pub fn visit(&self, bounds: &Bounds, mut visit: impl FnMut(u32)) {
        self.tree.visit(bounds, &mut { Bounds::EMPTY }, &mut visit);
        if !self.slants.is_empty() {
            self.slants.visit(bounds, &mut visit);
        }
    }

    /// The same, with no search if a clearing has the answer.
    #[inline]
    pub fn recall(&self, clearing: &Clearing, bounds: &Bounds, visit: impl FnMut(u32)) {
        if clearing.bounds.contains(bounds) {
            clearing.solids().filter(|&it| self.tree.bounds_of(it).touches(bounds)).for_each(visit);
        } else {
            self.visit(bounds, visit);
        }
    }

    /// The same again, and it leaves a clearing around `bounds` if it can.
    #[inline]
    pub fn survey(&self, clearing: &mut Clearing, bounds: &Bounds, visit: impl FnMut(u32)) {
        if clearing.bounds.contains(bounds) {
            clearing.narrow(&self.tree, bounds, visit);
        } else if self.slants.is_empty() {
            *clearing = Clearing::find(&self.tree, bounds, visit);
        } else {
            self.visit(bounds, visit);
        }
    }

    /// Visits every solid that may touch the beam, mostly nearest first. The visitor may shorten it.
    #[inline]
    pub fn cast(&self, beam: &mut Beam, mut visit: impl FnMut(u32, &mut Beam)) {
        self.tree.cast(beam, &mut visit);
        if !self.slants.is_empty() {
            self.slants.cast(beam, &mut visit);
        }
    }
}
