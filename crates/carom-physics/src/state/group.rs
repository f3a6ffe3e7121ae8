//! A store of solids.

use alloc::vec::Vec;

use super::{Slots, SolidState};
use crate::{Role, broad::Tree, geometry::Point};

/// All that a ray needs of a blocking wall, in a sixth of the room. A ray through thousands of
/// walls waits mostly on memory.
#[derive(Clone, Copy)]
pub struct SlimWall {
    /// Where it was added, which for a fixed wall is where it is.
    pub start: Point,
    pub edge: Point,
    pub member: u32,
    pub tag: u64,
}

/// Solids, and the tree that finds them.
#[derive(Clone, Default)]
pub struct Group {
    pub solids: Slots<SolidState>,
    pub tree: Tree,
    /// A copy of each blocking wall, by its place.
    pub walls: Vec<Option<SlimWall>>,
}

impl Group {
    /// Fills a reserved place, or replaces the solid in it.
    pub fn put(&mut self, index: u32, solid: SolidState, now: u32) {
        let (path, SolidState { layers, tag, .. }) = (solid.path(now), &solid);
        self.walls.resize(self.solids.places(), None);
        self.walls[index as usize] = match (&solid.outline.faces[..], solid.role) {
            ([face, _], Role::Blocking) => Some(SlimWall {
                start: face.start,
                edge: face.edge,
                member: layers.member,
                tag: *tag,
            }),
            _ => None,
        };
        if self.solids.put(index, solid).is_some() {
            self.tree.remove(index);
        }
        self.tree.insert(index, path);
    }

    pub fn remove(&mut self, index: u32) {
        self.solids.remove(index);
        self.walls[index as usize] = None;
        self.tree.remove(index);
    }

    /// Makes the tree cover the tick that is beginning.
    #[inline]
    pub fn refit(&mut self, rebuild: bool) {
        for (index, solid) in self.solids.iter() {
            self.tree.resize(index, solid.path(0));
        }
        if rebuild {
            self.tree.rebuild();
        }
    }
}
