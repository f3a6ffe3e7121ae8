//! What a search of the fixed solids leaves behind, so that most searches near it need not be made.

use super::Tree;
use crate::geometry::Bounds;

/// A region in which more solids stand is not remembered.
const ROOM: usize = 3;
const VACANT: u32 = u32::MAX;

/// A region short of the world's edge, and all the solids that may touch it.
#[derive(Clone, Copy)]
pub struct Clearing {
    pub bounds: Bounds,
    /// The vacant places come last.
    solids: [u32; ROOM],
}

impl Clearing {
    pub const NONE: Self = Self { bounds: Bounds::EMPTY, solids: [VACANT; ROOM] };

    /// Visits every item that may touch `bounds`, and finds a clearing around them.
    #[inline]
    pub(super) fn find(tree: &Tree, bounds: &Bounds, mut visit: impl FnMut(u32)) -> Self {
        let (mut region, mut solids, mut count) = (Bounds::INLAND, [VACANT; ROOM], 0);
        tree.visit(bounds, &mut region, |solid| {
            solids[count.min(ROOM - 1)] = solid;
            count += 1;
            visit(solid);
        });
        if count <= ROOM { Self { bounds: region, solids } } else { Self::NONE }
    }

    /// Whether it is known that no solid touches some bounds.
    #[inline]
    pub fn is_clear(&self, bounds: &Bounds) -> bool {
        self.solids[0] == VACANT && self.bounds.contains(bounds)
    }

    #[inline]
    pub(super) fn solids(&self) -> impl Iterator<Item = u32> + use<> {
        self.solids.into_iter().take_while(|&solid| solid != VACANT)
    }

    /// Visits every item that may touch some bounds within it, and shrinks to leave out the others.
    #[inline]
    pub(super) fn narrow(&mut self, tree: &Tree, bounds: &Bounds, mut visit: impl FnMut(u32)) {
        let (solids, mut count) = (self.solids(), 0);
        self.solids = [VACANT; ROOM];
        for solid in solids {
            let obstacle = tree.bounds_of(solid);
            if obstacle.touches(bounds) {
                self.solids[count] = solid;
                count += 1;
                visit(solid);
            } else {
                self.bounds.exclude(obstacle, bounds);
            }
        }
    }
}
