//! What happened in a tick.

use carom_physics::Vec2;

use crate::{Bonus, Brick, BrickView, Outcome};

/// Something worth a sound or a spark. The state alone is enough to draw the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A ball left the paddle.
    #[non_exhaustive]
    Launched {
        /// The ball's centre.
        at: Vec2,
    },
    /// A ball met the paddle.
    #[non_exhaustive]
    PaddleHit {
        /// Where they touched.
        at: Vec2,
    },
    /// A ball met a side wall, the ceiling or the floor.
    #[non_exhaustive]
    WallHit {
        /// Where they touched.
        at: Vec2,
    },
    /// A ball or a shot hit a brick, and the brick is still there.
    #[non_exhaustive]
    BrickHit {
        /// Its [`BrickView::id`].
        id: u32,
        /// What it is after the hit.
        brick: Brick,
        /// Where they touched.
        at: Vec2,
    },
    /// A brick is gone.
    #[non_exhaustive]
    BrickBroken {
        /// The brick as it last was.
        brick: BrickView,
        /// Its centre.
        at: Vec2,
        /// What it paid.
        points: u32,
    },
    /// A seed left a new brick.
    #[non_exhaustive]
    BrickGrew {
        /// Its [`BrickView::id`].
        id: u32,
    },
    /// A healing brick regained a hit.
    #[non_exhaustive]
    BrickHealed {
        /// Its [`BrickView::id`].
        id: u32,
    },
    /// A blast went off, breaking the bricks around it.
    #[non_exhaustive]
    Explosion {
        /// Its centre.
        at: Vec2,
    },
    /// A bonus acted: one that the paddle caught, or one that a mystery or a joker then gave.
    #[non_exhaustive]
    Caught {
        /// The bonus.
        bonus: Bonus,
        /// Where its item was.
        at: Vec2,
    },
    /// The gun fired.
    #[non_exhaustive]
    Fired {
        /// Where the shot starts.
        at: Vec2,
    },
    /// A ball fell out of the field.
    #[non_exhaustive]
    BallLost {
        /// Where it left.
        at: Vec2,
    },
    /// A ball did nothing for too long, and is back on the paddle.
    BallReturned,
    /// The last ball in play was lost.
    LifeLost,
    /// The game is over.
    Ended(Outcome),
}
